/* The kernels. Resident warps claim edges from a counter. The densest part of the graph has the first
 * edges, so the long searches start early. */
#ifndef FORKLIFT_CLIQUES_KERNELS_H
#define FORKLIFT_CLIQUES_KERNELS_H

#include "../grid_steps/geometry.h"
#include "walks.h"

static __device__ uint32_t claims_made;

DEVICE_INLINE uint32_t next_claim(void) {
  return __shfl_sync(ALL_LANES, lane_number() == 0 ? atomicAdd(&claims_made, 1U) : 0, 0);
}

DEVICE_INLINE uint32_t claim_size(uint32_t edges, uint32_t least, uint32_t most) {
  return min(max(edges / gridDim.x / (blockDim.x / WARP_LANES) / CLAIMS_PER_WARP, least), most);
}

DEVICE_INLINE void add_warp_counts(Count count) {
  for (int apart = 1; apart < WARP_LANES; apart *= 2) count += __shfl_xor_sync(ALL_LANES, count, apart);
  if (lane_number() == 0) atomicAdd(&answer, count);
}

__global__ void fill_by_warps(uint32_t first, uint32_t end) {
  const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x, place = first + thread - lane_number();
  if (thread == 0) claims_made = 0;
  if (place < end) fill_rows(place, end);
}

/* The whole warp searches an edge that misses four members or more, and has `size` candidates. A lane that
 * falls idle takes the next *pair* of further members, since single ones are too few and too unequal to keep
 * 32 lanes busy. The highest come first, as their trees tend to be the largest. Returns the lane's share of
 * the count. */
DEVICE_INLINE Count search_together(Clique edge, int size, uint16_t *older) {
  const int firsts = size - (missing_from(edge) - 1);
  int firsts_begun = 0, first = 0, seconds = 0, seconds_dealt = 0, own_first = 0, own_seconds = 0;
  Walk walk = {};
  Word untried = 0;
  Count count = 0;
  for (;;) {
    const unsigned idle = __ballot_sync(ALL_LANES, is_over(walk));
    const int turn = is_over(walk) ? rank_among(idle) : NONE;
    int served = 0, taken_first = NONE, taken_rank = 0;
    while (served < __popc(idle) && (seconds_dealt < seconds || firsts_begun < firsts)) {
      if (seconds_dealt == seconds) {
        /* The lanes look up 32 first members at once. */
        if (firsts_begun % WARP_LANES == 0 && firsts_begun + lane_number() < firsts) {
          own_first = candidate_at(edge, firsts_begun + lane_number());
          const Clique triangle = with_member(edge, own_first, NULL);
          own_seconds = max(count_candidates(triangle, NULL) - (missing_from(triangle) - 1), 0);
        }
        first = __shfl_sync(ALL_LANES, own_first, firsts_begun % WARP_LANES);
        seconds = __shfl_sync(ALL_LANES, own_seconds, firsts_begun++ % WARP_LANES);
        seconds_dealt = 0;
      }
      const int dealt = min(seconds - seconds_dealt, __popc(idle) - served);
      if (turn >= served && turn < served + dealt) {
        taken_first = first;
        taken_rank = seconds_dealt + turn - served;
      }
      seconds_dealt += dealt;
      served += dealt;
    }
    if (idle == ALL_LANES && served == 0) return count;
    if (taken_first != NONE) {
      const Clique triangle = with_member(edge, taken_first, NULL);
      walk = walk_of(with_member(triangle, candidate_at(triangle, taken_rank), NULL));
    }
    __syncwarp();
    if (!is_over(walk)) count += take_step(&walk, &untried, older);
  }
}

/* The edges of a claim lie far apart, since heavy ones are neighbours. The lanes first sift them, one each.
 */
__global__ void ANY_BLOCK_SIZE search_by_warps(uint32_t first, uint32_t end) {
  uint16_t older[MOST_MEMBERS - HELD_MEMBERS];
  const uint32_t claims = (end - first - 1) / claim_size(end - first, 1, WARP_LANES) + 1;
  Count count = 0;
  for (uint32_t claim = next_claim(); claim < claims; claim = next_claim()) {
    const uint64_t place = first + claim + (uint64_t)lane_number() * claims;
    const Clique own = clique_of_edge(place < end ? (uint32_t)place : first);
    const int size = place < end ? count_candidates(own, NULL) : 0, missing = missing_from(own);
    if (missing == 1) count += size;
    for (unsigned lanes = __ballot_sync(ALL_LANES, missing > 1 && size >= missing); lanes;
         lanes &= lanes - 1) {
      const int lane = __ffs((int)lanes) - 1;
      const Clique edge = {(Word)__shfl_sync(ALL_LANES, last_member(own), lane),
                           __shfl_sync(ALL_LANES, own.matrix, lane),
                           (uint16_t)__shfl_sync(ALL_LANES, (int)own.rows, lane), 1};
      const int edge_size = __shfl_sync(ALL_LANES, size, lane);
      count +=
          missing <= 3 ? count_leaves_together(edge, edge_size) : search_together(edge, edge_size, older);
    }
  }
  add_warp_counts(count);
}

/* A thread that falls idle takes the next edge of its warp's claim, while the others go on with theirs. */
__global__ void ANY_BLOCK_SIZE search_by_threads(uint32_t first, uint32_t end) {
  uint16_t older[MOST_MEMBERS - HELD_MEMBERS];
  const uint32_t size = claim_size(end - first, WARP_LANES, 8 * WARP_LANES);
  Walk walk = {};
  Word untried = 0;
  Count count = 0;
  for (uint32_t next = 0, claimed_end = 0;;) {
    const unsigned idle = __ballot_sync(ALL_LANES, is_over(walk));
    if (idle == ALL_LANES && next == end) break;
    if (__popc(idle) >= FEWEST_TO_REFILL && next < end) {
      if (next == claimed_end) {
        next = (uint32_t)min(first + (Count)next_claim() * size, (Count)end);
        claimed_end = min(next + size, end);
      }
      const uint32_t place = next + rank_among(idle);
      if (is_over(walk) && place < claimed_end) walk = walk_of(clique_of_edge(place));
      next = min(next + __popc(idle), claimed_end);
      __syncwarp();
    }
    if (!is_over(walk)) count += take_step(&walk, &untried, older);
  }
  add_warp_counts(count);
}

#endif
