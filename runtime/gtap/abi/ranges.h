/* The iterations of a taskloop, on every back end. Only translated code uses this; codegen/taskloops.awk
 * shows how.
 *
 * The thread that reaches a short loop spawns or runs its iterations itself. A longer one becomes a *range
 * task*, which all threads of a worker start together. That divides a long range among its children, and
 * gives neighbouring iterations of a short one, a *leaf*, to neighbouring threads. A head that cannot be
 * counted is stepped through, an iteration for each thread, and what is left goes to a sibling. */
#ifndef GTAP_RANGES_H
#define GTAP_RANGES_H

#include "../base/settings.h"
#include "reductions.h"

/* In place of a count or a range. */
constexpr uint64_t GTAP_STEPPED = UINT64_MAX;

enum {
  /* A longer loop keeps most of a warp busy. */
  GTAP_SHORT_LOOP = 16,
  GTAP_RANGE_PARTS = 32,
  /* A range is its count, and below it the logarithm of the iterations that a thread runs in a leaf. */
  GTAP_GRAIN_BITS = 5
};

/* What a leaf does for an iteration: spawns it, or runs a body that spawns, that loops, or that does neither.
 */
typedef enum gtap_iteration_kind { GTAP_SPAWNED, GTAP_SPAWNING, GTAP_HEAVY, GTAP_LIGHT } gtap_iteration_kind;

typedef enum gtap_relation { GTAP_BELOW, GTAP_UP_TO, GTAP_ABOVE, GTAP_DOWN_TO, GTAP_UNEQUAL } gtap_relation;

/* The back end defines these: a thread's place among those that start a range task, their number, and that of
 * all threads. */
GTAP_DEVICE_INLINE uint32_t gtap_range_rank(void);
GTAP_DEVICE_INLINE uint32_t gtap_range_width(void);
GTAP_DEVICE_INLINE uint64_t gtap_range_threads(void);

template <class T>
constexpr bool gtap_is_whole = (std::is_integral_v<T> || std::is_enum_v<T>)&&sizeof(T) <= 8;
template <class T>
constexpr bool gtap_is_counter = gtap_is_whole<T> && !std::is_enum_v<T> && !std::is_same_v<T, bool>;

template <class Counter, class Stride>
GTAP_DEVICE_INLINE Counter gtap_advanced(Counter first, uint64_t steps, Stride stride, bool subtracts) {
  if constexpr (gtap_is_whole<Stride> && (gtap_is_counter<Counter> || std::is_pointer_v<Counter>)) {
    const uint64_t way = (subtracts ? -steps : steps) * (uint64_t)stride;
    if constexpr (std::is_pointer_v<Counter>)
      return first + (int64_t)way;
    else
      return (Counter)((uint64_t)first + way);
  }
  return first;
}

/* How often a loop runs whose condition holds at first. It is GTAP_STEPPED if the types are of another kind,
 * or the counter would wrap round before it passes the bound. */
template <gtap_relation Relation, class Counter, class Bound, class Stride>
GTAP_DEVICE_INLINE uint64_t gtap_iterations(Counter first, Bound bound, Stride stride, bool subtracts) {
  if constexpr (std::is_pointer_v<Counter> && std::is_pointer_v<Bound>) {
    if constexpr (std::is_same_v<const volatile std::remove_pointer_t<Counter>,
                                 const volatile std::remove_pointer_t<Bound>>)
      return gtap_iterations<Relation>((int64_t)0, (int64_t)(bound - first), stride, subtracts);
  } else if constexpr (gtap_is_counter<Counter> && gtap_is_whole<Bound> && gtap_is_whole<Stride>) {
    typedef std::make_unsigned_t<Counter> natural;
    typedef decltype(first + bound) compared;
    typedef std::make_unsigned_t<compared> span;
    const natural change = (natural)gtap_advanced((Counter)0, 1, stride, subtracts);
    const bool rises = (std::make_signed_t<Counter>)change > 0;
    const natural step = rises ? change : (natural)-change;
    if (step == 0) return GTAP_STEPPED;
    uint64_t count;
    bool is_exact;
    if constexpr (Relation == GTAP_UNEQUAL) {
      const natural gap = (natural)((natural)bound - (natural)first), distance = rises ? gap : (natural)-gap;
      count = distance / step;
      is_exact = (compared)(Counter)bound == (compared)bound && distance % step == 0;
    } else {
      const span gap = (span)(compared)bound - (span)(compared)first,
                 distance = (rises ? gap : -gap) - (Relation == GTAP_BELOW || Relation == GTAP_ABOVE);
      const span before_last = distance / step;
      const Counter last = gtap_advanced(first, before_last, stride, subtracts),
                    end = gtap_advanced(last, 1, stride, subtracts);
      count = (uint64_t)before_last + 1;
      is_exact = rises == (Relation == GTAP_BELOW || Relation == GTAP_UP_TO) &&
                 before_last * step == (natural)(before_last * step) &&
                 (rises ? first <= last && last < end && (compared)first < (compared)end
                        : first >= last && last > end && (compared)first > (compared)end);
    }
    if (is_exact && count >> (63 - GTAP_GRAIN_BITS) == 0) return count;
  }
  return GTAP_STEPPED;
}

