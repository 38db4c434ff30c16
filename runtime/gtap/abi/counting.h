/* How many times a counted loop will run; codegen/counted_loops.awk finds such loops. Each function returns
 * the exact number, or GTAP_UNCOUNTED. Only translated code uses them. */
#ifndef GTAP_COUNTING_H
#define GTAP_COUNTING_H

#include <type_traits>

#include "contract.h"

/* Stands before each copy of such a loop. */
#define GTAP_COUNTED GTAP_NO_UNROLL

/* Given the decltype of an operand in brackets: whether it is a plain integer, and whether a constant too. */
template <class T>
constexpr bool gtap_is_steady =
    (std::is_integral_v<std::remove_reference_t<T>> ||
     std::is_enum_v<std::remove_reference_t<T>>)&&!std::is_volatile_v<std::remove_reference_t<T>>;
template <class T>
constexpr bool gtap_is_fixed = gtap_is_steady<T> &&
                               (!std::is_reference_v<T> || std::is_const_v<std::remove_reference_t<T>>);

template <bool... Tests>
constexpr bool gtap_all_hold = (Tests && ...);

template <class T>
constexpr bool gtap_can_count_with =
    gtap_is_steady<T> && !std::is_enum_v<T> && (sizeof(T) == 4 || sizeof(T) == 8);

template <class Counter>
GTAP_INLINE uint32_t gtap_count_bits(Counter &bits) {
  if constexpr (!gtap_can_count_with<Counter>)
    return GTAP_UNCOUNTED;
  else if constexpr (sizeof bits == 4)
    return __popc((uint32_t)bits);
  else
    return __popcll((uint64_t)bits);
}

template <bool Rises, bool MayEqual, class Counter, class Bound, class Step>
GTAP_INLINE uint32_t gtap_count_steps(Counter &counter, const Bound &bound, const Step &step) {
  if constexpr (gtap_can_count_with<Counter> && gtap_is_steady<Bound> && gtap_is_steady<Step> &&
                std::is_convertible_v<Bound, int> && std::is_convertible_v<Step, int>) {
    typedef decltype(counter + bound) compared;
    typedef std::make_unsigned_t<compared> natural;
    const compared low = Rises ? (compared)counter : (compared)bound,
                   high = Rises ? (compared)bound : (compared)counter;
    const natural distance = (natural)high - (natural)low - !MayEqual;
    const uint32_t stride = max((uint32_t)step, 1u), count = (uint32_t)distance / stride + 1;
    /* A counter that would wrap round ends on the wrong side of its start. */
    const natural way = count * stride;
    const compared end = (compared)(Counter)(Rises ? (natural)counter + way : (natural)counter - way);
    const bool short_way = distance <= UINT16_MAX && step > 0 && step <= UINT16_MAX;
    const bool runs = MayEqual ? low <= high : low < high;
    return !runs ? 0 : short_way && (Rises ? end > low : end < high) ? count : (uint32_t)GTAP_UNCOUNTED;
  }
  return GTAP_UNCOUNTED;
}

#endif
