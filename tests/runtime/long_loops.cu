/* usage: long_loops counted|stepped|counted-nogroup|stepped-nogroup ITERATIONS
 * Prints the sum of the numbers below ITERATIONS, each of which a task of its own has added. */
#include <stdio.h>
#include <stdlib.h>

#include "gtap.h"

#pragma gtap reducer(+)
__device__ long long total;

#pragma gtap function
__device__ long long same(int number) { return number; }

#pragma gtap function
__device__ void add(int number) {
  if (gtap_rank() == 0) total += number;
}

#pragma gtap function
__device__ void grouped(int count, bool is_stepped) {
  long long sum = 0;
  if (is_stepped) {
#pragma gtap taskloop reduction(+ : sum)
    for (int i = 0; i < count; i = i + 1) {
#pragma gtap task
      sum += same(i);
    }
  } else {
#pragma gtap taskloop reduction(+ : sum)
    for (int i = 0; i < count; i++) {
#pragma gtap task
      sum += same(i);
    }
  }
  if (gtap_rank() == 0) total += sum;
}

#pragma gtap function
__device__ void ungrouped(int count, bool is_stepped) {
  if (is_stepped) {
#pragma gtap taskloop nogroup
    for (int i = 0; i < count; i = i + 1) {
#pragma gtap task
      add(i);
    }
  } else {
#pragma gtap taskloop nogroup
    for (int i = 0; i < count; i++) {
#pragma gtap task
      add(i);
    }
  }
}

__global__ void grouped_kernel(int count, bool is_stepped) {
#pragma gtap entry
  grouped(count, is_stepped);
}

__global__ void ungrouped_kernel(int count, bool is_stepped) {
#pragma gtap entry
  ungrouped(count, is_stepped);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  gtap_config config = {};
  config.grid_size = 2;
  config.block_size = 32;
  if (gtap_initialize(config)) return 1;
  if (gtap_launch(strstr(argv[1], "nogroup") ? ungrouped_kernel : grouped_kernel,
                  (int)strtol(argv[2], NULL, 10), strstr(argv[1], "stepped") != NULL))
    return 1;
  long long sum = 0;
  if (gtap_synchronize() || cudaMemcpyFromSymbol(&sum, total, sizeof sum)) return 1;
  printf("%lld\n", sum);
  return 0;
}