/* Whether the thread that reaches a loop hands it to a range task. `most` is the loop's grainsize, or 0. With
 * no workers, a sibling is a call within a call, so that thread does all the stepping. */
GTAP_DEVICE_INLINE bool gtap_is_long(uint64_t count, int64_t most) {
#ifdef GTAP_BACKEND_SERIAL
  count = 0;
#endif
  return count > GTAP_SHORT_LOOP && (most <= 0 || count > (uint64_t)most) &&
         (GTAP_HAS_WORKERS || count != GTAP_STEPPED);
}
GTAP_DEVICE_INLINE bool gtap_has_stepped_enough(uint32_t steps) {
  return GTAP_HAS_WORKERS && steps == GTAP_SHORT_LOOP;
}

GTAP_DEVICE_INLINE int gtap_log2(uint64_t number) { return 63 - __clzll((long long)(number | 1)); }

/* Leaves are as long as gives every thread a few. Light iterations must outweigh a leaf's own cost, and the
 * children of a leaf should fit on a stack. */
GTAP_DEVICE_INLINE uint64_t gtap_range_of(uint64_t count, gtap_iteration_kind kind, int64_t grainsize) {
  const int least = kind == GTAP_LIGHT ? 2 : 0, most = kind == GTAP_SPAWNED ? 0 : 2 * (int)kind;
  const int fair = min(max(gtap_log2(count) - gtap_log2(gtap_range_threads()) - 2, least), most);
  const int grain = grainsize > 0 && kind != GTAP_SPAWNED ? min(gtap_log2(grainsize), 20) : fair;
  return count == GTAP_STEPPED ? count : count << GTAP_GRAIN_BITS | grain;
}

GTAP_DEVICE_INLINE uint64_t gtap_range_count(uint64_t range) { return range >> GTAP_GRAIN_BITS; }
GTAP_DEVICE_INLINE uint64_t gtap_leaf_size(uint64_t range) {
  return (uint64_t)gtap_range_width() << range % (1 << GTAP_GRAIN_BITS);
}
GTAP_DEVICE_INLINE bool gtap_is_leaf(uint64_t range) {
  return gtap_range_count(range) <= gtap_leaf_size(range);
}

/* A part is a leaf, or so many that the last division is a full one. */
GTAP_DEVICE_INLINE uint64_t gtap_part_size(uint64_t range) {
  const int grain = (int)(range % (1 << GTAP_GRAIN_BITS));
  const uint64_t further_leaves = ((gtap_range_count(range) - 1) >> grain) / gtap_range_width();
  const uint64_t full_divisions = further_leaves / GTAP_RANGE_PARTS / GTAP_RANGE_PARTS + 1;
  return gtap_leaf_size(range) * (further_leaves < GTAP_RANGE_PARTS ? 1 : full_divisions * GTAP_RANGE_PARTS);
}

GTAP_DEVICE_INLINE uint64_t gtap_part_from(uint64_t range, uint64_t start, uint64_t size) {
  const uint64_t left = gtap_range_count(range) - start;
  return (left < size ? left : size) << GTAP_GRAIN_BITS | range % (1 << GTAP_GRAIN_BITS);
}

#endif
