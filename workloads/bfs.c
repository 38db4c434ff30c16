/* Breadth-first search: the fewest edges from a source to every vertex. This file is style=loop; graphs/ has
 * the other methods, the input and the check.
 *
 * A vertex's task loops over its edges, and spawns a task for each vertex that it brings closer. A distance
 * only falls, by atomicMin, so the order cannot change the result, and nobody waits: a long, thin graph has
 * too many levels to join each. Older tasks run first, so few vertices are reached twice. */
#define GTAP_FIRST_IN_FIRST_OUT
#define WEIGHTED 0
#include "graphs/search.h"

/* A launch goes `hops` levels deep, and leaves the vertices of its last level in the queue for the next. Only
 * one offer of that distance can succeed, so a vertex enters the queue at most once. */
static __constant__ uint32_t hops;
static __constant__ int32_t *queue;
static __device__ uint32_t queue_end;

#pragma gtap reducer(+)
static __device__ Count edge_visits;

/* For each of a few targets: its edges, if it needs a task, and otherwise none. */
typedef struct {
  Edges of[EDGES_AT_ONCE];
} Onward;

/* Offers a distance to the targets of the first few edges from `first`. Each loop issues all of its accesses
 * before any is used. Where edges are many most offers fail, and `looks_first` spares those the atomic. */
DEVICE_INLINE Onward offer(uint32_t first, uint32_t end, Distance distance, bool looks_first) {
  int32_t targets[EDGES_AT_ONCE];
  Distance found[EDGES_AT_ONCE];
  Onward onward = {};
  UNROLL
  for (uint32_t i = 0; i < EDGES_AT_ONCE; i++) targets[i] = first + i < end ? graph.target_of[first + i] : 0;
  UNROLL
  for (uint32_t i = 0; i < EDGES_AT_ONCE; i++) {
    found[i] = first + i >= end ? 0 : looks_first ? recent_label(targets[i]) : UNREACHED;
  }
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    if (distance >= found[i]) continue;
    onward.of[i] = edges_of(targets[i]);
    found[i] = atomicMin(&graph.label_of[targets[i]], distance);
  }
  const bool is_last_level = distance % hops == 0;
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    if (distance < found[i] && is_last_level) queue[atomicAdd(&queue_end, 1U)] = targets[i];
    if (distance >= found[i] || is_last_level) onward.of[i].end = onward.of[i].first;
  }
  return onward;
}

/* Whoever has beaten a task's distance has taken its edges over. */
#pragma gtap function
__device__ void expand(Edges edges, Distance distance) {
  if (count_of(edges) <= EDGES_AT_ONCE) {
    if (!is_leader()) return;
    const bool is_beaten = recent_label(edges.vertex) < distance;
    /* An offer that must fail, in place of a branch, lets the edges' loads start beside the distance's. */
    const Onward onward = offer(edges.first, edges.end, is_beaten ? UNREACHED : distance + 1, false);
    edge_visits += is_beaten ? 0 : count_of(edges);
    UNROLL
    for (int i = 0; i < EDGES_AT_ONCE; i++) {
      if (count_of(onward.of[i]) == 0) continue;
#pragma gtap task
      expand(onward.of[i], distance + 1);
    }
    return;
  }
  const uint32_t end = recent_label(edges.vertex) < distance ? edges.first : edges.end;
  if (is_leader()) edge_visits += end - edges.first;
#pragma gtap taskloop nogroup grainsize(2)
  for (uint32_t first = edges.first; first < end; first += EDGES_AT_ONCE) {
    const Onward onward = offer(first, end, distance + 1, true);
    UNROLL
    for (int i = 0; i < EDGES_AT_ONCE; i++) {
      if (count_of(onward.of[i]) == 0) continue;
#pragma gtap task
      expand(onward.of[i], distance + 1);
    }
  }
}

#pragma gtap function
__device__ void expand_queued(uint32_t first, uint32_t end, Distance distance) {
#pragma gtap taskloop nogroup
  for (uint32_t place = first; place < end; place++) {
#pragma gtap task
    expand(edges_of(queue[place]), distance);
  }
}

__global__ void TASK_BLOCK_SIZES loop_kernel(uint32_t first, uint32_t end, Distance distance) {
#pragma gtap entry
  expand_queued(first, end, distance);
}

/* The source is first in the queue. */
static cudaError_t search_by_loops(const Search *search) {
  uint32_t first = 0, end = 1;
  for (Distance distance = 0; first < end; distance += search->hops) {
    cudaError_t error = gtap_launch(loop_kernel, first, end, distance);
    if (error != cudaSuccess || search->hops >= search->vertices) return error;
    first = end;
    error = cudaMemcpyFromSymbol(&end, queue_end, sizeof end);
    if (error != cudaSuccess) return error;
  }
  return cudaSuccess;
}

static void run_loops(const Search *search) {
  int32_t *const placed = (int32_t *)device_array(NULL, sizeof(int32_t) * search->vertices);
  CUDA_CHECK(cudaMemcpy(placed, &search->loaded.source, sizeof(int32_t), cudaMemcpyHostToDevice));
  SET_ON_DEVICE(queue, placed);
  SET_ON_DEVICE(hops, search->hops);
  while (next_run()) {
    const uint32_t sources = 1;
    Count visits = 0;
    SET_ON_DEVICE(queue_end, sources);
    SET_ON_DEVICE(edge_visits, visits);
    clear_distances(search);
    TIME(search_by_loops(search));
    GET_FROM_DEVICE(visits, edge_visits);
    report_search(search, visits);
  }
  CUDA_CHECK(cudaFree(placed));
}

void workload(void) {
  DESCRIBE("Breadth-first search by asynchronous tasks or loops, or level by level", 1);
  Search search = search_parameters();
  start_workload();

  load_search(&search);
  if (search.by_loops) {
    run_loops(&search);
  } else {
    run_method(&search);
  }
  free_search(&search);
}
