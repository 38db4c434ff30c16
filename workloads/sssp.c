/* Single-source shortest paths: the least sum of weights from a source to every vertex. This file is
 * style=loop; graphs/ has the other methods, the input and the check.
 *
 * It is Bellman-Ford over the vertices that have changed. The root runs a loop over them for each round, and
 * each has a loop over its edges. A distance only falls, by atomicMin, and whoever lowers it sees that the
 * vertex is in the next round. */
#define GTAP_FIRST_IN_FIRST_OUT
#define WEIGHTED 1
#include "graphs/search.h"

/* A round reads one list and fills the other. A vertex enters a list at most once, so each has room for all.
 */
typedef struct {
  int32_t *lists[2];
  uint32_t *latest_round; /* in which each vertex is listed */
} Changes;
static __constant__ Changes changes;
static __device__ uint32_t next_size;

#pragma gtap reducer(+)
static __device__ Count edge_visits;

DEVICE_INLINE void offer(int32_t target, Distance distance, uint32_t next_round) {
  if (distance >= recent_label(target) || distance >= atomicMin(&graph.label_of[target], distance)) return;
  if (atomicExch(&changes.latest_round[target], next_round) == next_round) return;
  changes.lists[next_round % 2][atomicAdd(&next_size, 1U)] = target;
}

#pragma gtap function
__device__ void expand(int32_t vertex, uint32_t round) {
  const Distance distance = recent_label(vertex);
  const uint32_t first = graph.first_edge[vertex], end = graph.first_edge[vertex + 1];
  if (is_leader()) edge_visits += end - first;
#pragma gtap taskloop nogroup
  for (uint32_t edge = first; edge < end; edge++) {
    offer(graph.target_of[edge], extended(distance, graph.weight_of[edge]), round + 1);
  }
}

#pragma gtap function
__device__ void search_from(int32_t source) {
  if (is_leader()) changes.lists[0][0] = source;
  uint32_t size = 1;
  for (uint32_t round = 0; size > 0; round++) {
    if (is_leader()) next_size = 0;
#pragma gtap taskloop
    for (uint32_t place = 0; place < size; place++) {
#pragma gtap task
      expand(changes.lists[round % 2][place], round);
    }
    size = next_size;
    team_barrier();
  }
}

__global__ void TASK_BLOCK_SIZES loop_kernel(int32_t source) {
#pragma gtap entry
  search_from(source);
}

static void run_loops(const Search *search) {
  const size_t vertices = search->vertices;
  int32_t *const lists = (int32_t *)device_array(NULL, 2 * sizeof(int32_t) * vertices);
  const Changes placed = {{lists, lists + vertices},
                          (uint32_t *)device_array(NULL, sizeof(uint32_t) * vertices)};
  SET_ON_DEVICE(changes, placed);
  while (next_run()) {
    Count visits = 0;
    SET_ON_DEVICE(edge_visits, visits);
    CUDA_CHECK(cudaMemset(placed.latest_round, 0, sizeof(uint32_t) * vertices));
    clear_distances(search);
    TIME(gtap_launch(loop_kernel, search->loaded.source));
    GET_FROM_DEVICE(visits, edge_visits);
    report_search(search, visits);
  }
  CUDA_CHECK(cudaFree(lists));
  CUDA_CHECK(cudaFree(placed.latest_round));
}

void workload(void) {
  DESCRIBE("Shortest paths by asynchronous tasks, by loops, or level by level", 1);
  Search search = search_parameters();
  if (search.by_loops) refuse_if_given("hops", "with style=loop, which waits for each round");
  start_workload();

  load_search(&search);
  if (search.by_loops) {
    run_loops(&search);
  } else {
    run_method(&search);
  }
  free_search(&search);
}
