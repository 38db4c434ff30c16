/* The one header that a workload includes: it starts the runtime, times launches and fetches the answer.
 * docs/workloads.md shows its use. */
#ifndef FORKLIFT_WORKLOAD_H
#define FORKLIFT_WORKLOAD_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "gtap.h"
#include "harness.h"
#include "team.h"

/* One line about the workload, and the number of queues in its EPAQ rule (1 if it has none). */
#define DESCRIBE(about, rule_queues) describe_workload(__FILE__, about, rule_queues)
/* Ends the program with an `error` row if a CUDA call fails. */
#define CUDA_CHECK(call) require_success(call, #call)
/* Copies a host variable to a __constant__ or __device__ variable of the same type. */
#define SET_ON_DEVICE(symbol, variable) CUDA_CHECK(cudaMemcpyToSymbol(symbol, &(variable), sizeof(variable)))
/* The other way. */
#define GET_FROM_DEVICE(variable, symbol) \
  CUDA_CHECK(cudaMemcpyFromSymbol(&(variable), symbol, sizeof(variable)))
/* Times an expression that launches work and yields a cudaError_t, and waits for that work. */
#define TIME(launch) (start_timer(), stop_timer(launch))
/* Goes between `__global__ void` and a kernel's name, so that any block size can launch it. */
#define ANY_BLOCK_SIZE __launch_bounds__(1024, 1)
/* A kernel with an entry needs that only if the workload defines GTAP_BLOCK_SIZE, as some do in block mode.
 */
#if GTAP_BLOCK_WORKERS
#define ANY_TEAM_SIZE ANY_BLOCK_SIZE
#else
#define ANY_TEAM_SIZE
#endif

/* Whether this build accepts team(warp). Functions that have it stand under `#if HAS_WARP_TEAMS`. */
#define HAS_WARP_TEAMS (GTAP_HAS_WORKERS && !GTAP_BLOCK_WORKERS)

#ifdef GTAP_BACKEND_SIM
enum { DEFAULT_WARMUPS = 0 };
#else
enum { DEFAULT_WARMUPS = 1 };
#endif

static inline void require_success(cudaError_t status, const char *what) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "%s: %s: %s%s\n", invocation.name, what, cudaGetErrorString(status),
          gtap_machine_remedy(status));
  fail_run("error");
}

#include "conditions.h"

/* Like realloc, but a failure ends the program with an `error` row. */
static inline void *resize_host_memory(void *memory, size_t bytes) {
  void *resized = realloc(memory, bytes);
  require_success(resized ? cudaSuccess : cudaErrorMemoryAllocation, "allocating host memory");
  return resized;
}

/* A run's answer: a kernel assigns to `answer`, or tasks that never join call add_to_answer(), which
 * gives workers separate cache lines and lanes separate words. Both are zero when a run begins. */
enum { ANSWER_STRIPES = 512, COUNTS_PER_STRIPE = 32 };
static __device__ Count answer;
static __device__ Count answer_stripes[ANSWER_STRIPES][COUNTS_PER_STRIPE];
static Count fetched_stripes[ANSWER_STRIPES][COUNTS_PER_STRIPE];

DEVICE_INLINE void add_to_answer(Count amount) {
  if (amount)
    atomicAdd(
        &answer_stripes[(unsigned)gtap_worker_index() % ANSWER_STRIPES][threadIdx.x % COUNTS_PER_STRIPE],
        amount);
}

static inline void clear_answer(void) {
  const Count zero = 0;
  memset(fetched_stripes, 0, sizeof fetched_stripes);
  SET_ON_DEVICE(answer, zero);
  SET_ON_DEVICE(answer_stripes, fetched_stripes);
}

static inline Count fetch_answer(void) {
  Count sum = 0;
  CUDA_CHECK(cudaMemcpyFromSymbol(&sum, answer, sizeof sum));
  CUDA_CHECK(cudaMemcpyFromSymbol(fetched_stripes, answer_stripes, sizeof fetched_stripes));
  for (int stripe = 0; stripe < ANSWER_STRIPES; stripe++) {
    for (int lane = 0; lane < COUNTS_PER_STRIPE; lane++) sum += fetched_stripes[stripe][lane];
  }
  return sum;
}

static inline bool join_parameter(void) {
  return choice_parameter("join", "on|off", "return counts through joins, or add them up with none") == 0;
}

/* True for style=loop. */
static inline bool style_parameter(void) {
  return choice_parameter("style", "tasks|loop", "spawn each task, or use taskloop") == 1;
}

