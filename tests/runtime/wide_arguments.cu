/* 64-bit arguments at odd words of a task, used both as bits and as a double. Prints 640.5. */
#include <stdio.h>

#include "gtap.h"

static __device__ unsigned long long least = ~0ull;
static __device__ double total;

#pragma gtap function
__device__ void leaf(unsigned long long bits, int weight) {
  if (gtap_rank() != 0 || atomicMin(&least, bits) == bits + 1) return;
  for (int i = 0; i < weight; i++) atomicAdd(&total, __longlong_as_double((long long)bits) + i);
}

#pragma gtap function
__device__ void fan(double value, int count) {
  for (int i = 0; i < count && gtap_rank() == 0; i++) {
#pragma gtap task
    leaf((unsigned long long)__double_as_longlong(value + i), 2);
  }
}

static __global__ void kernel(double value) {
#pragma gtap entry
  fan(value, 3);
}

int main(void) {
  double sum = 0;
  if (gtap_initialize() || gtap_launch(kernel, 105.25) || gtap_synchronize()) return 1;
  cudaMemcpyFromSymbol(&sum, total, sizeof sum);
  printf("%.17g\n", sum);
  return 0;
}
