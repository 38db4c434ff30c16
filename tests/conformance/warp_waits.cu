// Teams that wait, spawn both kinds of task, run a loop and a block, and are the root, under two queues.
#include <stdio.h>
#define GTAP_NUM_QUEUES 2
#include "gtap_thread.cuh"

struct Wide {
  int words[20];
};
__device__ long long out[3];

__device__ int place() { return gtap_rank() * 100 + gtap_team_size(); }

__device__ long long warp_sum(long long value) {
  for (int apart = 16; apart > 0; apart /= 2) value += __shfl_xor_sync(0xffffffff, value, apart);
  return value;
}

#pragma gtap function team(warp)
__device__ long long tree(int depth, Wide wide);

#pragma gtap function
__device__ long long lone(int depth) {
  const Wide wide = {{0, 0, 5}};
  long long below = 0;
  if (depth > 0) below = tree(depth - 1, wide);
  return below + place();
}

/* Lane r returns r + 5, and above the leaves the sum of what all lanes received. */
__device__ long long tree(int depth, Wide wide) {
  const int own = gtap_rank() + wide.words[2];
  long long received = 0;
  if (depth > 0 && gtap_rank() % 13 == 7) {
#pragma gtap task queue(depth % 2)
    received = tree(depth - 1, wide);
  } else if (depth > 0 && gtap_rank() > 29) {
#pragma gtap task
    received += lone(depth - 1);
  }
#pragma gtap taskwait queue(1)
#pragma gtap taskwait
  return own + warp_sum(received);
}

#pragma gtap function team(warp)
__device__ long long top(int n) {
  const int bound = gtap_rank() == 0 ? n : 0;
  long long sum = gtap_rank();
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < bound; i++) sum += i + place();
  int places = 0;
  if (gtap_rank() == 9) {
#pragma gtap task shared(places)
    { atomicAdd(&places, place()); }
  }
  const long long own = lone(gtap_rank() == 0 ? 6 : 0);
  if (gtap_rank() == 9) out[1] = sum, out[2] = places + own;
  return own;
}

__global__ void root() {
  const int before = place();
#pragma gtap entry
  out[0] = top(3000 + before);
}

int main() {
  if (gtap_initialize() != cudaSuccess) return 1;
  gtap_launch(root);
  if (gtap_synchronize() != cudaSuccess) return 1;
  long long all[3];
  cudaMemcpyFromSymbol(all, out, sizeof all);
  for (long long one : all) printf("%lld\n", one);
  return gtap_finalize() != cudaSuccess;
}
