/* The bit matrices, and the depth-first walk over partial cliques that every method takes. */
#ifndef FORKLIFT_CLIQUES_WALKS_H
#define FORKLIFT_CLIQUES_WALKS_H

#include "../harness/workload.h"

typedef unsigned long long Word;

enum {
  WORD_BITS = 64,
  /* A clique holds its newest members itself, and a thread's stack has room for the others. */
  MEMBER_BITS = 16,
  HELD_MEMBERS = 4,
  MOST_MEMBERS = 500,
  KERNEL_BLOCK = 128,
  /* A warp of a kernel claims edges about this often, so that the last claims even out the first. */
  CLAIMS_PER_WARP = 8,
  /* New edges stall a whole warp for their loads, so its threads take them several at once. */
  FEWEST_TO_REFILL = 4
};

/* Each edge is listed under its later end, and each list rises. */
typedef struct {
  const uint32_t *first_edge_of, *matrix_of; /* by vertex */
  const int32_t *owner_of, *target_of;       /* by edge */
  Word *matrices;
  int k, turn_steps, team_from;
} Problem;
static __constant__ Problem problem;

/* An owner and `depth` members, which are places in its list and fall from each to the next. No list is
 * longer than the root of twice the edges, so a place has 16 bits. */
typedef struct {
  Word newest; /* the last member is in the low bits */
  uint32_t matrix;
  uint16_t rows, depth;
} Clique;

/* What is left of a depth-first search: the candidates of `clique` below `below`, and then those of each
 * prefix below the member that followed it. It ends with the prefix of `base` members, at the candidate
 * `least`. */
typedef struct {
  Clique clique;
  uint16_t below, least, base;
} Walk;

DEVICE_INLINE int lane_number(void) { return (int)(threadIdx.x % WARP_LANES); }
DEVICE_INLINE int rank_among(unsigned lanes) { return __popc(lanes & ((1U << lane_number()) - 1)); }
DEVICE_INLINE int last_member(Clique clique) { return (uint16_t)clique.newest; }
DEVICE_INLINE int missing_from(Clique clique) { return problem.k - 1 - clique.depth; }

/* A matrix is stored by columns of words, so that lanes which read different rows share cache lines. */
DEVICE_INLINE Word *column_of(Clique clique, int word) {
  return problem.matrices + (clique.matrix + (uint32_t)word * clique.rows);
}

/* `older` has the members that the clique does not hold, first to last. It may be NULL if there are none. */
DEVICE_INLINE Clique with_member(Clique clique, int member, uint16_t *older) {
  if (older && clique.depth >= HELD_MEMBERS)
    older[clique.depth - HELD_MEMBERS] = (uint16_t)(clique.newest >> (WORD_BITS - MEMBER_BITS));
  clique.newest = clique.newest << MEMBER_BITS | (Word)member;
  clique.depth++;
  return clique;
}

DEVICE_INLINE Clique without_last(Clique clique, const uint16_t *older) {
  clique.newest >>= MEMBER_BITS;
  if (--clique.depth >= HELD_MEMBERS)
    clique.newest |= (Word)older[clique.depth - HELD_MEMBERS] << (WORD_BITS - MEMBER_BITS);
  return clique;
}

DEVICE_INLINE Clique clique_of_edge(uint32_t edge) {
  const int32_t owner = problem.owner_of[edge];
  const uint32_t first = problem.first_edge_of[owner], end = problem.first_edge_of[owner + 1];
  const Clique clique = {edge - first, problem.matrix_of[owner], (uint16_t)(end - first), 1};
  return clique;
}

/* Only the words up to the last member's exist. */
DEVICE_INLINE Word candidates(Clique clique, int word, const uint16_t *older) {
  const Word *const column = column_of(clique, word);
  Word bits = ~0ULL;
  UNROLL
  for (int i = 0; i < HELD_MEMBERS; i++) {
    if (i < clique.depth) bits &= column[(uint16_t)(clique.newest >> i * MEMBER_BITS)];
  }
  NO_UNROLL
  for (int i = 0; older && i < clique.depth - HELD_MEMBERS; i++) bits &= column[older[i]];
  return bits;
}

