/* The serial search that every distance is checked against: Dijkstra's, which shares no code with the others.
 * Rounding never reverses the order of two sums, so even with fractional weights the least distance is one
 * exact double. */
#ifndef FORKLIFT_GRAPHS_CHECK_H
#define FORKLIFT_GRAPHS_CHECK_H

#include "../harness/workload.h"
#include "../sparse/sparse.h"

#define NO_PATH (-1.0)

typedef struct {
  double distance;
  int32_t vertex;
} Candidate;

/* With weights a binary heap, from place 0. Without, candidates arrive in order, and leave from `first`. */
typedef struct {
  Candidate *items;
  size_t first, end;
} Candidates;

static inline void add_candidate(Candidates *candidates, double distance, int32_t vertex) {
  Candidate *const items = candidates->items;
  size_t place = candidates->end++;
  for (; WEIGHTED && place > 0 && items[(place - 1) / 2].distance > distance; place = (place - 1) / 2) {
    items[place] = items[(place - 1) / 2];
  }
  items[place].distance = distance;
  items[place].vertex = vertex;
}

static inline Candidate take_nearest(Candidates *candidates) {
  Candidate *const items = candidates->items;
  if (!WEIGHTED) return items[candidates->first++];
  const Candidate nearest = items[0], last = items[--candidates->end];
  size_t place = 0;
  for (size_t child = 1; child < candidates->end; child = 2 * place + 1) {
    child += child + 1 < candidates->end && items[child + 1].distance < items[child].distance;
    if (last.distance <= items[child].distance) break;
    items[place] = items[child];
    place = child;
  }
  items[place] = last;
  return nearest;
}

typedef struct {
  double *distances; /* NO_PATH where there is none */
  Count edges;       /* that leave a vertex with a path: the visits that a search needs */
} Expected;

static inline Expected search_serially(Sparse matrix, int32_t source) {
  Expected expected = {(double *)resize_host_memory(NULL, sizeof(double) * matrix.rows), 0};
  double *const distances = expected.distances;
  for (int32_t vertex = 0; vertex < matrix.rows; vertex++) distances[vertex] = NO_PATH;
  const size_t most = (size_t)matrix.row_starts[matrix.rows] + 1;
  Candidates candidates = {(Candidate *)resize_host_memory(NULL, sizeof(Candidate) * most), 0, 0};
  distances[source] = 0;
  add_candidate(&candidates, 0, source);
  while (candidates.first < candidates.end) {
    const Candidate from = take_nearest(&candidates);
    if (from.distance > distances[from.vertex]) continue;
    for (int32_t edge = matrix.row_starts[from.vertex]; edge < matrix.row_starts[from.vertex + 1]; edge++) {
      const int32_t to = matrix.column_of[edge];
      const double distance = from.distance + (WEIGHTED ? matrix.values[edge] : 1);
      expected.edges++;
      if (distances[to] != NO_PATH && distances[to] <= distance) continue;
      distances[to] = distance;
      add_candidate(&candidates, distance, to);
    }
  }
  free(candidates.items);
  return expected;
}

#endif
