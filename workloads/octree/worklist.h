/* The traversal without tasks: a launch for each level of open pairs. */
#ifndef FORKLIFT_OCTREE_WORKLIST_H
#define FORKLIFT_OCTREE_WORKLIST_H

#include "../grid_steps/geometry.h"
#include "../grid_steps/sharing.h"
#include "listing.h"

/* Level i reads pairs[i % 2], and appends to the other. Level 0 has only the first pair. */
typedef struct {
  Pair *pairs[2];
  uint32_t *sizes; /* of the level after each */
  int levels;
  Geometry geometry;
} Worklist;

/* The whole block calls this. It makes one atomic addition, and leaves no gap for the next level to skip. */
DEVICE_INLINE void queue_open_children(Pair *next, uint32_t *next_size, Children children) {
  __shared__ uint32_t of_warp[WARP_LANES];
  if (!__syncthreads_or(children.open != 0)) return;
  const uint32_t warp = threadIdx.x / WARP_LANES;
  const Votes votes = vote_on_octants(ALL_LANES, children.open);
  if (own_lane() == 0) of_warp[warp] = votes.pairs;
  __syncthreads();
  if (warp == 0) {
    const uint32_t pairs = own_lane() < blockDim.x / WARP_LANES ? of_warp[own_lane()] : 0;
    of_warp[own_lane()] = reserve_together(next_size, pairs);
  }
  __syncthreads();
  store_pairs(next, places_from(of_warp[warp]), children, children.open, votes);
}

/* Each thread loads its next pair before it works on this one. */
__global__ void ANY_BLOCK_SIZE level_kernel(const Pair *pairs, const uint32_t *size, Pair *next,
                                            uint32_t *next_size) {
  const size_t count = size ? *size : 1, stride = (size_t)gridDim.x * blockDim.x;
  size_t place = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  const uint32_t warp = (uint32_t)(place / WARP_LANES);
  Pair pair = size && place < count ? pairs[place] : first_pair();
  for (; place - threadIdx.x < count; place += stride) {
    const Pair following = place + stride < count ? pairs[place + stride] : pair;
    Children children = test_children(pair);
    if (place >= count) children.far = children.near = children.open = 0;
    list_children(warp, ALL_LANES, children);
    queue_open_children(next, next_size, children);
    pair = following;
  }
}

/* The tree's depth gives the number of levels, and sizes stay on the device, so the host never waits. */
static cudaError_t launch_levels(const Worklist *worklist) {
  for (int level = 0; level < worklist->levels; level++) {
    level_kernel<<<worklist->geometry.grid, worklist->geometry.block>>>(
        worklist->pairs[level % 2], level ? &worklist->sizes[level - 1] : NULL,
        worklist->pairs[(level + 1) % 2], &worklist->sizes[level]);
  }
  return cudaGetLastError();
}

#endif