DEVICE_INLINE int count_candidates(Clique clique, const uint16_t *older) {
  int count = 0;
  NO_UNROLL
  for (int word = last_member(clique) / WORD_BITS; word >= 0; word--)
    count += __popcll(candidates(clique, word, older));
  return count;
}

/* The candidate that has `rank` others above it, of a clique that holds all its members. */
DEVICE_INLINE int candidate_at(Clique clique, int rank) {
  int word = last_member(clique) / WORD_BITS;
  Word bits = candidates(clique, word, NULL);
  while (rank >= __popcll(bits)) {
    rank -= __popcll(bits);
    bits = candidates(clique, --word, NULL);
  }
  int bit = 0;
  UNROLL
  for (int half = WORD_BITS / 2; half > 0; half /= 2) {
    if (__popcll(bits >> (bit + half)) > rank) bit += half;
  }
  return word * WORD_BITS + bit;
}

/* Fills the rows of up to 32 edges from `first`. A lane looks for two of the owner's neighbours in the
 * target's list, and two votes make a word. The whole warp calls it. */
DEVICE_INLINE void fill_rows(uint32_t first, uint32_t end) {
  const uint32_t own_edge = min(first + lane_number(), end - 1);
  const Clique own = clique_of_edge(own_edge);
  const uint32_t *const own_list = &problem.first_edge_of[problem.target_of[own_edge]];
  const uint32_t own_start = own_list[0], own_length = own_list[1] - own_start;
  for (int turn = 0; turn < (int)min(end - first, (uint32_t)WARP_LANES); turn++) {
    const int row = __shfl_sync(ALL_LANES, last_member(own), turn);
    const uint32_t start = __shfl_sync(ALL_LANES, own_start, turn);
    const uint32_t length = __shfl_sync(ALL_LANES, own_length, turn);
    const int32_t *const neighbours = problem.target_of + (first + turn - row);
    for (int word = 0; word <= row / WORD_BITS; word++) {
      const int place = word * WORD_BITS + lane_number();
      const int32_t low = place < row ? neighbours[place] : NONE;
      const int32_t high = place + WARP_LANES < row ? neighbours[place + WARP_LANES] : NONE;
      uint32_t low_at = start, high_at = start;
      for (uint32_t left = length; left > 1; left -= left / 2) {
        if (problem.target_of[low_at + left / 2] <= low) low_at += left / 2;
        if (problem.target_of[high_at + left / 2] <= high) high_at += left / 2;
      }
      const Word lows = __ballot_sync(ALL_LANES, length > 0 && problem.target_of[low_at] == low);
      const Word highs = __ballot_sync(ALL_LANES, length > 0 && problem.target_of[high_at] == high);
      if (lane_number() == turn) column_of(own, word)[row] = highs << WARP_LANES | lows;
    }
  }
}

/* The edges from some of 32 rows to `others`. Two loads are in flight at once. */
DEVICE_INLINE unsigned count_edges(const Word *rows, unsigned chosen, Word others) {
  unsigned count = 0;
  while (chosen) {
    const int top = 31 - __clz((int)chosen);
    chosen ^= 1U << top;
    const int next = 31 - __clz((int)(chosen | 1));
    const Word top_row = rows[top], next_row = chosen ? rows[next] : 0;
    chosen &= ~(1U << next);
    count += __popcll(top_row & others) + __popcll(next_row & others);
  }
  return count;
}

