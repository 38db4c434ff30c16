/* The C++ that lets the compiler do the translator's typing: where each variable of a task lives, and
 * how arguments move. Only translated code uses it. */
#ifndef GTAP_VARIABLES_H
#define GTAP_VARIABLES_H

#include <new>

#include "checks.h"
#include "copies.h"
#include "dependences.h"
#include "lifetimes.h"
#include "mirrors.h"

template <class... T>
constexpr bool gtap_any_is_array = (std::is_array_v<std::remove_reference_t<T>> || ...);
template <class T>
using gtap_unless_void = std::conditional_t<std::is_void_v<T>, char, T>;
/* In a lambda, a name is either the hoisted variable, which is a reference, or one of the lambda's own. */
template <class Found, class Hoisted>
using gtap_declared = std::conditional_t<std::is_same_v<Found, Hoisted &>, Hoisted, Found>;

/* A function's variables form a chain, each placed after the one before. One whose address may escape,
 * or that no longer fits in the frame, lives in the heap frame; the others live in registers, and those that
 * a wait must keep have a place in the frame. */
template <bool Extends>
struct gtap_no_variable {
  static constexpr bool extends = Extends; /* whether the heap frame starts with the list of lifetimes.h */
  static constexpr uint32_t frame_end = 0, frame_alignment = 4, heap_frame_end = Extends ? 4 : 0;
};

// NOLINTBEGIN(bugprone-sizeof-expression): a variable may be a pointer
template <class Before, class T, bool Escapes, bool Kept, size_t Alignment = alignof(T)>
struct gtap_variable {
  typedef T type;
  static constexpr bool extends = Before::extends;
  static constexpr uint32_t alignment = gtap_larger(alignof(T), Alignment);
  /* A variable that needs more alignment than a heap frame has gets room to move up. */
  static constexpr uint32_t slack = alignment > GTAP_BLOCK_ALIGNMENT ? alignment : 0;
  static constexpr uint32_t frame_place = gtap_round_up(Before::frame_end, alignment);
  static constexpr bool in_heap_frame =
      Escapes || (Kept && (alignment > 16 || frame_place + sizeof(T) > GTAP_MAX_FRAME_BYTES));
  static constexpr bool in_frame = Kept && !in_heap_frame;
  static constexpr uint32_t offset =
      in_heap_frame ? gtap_round_up(Before::heap_frame_end, alignment) : frame_place;
  static constexpr uint32_t frame_end = in_frame ? offset + sizeof(T) : Before::frame_end;
  static constexpr uint32_t frame_alignment = gtap_larger(Before::frame_alignment, in_frame ? alignment : 0);
  static constexpr uint32_t heap_frame_end =
      in_heap_frame ? offset + slack + sizeof(T) : Before::heap_frame_end;
  /* Asserted for each variable in turn, so that the compiler never recurses down the whole chain. */
  static constexpr bool is_placed = frame_end + frame_alignment + heap_frame_end + extends > 0;
};
// NOLINTEND(bugprone-sizeof-expression)

template <class Variable>
using gtap_type_of = typename Variable::type;

/* The frame ends with the heap frame's handle, if there is a heap frame. */
template <class Last>
struct gtap_layout {
  static constexpr bool extends = Last::extends;
  static constexpr uint32_t heap_frame_bytes = Last::heap_frame_end;
  static constexpr uint32_t heap_frame_handle_at = gtap_round_up(Last::frame_end, 4);
  static constexpr uint32_t frame_bytes = heap_frame_handle_at + (heap_frame_bytes ? 4 : 0);
  static constexpr uint32_t frame_alignment = Last::frame_alignment;
};

/* Room for a value, with no constructor and no const in the way. The simulator's poison also keeps the
 * host compiler, which cannot see a child write a left side, from calling it uninitialised. */
template <class T, size_t Alignment = alignof(T)>
union alignas(Alignment) gtap_room {
  std::remove_cv_t<T> gtap_content;
  __device__ __forceinline__ gtap_room() { gtap_poison((char *)this, sizeof *this); }
};
template <class Variable>
using gtap_room_for = gtap_room<gtap_type_of<Variable>, Variable::alignment>;

