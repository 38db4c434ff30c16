/* Combining the values of reductions and reducers, on every back end. Only translated code uses this, among
 * the user's macros, so members have the prefix too.
 *
 * A *partial* is what some iterations have contributed. For a lone sum it is a number, and otherwise a
 * gtap_reduced for each variable, joined by gtap_pair. Each kind has the same few functions. */
#ifndef GTAP_REDUCTIONS_H
#define GTAP_REDUCTIONS_H

#include <limits>

#include "accumulate.h"

#define GTAP_DEVICE_INLINE static __device__ __forceinline__

template <class T, class Limits = std::numeric_limits<T>>
constexpr T gtap_highest = Limits::has_infinity ? Limits::infinity() : (Limits::max)();
template <class T, class Limits = std::numeric_limits<T>>
constexpr T gtap_lowest = Limits::has_infinity ? (T)-Limits::infinity() : Limits::lowest();

// NOLINTBEGIN(bugprone-macro-parentheses): these are names and whole expressions
#define GTAP_DEFINE_OPERATOR(name, takes, neutral, ...)                                           \
  struct name {                                                                                   \
    template <class gtap_type>                                                                    \
    GTAP_DEVICE_INLINE gtap_type gtap_start() {                                                   \
      static_assert(takes,                                                                        \
                    "gtap: this operator does not apply to the variable's type; name a function " \
                    "and its identity, as in reduction(f, identity: x)");                         \
      return neutral;                                                                             \
    }                                                                                             \
    template <class gtap_type>                                                                    \
    GTAP_DEVICE_INLINE gtap_type gtap_apply(gtap_type gtap_a, gtap_type gtap_b) {                 \
      return (gtap_type)(__VA_ARGS__);                                                            \
    }                                                                                             \
  };
// NOLINTEND(bugprone-macro-parentheses)
/* An identity may be a list in braces, with commas. */
#define GTAP_AS_VALUE(...) __VA_ARGS__

GTAP_DEFINE_OPERATOR(gtap_by_sum, std::is_arithmetic_v<gtap_type>, 0, gtap_a + gtap_b)
GTAP_DEFINE_OPERATOR(gtap_by_min, std::is_arithmetic_v<gtap_type>, gtap_highest<gtap_type>,
                     gtap_b < gtap_a ? gtap_b : gtap_a)
GTAP_DEFINE_OPERATOR(gtap_by_max, std::is_arithmetic_v<gtap_type>, gtap_lowest<gtap_type>,
                     gtap_b > gtap_a ? gtap_b : gtap_a)
GTAP_DEFINE_OPERATOR(gtap_by_and, std::is_integral_v<gtap_type>, (gtap_type)-1, gtap_a &gtap_b)
GTAP_DEFINE_OPERATOR(gtap_by_or, std::is_integral_v<gtap_type>, 0, gtap_a | gtap_b)
GTAP_DEFINE_OPERATOR(gtap_by_xor, std::is_integral_v<gtap_type>, 0, gtap_a ^ gtap_b)

/* Whether one compare-and-swap can replace a value. Any other needs a lock. */
template <class T, size_t Bytes = sizeof(T)>
constexpr bool gtap_is_word = (Bytes == 4 || Bytes == 8) && alignof(T) == Bytes;

/* A value that may have no constructor, with these bytes. */
template <class T>
GTAP_DEVICE_INLINE T gtap_from_bytes(const void *bytes) {
  union room {
    T value;
    __device__ __forceinline__ room() {}
  } made;
  memcpy((void *)&made, bytes, sizeof(T));
  return made.value;
}

/* Others may be doing the same, in shared or global memory, and nobody reads the total meanwhile. */
template <class Operator, class T>
GTAP_DEVICE_INLINE void gtap_combine_atomically(T *total, const T &part, [[maybe_unused]] unsigned *lock) {
  if constexpr (std::is_same_v<Operator, gtap_by_sum> && sizeof(T) <= 8) {
    if (part != 0) gtap_accumulate(total, part, false);
  } else if constexpr (gtap_is_word<T>) {
    typedef std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long> word;
    for (word seen = atomicOr((word *)total, (word)0), wanted, found;; seen = found) {
      const T combined = Operator::gtap_apply(gtap_from_bytes<T>(&seen), part);
      memcpy(&wanted, (const void *)&combined, sizeof wanted);
      if (wanted == seen || (found = atomicCAS((word *)total, seen, wanted)) == seen) break;
    }
  } else {
    while (atomicCAS(lock, 0u, 1u) != 0) continue;
    __threadfence();
    *total = Operator::gtap_apply(*total, part);
    __threadfence();
    atomicExch(lock, 0u);
  }
}

