// Entries in every position, and the CUDA syntax that the CPU back ends rewrite.
#include <stdio.h>

#include "gtap_thread.cuh"

struct Totals {
  long long values[2];
};
__device__ Totals totals;

#pragma gtap function
__device__ int triangle(int n) {
  if (n == 0) return 0;
  int below;
#pragma gtap task
  below = triangle(n - 1);
#pragma gtap taskwait
  return below + n * __popc(__ballot_sync(__activemask(), true) >> threadIdx.x % 32 & 1);
}

#pragma gtap function
__device__ Totals both(int n) { return {{n, -n}}; }

namespace kernels {
template <class T, int Scale>
__global__ void scaled(T n) {
  T own = 0;
#pragma gtap entry
  own = triangle((int)n * Scale);
  if (blockIdx.x == 0 && threadIdx.x == 0) totals.values[0] = (long long)own;
}
}  // namespace kernels

extern "C" __global__ void __launch_bounds__(64) either(int n) {
  if (n > 5)
#pragma gtap entry
    totals = both(n);
  else
#pragma gtap entry
    totals.values[1] = triangle(n);
}

template <class T>
__global__ void reverse(T scale) {
  extern __shared__ T cells[];
  cells[threadIdx.x] = scale * threadIdx.x;
  __syncthreads();
  if (threadIdx.x == 0) totals.values[0] = cells[blockDim.x - 1];
}

extern __shared__ short at_file_scope[];
__global__ void last_of_file_scope() {
  at_file_scope[threadIdx.x] = (short)threadIdx.x;
  __syncthreads();
  if (threadIdx.x == 0) totals.values[1] = at_file_scope[blockDim.x - 1];
}

static void report() {
  Totals got = {};
  if (gtap_synchronize() || cudaMemcpyFromSymbol(&got, totals, sizeof got) || gtap_reset()) puts("failed");
  printf("%lld %lld\n", got.values[0], got.values[1]);
}

int main() {
  if (gtap_initialize()) return 1;
  kernels::scaled<double, 2><<<2, 64>>>(5.0);
  report();
  either<<<2, 64>>>(4);
  report();
  either<<<2, 64>>>(9);
  report();
  reverse<<<1, 32, 32 * sizeof(int)>>>(3);
  last_of_file_scope<<<1, 64, 64 * sizeof(short)>>>();
  report();
  return gtap_finalize();
}
