/* Counts the cliques of k vertices, by tasks or by a kernel with a warp or a thread for each edge.
 *
 * The host numbers the vertices so that none has more *earlier* neighbours than the graph's degeneracy. A
 * clique is found once, from its last vertex, the *owner*. A first launch fills a bit matrix for each owner,
 * whose row i says which of its earlier neighbours before the i-th are joined to that one. A second walks the
 * tree of partial cliques: the *candidates* to extend one are the AND of its members' rows, and a loop of
 * population counts finds the last two members. The methods differ only in who takes which part of a walk. */
#define WEIGHTED 0
#include "cliques/options.h"

#if HAS_WARP_TEAMS

#include "cliques/check.h"
#include "cliques/kernels.h"
#include "cliques/plan.h"
#include "cliques/tasks.h"

static cudaError_t run_round(const Options *options, Geometry geometry, uint32_t first, uint32_t end) {
  if (options->method == BY_TASKS) {
    const cudaError_t error = gtap_launch(fill_by_tasks, first, end);
    return error != cudaSuccess ? error : gtap_launch(search_by_tasks, first, end);
  }
  fill_by_warps<<<(end - first - 1) / KERNEL_BLOCK + 1, KERNEL_BLOCK>>>(first, end);
  if (options->method == BY_THREADS) {
    search_by_threads<<<geometry.grid, geometry.block>>>(first, end);
  } else {
    search_by_warps<<<geometry.grid, geometry.block>>>(first, end);
  }
  return cudaGetLastError();
}

static cudaError_t run_rounds(const Options *options, const Plan *plan, Geometry geometry) {
  cudaError_t error = cudaSuccess;
  for (uint32_t round = 0; round < plan->rounds && error == cudaSuccess; round++)
    error = run_round(options, geometry, round ? plan->round_ends[round - 1] : 0, plan->round_ends[round]);
  return error;
}

static void count_cliques(const Options *options) {
  const LoadedGraph loaded = load_undirected_graph(options->input);
  const Sparse graph = loaded.matrix;
  const Plan plan = make_plan(graph, options);
  const Count expected = count_serially(graph, options->k), zero = 0;
  const Count vertices_or_edges = options->k == 1   ? graph.rows
                                  : options->k == 2 ? graph.row_starts[graph.rows] / 2
                                                    : 0;
  if (!given_config.block_size) given_config.block_size = KERNEL_BLOCK;
  const Geometry geometry = fit_geometry(
      options->method == BY_THREADS ? (const void *)search_by_threads : (const void *)search_by_warps, 0, 1);
  SET_ON_DEVICE(problem, plan.on_device);
  while (next_run()) {
    Count by_tasks = 0;
    SET_ON_DEVICE(cliques_found, zero);
    TIME(run_rounds(options, &plan, geometry));
    GET_FROM_DEVICE(by_tasks, cliques_found);
    const Count cliques = vertices_or_edges + by_tasks + fetch_answer();
    if (options->input.path) add_reading_metrics(&loaded.reading);
    add_metric("degeneracy", plan.degeneracy);
    add_metric("rounds", plan.rounds);
    add_rate("cliques_per_second", (double)cliques);
    report_result(cliques, cliques == expected);
  }
  free_plan(&plan);
  free_sparse(graph);
}

#endif

void workload(void) {
  DESCRIBE("Counts the cliques of k vertices, by tasks or by a hand-written kernel", 1);
  Options options = {};
  options.input = sourceless_graph_parameters();
  options.k = (int)integer_parameter("k", 5, 1, INT_MAX, "vertices in a clique");
  options.method = choice_parameter("method", "tasks|kernel|thread_kernel",
                                    "tasks, or a kernel with a warp or a thread for each edge");
  options.turn_steps =
      (int)integer_parameter("steps", 4, 1, INT_MAX, "leaves that a task visits before it divides");
  options.team_from = (int)integer_parameter("team_from", 24, 1, INT_MAX,
                                             "with k of 4 or 5, an edge with so many candidates gets a warp");
  options.matrix_bytes =
      integer_parameter("matrix_bytes", 1 << 30, 8, 1LL << 34, "most device memory for bit matrices");
  if (options.method != BY_TASKS) {
    refuse_if_given("steps", "without method=tasks");
    refuse_if_given("team_from", "without method=tasks");
  }
  require_warp_teams();
  start_workload();
#if HAS_WARP_TEAMS
  count_cliques(&options);
#endif
}
