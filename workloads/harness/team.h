/* What the threads of one task do together. The team is a block in block mode and a single thread in
 * thread mode, where all of this compiles to nothing. Every thread of the team must make each call. */
#ifndef FORKLIFT_TEAM_H
#define FORKLIFT_TEAM_H

#include "gtap.h"
#include "harness.h"

/* A helper that only queue() clauses call looks unused to any tool that skips the directives. */
#define DEVICE_INLINE static __device__ __forceinline__ __attribute__((unused))

/* Before a loop of constant length that indexes an array, so that the array can live in registers. */
#ifdef __CUDA_ARCH__
#define UNROLL _Pragma("unroll")
#elif defined(__CUDACC__)
#define UNROLL
#else
#define UNROLL _Pragma("GCC unroll 80")
#endif

/* Before a loop whose body is already long enough. */
#ifdef __CUDA_ARCH__
#define NO_UNROLL _Pragma("unroll 1")
#else
#define NO_UNROLL
#endif

/* Before a function whose loops gain from a CPU's widest vectors. The program chooses as it loads, since the
 * machine that builds it may not be the one that measures. */
#if !GTAP_HAS_WORKERS && defined(__x86_64__)
#define WIDE_VECTORS __attribute__((target_clones("default", "avx2", "avx512f"), flatten))
#else
#define WIDE_VECTORS
#endif

enum { WARP_LANES = 32 };
#define ALL_LANES 0xffffffffU

DEVICE_INLINE bool is_leader(void) { return gtap_rank() == 0; }

#ifdef GTAP_MODE_BLOCK

DEVICE_INLINE void team_barrier(void) { __syncthreads(); }

/* Every thread gets the sum, so a parent receives it whichever of its threads spawned the task. */
DEVICE_INLINE Count team_sum(Count value) {
  __shared__ Count warp_sums[1024 / WARP_LANES];
  for (int distance = WARP_LANES / 2; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(ALL_LANES, value, distance);
  }
  if (blockDim.x == WARP_LANES) return value;
  if (threadIdx.x % WARP_LANES == 0) warp_sums[threadIdx.x / WARP_LANES] = value;
  __syncthreads();
  Count sum = 0;
  for (unsigned warp = 0; warp < blockDim.x / WARP_LANES; warp++) sum += warp_sums[warp];
  __syncthreads();
  return sum;
}

#else

DEVICE_INLINE void team_barrier(void) {}

DEVICE_INLINE Count team_sum(Count value) { return value; }

#endif
#endif
