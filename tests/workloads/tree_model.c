/* usage: tree_model bintree|prunedtree DEPTH MEM COMPUTE uniform|mixed
 *
 * Prints a tree's checksum and its number of nodes, by plain recursion over this definition. It shares no
 * code with the workloads, and does a step's arithmetic in integers. Nodes and hashes are modulo 2^32.
 *
 *   hash(x)      MurmurHash3's 32-bit finaliser
 *   draw(s, i)   hash(s + (i + 1) * 0x9e3779b9)
 *   children     of node v, v * arity + 1 to v * arity + arity; the root is 0. In prunedtree, child c of a
 *                node at depth d exists if draw(c, d) / 2^32 >= d / DEPTH
 *   table        the top 53 bits, as a fraction, of each state of Knuth's MMIX generator after 0xC0FFEE
 *   load i       the entry at the top 20 bits of draw(hash(v), i)
 *   step i       draw(~hash(v), i), read as signed, * 1000003 + 0.5
 *   checksum     for each node, 1 and the 64 bits of each load's and each step's double, modulo 2^64 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double table[1 << 20];
static bool pruned, mixed;
static uint32_t last_depth, loads, steps;
static uint64_t checksum, nodes;

static uint32_t hash(uint32_t value) {
  value ^= value >> 16;
  value *= 0x85ebca6b;
  value ^= value >> 13;
  value *= 0xc2b2ae35;
  value ^= value >> 16;
  return value;
}

static uint32_t draw(uint32_t seed, uint32_t position) { return hash(seed + 0x9e3779b9 * (position + 1)); }

static void add_bits(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  checksum += bits;
}

static void visit(uint32_t node, uint32_t depth) {
  const uint32_t seed = hash(node);
  nodes++;
  checksum++;
  if (!mixed || seed % 3 != 0) {
    for (uint32_t i = 0; i < loads; i++) add_bits(table[draw(seed, i) / 4096]);
  }
  if (!mixed || seed % 3 != 1) {
    for (uint32_t i = 0; i < steps; i++)
      add_bits((double)(INT64_C(2000006) * (int32_t)draw(~seed, i) + 1) / 2);
  }
  const uint32_t arity = pruned ? 3 : 2;
  for (uint32_t i = 1; i <= arity && depth < last_depth; i++) {
    const uint32_t child = arity * node + i;
    if (!pruned || (uint64_t)draw(child, depth) * last_depth >= (uint64_t)depth << 32)
      visit(child, depth + 1);
  }
}

int main(int argument_count, char **arguments) {
  if (argument_count != 6) return EXIT_FAILURE;
  pruned = strcmp(arguments[1], "prunedtree") == 0;
  last_depth = (uint32_t)strtoul(arguments[2], NULL, 10);
  loads = (uint32_t)strtoul(arguments[3], NULL, 10);
  steps = (uint32_t)strtoul(arguments[4], NULL, 10);
  mixed = strcmp(arguments[5], "mixed") == 0;
  uint64_t state = 0xC0FFEE;
  for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
    state = UINT64_C(6364136223846793005) * state + UINT64_C(1442695040888963407);
    table[i] = (double)(state >> 11) / 9007199254740992.0;
  }
  visit(0, 0);
  printf("%" PRIu64 " %" PRIu64 "\n", checksum, nodes);
  return EXIT_SUCCESS;
}
