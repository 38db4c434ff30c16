/* What a sorting task does without spawning, in either mode. Every thread of the team must make each call.
 * Positions index one array: the keys, padded to whole chunks, and then as much scratch space. */
#ifndef FORKLIFT_SORTING_LEAVES_H
#define FORKLIFT_SORTING_LEAVES_H

#include "chunks.h"

typedef struct {
  Key *keys;
  unsigned scratch; /* the distance from a key to its place in the scratch space */
} SortSpace;

static __constant__ SortSpace space;

/* A piece is what a team can sort without going back to global memory. */
#ifdef GTAP_MODE_BLOCK
#include "tiles.h"
enum { PIECE_KEYS = TILE_KEYS, SEARCH_LANES = WARP_LANES };
DEVICE_INLINE void sort_piece(const Key *from, Key *to, unsigned length) { sort_tile(from, to, length); }
DEVICE_INLINE void merge_leaf(Merge merge) { merge_by_tiles(space.keys, merge); }
#else
enum { PIECE_KEYS = 2 * CHUNK_KEYS, SEARCH_LANES = 1 };
DEVICE_INLINE void sort_piece(const Key *from, Key *to, unsigned length) {
  sort_in_registers(from, to, length);
}
DEVICE_INLINE void merge_leaf(Merge merge) { merge_serially(space.keys, merge); }
#endif

/* The chunk boundary nearest below the middle of `length` keys. */
DEVICE_INLINE unsigned half_of(unsigned length) { return length / (2 * CHUNK_KEYS) * CHUNK_KEYS; }

DEVICE_INLINE unsigned middle_of(unsigned begin, unsigned end) { return begin + half_of(end - begin); }

/* A side is what is added to a position: nothing for the keys, and space.scratch for the scratch space. */
enum { KEY_SIDE = 0 };
DEVICE_INLINE unsigned other_side(unsigned side) { return space.scratch - side; }

/* Sorts the keys [begin, end) onto `last_side`, by merging pieces to and fro between the sides. */
DEVICE_INLINE void sort_leaf(unsigned begin, unsigned end, unsigned last_side) {
  const unsigned length = end - begin;
  unsigned side = last_side;
  for (unsigned width = PIECE_KEYS; width < length; width *= 2) side = other_side(side);
  for (unsigned at = begin; at < end; at += PIECE_KEYS) {
    sort_piece(space.keys + at, space.keys + side + at, lesser(PIECE_KEYS, end - at));
  }
  for (unsigned width = PIECE_KEYS; width < length; width *= 2) {
    const Range source = {side + begin, side + end};
    side = other_side(side);
    for (unsigned offset = 0; offset < length; offset += 2 * width) {
      merge_leaf(merge_of_pair(source, offset, width, side + begin));
    }
  }
}

#endif
