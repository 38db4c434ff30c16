/* Objects that the compiler put on a turn's stack, but whose addresses may outlast the turn: temporaries,
 * closures and structured bindings. Their types are not known outside the function, so they have no place in
 * its heap frame. Each moves to a block of its own, on a list that starts in the heap frame's first word.
 * That of a declaration lasts until the task completes, and that of a spawn's temporary until the next wait.
 * Only translated code uses this. */
#ifndef GTAP_LIFETIMES_H
#define GTAP_LIFETIMES_H

#include <type_traits>

#include "contract.h"

typedef struct gtap_extension {
  uint32_t older, declaration, bytes;
} gtap_extension;

/* A declaration that is reached again has ended its last object, and reuses the block. 0 is no declaration.
 */
GTAP_INLINE char *gtap_extension_for(gtap_turn *turn, uint32_t heap_frame, uint32_t declaration,
                                     uint32_t bytes) {
  uint32_t *const newest = (uint32_t *)gtap_pool_address(heap_frame);
  for (uint32_t handle = declaration ? *newest : 0; handle;) {
    gtap_extension *const extension = (gtap_extension *)gtap_pool_address(handle);
    if (extension->declaration == declaration) return (char *)(extension + 1);
    handle = extension->older;
  }
  const gtap_extension head = {*newest, declaration, (uint32_t)sizeof head + bytes};
  *newest = gtap_allocate(turn, head.bytes);
  gtap_extension *const extension = (gtap_extension *)gtap_pool_address(*newest);
  *extension = head;
  return (char *)(extension + 1);
}

GTAP_INLINE void gtap_end_extensions(gtap_turn *turn, uint32_t heap_frame, bool task_completes) {
  for (uint32_t *link = (uint32_t *)gtap_pool_address(heap_frame); *link;) {
    const uint32_t handle = *link;
    gtap_extension *const extension = (gtap_extension *)gtap_pool_address(handle);
    if (extension->declaration && !task_completes) {
      link = &extension->older;
    } else {
      *link = extension->older;
      gtap_free(turn, handle, extension->bytes);
    }
  }
}

GTAP_INLINE char *gtap_aligned_address(char *at, size_t alignment) { return at + -(uintptr_t)at % alignment; }

/* Returns the object, or its copy if it is on the stack. Every variable whose address escapes is in a heap
 * frame, so what is on the stack has no other name. */
template <class T>
GTAP_INLINE T &&gtap_extend(gtap_turn *turn, uint32_t heap_frame, uint32_t declaration, T &&object) {
  typedef std::remove_reference_t<T> type;
  if constexpr (std::conjunction_v<std::is_object<type>, std::is_trivially_destructible<type>>) {
    const char *const from = (const char *)__builtin_addressof(object);
    if (gtap_is_on_stack(from)) {
      char *const to = gtap_aligned_address(
          gtap_extension_for(turn, heap_frame, declaration, sizeof object + alignof(type)), alignof(type));
      memcpy(to, from, sizeof object);
      /* What pointed into the object points into the copy. */
      for (size_t i = 0; alignof(type) >= alignof(char *) && (i + 1) * sizeof(char *) <= sizeof object; i++)
        if (((uintptr_t *)to)[i] - (uintptr_t)from <= sizeof object) ((uintptr_t *)to)[i] += to - from;
      return static_cast<T &&>(*(type *)to);
    }
  }
  return static_cast<T &&>(object);
}

template <class T>
GTAP_INLINE T &&gtap_extend_temporary(gtap_turn *turn, uint32_t heap_frame, T &&argument) {
  if constexpr (std::is_reference_v<T>)
    return argument;
  else
    return gtap_extend(turn, heap_frame, 0, static_cast<T &&>(argument));
}

#endif