static inline void require_warp_teams(void) {
  if (!HAS_WARP_TEAMS) refuse_combination("warp teams need thread mode on the cuda or sim back end");
}

static inline gtap_config runtime_parameters(void) {
  gtap_config config = {};
  config.grid_size = (int)integer_parameter("grid", 0, 0, INT_MAX, "blocks to launch; 0 is automatic");
  config.block_size = (int)integer_parameter("block", 0, 0, 1024, "threads in a block; 0 is automatic");
  const int queues = (int)integer_parameter("queues", 0, 0, 32, "queues with --epaq on; 0 is automatic");
#ifdef GTAP_MODE_THREAD
  config.num_queues = 1;
  if (invocation.epaq) config.num_queues = queues ? queues : invocation.rule_queues;
#endif
  if (invocation.epaq && queues > 1 && queues < invocation.rule_queues) {
    refuse_combination("queues=%d is too few for this workload's EPAQ rule; use 1 or at least %d", queues,
                       invocation.rule_queues);
  }
  return config;
}

/* The runtime has already printed the cause. */
static inline void require_runtime_success(cudaError_t status) {
  if (status != cudaSuccess) fail_run(status == cudaErrorMemoryAllocation ? "overflow" : "error");
}

static cudaEvent_t launch_began, launch_ended;
/* Holds the grid and block parameters, for workloads that launch ordinary kernels. */
static gtap_config given_config;

static inline double host_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* How long gtap_initialize took, or NONE in a workload without tasks. */
static double initialize_milliseconds = NONE;

/* Returns the bytes of task memory. */
static inline size_t initialize_runtime(gtap_config config) {
  /* Creates the context, which any CUDA program pays for. If that fails, gtap_initialize names the cause. */
  (void)cudaFree(NULL);
  size_t task_bytes = 0;
  const double began = host_milliseconds();
  require_runtime_success(gtap_initialize(config, &task_bytes));
  initialize_milliseconds = host_milliseconds() - began;
  return task_bytes;
}

static inline void start_runs(bool has_tasks) {
  const gtap_config config = given_config = runtime_parameters();
  cache_parameter();
  close_parameters();
  if (gtap_validate_config(config) != cudaSuccess) exit(EXIT_BAD_COMBINATION);
  if (invocation.check) {
    print_given_parameters();
    exit(EXIT_SUCCESS);
  }
  const size_t task_bytes = has_tasks ? initialize_runtime(config) : 0;
  plan_runs(invocation.warmups == NONE ? (long long)DEFAULT_WARMUPS : invocation.warmups, invocation.runs,
            task_bytes);
  CUDA_CHECK(cudaEventCreate(&launch_began));
  CUDA_CHECK(cudaEventCreate(&launch_ended));
  prepare_conditions();
}

/* Follows the last parameter. --describe and --check end here, so nothing before it may need a GPU. */
static inline void start_workload(void) { start_runs(true); }

/* The condition of a workload's loop over its warm-ups and timed runs. */
static inline bool next_run(void) {
  if (advance_run()) {
    watch_conditions();
    clear_answer();
    return true;
  }
#ifdef PROFILE
  gtap_visualize_profile(invocation.name);
#endif
  CUDA_CHECK(gtap_finalize());
  return false;
}

static inline void start_timer(void) {
  cool_cache();
  CUDA_CHECK(cudaEventRecord(launch_began));
}

static inline void stop_timer(cudaError_t launched) {
  /* The runtime is asked first, since only it can tell an exhausted budget from other failures. */
  const cudaError_t recorded = cudaEventRecord(launch_ended);
  require_runtime_success(gtap_synchronize());
  require_success(launched, "launching");
  require_success(recorded, "timing");
  report_conditions();
#if GTAP_HAS_WORKERS
  add_metric("task_bytes_used", (double)gtap_memory_used());
#endif
#ifdef GTAP_BACKEND_SIM
  add_metric("tasks", (double)gtap_sim_counts().tasks);
  add_metric("batches", (double)gtap_sim_counts().batches);
  add_metric("lanes", (double)gtap_sim_counts().lanes);
  add_metric("steals", (double)gtap_sim_counts().steals);
  add_metric("promotions", (double)gtap_sim_counts().promotions);
#else
  float milliseconds = 0;
  CUDA_CHECK(cudaEventSynchronize(launch_ended));
  CUDA_CHECK(cudaEventElapsedTime(&milliseconds, launch_began, launch_ended));
  set_run_time(milliseconds);
  if (initialize_milliseconds >= 0) add_metric("initialize_ms", initialize_milliseconds);
#endif
}

#endif
