/* Appends pairs to their lists. `lanes` are those of a warp that make a call together; on the CPU a thread is
 * alone. */
#ifndef FORKLIFT_OCTREE_LISTING_H
#define FORKLIFT_OCTREE_LISTING_H

#include "pairs.h"

#if GTAP_HAS_WORKERS
DEVICE_INLINE uint32_t own_lane(void) { return threadIdx.x % WARP_LANES; }
DEVICE_INLINE uint32_t lanes_here(void) { return __activemask(); }
DEVICE_INLINE uint32_t vote(uint32_t lanes, bool yes) { return __ballot_sync(lanes, yes); }
DEVICE_INLINE uint32_t from_lane(uint32_t lanes, uint32_t lane, uint32_t value) {
  return __shfl_sync(lanes, value, lane);
}
#else
DEVICE_INLINE uint32_t own_lane(void) { return 0; }
DEVICE_INLINE uint32_t lanes_here(void) { return 1; }
DEVICE_INLINE uint32_t vote(uint32_t, bool yes) { return yes; }
DEVICE_INLINE uint32_t from_lane(uint32_t, uint32_t, uint32_t value) { return value; }
#endif

typedef struct {
  uint32_t lanes_with[OCTANTS], pairs;
} Votes;

DEVICE_INLINE Votes vote_on_octants(uint32_t lanes, uint32_t octants) {
  Votes votes;
  votes.pairs = 0;
  UNROLL
  for (int octant = 0; octant < OCTANTS; octant++) {
    votes.lanes_with[octant] = vote(lanes, octants & 1U << octant);
    votes.pairs += __popc(votes.lanes_with[octant]);
  }
  return votes;
}

/* Consecutive places from `first`, except that those from `end` on lie `jump` further. */
typedef struct {
  uint32_t first, end, jump;
} Places;

DEVICE_INLINE Places places_from(uint32_t first) {
  const Places places = {first, 0, 0};
  return places;
}

/* Given an `if`, nvcc moves the address's arithmetic behind a branch for each store. */
DEVICE_INLINE void store_if(uint32_t condition, Pair *place, Pair pair) {
#ifdef __CUDA_ARCH__
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.global.v2.u32 [%1], {%2, %3}; }"
               :
               : "r"(condition), "l"(__cvta_generic_to_global(place)), "r"(pair.target), "r"(pair.source));
#else
  if (condition) *place = pair;
#endif
}

/* Goes octant by octant, so that the lanes of each store write side by side. */
DEVICE_INLINE void store_pairs(Pair *pairs, Places places, Children children, uint32_t octants, Votes votes) {
  const uint32_t lanes_below = (1U << own_lane()) - 1;
  uint32_t child = children.first_child;
  UNROLL
  for (int octant = 0; octant < OCTANTS; octant++) {
    uint32_t place = places.first + __popc(votes.lanes_with[octant] & lanes_below);
    if (place >= places.end) place += places.jump;
    store_if(octants & 1U << octant, pairs + place, pair_with(children, child));
    places.first += __popc(votes.lanes_with[octant]);
    child += children.present >> octant & 1;
  }
}

/* Only a wrong traversal can exceed the capacity. It then overwrites pairs, and fails the check. */
DEVICE_INLINE uint32_t take_places(List list, uint32_t count) {
  return min(atomicAdd(list.taken, count), list.capacity - count);
}

/* A gap belongs to lane 0 of its warp, so it needs no atomic even if the warp has diverged. Any other thread
 * takes just the places that it needs. */
DEVICE_INLINE Places find_places(List list, uint32_t warp, uint32_t count) {
  if (own_lane() != 0 || warp >= list.gap_count) return places_from(take_places(list, count));
  Gap *const gap = &list.gaps[warp];
  uint32_t length = gap->length;
  Places places = {gap->first, gap->first + length, 0};
  if (count > length) {
    places.jump = take_places(list, CHUNK_PAIRS) - places.end;
    length += CHUNK_PAIRS;
  }
  gap->first = places.first + count + places.jump;
  gap->length = length - count;
  return places;
}

DEVICE_INLINE void append(List list, uint32_t warp, uint32_t lanes, Children children, uint32_t octants) {
  if (!vote(lanes, octants != 0)) return;
  const Votes votes = vote_on_octants(lanes, octants);
  const uint32_t finder = __ffs(lanes) - 1;
  Places places = {0, 0, 0};
  if (own_lane() == finder) places = find_places(list, warp, votes.pairs);
  places.first = from_lane(lanes, finder, places.first);
  places.jump = from_lane(lanes, finder, places.jump);
  /* Most appends fit in the gap, and their stores need no test for its end. */
  if (places.jump == 0) return store_pairs(list.pairs, places_from(places.first), children, octants, votes);
  places.end = from_lane(lanes, finder, places.end);
  store_pairs(list.pairs, places, children, octants, votes);
}

DEVICE_INLINE void list_children(uint32_t warp, uint32_t lanes, Children children) {
  append(lists[FAR], warp, lanes, children, children.far);
  append(lists[NEAR], warp, lanes, children, children.near);
}

/* Its only child is the root with itself, which so needs no test of its own. */
DEVICE_INLINE Pair first_pair(void) {
  const Pair pair = {ABOVE_ROOT, ROOT};
  return pair;
}

#endif