template <class Operator, class T, bool = gtap_is_word<T>>
struct gtap_reduced {
  T gtap_value;
};
template <class Operator, class T>
struct gtap_reduced<Operator, T, false> {
  T gtap_value;
  unsigned gtap_lock = 0;
};
template <class First, class Rest>
struct gtap_pair {
  First gtap_first;
  Rest gtap_rest;
};

template <class Partial>
struct gtap_partials {
  GTAP_DEVICE_INLINE Partial neutral() { return gtap_by_sum::gtap_start<Partial>(); }
  GTAP_DEVICE_INLINE Partial of(Partial value) { return value; }
  GTAP_DEVICE_INLINE Partial combined(Partial a, Partial b) { return gtap_by_sum::gtap_apply(a, b); }
};
template <class Operator, class T, bool IsWord>
struct gtap_partials<gtap_reduced<Operator, T, IsWord>> {
  typedef gtap_reduced<Operator, T, IsWord> partial;
  GTAP_DEVICE_INLINE partial neutral() { return {Operator::template gtap_start<T>()}; }
  GTAP_DEVICE_INLINE partial of(const T &value) { return {value}; }
  GTAP_DEVICE_INLINE partial combined(const partial &a, const partial &b) {
    return {Operator::gtap_apply(a.gtap_value, b.gtap_value)};
  }
};
template <class First, class Rest>
struct gtap_partials<gtap_pair<First, Rest>> {
  typedef gtap_pair<First, Rest> partial;
  GTAP_DEVICE_INLINE partial neutral() {
    return {gtap_partials<First>::neutral(), gtap_partials<Rest>::neutral()};
  }
  template <class T, class... Others>
  GTAP_DEVICE_INLINE partial of(const T &value, const Others &...others) {
    return {gtap_partials<First>::of(value), gtap_partials<Rest>::of(others...)};
  }
  GTAP_DEVICE_INLINE partial combined(const partial &a, const partial &b) {
    return {gtap_partials<First>::combined(a.gtap_first, b.gtap_first),
            gtap_partials<Rest>::combined(a.gtap_rest, b.gtap_rest)};
  }
};

template <class Partial>
GTAP_DEVICE_INLINE Partial gtap_neutral(void) {
  return gtap_partials<Partial>::neutral();
}
template <class Partial, class... T>
GTAP_DEVICE_INLINE Partial gtap_partial_of(T... values) {
  return gtap_partials<Partial>::of(values...);
}
template <class Partial>
GTAP_DEVICE_INLINE Partial gtap_combined(Partial a, Partial b) {
  return gtap_partials<Partial>::combined(a, b);
}

template <class Operator, class T, bool IsWord, class Old>
GTAP_DEVICE_INLINE T gtap_merged(Old old_value, gtap_reduced<Operator, T, IsWord> total) {
  return Operator::gtap_apply(old_value, total.gtap_value);
}

/* A spawn's `+=` into a partial. */
template <bool Adds, class Operator, class T, bool IsWord>
GTAP_DEVICE_INLINE void gtap_deliver(gtap_reduced<Operator, T, IsWord> *total,
                                     const gtap_reduced<Operator, T, IsWord> &part, bool = false) {
  unsigned *lock = nullptr;
  if constexpr (!IsWord) lock = &total->gtap_lock;
  gtap_combine_atomically<Operator>(&total->gtap_value, part.gtap_value, lock);
}
template <bool Adds, class First, class Rest>
GTAP_DEVICE_INLINE void gtap_deliver(gtap_pair<First, Rest> *total, const gtap_pair<First, Rest> &part,
                                     bool = false) {
  gtap_deliver<Adds>(&total->gtap_first, part.gtap_first);
  gtap_deliver<Adds>(&total->gtap_rest, part.gtap_rest);
}

/* A reducer is named by a struct with its `gtap_operator`, its `gtap_type`, and the address `gtap_total()`.
 */
template <class Reducer>
using gtap_private_copy = gtap_reduced<typename Reducer::gtap_operator, typename Reducer::gtap_type>;

template <class Reducer>
GTAP_DEVICE_INLINE void gtap_merge_private_copy(const gtap_private_copy<Reducer> &copy) {
  static unsigned lock;
  gtap_combine_atomically<typename Reducer::gtap_operator>(Reducer::gtap_total(), copy.gtap_value, &lock);
}

#endif
