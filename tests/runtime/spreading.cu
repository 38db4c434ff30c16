/* Fewer tasks than one batch holds, each long. Prints how many workers ran them. Usage: spreading
 * tree|loop|late */
#include <stdio.h>

#include "gtap.h"

enum { JOBS = 24, WORKERS = 64, CYCLES = 200000 };

static __device__ int workers_of[JOBS];

static __device__ void take_long(void) {
  for (const uint32_t began = gtap_cycles(); gtap_cycles() - began < CYCLES;) __nanosleep(2000);
}

#pragma gtap function
__device__ void jobs(int first, int end, bool in_loop) {
  if (end - first == 1) {
    workers_of[first] = (int)gtap_worker_index();
    take_long();
    return;
  }
  const int step = in_loop ? 1 : (end - first + 1) / 2;
  for (int i = first; i < end; i += step) {
#pragma gtap task
    jobs(i, min(i + step, end), in_loop);
  }
#pragma gtap taskwait
}

/* A chain of short tasks uses the root's territory up, so only the long one at its end can earn another. */
#pragma gtap function
__device__ void late(int links) {
  if (links == 0) {
    take_long();
#pragma gtap task
    jobs(0, JOBS, true);
  } else if (links > 0) {
#pragma gtap task
    late(links - 1);
#pragma gtap task
    late(-1);
  }
}

static __global__ void jobs_kernel(bool in_loop) {
#pragma gtap entry
  jobs(0, JOBS, in_loop);
}

static __global__ void late_kernel(void) {
#pragma gtap entry
  late(20);
}

int main(int, char **argv) {
  gtap_config config = {};
  config.grid_size = WORKERS / 16;
  config.block_size = 16 * 32;
  if (gtap_initialize(config)) return 1;
  if (strcmp(argv[1], "late") == 0 ? gtap_launch(late_kernel)
                                   : gtap_launch(jobs_kernel, strcmp(argv[1], "loop") == 0))
    return 1;
  if (gtap_synchronize()) return 1;
  int got[JOBS], used[WORKERS] = {}, count = 0;
  cudaMemcpyFromSymbol(got, workers_of, sizeof got);
  for (const int worker : got) count += used[worker]++ == 0;
  printf("%d\n", count);
  return gtap_finalize() != cudaSuccess;
}