template <class T, class Value>
GTAP_INLINE void gtap_set(T &variable, const Value &value) {
  typedef std::remove_cv_t<T> plain;
  if constexpr (std::is_scalar_v<T>)
    const_cast<plain &>(variable) = value;
  else if constexpr (std::is_array_v<T>)
    for (size_t i = 0; i < std::extent_v<T>; i++) gtap_set(variable[i], value[i]);
  else
    ::new ((void *)__builtin_addressof(variable)) plain(const_cast<const plain &>(value));
}

template <class T>
GTAP_INLINE void *gtap_storage(T &variable) {
  return (void *)__builtin_addressof(variable);
}

/* Braces round a value initialise the member as `T x = value;` does. A scalar must not see the braces, which
 * forbid narrowing. */
template <class T, bool = std::is_scalar_v<T>>
struct gtap_copied {
  T gtap_content;
};
template <class T>
struct gtap_copied<T, true> {
  T gtap_content;
  __device__ __forceinline__ gtap_copied(std::remove_cv_t<T> value) : gtap_content(value) {}
  template <class Value, class = std::enable_if_t<std::is_scalar_v<Value> && std::is_convertible_v<Value, T>>>
  __device__ __forceinline__ gtap_copied(Value value) : gtap_content(static_cast<T>(value)) {}
  template <class Object, class = std::enable_if_t<std::is_class_v<std::remove_reference_t<Object>>>>
  __device__ __forceinline__ gtap_copied(Object &&object)
      : gtap_content(converted(static_cast<Object &&>(object))) {}
  static __device__ __forceinline__ std::remove_cv_t<T> converted(std::remove_cv_t<T> value) { return value; }
};

/* A declaration without an initialiser still runs a constructor, if the type has one. */
template <class T>
GTAP_INLINE void gtap_construct(T &variable) {
  if constexpr (!std::is_trivially_default_constructible_v<std::remove_cv_t<T>>)
    ::new (gtap_storage(variable)) T;
}

template <class Variable>
GTAP_INLINE typename Variable::type *gtap_in_heap_frame(uint32_t heap_frame) {
  char *const first = gtap_pool_address(heap_frame) + Variable::offset;
  return (typename Variable::type *)(Variable::slack ? gtap_aligned_address(first, Variable::alignment)
                                                     : first);
}

template <class Variable>
GTAP_INLINE typename Variable::type &gtap_place(void *room, uint32_t heap_frame) {
  return *(Variable::in_heap_frame ? gtap_in_heap_frame<Variable>(heap_frame)
                                   : (typename Variable::type *)room);
}

GTAP_INLINE bool gtap_resumes(const gtap_turn *turn) { return turn->resuming; }
GTAP_INLINE uint32_t gtap_point(const gtap_turn *turn) { return turn->point; }

template <class Variable>
GTAP_INLINE void gtap_save(gtap_turn *turn, typename Variable::type &variable) {
  if constexpr (Variable::in_frame)
    gtap_set(*(typename Variable::type *)(turn->frame + Variable::offset), variable);
}

template <class Variable>
GTAP_INLINE void gtap_restore(gtap_turn *turn, typename Variable::type &variable) {
  if constexpr (Variable::in_frame)
    gtap_set(variable, *(typename Variable::type *)(turn->frame + Variable::offset));
}

template <class Layout>
GTAP_INLINE uint32_t gtap_open_heap_frame(gtap_turn *turn) {
  if (!Layout::heap_frame_bytes) return 0;
  const uint32_t heap_frame = turn->resuming ? *(const uint32_t *)(turn->frame + Layout::heap_frame_handle_at)
                                             : gtap_allocate(turn, Layout::heap_frame_bytes);
  if (Layout::extends && turn->resuming) gtap_end_extensions(turn, heap_frame, false);
  if (Layout::extends && !turn->resuming) *(uint32_t *)gtap_pool_address(heap_frame) = 0;
  return heap_frame;
}

