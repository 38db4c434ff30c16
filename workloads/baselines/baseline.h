/* What the baselines share. A baseline is a workload that has no tasks: it launches its own kernels, or runs
 * on the host. */
#ifndef FORKLIFT_BASELINES_BASELINE_H
#define FORKLIFT_BASELINES_BASELINE_H

#include "../harness/workload.h"

/* Takes the place of start_workload(). The runtime's geometry would label a row and change nothing. */
static inline void start_baseline(void) {
  if (was_given("grid") || was_given("block") || was_given("queues")) {
    refuse_combination("this baseline chooses its own geometry; leave out grid, block and queues");
  }
  start_runs(false);
}

/* Makes a sweep skip, by name, what the CPU's stand-in for CUDA lacks. */
static inline void require_cuda_backend(__attribute__((unused)) const char *feature) {
#ifndef GTAP_BACKEND_CUDA
  refuse_combination("%s needs the cuda back end", feature);
#endif
}

/* A program for the host has OpenMP's own directives, which the serial back end ignores. */
static inline void require_cpu_backend(void) {
  if (GTAP_HAS_WORKERS) refuse_combination("a program for the CPU needs the openmp or serial back end");
}

#endif