/* The ways to complete a *leaf*, which is a clique that misses one or two members. */
DEVICE_INLINE unsigned count_leaf(Clique leaf, const uint16_t *older) {
  if (missing_from(leaf) == 1) return count_candidates(leaf, older);
  unsigned count = 0;
  for (int word = 0; word <= last_member(leaf) / WORD_BITS; word++) {
    const Word chosen = candidates(leaf, word, older);
    for (int other = 0; chosen && other <= word; other++) {
      const Word others = other == word ? chosen : candidates(leaf, other, older);
      const Word *const rows = column_of(leaf, other) + word * WORD_BITS;
      count += count_edges(rows, (unsigned)chosen, others);
      count += count_edges(rows + WARP_LANES, (unsigned)(chosen >> WARP_LANES), others);
    }
  }
  return count;
}

/* The walk over one clique, which holds all its members, and everything that extends it. */
DEVICE_INLINE Walk walk_of(Clique clique) {
  const uint16_t last = (uint16_t)last_member(clique);
  clique.newest >>= MEMBER_BITS;
  clique.depth--;
  const Walk walk = {clique, (uint16_t)(last + 1), last, clique.depth};
  return walk;
}

/* A member needs room below it for those that are still missing. */
DEVICE_INLINE int least_candidate(Walk walk) {
  return max(walk.clique.depth == walk.base ? (int)walk.least : 0, missing_from(walk.clique) - 1);
}

DEVICE_INLINE bool is_over(Walk walk) { return walk.clique.depth == walk.base && walk.below <= walk.least; }

/* Goes down to the next leaf or dead end, and returns whether it is a leaf. `untried` is 0, or else the
 * candidates that remain in the word of the next. */
DEVICE_INLINE bool descend(Walk *walk, Word *untried, uint16_t *older) {
  for (;;) {
    const int missing = missing_from(walk->clique), word = (walk->below - 1) / WORD_BITS;
    if (!*untried)
      *untried = candidates(walk->clique, word, older) & ~0ULL >> (-walk->below & (WORD_BITS - 1));
    const int bit = WORD_BITS - 1 - __clzll((long long)(*untried | 1)), member = word * WORD_BITS + bit;
    const int left = __popcll(*untried);
    if (left < (word == 0 ? missing : 1) || member < least_candidate(*walk)) {
      walk->below = (uint16_t)(word * WORD_BITS);
      *untried = 0;
      return false;
    }
    const Clique larger = with_member(walk->clique, member, older);
    walk->below = (uint16_t)member;
    *untried ^= 1ULL << bit;
    if (missing <= 3) return true;
    if (word > 0 && count_candidates(larger, older) < missing - 1) return false;
    walk->clique = larger;
    *untried = 0;
  }
}

/* Takes a walk that is not over past one leaf or dead end, and returns the cliques there. Lanes that take
 * steps together count their leaves together, wherever in their trees they are. */
DEVICE_INLINE unsigned take_step(Walk *walk, Word *untried, uint16_t *older) {
  const bool is_leaf = descend(walk, untried, older);
  const unsigned count = is_leaf ? count_leaf(with_member(walk->clique, walk->below, older), older) : 0;
  /* No step is spent on finding that a word has nothing more. */
  if (__popcll(*untried) < (walk->below < WORD_BITS ? missing_from(walk->clique) : 1))
    walk->below -= walk->below % WORD_BITS;
  while (walk->below <= least_candidate(*walk)) {
    *untried = 0;
    if (walk->clique.depth == walk->base) {
      walk->below = 0;
      break;
    }
    walk->below = (uint16_t)last_member(walk->clique);
    walk->clique = without_last(walk->clique, older);
  }
  return count;
}

/* The whole warp counts for an edge whose `size` candidates make leaves. Returns the lane's share. */
DEVICE_INLINE Count count_leaves_together(Clique edge, int size) {
  Count count = 0;
  for (int rank = lane_number(); rank <= size - missing_from(edge); rank += WARP_LANES)
    count += count_leaf(with_member(edge, candidate_at(edge, rank), NULL), NULL);
  return count;
}

#endif
