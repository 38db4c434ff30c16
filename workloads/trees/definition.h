/* What the synthetic trees are: their nodes, and the terms that each node adds to the checksum.
 *
 * The checksum is a sum of integers modulo 2^64, so no order of summation can change it. A node adds 1, the
 * bits of each double that it loads, and the bits of each step's result. */
#ifndef FORKLIFT_TREES_DEFINITION_H
#define FORKLIFT_TREES_DEFINITION_H

#include "../harness/workload.h"

enum { TABLE_BITS = 20, TABLE_ENTRIES = 1 << TABLE_BITS, TABLE_SEED = 0xC0FFEE };
enum { STEPS_ONLY, LOADS_ONLY, LOADS_AND_STEPS, KIND_COUNT };

/* Nodes are numbered as in a heap, modulo 2^32. */
typedef uint32_t Node;
enum { ROOT = 0 };

typedef struct {
  unsigned arity, depth;
  unsigned loads, steps;
  bool mixed; /* whether a node does only the work of its kind */
} Tree;

static __constant__ Tree tree;
static __device__ double table[TABLE_ENTRIES];

/* Each tree defines this. The parent is at `parent_depth`, which is less than tree.depth. */
static __device__ bool child_exists(Node child, unsigned parent_depth);

/* MurmurHash3's finaliser, in which every bit of the result depends on every bit of the value. */
DEVICE_INLINE uint32_t scramble(uint32_t value) {
  value = (value ^ value >> 16) * 0x85ebca6bU;
  value = (value ^ value >> 13) * 0xc2b2ae35U;
  return value ^ value >> 16;
}

/* The number at `position` in a seed's pseudo-random sequence. */
DEVICE_INLINE uint32_t draw(uint32_t seed, unsigned position) {
  return scramble(seed + (position + 1) * 0x9e3779b9U);
}

DEVICE_INLINE Node child_of(Node node, unsigned index) { return node * tree.arity + index + 1; }

DEVICE_INLINE int kind_of(Node node) { return (int)(scramble(node) % KIND_COUNT); }

DEVICE_INLINE unsigned loads_of(Node node) {
  return tree.mixed && kind_of(node) == STEPS_ONLY ? 0 : tree.loads;
}

DEVICE_INLINE unsigned steps_of(Node node) {
  return tree.mixed && kind_of(node) == LOADS_ONLY ? 0 : tree.steps;
}

DEVICE_INLINE Count load_term(Node node, unsigned load) {
  const double *entry = &table[draw(scramble(node), load) >> (32 - TABLE_BITS)];
#ifdef GTAP_BACKEND_CUDA
  return __double_as_longlong(__ldcg(entry)); /* the table is far too large for L1 */
#else
  return __double_as_longlong(*entry);
#endif
}

/* The product is below 2^51 in size, so nothing is rounded, whether or not the compiler fuses the addition.
 */
DEVICE_INLINE Count step_term(Node node, unsigned step) {
  return __double_as_longlong((int32_t)draw(~scramble(node), step) * 1000003.0 + 0.5);
}

/* Uniform in [0, 1), from the top 53 bits of Knuth's 64-bit linear congruential generator. */
static inline void fill_table(void) {
  static double entries[TABLE_ENTRIES];
  uint64_t state = TABLE_SEED;
  for (int i = 0; i < TABLE_ENTRIES; i++) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    entries[i] = (double)(state >> 11) * 0x1p-53;
  }
  SET_ON_DEVICE(table, entries);
}

#endif
