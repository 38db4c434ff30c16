/* Sorting and merging by a whole block, a tile at a time in shared memory. Each thread makes whole chunks of
 * the output, and finds its inputs by binary search. Every thread of the block must make each call. */
#ifndef FORKLIFT_SORTING_TILES_H
#define FORKLIFT_SORTING_TILES_H

#include "chunks.h"

enum { TILE_KEYS = 2048, LOADS_IN_FLIGHT = 4 };

/* Room for two tiles, shared by sorting and merging. */
DEVICE_INLINE Key *shared_tiles(void) {
  __shared__ int4 quads[2 * TILE_KEYS / QUAD_KEYS];
  return (Key *)quads;
}

/* The first chunk of a merge's output. */
DEVICE_INLINE Chunk first_chunk(const Key *keys, Merge merge) {
  Chunk low;
  Chunk high;
  UNROLL
  for (unsigned i = 0; i < CHUNK_KEYS; i++) {
    low.key[i] = i < length_of(merge.first) ? keys[merge.first.begin + i] : INT_MAX;
    high.key[i] = i < length_of(merge.second) ? keys[merge.second.begin + i] : INT_MAX;
  }
  merge_chunks(&low, &high);
  return low;
}

/* Sorts at most one tile. Passes alternate between the shared tiles, and the last writes to `target`. */
DEVICE_INLINE void sort_tile(const Key *source, Key *target, unsigned length) {
  Key *const tiles = shared_tiles();
  const unsigned own = threadIdx.x * CHUNK_KEYS;
  const unsigned stride = blockDim.x * CHUNK_KEYS;
  for (unsigned at = own; at < length; at += stride) {
    store_chunk(tiles + at, sort_chunk(load_chunk(source + at)));
  }
  __syncthreads();
  unsigned width = CHUNK_KEYS;
  for (unsigned current = 0;; current = TILE_KEYS - current, width *= 2) {
    const Range tile = {current, current + length};
    const bool last_pass = 2 * width >= length;
    for (unsigned at = own; at < length; at += stride) {
      const unsigned within_pair = at & (2 * width - 1);
      const Merge pair = merge_of_pair(tile, at - within_pair, width, 0);
      const unsigned from_first = keys_from_first(tiles, pair, within_pair, 1);
      const Chunk chunk = first_chunk(tiles, merge_after(pair, within_pair, from_first));
      if (last_pass) {
        store_chunk(target + at, chunk);
      } else {
        store_chunk(tiles + TILE_KEYS - current + at, chunk);
      }
    }
    __syncthreads();
    if (last_pass) return;
  }
}

/* Where the first `count` keys of a range lie once they are copied, in whole quads, to position `at`. */
DEVICE_INLINE Range staged_range(Range range, unsigned count, unsigned at) {
  const unsigned begin = at + range.begin % QUAD_KEYS;
  const Range staged = {begin, begin + lesser(count, length_of(range))};
  return staged;
}

/* Copies the first `count` keys of each input to a shared tile, and returns their merge there. */
DEVICE_INLINE Merge stage_inputs(const Key *keys, Merge merge, unsigned count) {
  const Merge staged = {staged_range(merge.first, count, 0), staged_range(merge.second, count, TILE_KEYS), 0};
  const unsigned first_origin = merge.first.begin - staged.first.begin;
  const unsigned second_origin = merge.second.begin - staged.second.begin;
  const unsigned stride = blockDim.x * QUAD_KEYS;
  for (unsigned start = threadIdx.x * QUAD_KEYS; start < staged.second.end;
       start += LOADS_IN_FLIGHT * stride) {
    int4 quads[LOADS_IN_FLIGHT] = {};
    UNROLL
    for (unsigned i = 0; i < LOADS_IN_FLIGHT; i++) {
      const unsigned at = start + i * stride;
      const bool in_first = at < TILE_KEYS;
      const unsigned position = at + (in_first ? first_origin : second_origin);
      if (at < (in_first ? staged.first.end : staged.second.end)) quads[i] = *(const int4 *)(keys + position);
    }
    UNROLL
    for (unsigned i = 0; i < LOADS_IN_FLIGHT; i++) {
      const unsigned at = start + i * stride;
      if (at < staged.second.end) *(int4 *)(shared_tiles() + at) = quads[i];
    }
  }
  return staged;
}

/* A round yields one chunk less than a tile. That leaves room to stage whole quads, and frees the thread
 * after the last chunk to find where the next round begins. */
DEVICE_INLINE void merge_by_tiles(Key *keys, Merge merge) {
  __shared__ unsigned used_of_first;
  while (merge_length(merge) > 0) {
    const unsigned count = lesser(merge_length(merge), TILE_KEYS - CHUNK_KEYS);
    const Merge staged = stage_inputs(keys, merge, count);
    __syncthreads();
    for (unsigned at = threadIdx.x * CHUNK_KEYS; at <= count; at += blockDim.x * CHUNK_KEYS) {
      const unsigned from_first = keys_from_first(shared_tiles(), staged, at, 1);
      if (at == count) {
        used_of_first = from_first;
      } else {
        store_chunk(keys + merge.output + at,
                    first_chunk(shared_tiles(), merge_after(staged, at, from_first)));
      }
    }
    __syncthreads();
    merge = merge_after(merge, count, used_of_first);
  }
}

#endif
