/* What bfs and sssp share: parameters, the graph, the check, and the runs of style=tasks. */
#ifndef FORKLIFT_GRAPHS_SEARCH_H
#define FORKLIFT_GRAPHS_SEARCH_H

#include "method.h"
#include "check.h"
#include "input.h"
#include "levels.h"
#include "tasks.h"

/* With weights a path of more edges is often shorter, so corrections are many and worth bounding. */
enum { DEFAULT_HOPS = !GTAP_HAS_WORKERS ? 1 : WEIGHTED ? 256 : 0 };

static inline uint32_t hops_parameter(void) {
  const long long hops = integer_parameter("hops", DEFAULT_HOPS, 0, INT_MAX,
                                           "the most edges that tasks follow in one launch; 0 is no limit");
  if (!GTAP_HAS_WORKERS && hops != 1) {
    refuse_combination("this back end runs tasks depth first, which can take exponential time; use hops=1");
  }
  return hops ? (uint32_t)hops : UINT32_MAX;
}

typedef struct {
  GraphInput input;
  Method method;
  uint32_t hops;
  bool by_loops;
  LoadedGraph loaded;
  size_t vertices;
  Expected expected;
  Graph placed;
  Distance *distances; /* fetched after each run */
} Search;

static inline Search search_parameters(void) {
  Search search = {};
  search.input = graph_parameters();
  search.method = method_parameters();
  search.hops = hops_parameter();
  search.by_loops = style_parameter();
  if (search.by_loops) refuse_if_given("split", "with style=loop");
  if (search.by_loops && !search.method.by_tasks) refuse_combination("style=loop needs method=tasks");
  return search;
}

static inline void load_search(Search *search) {
  search->loaded = load_graph(&search->input);
  const Sparse matrix = search->loaded.matrix;
  search->vertices = matrix.rows;
  search->expected = search_serially(matrix, search->loaded.source);
  search->placed = place_graph(matrix, search->method.split);
  if (!search->by_loops) {
    place_frontier(matrix, search->method.split);
    choose_piece_lanes(matrix);
  }
  free_sparse(matrix);
  search->distances = (Distance *)resize_host_memory(NULL, sizeof(Distance) * search->vertices);
}

/* Only the source has a distance. */
static inline void clear_distances(const Search *search) {
  CUDA_CHECK(cudaMemset(search->placed.label_of, 0xff, sizeof(Distance) * search->vertices));
  CUDA_CHECK(cudaMemset(search->placed.label_of + search->loaded.source, 0, sizeof(Distance)));
}

static inline double value_of(Distance distance) {
  if (distance == UNREACHED) return NO_PATH;
  double value = (double)distance;
  if (WEIGHTED) memcpy(&value, &distance, sizeof distance);
  return value;
}

static inline void report_search(const Search *search, Count edge_visits) {
  const Expected expected = search->expected;
  CUDA_CHECK(cudaMemcpy(search->distances, search->placed.label_of, sizeof(Distance) * search->vertices,
                        cudaMemcpyDeviceToHost));
  Count reached = 0;
  double farthest = 0, sum = 0;
  bool correct = true;
  for (size_t vertex = 0; vertex < search->vertices; vertex++) {
    const double distance = value_of(search->distances[vertex]);
    correct &= distance == expected.distances[vertex];
    if (distance == NO_PATH) continue;
    reached++;
    sum += distance;
    if (distance > farthest) farthest = distance;
  }
  const double visits = (double)edge_visits, needed = (double)expected.edges;
  if (search->input.path) add_reading_metrics(&search->loaded.reading);
  add_metric("farthest", farthest);
  add_metric("distance_sum", sum);
  add_metric("redundant_visits", visits - needed);
  add_metric("visits_per_edge", expected.edges ? visits / needed : 1);
  add_rate("edges_per_second", needed);
  report_result(reached, correct);
}

/* The runs of style=tasks, whose methods count their visits to edges with add_to_answer. */
static inline void run_method(Search *search) {
  Method *const method = &search->method;
  if (!method->by_tasks) prepare_lockstep(&method->lockstep);
  while (next_run()) {
    clear_distances(search);
    clear_frontier(search->vertices);
    source_kernel<<<1, 1>>>(search->loaded.source);
    CUDA_CHECK(cudaGetLastError());
    TIME(method->by_tasks ? run_tasks(search->hops) : run_steps(&method->lockstep));
    report_search(search, fetch_answer());
  }
  free_frontier();
  CUDA_CHECK(cudaFree(method->lockstep.barrier));
}

static inline void free_search(const Search *search) {
  free(search->distances);
  free(search->expected.distances);
  free_graph(search->placed);
}

#endif
