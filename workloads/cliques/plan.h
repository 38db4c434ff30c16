/* The host's part: it numbers the vertices, lists the edges and makes room for the matrices. */
#ifndef FORKLIFT_CLIQUES_PLAN_H
#define FORKLIFT_CLIQUES_PLAN_H

#include "../harness/device_array.h"
#include "options.h"
#include "walks.h"

static void *zeroed(size_t count, size_t size) {
  return memset(resize_host_memory(NULL, (count + 1) * size), 0, (count + 1) * size);
}

static int32_t degree_of(Sparse graph, int32_t vertex) {
  return graph.row_starts[vertex + 1] - graph.row_starts[vertex];
}

/* Removes a vertex of least degree again and again, by the buckets of Batagelj and Zaversnik. `order` stays
 * sorted by remaining degree, and `place_of` is its inverse. */
static void peel(Sparse graph, int32_t *order, int32_t *place_of) {
  int32_t *const degrees = (int32_t *)zeroed(graph.rows, sizeof(int32_t));
  int32_t *const bucket_at = (int32_t *)zeroed(graph.rows, sizeof(int32_t));
  for (int32_t vertex = 0; vertex < graph.rows; vertex++)
    bucket_at[degrees[vertex] = degree_of(graph, vertex)]++;
  for (int32_t degree = 1; degree < graph.rows; degree++) bucket_at[degree] += bucket_at[degree - 1];
  for (int32_t vertex = 0; vertex < graph.rows; vertex++)
    order[place_of[vertex] = --bucket_at[degrees[vertex]]] = vertex;
  for (int32_t removed = 0; removed < graph.rows; removed++) {
    const int32_t vertex = order[removed];
    for (int32_t edge = graph.row_starts[vertex]; edge < graph.row_starts[vertex + 1]; edge++) {
      const int32_t neighbour = graph.column_of[edge];
      if (place_of[neighbour] < removed) continue;
      int32_t *const bucket = &bucket_at[degrees[neighbour]--];
      if (*bucket <= removed) *bucket = removed + 1;
      const int32_t front = (*bucket)++, displaced = order[front];
      order[place_of[displaced] = place_of[neighbour]] = displaced;
      order[place_of[neighbour] = front] = neighbour;
    }
  }
  free(degrees);
  free(bucket_at);
}

/* A *round* is the edges of as many owners as have room for their matrices at once. */
typedef struct {
  Problem on_device;
  uint32_t *round_ends, rounds, degeneracy;
} Plan;

/* Returns the words of the largest round. */
static size_t place_matrices(Plan *plan, const Options *options, int32_t vertices,
                             const uint32_t *first_edge_of, uint32_t *matrix_of) {
  const size_t room = (size_t)options->matrix_bytes / sizeof(Word);
  size_t used = 0, most = 0;
  for (int32_t owner = 0; owner < vertices; owner++) {
    const size_t rows = first_edge_of[owner + 1] - first_edge_of[owner];
    const size_t words = rows * ((rows + WORD_BITS - 1) / WORD_BITS);
    if (words > room) {
      reject_input("%s needs a matrix of %zu bytes for %zu neighbours of one vertex; raise matrix_bytes=%lld",
                   name_of_graph(&options->input), words * sizeof(Word), rows, options->matrix_bytes);
    }
    if (used + words > room) {
      plan->round_ends[plan->rounds++] = first_edge_of[owner];
      used = 0;
    }
    matrix_of[owner] = (uint32_t)used;
    used += words;
    if (used > most) most = used;
  }
  plan->round_ends[plan->rounds++] = first_edge_of[vertices];
  return most;
}

/* The last vertex to be peeled becomes vertex 0. There are no rounds if k is below 3, or too large for any
 * list. */
static Plan make_plan(Sparse graph, const Options *options) {
  const size_t vertices = graph.rows, edges = graph.row_starts[vertices] / 2;
  int32_t *const order = (int32_t *)zeroed(2 * vertices, sizeof(int32_t)), *const place_of = order + vertices;
  int32_t *const owner_of = (int32_t *)zeroed(2 * edges, sizeof(int32_t)), *const target_of =
                                                                               owner_of + edges;
  uint32_t *const matrix_of = (uint32_t *)zeroed(2 * vertices, sizeof(uint32_t));
  uint32_t *const first_edge_of = matrix_of + vertices;
  Plan plan = {};
  peel(graph, order, place_of);

  /* first_edge_of[owner + 1] starts at the head of the owner's list, and reaches its end as the list fills.
   */
  for (int32_t owner = 0, listed = 0; owner < graph.rows; owner++) {
    const int32_t place = graph.rows - 1 - owner, vertex = order[place];
    uint32_t earlier = 0;
    for (int32_t edge = graph.row_starts[vertex]; edge < graph.row_starts[vertex + 1]; edge++)
      earlier += place_of[graph.column_of[edge]] > place;
    first_edge_of[owner + 1] = listed;
    listed += (int32_t)earlier;
    if (earlier > plan.degeneracy) plan.degeneracy = earlier;
  }
  for (int32_t target = 0; target < graph.rows; target++) {
    const int32_t vertex = order[graph.rows - 1 - target];
    for (int32_t edge = graph.row_starts[vertex]; edge < graph.row_starts[vertex + 1]; edge++) {
      const int32_t owner = graph.rows - 1 - place_of[graph.column_of[edge]];
      if (owner < target) continue;
      owner_of[first_edge_of[owner + 1]] = owner;
      target_of[first_edge_of[owner + 1]++] = target;
    }
  }

  plan.round_ends = (uint32_t *)zeroed(vertices, sizeof(uint32_t));
  const bool searches = options->k >= 3 && (uint32_t)options->k - 1 <= plan.degeneracy;
  if (searches && options->k > MOST_MEMBERS) {
    reject_input("%s may have cliques of k=%d vertices, but a thread's stack holds at most %d",
                 name_of_graph(&options->input), options->k, MOST_MEMBERS);
  }
  const size_t words = searches ? place_matrices(&plan, options, graph.rows, first_edge_of, matrix_of) : 0;
  const Problem on_device = {(uint32_t *)device_array(first_edge_of, (vertices + 1) * sizeof(uint32_t)),
                             (uint32_t *)device_array(matrix_of, vertices * sizeof(uint32_t)),
                             (int32_t *)device_array(owner_of, edges * sizeof(int32_t)),
                             (int32_t *)device_array(target_of, edges * sizeof(int32_t)),
                             (Word *)device_array(NULL, words * sizeof(Word)),
                             options->k,
                             options->turn_steps,
                             options->team_from};
  plan.on_device = on_device;
  free(order);
  free(owner_of);
  free(matrix_of);
  return plan;
}

static void free_plan(const Plan *plan) {
  const Problem *const arrays = &plan->on_device;
  const void *const each[] = {arrays->first_edge_of, arrays->matrix_of, arrays->owner_of, arrays->target_of,
                              arrays->matrices};
  for (size_t i = 0; i < sizeof each / sizeof *each; i++) CUDA_CHECK(cudaFree((void *)each[i]));
  free(plan->round_ends);
}

#endif
