/* The traversal by plain recursion on the host, and the sums by which the device's lists are set against it.
 */
#ifndef FORKLIFT_OCTREE_CHECK_H
#define FORKLIFT_OCTREE_CHECK_H

#include "pairs.h"

/* Sums over a list's pairs, so their order does not matter. */
typedef struct {
  Count pairs, hash, point_pairs;
} Digest;

static inline __host__ __device__ Count hash_of(uint32_t target, uint32_t source) {
  return scrambled((uint64_t)target << 32 | source);
}

typedef struct {
  const Cell *cells;
  uint64_t theta_squared;
  Count most_pairs;    /* the traversal gives up beyond them */
  Digest lists[LISTS]; /* without point_pairs, whose sum is known */
  Count open_at[MOST_LEVELS];
} Reference;

static void open_serially(Reference *reference, uint32_t target, uint32_t source, int level);

static inline __attribute__((always_inline)) void visit_serially(Reference *reference, uint32_t target,
                                                                 const Cell *a, uint32_t source,
                                                                 const Cell *b, int level) {
  const int64_t x = a->x - b->x, y = a->y - b->y, z = a->z - b->z;
  const uint64_t half_sides = (uint64_t)(a->half_side + b->half_side) * THETA_UNIT;
  const bool is_far =
      3 * half_sides * half_sides < reference->theta_squared * (uint64_t)(x * x + y * y + z * z);
  if ((a->children || b->children) && !is_far) return open_serially(reference, target, source, level + 1);
  Digest *const digest = &reference->lists[is_far ? FAR : NEAR];
  digest->pairs++;
  digest->hash += hash_of(target, source);
}

static void open_serially(Reference *reference, uint32_t target, uint32_t source, int level) {
  if (reference->lists[FAR].pairs + reference->lists[NEAR].pairs > reference->most_pairs) return;
  reference->open_at[level]++;
  const Cell *const all = reference->cells, a = all[target], b = all[source];
  if (a.children && (!b.children || a.half_side >= b.half_side)) {
    for (uint32_t child = a.first_child; child < a.first_child + a.children; child++) {
      visit_serially(reference, child, &all[child], source, &b, level);
    }
  } else {
    for (uint32_t child = b.first_child; child < b.first_child + b.children; child++) {
      visit_serially(reference, target, &a, child, &all[child], level);
    }
  }
}

/* Of every so many places from `first`. An empty place names no cell. */
static inline __host__ __device__ Digest digest_places(List list, const uint32_t *points_in, uint32_t cells,
                                                       size_t first, size_t stride) {
  Digest digest = {0, 0, 0};
  const size_t taken = min(*list.taken, list.capacity);
  for (size_t place = first; place < taken; place += stride) {
    const Pair pair = list.pairs[place];
    if (pair.target >= cells || pair.source >= cells) continue;
    digest.pairs++;
    digest.hash += hash_of(pair.target, pair.source);
    digest.point_pairs += (Count)points_in[pair.target] * points_in[pair.source];
  }
  return digest;
}

/* Lists are too long to fetch after every run, so the device reads them back. */
__global__ void ANY_BLOCK_SIZE digest_kernel(List list, const uint32_t *points_in, uint32_t cells,
                                             Digest *total) {
  const Digest own = digest_places(list, points_in, cells, (size_t)blockIdx.x * blockDim.x + threadIdx.x,
                                   (size_t)gridDim.x * blockDim.x);
  atomicAdd(&total->pairs, own.pairs);
  atomicAdd(&total->hash, own.hash);
  atomicAdd(&total->point_pairs, own.point_pairs);
}

#endif
