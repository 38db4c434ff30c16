/* Launch syntax and host calls. */
#include <unistd.h>

#include "cases.h"

__device__ int seen;

__global__ void plain(const int *pointer, int2 pair, double real = 2.5) {
  seen = (pointer ? 1000 : 0) + pair.y + (int)(2 * real);
}
__global__ void overloaded(int) { seen = 1; }
__global__ void overloaded(float) { seen = 2; }
template <int Scale, class T>
__global__ void scaled(T value) {
  seen = Scale * (int)sizeof value;
}
__global__ void own_copy(int value) { atomicAdd(&seen, ++value); }
__global__ void trapping() {
  if (blockIdx.x == 2 && threadIdx.x == 33) __trap();
  for (;;) gtap_sim_yield();
}

static void arguments() {
  GTAP_CPU_LAUNCH((1, 1), plain)(NULL, {1, 20});
  CHECK(seen == 25);
  GTAP_CPU_LAUNCH((1, 1, 0, 0), plain)(0, make_int2(1, 30), 1);
  CHECK(seen == 32);
  GTAP_CPU_LAUNCH((1, 1), overloaded)(1.0f);
  CHECK(seen == 2);
  GTAP_CPU_LAUNCH((1, 1), scaled<3>)(1.0);
  CHECK(seen == 24);
  GTAP_CPU_LAUNCH((1, 1), scaled<3, short>)(1.0);
  CHECK(seen == 6);
  int next = 1;
  const auto by_pointer = own_copy;
  GTAP_CPU_LAUNCH((2, 5), by_pointer)(next++);
  CHECK(next == 2 && seen == 26);
  void *addresses[] = {&next};
  CHECK(cudaLaunchKernel(own_copy, 1, 4, addresses, 0, 0) == cudaSuccess && seen == 38);
}

static cudaError_t error_of(dim3 grid, dim3 block, size_t shared) {
  GTAP_CPU_LAUNCH((grid, block, shared), own_copy)(0);
  return cudaGetLastError();
}

static void configurations() {
  CHECK(error_of(0, 1, 0) == cudaErrorInvalidConfiguration);
  CHECK(error_of(1, 1025, 0) == cudaErrorInvalidConfiguration);
  CHECK(error_of(1, dim3(32, 33), 0) == cudaErrorInvalidConfiguration);
  CHECK(error_of(dim3(1, 65536), 1, 0) == cudaErrorInvalidConfiguration);
  CHECK(error_of(1, 1, 49 << 10) == cudaErrorInvalidValue && seen == 0);
  CHECK(cudaFuncSetAttribute(own_copy, cudaFuncAttributeMaxDynamicSharedMemorySize, 227 << 10) ==
        cudaSuccess);
  CHECK(error_of(3, 1024, 227 << 10) == cudaSuccess && seen == 3072);
}

static void trap() {
  int *memory = NULL;
  GTAP_CPU_LAUNCH((4, 64), trapping)();
  CHECK(cudaGetLastError() == cudaErrorLaunchFailure && cudaMalloc(&memory, 4) == cudaErrorLaunchFailure);
  CHECK(error_of(1, 1, 0) == cudaErrorLaunchFailure && seen == 0);
  CHECK(cudaDeviceReset() == cudaSuccess && error_of(8, 64, 0) == cudaSuccess && seen == 512);
}

__constant__ int table[4];

static void memory() {
  int *words = NULL, pair[2] = {7, 8};
  CHECK(cudaMalloc(&words, sizeof table) == cudaSuccess && (uintptr_t)words % 256 == 0);
  CHECK(cudaMemcpyToSymbol(table, pair, sizeof pair, 8) == cudaSuccess && table[3] == 8);
  CHECK(cudaMemcpyToSymbol(table, pair, sizeof pair, 12) == cudaErrorInvalidValue);
  CHECK(cudaMemcpyFromSymbol(words, table, sizeof table) == cudaSuccess &&
        cudaMemset(words, 1, 4) == cudaSuccess);
  CHECK(cudaMemcpy(pair, words, sizeof pair, cudaMemcpyDeviceToHost) == cudaSuccess);
  CHECK(pair[0] == 0x01010101 && pair[1] == 0);
  CHECK(cudaFree(words) == cudaSuccess && cudaFree(NULL) == cudaSuccess);
  CHECK(cudaFree(words) == cudaErrorInvalidValue);
  CHECK(cudaPeekAtLastError() == cudaErrorInvalidValue && cudaGetLastError() == cudaErrorInvalidValue);
}

static void events() {
  cudaEvent_t start = NULL, end = NULL;
  float milliseconds = 0;
  CHECK(cudaEventCreate(&start) == cudaSuccess && cudaEventCreate(&end) == cudaSuccess);
  cudaEventRecord(start);
  CHECK(cudaEventElapsedTime(&milliseconds, start, end) == cudaErrorInvalidResourceHandle);
  cudaGetLastError();
  usleep(20000);
  cudaEventRecord(end);
  CHECK(cudaEventElapsedTime(&milliseconds, start, end) == cudaSuccess && milliseconds >= 20);
  CHECK(cudaEventDestroy(start) == cudaSuccess && cudaEventDestroy(end) == cudaSuccess);
}

/* Takes at least a kilobyte of stack for each level. */
__device__ int descend(int levels) {
  volatile char frame[1024];
  frame[0] = 1;
  return levels ? descend(levels - 1) + frame[0] : 0;
}

__global__ void parallel_kernel() {
#pragma omp parallel num_threads(3)
  {
    CHECK(threadIdx.x == 0 && blockIdx.x == 0 && blockDim.x == 1);
    __syncthreads();
    __nanosleep(100);
    atomicAdd(&seen, __shfl_sync(ALL_LANES, descend(50000), 0));
  }
}
static void deep_recursion() {
  GTAP_CPU_LAUNCH((1, 1), parallel_kernel)();
  printf("%d\n", seen);
}

__global__ void alone_kernel() {
  if (threadIdx.x == 0) {
    gtap_sim_self->alone = true;
    CHECK(__syncthreads_count(1) == 1 && __ballot_sync(ALL_LANES, 1) == 1);
    gtap_sim_self->alone = false;
  }
  CHECK(__syncthreads_count(1) == 64);
}
static void alone() { GTAP_CPU_LAUNCH((2, 64), alone_kernel)(); }

int main(int, char **words) {
  return run_case(words[1], {CASE(arguments), CASE(configurations), CASE(trap), CASE(memory), CASE(events),
                             CASE(deep_recursion), CASE(alone)});
}
