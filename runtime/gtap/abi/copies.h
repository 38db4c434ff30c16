/* How tasks and frames are copied. An array stays in registers only if its indices are constant from the
 * start, so each size has its own code. The translator defines gtap_copy_words with the sizes that the file
 * has, since the compiler would otherwise carry every size through each spawn. */
#ifndef GTAP_COPIES_H
#define GTAP_COPIES_H

#include <type_traits>

#include "contract.h"

/* A bit for the words in each task and frame. */
template <class... Shapes>
GTAP_CONSTANT uint32_t gtap_copied_sizes(Shapes... shapes) {
  return (0 | ... | (1u << shapes.task_words | 1u << shapes.frame_bytes / 4));
}

/* In the widest accesses that the size allows; both ends are aligned to that width. */
template <uint32_t Sizes>
GTAP_INLINE void gtap_copy_one_of([[maybe_unused]] void *to, [[maybe_unused]] const void *from,
                                  [[maybe_unused]] uint32_t words) {
  if constexpr (Sizes > 1) {
    constexpr uint32_t most = 31 - __builtin_clz(Sizes);
    typedef std::conditional_t<most % 4 == 0, uint4, std::conditional_t<most % 2 == 0, uint2, uint32_t>> unit;
    if (words != most) return gtap_copy_one_of<Sizes - (1u << most)>(to, from, words);
    GTAP_UNROLL
    for (uint32_t i = 0; i < most * 4 / sizeof(unit); i++) ((unit *)to)[i] = ((const unit *)from)[i];
  }
}

#endif
