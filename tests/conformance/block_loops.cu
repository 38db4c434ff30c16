// Block mode: collective loops with thread 0's head, bodies that spawn, a block, a direct call and a reducer.
#include <stdio.h>
#define GTAP_BLOCK_SIZE 96
#include "gtap_block.cuh"

#pragma gtap reducer(+)
__device__ int visits;
__device__ long long out[6];

#pragma gtap function
__device__ int square(int n) {
  if (threadIdx.x == 0) visits++;
  return n * n;
}

#pragma gtap function
__device__ void loops(int n) {
  const int bound = threadIdx.x == 0 ? n : 0;
  long long sum = threadIdx.x;
  int most = 0;
#pragma gtap taskloop reduction(+ : sum) reduction(max : most)
  for (int i = 0; i < bound; i++) {
    sum += i;
    most = max(most, i * 37 % 1001);
  }
  if (threadIdx.x == 70) out[0] = sum, out[1] = most;

  long long squares = 0, mixed = 0;
#pragma gtap taskloop reduction(+ : squares)
  for (int i = 1; i * i <= n; i++) {
    if (i % 2) continue;
#pragma gtap task
    squares += square(i);
  }
#pragma gtap taskloop reduction(+ : mixed)
  for (int i = 0; i < 110; i++) {
    const int own = i % 7;
    mixed += own;
    if (own != 3) continue;
#pragma gtap task
    mixed += square(i);
  }
  if (threadIdx.x == 95) out[2] = squares, out[3] = mixed;

  int threads = 0;
  if (threadIdx.x % 40 == 0) {
#pragma gtap task shared(threads)
    { atomicAdd(&threads, 1); }
  }
  const int own = square(threadIdx.x % 3);
  if (threadIdx.x == 80) out[4] = threads, out[5] = own;
}

__global__ void root() {
#pragma gtap entry
  loops(20000);
}

int main() {
  if (gtap_initialize() != cudaSuccess) return 1;
  gtap_launch(root);
  if (gtap_synchronize() != cudaSuccess) return 1;
  long long all[6];
  int counted;
  cudaMemcpyFromSymbol(all, out, sizeof all);
  cudaMemcpyFromSymbol(&counted, visits, sizeof counted);
  for (long long one : all) printf("%lld\n", one);
  printf("%d\n", counted);
  return gtap_finalize() != cudaSuccess;
}
