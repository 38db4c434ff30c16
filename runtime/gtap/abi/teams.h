/* Turns that all threads of a worker run together, and the combining of their values. Only translated code
 * uses this.
 *
 * In thread mode a team function has a frame for each lane, in a block whose handle is all that its record
 * holds, and its children reach their left sides by address. A range task (ranges.h) needs neither: after its
 * first turn it is an ordinary task, with lane 0's variables. */
#ifndef GTAP_TEAMS_H
#define GTAP_TEAMS_H

#include "contract.h"
#include "ranges.h"

GTAP_DEVICE_INLINE uint32_t gtap_range_rank(void) {
  return GTAP_BLOCK_WORKERS ? gtap_thread_in_block() : gtap_lane();
}
GTAP_DEVICE_INLINE uint32_t gtap_range_width(void) {
  return GTAP_BLOCK_WORKERS ? gtap_block_threads() : (uint32_t)GTAP_WARP;
}
GTAP_DEVICE_INLINE uint64_t gtap_range_threads(void) { return gtap_grid_blocks() * gtap_block_threads(); }

/* A warp for each load is too few to keep memory busy, so a leaf asks for its elements this far ahead. */
GTAP_INLINE uint32_t gtap_lead(void) { return 8 * gtap_range_width(); }

template <class Array, class Index>
GTAP_INLINE void gtap_prefetch_element([[maybe_unused]] const Array &array, [[maybe_unused]] Index index) {
  typedef std::decay_t<const Array> pointer;
  if constexpr (GTAP_USES(GTAP_PREFETCHING) && std::is_pointer_v<pointer> && gtap_is_counter<Index>)
    if constexpr (sizeof *array <= sizeof(uint4)) gtap_prefetch((const void *)(array + index));
}

/* These come first in a turn, when the lanes are still together. */
GTAP_INLINE void gtap_begin_range(gtap_turn *turn) {
  if (!GTAP_BLOCK_WORKERS && !turn->resuming) turn->runners = GTAP_RANGE_LANES;
}

template <class Layout>
GTAP_INLINE void gtap_begin_team(gtap_turn *turn) {
  constexpr uint32_t stride = gtap_round_up(Layout::frame_bytes, Layout::frame_alignment);
  turn->runners = GTAP_TEAM_LANES;
  gtap_mark_team(true);
  if (stride == 0 || !gtap_has_joins(turn)) return;
  uint32_t *const handle = (uint32_t *)turn->frame;
  turn->team_frame_bytes = stride * GTAP_WARP;
  turn->team_frame = GTAP_ONCE(turn->resuming ? *handle : *handle = gtap_allocate(turn, stride * GTAP_WARP));
  __syncwarp();
  turn->frame = gtap_pool_address(turn->team_frame) + gtap_lane() * stride;
}

/* A team that spawns a team says in the top of the left side's address which lane's result it wants. */
enum { GTAP_TARGET_LANE_SHIFT = 59 };
// NOLINTBEGIN(performance-no-int-to-ptr): such a sum would overflow as a pointer
GTAP_INLINE void *gtap_from_same_lane(void *target) {
  return (void *)((uintptr_t)target | (uint64_t)gtap_lane() << GTAP_TARGET_LANE_SHIFT);
}

/* Whether this lane's result is wanted. If so, `target` is left a plain address. */
GTAP_INLINE bool gtap_lane_delivers(const gtap_turn *turn, void **target) {
  if (turn->runners == GTAP_ONE_LANE) return true;
  const uint64_t lane = turn->runners == GTAP_TEAM_LANES ? (uintptr_t)*target >> GTAP_TARGET_LANE_SHIFT : 0;
  *target = (void *)((uintptr_t)*target - (lane << GTAP_TARGET_LANE_SHIFT));
  return gtap_lane() == lane;
}
// NOLINTEND(performance-no-int-to-ptr)

/* Every lane gets the combination of all, in the same order. */
template <class Partial>
GTAP_INLINE Partial gtap_combined_in_warp(Partial partial) {
  uint32_t words[(sizeof partial + 3) / 4] = {};
  GTAP_UNROLL
  for (uint32_t apart = GTAP_WARP / 2; apart > 0; apart /= 2) {
    memcpy(words, (const void *)&partial, sizeof partial);
    GTAP_UNROLL
    for (uint32_t &word : words) word = __shfl_xor_sync(GTAP_ALL_LANES, word, (int)apart);
    const Partial other = gtap_from_bytes<Partial>(words);
    const bool is_upper = gtap_lane() & apart;
    partial = gtap_combined(is_upper ? other : partial, is_upper ? partial : other);
  }
  return partial;
}

/* The same for all threads of a team or a block. */
template <class Partial>
GTAP_INLINE Partial gtap_combined_in_team(Partial partial) {
  partial = gtap_combined_in_warp(partial);
  if constexpr (GTAP_BLOCK_WORKERS) {
    alignas(16) __shared__ char of_warps[GTAP_WARP][sizeof partial];
    if (gtap_lane() == 0)
      memcpy(of_warps[gtap_thread_in_block() / GTAP_WARP], (const void *)&partial, sizeof partial);
    __syncthreads();
    partial = gtap_from_bytes<Partial>(of_warps[0]);
    for (uint32_t warp = 1; warp < gtap_block_threads() / GTAP_WARP; warp++)
      partial = gtap_combined(partial, gtap_from_bytes<Partial>(of_warps[warp]));
    __syncthreads();
  }
  return partial;
}

/* A range task calls one before its wait and one after, since only a block's threads all outlast it. */
template <class Partial>
GTAP_INLINE Partial gtap_before_range_waits(Partial partial) {
  return GTAP_BLOCK_WORKERS ? partial : gtap_combined_in_warp(partial);
}
template <class Partial>
GTAP_INLINE Partial gtap_after_range_waits(Partial partial) {
  return GTAP_BLOCK_WORKERS ? gtap_combined_in_team(partial) : partial;
}

/* A thread's copies of the reducers, which stay in registers for as long as it works. */
template <class Reducer>
struct gtap_private_slot {
  gtap_private_copy<Reducer> copy = gtap_neutral<gtap_private_copy<Reducer>>();
};
template <class... Reducers>
struct gtap_private_copies : gtap_private_slot<Reducers>... {};

/* The translator defines this after the last reducer. */
template <class Reducer>
GTAP_INLINE typename Reducer::gtap_type &gtap_private(gtap_turn *turn);

GTAP_INLINE void *gtap_private_copies_for(const gtap_turn *turn) {
  return *gtap_private_copies_of(turn->worker);
}

template <class Reducer>
GTAP_INLINE typename Reducer::gtap_type &gtap_private_value(gtap_private_slot<Reducer> *slot) {
  return slot->copy.gtap_value;
}

template <class Reducer>
GTAP_INLINE void gtap_merge_warps_copies(const gtap_private_slot<Reducer> &slot) {
  const gtap_private_copy<Reducer> of_warp = gtap_combined_in_warp(slot.copy);
  if (gtap_lane() == 0) gtap_merge_private_copy<Reducer>(of_warp);
}

template <uint32_t Entry, class... Reducers>
GTAP_INLINE void gtap_work_with(gtap_worker *worker, gtap_private_copies<Reducers...> copies) {
  *gtap_private_copies_of(worker) = &copies;
  gtap_work<Entry>(worker);
  *gtap_private_copies_of(worker) = nullptr;
  (gtap_merge_warps_copies<Reducers>(copies), ...);
}

#endif
