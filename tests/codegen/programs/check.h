/* Runs `run(n)` as the root for a few sizes and prints what the tasks recorded. With SERIAL_ELISION it
 * builds with a plain C++ compiler that ignores the directives, which gives the expected output. */
#pragma once
#include <assert.h>
#include <stdint.h>
#include <stdio.h>

#ifdef SERIAL_ELISION
#define __device__
#define __host__
#define __forceinline__ inline
#define __noinline__
#define __align__(bytes) __attribute__((aligned(bytes)))
#else
#include "gtap_thread.cuh"
#endif

enum { RESULTS = 320 };
__device__ long long results[RESULTS];

#pragma gtap function
__device__ void run(int n);

#pragma gtap function
__device__ int twice(int n) { return 2 * n; }

#pragma gtap function
__device__ void add_to(int *place, int n) { *place += n; }

#ifndef SERIAL_ELISION
__global__ void root(int n) {
#ifndef WITHOUT_ENTRY /* which spares nvcc's optimiser where nothing can run */
#pragma gtap entry
  run(n);
#else
  (void)n;
#endif
}
#endif

int main() {
  const int sizes[] = {1, 4, 7};
  for (int n : sizes) {
#ifdef SERIAL_ELISION
    run(n);
    const long long *got = results;
#else
    long long got[RESULTS];
    if (gtap_initialize() || gtap_launch(root, n) || gtap_synchronize()) return 1;
    if (cudaMemcpyFromSymbol(got, results, sizeof got) || gtap_finalize()) return 1;
#endif
    for (int i = 0; i < RESULTS; i++)
      if (got[i]) printf("n=%d results[%d]=%lld\n", n, i, got[i]);
  }
  return 0;
}
