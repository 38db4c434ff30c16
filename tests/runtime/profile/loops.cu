/* usage: loops counted|stepped|teams N
 * Runs a loop of N iterations that need no task of their own, or a binary tree of teams that is N levels
 * deep, and writes the profile `loops`. */
#include <stdlib.h>

#include "gtap_thread.cuh"

__device__ int answer;

#pragma gtap function
__device__ int counted(int n) {
  int sum = 0;
#pragma gtap taskloop reduction(+ : sum) grainsize(1)
  for (int i = 0; i < n; i++) sum += 1;
  return sum;
}

#pragma gtap function
__device__ int stepped(int n) {
  int sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < n; i = i + 1) sum += 1;
  return sum;
}

#pragma gtap function team(warp)
__device__ int teams(int levels) {
  if (levels == 1) return 1;
  int below = 0;
  if (gtap_rank() < 2) {
#pragma gtap task
    below = teams(levels - 1);
  }
#pragma gtap taskwait
  return 1 + max(below, __shfl_xor_sync(0xffffffff, below, 1));
}

#define DEFINE_KERNEL(root) \
  __global__ void root##_kernel(int n) { _Pragma("gtap entry") answer = root(n); }
DEFINE_KERNEL(counted)
DEFINE_KERNEL(stepped)
DEFINE_KERNEL(teams)

int main(int count, char **arguments) {
  if (count != 3 || gtap_initialize()) return 2;
  const char kind = arguments[1][0];
  const int n = atoi(arguments[2]);
  int found = 0;
  if (gtap_launch(kind == 'c' ? counted_kernel : kind == 's' ? stepped_kernel : teams_kernel, n)) return 2;
  if (gtap_synchronize() || cudaMemcpyFromSymbol(&found, answer, sizeof found)) return 2;
  return found != n || gtap_visualize_profile("loops") != cudaSuccess;
}
