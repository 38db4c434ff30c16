/* The check: plain recursion on sets of bits, in order of degree. It shares only the input with the above. */
#ifndef FORKLIFT_CLIQUES_CHECK_H
#define FORKLIFT_CLIQUES_CHECK_H

#include "plan.h"

/* Without this, x86 counts bits in software, which takes most of the time. */
#ifdef __x86_64__
#define COUNTS_BITS __attribute__((target("popcnt")))
#else
#define COUNTS_BITS
#endif

/* The cliques of `size` in a set of `words` words. Row i has bits below i alone, and there is room for a
 * further set for each member after this one. */
COUNTS_BITS static Count cliques_in_set(const uint64_t *rows, size_t stride, uint64_t *set, size_t words,
                                        int size) {
  Count members = 0, count = 0;
  for (size_t word = 0; word < words; word++) members += __builtin_popcountll(set[word]);
  if (size == 1 || members < (Count)size) return size == 1 ? members : 0;
  uint64_t *const common = set + stride;
  for (size_t word = 0; word < words; word++) {
    for (uint64_t bits = set[word]; bits; bits &= bits - 1) {
      const uint64_t *const row = rows + (word * 64 + __builtin_ctzll(bits)) * stride;
      if (size == 2) {
        for (size_t i = 0; i <= word; i++) count += __builtin_popcountll(set[i] & row[i]);
      } else {
        for (size_t i = 0; i <= word; i++) common[i] = set[i] & row[i];
        count += cliques_in_set(rows, stride, common, word + 1, size - 1);
      }
    }
  }
  return count;
}

static int descending(const void *one, const void *other) {
  const uint64_t left = *(const uint64_t *)one, right = *(const uint64_t *)other;
  return (left < right) - (left > right);
}

static Count count_serially(Sparse graph, int k) {
  if (k == 1) return graph.rows;
  /* Each vertex lists its greater neighbours, as keys that have the degree above the number. */
  uint64_t *const greater = (uint64_t *)zeroed(graph.row_starts[graph.rows] / 2, sizeof(uint64_t));
  size_t *const starts = (size_t *)zeroed(graph.rows, sizeof(size_t));
  for (int32_t vertex = 0; vertex < graph.rows; vertex++) {
    size_t end = starts[vertex];
    for (int32_t edge = graph.row_starts[vertex]; edge < graph.row_starts[vertex + 1]; edge++) {
      const uint64_t key = (uint64_t)degree_of(graph, graph.column_of[edge]) << 32 | graph.column_of[edge];
      if (key > ((uint64_t)degree_of(graph, vertex) << 32 | vertex)) greater[end++] = key;
    }
    qsort(greater + starts[vertex], end - starts[vertex], sizeof *greater, descending);
    starts[vertex + 1] = end;
  }
  /* One more than a vertex's place in the list at hand, or 0. */
  uint32_t *const mark_of = (uint32_t *)zeroed(graph.rows, sizeof(uint32_t));
  Count count = 0;
  for (int32_t vertex = 0; vertex < graph.rows; vertex++) {
    const uint64_t *const list = greater + starts[vertex];
    const size_t length = starts[vertex + 1] - starts[vertex], stride = (length + 63) / 64;
    if (length < (size_t)k - 1) continue;
    uint64_t *const rows = (uint64_t *)zeroed((length + k) * stride, sizeof(uint64_t));
    uint64_t *const all = rows + length * stride;
    for (size_t i = 0; i < length; i++) {
      const uint32_t neighbour = (uint32_t)list[i];
      for (size_t edge = starts[neighbour]; edge < starts[neighbour + 1]; edge++) {
        const uint32_t mark = mark_of[(uint32_t)greater[edge]], place = mark - (mark > 0);
        rows[i * stride + place / 64] |= (uint64_t)(mark > 0) << place % 64;
      }
      mark_of[neighbour] = (uint32_t)i + 1;
      all[i / 64] |= (uint64_t)1 << i % 64;
    }
    count += cliques_in_set(rows, stride, all, stride, k - 1);
    for (size_t i = 0; i < length; i++) mark_of[(uint32_t)list[i]] = 0;
    free(rows);
  }
  free(greater);
  free(starts);
  free(mark_of);
  return count;
}

#endif
