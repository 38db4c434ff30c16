/* Sorting and merging by one thread, eight keys at a time in registers.
 *
 * A chunk is eight keys: one 32-byte memory sector, which a lane moves whole even when its neighbours are
 * busy elsewhere. Every sorted run begins and ends on a chunk boundary, and so does every merge's output. */
#ifndef FORKLIFT_SORTING_CHUNKS_H
#define FORKLIFT_SORTING_CHUNKS_H

#include <limits.h>

#include "../harness/team.h"

typedef int Key;
enum { CHUNK_KEYS = 8, QUAD_KEYS = 4 };

typedef struct {
  Key key[CHUNK_KEYS];
} Chunk;

/* Positions begin to end - 1 of an array. */
typedef struct {
  unsigned begin, end;
} Range;

/* Two sorted ranges, and the position at which their merged keys go. It merges two whole runs or is a part
 * of such a merge, cut between chunks of the output. So in those runs the keys before the ranges are no
 * greater than any key in them, the keys after no smaller, and first.begin + second.begin is whole chunks. */
typedef struct {
  Range first, second;
  unsigned output;
} Merge;

DEVICE_INLINE unsigned lesser(unsigned one, unsigned other) { return one < other ? one : other; }

DEVICE_INLINE unsigned length_of(Range range) { return range.end - range.begin; }

DEVICE_INLINE unsigned merge_length(Merge merge) { return length_of(merge.first) + length_of(merge.second); }

/* The merge of the adjacent runs [begin, middle) and [middle, end). */
DEVICE_INLINE Merge merge_of(unsigned begin, unsigned middle, unsigned end, unsigned output) {
  const Merge merge = {{begin, middle}, {middle, end}, output};
  return merge;
}

/* The merge of the two runs of `width` keys at `offset` in `source`, whose end may cut them short. */
DEVICE_INLINE Merge merge_of_pair(Range source, unsigned offset, unsigned width, unsigned output) {
  const unsigned begin = source.begin + offset;
  const unsigned middle = begin + lesser(width, source.end - begin);
  return merge_of(begin, middle, middle + lesser(width, source.end - middle), output + offset);
}

DEVICE_INLINE Chunk load_chunk(const Key *keys) {
  const int4 low = ((const int4 *)keys)[0];
  const int4 high = ((const int4 *)keys)[1];
  const Chunk chunk = {{low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w}};
  return chunk;
}

DEVICE_INLINE void store_chunk(Key *keys, Chunk chunk) {
  const int4 low = {chunk.key[0], chunk.key[1], chunk.key[2], chunk.key[3]};
  const int4 high = {chunk.key[4], chunk.key[5], chunk.key[6], chunk.key[7]};
  ((int4 *)keys)[0] = low;
  ((int4 *)keys)[1] = high;
}

DEVICE_INLINE void order_keys(Key *low, Key *high) {
  const Key one = *low;
  const Key other = *high;
  *low = one < other ? one : other;
  *high = one < other ? other : one;
}

/* One layer of a bitonic network: orders each key with the one whose position differs in `bits`. */
DEVICE_INLINE Chunk order_pairs(Chunk chunk, int bits) {
  UNROLL
  for (int i = 0; i < CHUNK_KEYS; i++) {
    if (i < (i ^ bits)) order_keys(&chunk.key[i], &chunk.key[i ^ bits]);
  }
  return chunk;
}

DEVICE_INLINE Chunk sort_chunk(Chunk chunk) {
  const Chunk twos = order_pairs(chunk, 1);
  const Chunk fours = order_pairs(order_pairs(twos, 3), 1);
  return order_pairs(order_pairs(order_pairs(fours, 7), 2), 1);
}

/* Leaves the smaller half of two sorted chunks in `low` and the rest in `high`, both sorted. */
DEVICE_INLINE void merge_chunks(Chunk *low, Chunk *high) {
  UNROLL
  for (int i = 0; i < CHUNK_KEYS; i++) order_keys(&low->key[i], &high->key[CHUNK_KEYS - 1 - i]);
  UNROLL
  for (int bits = CHUNK_KEYS / 2; bits > 0; bits /= 2) {
    *low = order_pairs(*low, bits);
    *high = order_pairs(*high, bits);
  }
}

