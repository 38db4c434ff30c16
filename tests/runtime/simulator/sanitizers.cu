/* Pairs of kernels that differ only in whether they are correct, for the sanitizers to tell apart. */
#include "cases.h"

__device__ int message, flag, received[64];

enum between { SYNCWARP, HALF_SYNCWARPS, SYNCTHREADS, BALLOT, SHUFFLE };

__global__ void neighbours_kernel(between what) {
  __shared__ int cells[64];
  for (int round = 0; round < 6; round++) {
    if (round % 2)
      atomicAdd(&received[threadIdx.x], cells[threadIdx.x ^ 2]);
    else
      cells[threadIdx.x] = round;
    if (what == SYNCWARP) __syncwarp();
    if (what == HALF_SYNCWARPS) __syncwarp(0x55555555u << threadIdx.x % 2);
    if (what == SYNCTHREADS) __syncthreads();
    if (what == BALLOT) __ballot_sync(ALL_LANES, 1);
    if (what == SHUFFLE) __shfl_sync(ALL_LANES, 1, 0);
  }
}
template <between What>
static void neighbours() {
  GTAP_CPU_LAUNCH((6, 32), neighbours_kernel)(What);
  CHECK(received[5] > 0);
}

template <int Store, int Load, bool Fenced>
__global__ void message_kernel() {
  if (blockIdx.x == 0) {
    message++;
    if (Fenced) __threadfence();
    __atomic_store_n(&flag, 1, Store);
  } else {
    while (!__atomic_load_n(&flag, Load)) gtap_sim_yield();
    if (Fenced) __threadfence();
    CHECK(message == 42);
  }
}
template <int Store, int Load, bool Fenced>
static void send() {
  message = 41;
  GTAP_CPU_LAUNCH((2, 1), message_kernel<Store, Load, Fenced>)();
  message = 0;
}

__global__ void index_kernel(int *heap, int heap_index, int stack_index) {
  volatile int local[4] = {};
  __syncthreads();
  local[stack_index] = heap[heap_index];
  CHECK(local[0] == 0);
}
template <int HeapIndex, int StackIndex>
static void access_at() {
  int *heap = NULL;
  cudaMalloc(&heap, 16);
  GTAP_CPU_LAUNCH((2, 32), index_kernel)(heap, HeapIndex, StackIndex);
}

int main(int, char **arguments) {
  return run_case(arguments[1], {{"syncwarp", neighbours<SYNCWARP>},
                                 {"half_syncwarps", neighbours<HALF_SYNCWARPS>},
                                 {"syncthreads", neighbours<SYNCTHREADS>},
                                 {"ballot", neighbours<BALLOT>},
                                 {"shuffle", neighbours<SHUFFLE>},
                                 {"release_acquire", send<__ATOMIC_RELEASE, __ATOMIC_ACQUIRE, false>},
                                 {"fences", send<__ATOMIC_RELAXED, __ATOMIC_RELAXED, true>},
                                 {"no_release", send<__ATOMIC_RELAXED, __ATOMIC_ACQUIRE, false>},
                                 {"no_acquire", send<__ATOMIC_RELEASE, __ATOMIC_RELAXED, false>},
                                 {"in_bounds", access_at<3, 3>},
                                 {"past_heap", access_at<4, 3>},
                                 {"past_stack", access_at<3, 4>}});
}
