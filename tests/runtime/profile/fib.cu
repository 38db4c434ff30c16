/* usage: fib NAME CAPACITY N...
 * Launches fib(N) for each N, writes the profile NAME, and prints the bytes that the runtime took. */
#include <stdio.h>
#include <stdlib.h>

#include "gtap.h"

#pragma gtap function
__device__ int fib(int n) {
  if (n < 2) return n;
  int first = 0, second = 0;
  if (gtap_rank() == 0) {
#pragma gtap task
    first = fib(n - 1);
#pragma gtap task
    second = fib(n - 2);
  }
#pragma gtap taskwait
  return first + second;
}

__global__ void fib_kernel(int n) {
#pragma gtap entry
  fib(n);
}

int main(int count, char **arguments) {
  gtap_config config = {};
#ifdef GTAP_MODE_BLOCK
  config.block_size = 64;
  config.profile_capacity_per_block = atoi(arguments[2]);
#else
  config.profile_capacity_per_warp = atoi(arguments[2]);
#endif
  size_t bytes = 0;
  if (gtap_initialize(config, &bytes) != cudaSuccess) return 2;
  for (int i = 3; i < count; i++)
    if (gtap_launch(fib_kernel, atoi(arguments[i])) != cudaSuccess || gtap_reset() != cudaSuccess) return 2;
  const cudaError_t written = gtap_visualize_profile(arguments[1]);
  printf("%zu\n", bytes);
  return gtap_finalize() != cudaSuccess ? 2 : written != cudaSuccess;
}
