/* Runs that go well or badly, in either mode. Usage: runs CASE [GRID BLOCK QUEUES] */
#include <stdio.h>

#include "gtap.h"

static __device__ long answer;

#pragma gtap function
__device__ long tree(int depth, int queues) {
  if (depth == 0) return 1;
  long nodes = 1;
  for (int i = 0; i < 3 && gtap_rank() == 0; i++) {
#pragma gtap task queue((depth + i) % queues)
    nodes += tree(depth - 1, queues);
  }
#pragma gtap taskwait queue(depth % queues)
  return nodes;
}

#pragma gtap function
__device__ void endless(int depth) {
  for (int i = 0; i < 2; i++) {
#pragma gtap task
    endless(depth + 1);
  }
}

/* Each wave's memory must serve the next. */
#pragma gtap function
__device__ long waves(int count, int width) {
  long nodes = 0;
  for (int wave = 0; wave < count; wave++) {
    for (int i = 0; i < width && gtap_rank() == 0; i++) {
#pragma gtap task
      nodes += tree(0, 1);
    }
#pragma gtap taskwait
  }
  return nodes;
}

#pragma gtap function
__device__ void disagree(bool one_returns) {
  if (gtap_rank() != 5) {
#pragma gtap taskwait
  } else if (!one_returns) {
#pragma gtap taskwait
  }
}

static __global__ void __launch_bounds__(1024) tree_kernel(int queues) {
#pragma gtap entry
  answer = tree(7, queues);
}

static __global__ void endless_kernel(void) {
#pragma gtap entry
  endless(0);
}

static __global__ void waves_kernel(int count, int width) {
#pragma gtap entry
  answer = waves(count, width);
}

static __global__ void disagree_kernel(bool one_returns) {
#pragma gtap entry
  disagree(one_returns);
}

static const char *wanted;
static bool is(const char *name) { return strcmp(wanted, name) == 0; }

static void launch_plainly(int grid, int block) {
  int queues = 1;
  void *arguments[] = {&queues};
  cudaLaunchKernel(tree_kernel, dim3(grid), dim3(block), arguments, 0, 0);
}

int main(int argc, char **argv) {
  wanted = argv[1];
  gtap_config config = {};
  int queues = 1;
  if (argc == 5) {
    config.grid_size = (int)strtol(argv[2], NULL, 10);
    config.block_size = (int)strtol(argv[3], NULL, 10);
    queues = (int)strtol(argv[4], NULL, 10);
  }
#ifdef GTAP_MODE_THREAD
  config.num_queues = queues;
#endif
  size_t bytes = 0;
  if (!is("uninitialized") && gtap_initialize(config, &bytes)) return 1;

  if (is("tree") || is("uninitialized")) gtap_launch(tree_kernel, queues);
  if (is("bad-queue")) gtap_launch(tree_kernel, queues + 1);
  if (is("endless") || is("unchecked")) gtap_launch(endless_kernel);
  if (is("waves")) gtap_launch(waves_kernel, 150, 600);
  if (is("wide")) gtap_launch(waves_kernel, 1, 5000);
  if (is("different-waits") || is("one-returns")) gtap_launch(disagree_kernel, is("one-returns"));
  if (is("plain") || is("twice")) launch_plainly(3, 256);
  if (is("twice")) launch_plainly(3, 256);
  if (is("ragged")) launch_plainly(3, 48);
  if (is("unchecked")) return cudaDeviceSynchronize() != cudaSuccess;
  if (gtap_synchronize()) return 1;

  long result = 0;
  cudaMemcpyFromSymbol(&result, answer, sizeof result);
  printf("%ld in %zu bytes\n", result, bytes);
  return gtap_finalize() != cudaSuccess;
}