template <class Layout>
GTAP_INLINE void gtap_close_heap_frame(gtap_turn *turn, uint32_t heap_frame) {
  if (Layout::extends) gtap_end_extensions(turn, heap_frame, true);
  if (Layout::heap_frame_bytes) gtap_retire(turn, &turn->heap_frame, heap_frame, Layout::heap_frame_bytes);
}

template <class Layout>
GTAP_INLINE void gtap_save_heap_frame(gtap_turn *turn, uint32_t heap_frame) {
  if (turn->runners == GTAP_RANGE_LANES && gtap_lane() != 0)
    gtap_close_heap_frame<Layout>(turn, heap_frame);
  else if (Layout::heap_frame_bytes)
    *(uint32_t *)(turn->frame + Layout::heap_frame_handle_at) = heap_frame;
}

// NOLINTBEGIN(bugprone-sizeof-expression): an argument may be a pointer
/* Arguments lie one after another in whole words: in the task itself, or in a box if they are many. */
template <class... T>
struct gtap_arguments {
  static constexpr uint32_t all_words = (0 + ... + ((sizeof(T) + 3) / 4));
  static constexpr bool boxed = all_words > GTAP_MAX_ARGUMENT_WORDS;
  static constexpr uint32_t task_words = boxed ? 1 : all_words;
};

/* Where a spawn stands. `target` is the address of a left side that is not a plain variable. */
typedef struct gtap_site {
  gtap_turn *turn;
  uint32_t route, later;
  bool is_reserved;
  int64_t queue;
  void *gtap_target;
  bool is_deferred = false; /* whether it has dependences, and so only fills its node */
  gtap_node *node = nullptr;
} gtap_site;

/* A value may start at any word. CUDA 13.0's compiler, seeing a 64-bit one cut from the middle of a vector
 * of words, can use its high half twice; so the words of what may hold one hide where they came from. */
template <class T>
GTAP_INLINE void gtap_move_words(void *to, const void *from) {
  constexpr bool may_be_wide = sizeof(T) >= 8, only_words = alignof(T) == 4;
  if constexpr (may_be_wide && !only_words && !gtap_arguments<T>::boxed) {
    uint32_t words[(sizeof(T) + 3) / 4] = {};
    memcpy(words, from, sizeof(T));
    GTAP_UNROLL
    for (uint32_t &word : words) word = gtap_opaque(word);
    memcpy(to, words, sizeof(T));
  } else {
    memcpy(to, from, sizeof(T));
  }
}

template <class... T>
GTAP_INLINE void gtap_pack_arguments([[maybe_unused]] uint32_t *word, const T &...values) {
  ((gtap_move_words<T>(word, (const void *)__builtin_addressof(values)), word += (sizeof(T) + 3) / 4), ...);
}

template <class... T>
GTAP_INLINE void gtap_spawn_with(gtap_site site, const T &...values) {
  typedef gtap_arguments<T...> arguments;
  uint32_t task[arguments::task_words + 1] = {};
  uint32_t *word = task;
  if (arguments::boxed) {
    task[0] = gtap_allocate(site.turn, arguments::all_words * 4);
    word = (uint32_t *)gtap_pool_address(task[0]);
  }
  gtap_pack_arguments(word, values...);
  if (site.is_deferred) return gtap_fill_node(site.node, site.route, site.queue, task, arguments::task_words);
  gtap_spawn(site.turn, site.route, site.later, site.is_reserved, site.queue, task, arguments::task_words);
}

/* Runs a child that has no wait and no result as part of the spawner's first turn, whose children its own
 * then are. One with memory that must outlast that turn is spawned after all. */
template <class Sizes, void Turn(gtap_turn *), class... T>
GTAP_INLINE void gtap_call_with(gtap_site site, const T &...values) {
  if constexpr (Sizes::heap_frame_bytes != 0 || Sizes::box_bytes != 0) {
    gtap_spawn_with(site, values...);
  } else {
    uint32_t words[Sizes::argument_words + 1] = {};
    gtap_pack_arguments(words, values...);
    site.turn->arguments = words;
    site.turn->is_in_call = true;
    site.turn->later_than_call = site.later;
    Turn(site.turn);
    site.turn->later_than_call = 0;
    site.turn->is_in_call = false;
    site.turn->arguments = nullptr;
  }
}