/* Sorts one chunk or two. */
DEVICE_INLINE void sort_in_registers(const Key *source, Key *target, unsigned length) {
  Chunk low = sort_chunk(load_chunk(source));
  if (length > CHUNK_KEYS) {
    Chunk high = sort_chunk(load_chunk(source + CHUNK_KEYS));
    merge_chunks(&low, &high);
    store_chunk(target + CHUNK_KEYS, high);
  }
  store_chunk(target, low);
}

/* How far a merge has read one input, and the last key that it read there. */
typedef struct {
  unsigned next, end;
  Key last_key;
} Reader;

DEVICE_INLINE Reader reader_of(Range range) {
  const Reader reader = {range.begin - range.begin % CHUNK_KEYS, range.end, INT_MIN};
  return reader;
}

/* Reads from the input that lags, which keeps all but the 8 greatest keys read so far below every unread
 * key. With both inputs used up, it yields keys that sort last. */
DEVICE_INLINE Chunk read_lagging(const Key *keys, Reader *first, Reader *second) {
  const bool second_has_more = second->next < second->end;
  const bool from_first =
      first->next < first->end && (!second_has_more || first->last_key <= second->last_key);
  Chunk chunk = {{INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX}};
  if (from_first || second_has_more) chunk = load_chunk(keys + (from_first ? first->next : second->next));
  first->next += from_first ? CHUNK_KEYS : 0;
  first->last_key = from_first ? chunk.key[CHUNK_KEYS - 1] : first->last_key;
  second->next += from_first ? 0 : CHUNK_KEYS;
  second->last_key = from_first ? second->last_key : chunk.key[CHUNK_KEYS - 1];
  return chunk;
}

/* Reads whole chunks even where a range begins or ends inside one. The extra keys in front make exactly one
 * chunk or none, and come out first; those behind would come out after the last store. */
DEVICE_INLINE void merge_serially(Key *keys, Merge merge) {
  Reader first = reader_of(merge.first);
  Reader second = reader_of(merge.second);
  const unsigned end = merge.output + merge_length(merge);
  bool skipping = merge.first.begin % CHUNK_KEYS != 0;
  Chunk greatest = read_lagging(keys, &first, &second);
  for (unsigned output = merge.output; output < end; skipping = false) {
    Chunk least = read_lagging(keys, &first, &second);
    merge_chunks(&least, &greatest);
    if (!skipping) {
      store_chunk(keys + output, least);
      output += CHUNK_KEYS;
    }
  }
}

/* Returns how many of a merge's first `count` keys come from its first range. `lanes` is 1 for a binary
 * search, or WARP_LANES when a whole warp asks the same question and can probe that many places at once. */
DEVICE_INLINE unsigned keys_from_first(const Key *keys, Merge merge, unsigned count, unsigned lanes) {
  unsigned low = count - lesser(count, length_of(merge.second));
  unsigned high = lesser(count, length_of(merge.first));
  while (low < high) {
    const unsigned step = (high - low) / (lanes + 1) + 1;
    const unsigned probe = low + (gtap_rank() % lanes + 1) * step - 1;
    unsigned taken = (lanes == 1 || probe < high) &&
                     keys[merge.first.begin + probe] <= keys[merge.second.begin + count - 1 - probe];
#ifdef GTAP_MODE_BLOCK
    if (lanes > 1) taken = __popc(__ballot_sync(ALL_LANES, taken != 0));
#endif
    low += taken * step;
    high = lesser(high, low + step - 1);
  }
  return low;
}

/* The part of a merge that yields its first `count` keys, of which `from_first` are in the first range. */
DEVICE_INLINE Merge merge_before(Merge merge, unsigned count, unsigned from_first) {
  merge.first.end = merge.first.begin + from_first;
  merge.second.end = merge.second.begin + count - from_first;
  return merge;
}

/* The part that yields the rest. */
DEVICE_INLINE Merge merge_after(Merge merge, unsigned count, unsigned from_first) {
  merge.first.begin += from_first;
  merge.second.begin += count - from_first;
  merge.output += count;
  return merge;
}

#endif
