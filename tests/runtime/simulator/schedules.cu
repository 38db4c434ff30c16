/* Interleaving, residency and the simulator's reports. */
#include "cases.h"

__device__ unsigned ticket, started, running, most_running;
__device__ unsigned long long order_hash;

__global__ void order_kernel() {
  for (int i = 0; i < 50; i++) {
    const unsigned long long drawn = atomicAdd(&ticket, 1);
    atomicAdd(&order_hash, drawn * drawn * (blockIdx.x * blockDim.x + threadIdx.x));
    __nanosleep(i % 2);
  }
}
static void order() {
  GTAP_CPU_LAUNCH((6, 64), order_kernel)();
  printf("%llx %llu\n", order_hash, (unsigned long long)gtap_sim_steps());
}

/* Each thread of the resident blocks waits for the one after it. */
__global__ void relay_kernel(bool sleeps) {
  const unsigned place = gridDim.x * blockDim.x - 1 - (blockIdx.x * blockDim.x + threadIdx.x);
  while (atomicCAS(&ticket, place, place + 1) != place)
    if (sleeps) __nanosleep(100);
}
static void relay() {
  for (const bool sleeps : {false, true}) {
    ticket = 0;
    GTAP_CPU_LAUNCH((4, 40), relay_kernel)(sleeps);
    CHECK(ticket == 160);
  }
}

__global__ void residency_kernel() {
  if (threadIdx.x) return;
  atomicAdd(&started, 1);
  atomicMax(&most_running, atomicAdd(&running, 1) + 1);
  for (int i = 0; i < 10; i++) __nanosleep(1000);
  atomicSub(&running, 1);
}
static void residency() {
  int multiprocessors = 0, each = 0;
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
  for (const int threads : {256, 257}) {
    started = most_running = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, residency_kernel, threads, 0);
    GTAP_CPU_LAUNCH((50, threads), residency_kernel)();
    CHECK(started == 50 && (int)most_running == each * multiprocessors);
    printf("%u\n", most_running);
  }
}

/* The first four blocks to start stay until all four have. */
__global__ void first_blocks_kernel(unsigned *first) {
  if (atomicAdd(&started, 1) < 4) atomicOr(first, 1u << blockIdx.x);
  while (atomicAdd(&started, 0) < 4) __nanosleep(0);
}
static void first_blocks() {
  unsigned first = 0;
  GTAP_CPU_LAUNCH((32, 1), first_blocks_kernel)(&first);
  printf("block 0 is %s, the first blocks are %x\n", first & 1 ? "early" : "late", first);
}

__global__ void counting_kernel(const unsigned char *fresh) {
  CHECK(fresh[99] == GTAP_SIM_POISON &&
        (unsigned char)gtap_sim_dynamic_shared[threadIdx.x] == GTAP_SIM_POISON);
  gtap_sim_dynamic_shared[threadIdx.x] = 0;
  gtap_sim_count(&gtap_sim_totals.tasks, 2);
}
static void poison_and_counts() {
  unsigned char *fresh = NULL;
  cudaMalloc(&fresh, 100);
  for (int launch = 0; launch < 2; launch++) GTAP_CPU_LAUNCH((300, 32, 32), counting_kernel)(fresh);
  CHECK(gtap_sim_counts().tasks == 19200 && gtap_sim_counts().steals == 0);
}

__global__ void deadlock_kernel() {
  if (threadIdx.x == 3 || threadIdx.x >= 32) {
    __syncthreads();  // stuck at the barrier
  } else if (threadIdx.x != 9) {
    __syncwarp();  // stuck in the warp
  }
}
static void deadlock() { GTAP_CPU_LAUNCH((1, 64), deadlock_kernel)(); }

__global__ void different_operations_kernel() {
  if (threadIdx.x < 16) __syncwarp();
  __ballot_sync(ALL_LANES, 1);
}
static void different_operations() { GTAP_CPU_LAUNCH((7, 32), different_operations_kernel)(); }

__global__ void missing_lane_kernel() { __syncwarp(0x7fffffff); }
static void missing_lane() { GTAP_CPU_LAUNCH((1, 32), missing_lane_kernel)(); }

__global__ void different_barriers_kernel() {
  if (threadIdx.x < 32) __syncthreads();
  __syncthreads();
}
static void different_barriers() { GTAP_CPU_LAUNCH((1, 64), different_barriers_kernel)(); }

int main(int, char **arguments) {
  return run_case(arguments[1],
                  {CASE(order), CASE(relay), CASE(residency), CASE(first_blocks), CASE(poison_and_counts),
                   CASE(deadlock), CASE(different_operations), CASE(missing_lane), CASE(different_barriers)});
}