template <class... T>
GTAP_INLINE void gtap_take_arguments(gtap_turn *turn, T &...variables) {
  typedef gtap_arguments<T...> arguments;
  [[maybe_unused]] const uint32_t *word =
      arguments::boxed ? (uint32_t *)gtap_pool_address(turn->arguments[0]) : turn->arguments;
  ((gtap_move_words<T>((void *)__builtin_addressof(variables), word), word += (sizeof(T) + 3) / 4), ...);
  if (!arguments::boxed) return;
  if (GTAP_BLOCK_WORKERS) __syncthreads();
  if (turn->runners != GTAP_ONE_LANE) __syncwarp();
  if (GTAP_BLOCK_WORKERS ? gtap_thread_in_block() == 0 : turn->runners == GTAP_ONE_LANE || gtap_lane() == 0)
    gtap_retire(turn, &turn->box, turn->arguments[0], arguments::all_words * 4);
}
// NOLINTEND(bugprone-sizeof-expression)

template <class Layout, class Arguments>
struct gtap_function_sizes : Layout {
  static constexpr uint32_t argument_words = Arguments::task_words;
  static constexpr uint32_t box_bytes = Arguments::boxed ? Arguments::all_words * 4 : 0;
};

/* Completes an entry's needs from the sizes of the functions that it can reach. */
template <class... Sizes>
GTAP_CONSTANT gtap_shape gtap_shape_of(gtap_needs needs) {
  needs.joins = (needs.joins || ... || (Sizes::heap_frame_bytes != 0));
  ((needs.argument_words = gtap_larger(needs.argument_words, Sizes::argument_words)), ...);
  ((needs.frame_bytes = gtap_larger(needs.frame_bytes, Sizes::frame_bytes)), ...);
  ((needs.frame_alignment = gtap_larger(needs.frame_alignment, Sizes::frame_alignment)), ...);
  needs.block_classes =
      (0 | ... | (gtap_class_bit(Sizes::heap_frame_bytes) | gtap_class_bit(Sizes::box_bytes)));
  return gtap_shape_for(needs);
}

/* Shorthands for translated code. They expand among the user's macros, so their names have the prefix. */

/* A task's variable is a reference to wherever it lives. */
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared
#define GTAP_VARIABLE(name)                                       \
  gtap_room_for<gtap_types::gtap_var_##name> gtap_room_of_##name; \
  GTAP_UNUSED gtap_type_of<gtap_types::gtap_var_##name> &name =   \
      gtap_place<gtap_types::gtap_var_##name>(&gtap_room_of_##name, gtap_heap_frame)
// NOLINTEND(bugprone-macro-parentheses)

#define GTAP_TEMPORARY(...) gtap_extend_temporary(gtap_now, gtap_heap_frame, __VA_ARGS__)
#define GTAP_SAVE(name) gtap_save<gtap_types::gtap_var_##name>(gtap_now, name);
#define GTAP_RESTORE(name) gtap_restore<gtap_types::gtap_var_##name>(gtap_now, name);

#define GTAP_WAIT(point, queue, ...)                                           \
  {                                                                            \
    if (gtap_suspends(gtap_now, point, queue)) {                               \
      __VA_ARGS__                                                              \
      gtap_save_heap_frame<gtap_types::gtap_frame>(gtap_now, gtap_heap_frame); \
      return;                                                                  \
    }                                                                          \
    gtap_resume_##point:;                                                      \
  }

#define GTAP_RETURN(value)                   \
  gtap_set(gtap_result.gtap_content, value); \
  goto gtap_returned

#define GTAP_STORE_ROOT(Result, ...)                                                               \
  for (uint32_t gtap_round = 0; gtap_round < 2; gtap_round++) {                                    \
    if (gtap_stores_result(gtap_round)) __VA_ARGS__ = *(Result *)gtap_root_result(sizeof(Result)); \
  }

#endif
