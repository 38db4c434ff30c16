/* The one layer that differs between a GPU and the simulator: ordered atomics, time and stopping.
 *
 * Atomics have device scope, and are relaxed unless their name says otherwise. A warp hands an ordering from
 * one lane to the others with __syncwarp: votes and shuffles do not order memory. */
#ifndef GTAP_PLATFORM_H
#define GTAP_PLATFORM_H

#include <cuda_runtime.h>
#include <stdint.h>

#include "assertions.h"
#include "settings.h"

#ifdef GTAP_BACKEND_CUDA
#include "platform_cuda.h"
#else
#include "platform_sim.h"
#endif

GTAP_DEFINE_LOAD(gtap_load, 32, relaxed, gpu)
GTAP_DEFINE_LOAD(gtap_load_acquire, 32, acquire, gpu)
GTAP_DEFINE_LOAD(gtap_load64, 64, relaxed, gpu)
GTAP_DEFINE_LOAD(gtap_load64_acquire, 64, acquire, gpu)
GTAP_DEFINE_STORE(gtap_store, 32, relaxed, gpu)
GTAP_DEFINE_STORE(gtap_store_release, 32, release, gpu)
GTAP_DEFINE_ADD(gtap_add, 32, relaxed)
GTAP_DEFINE_ADD(gtap_add_acquire, 32, acquire)
GTAP_DEFINE_ADD(gtap_add_release, 32, release)
GTAP_DEFINE_ADD(gtap_add_acq_rel, 32, acq_rel)
GTAP_DEFINE_ADD(gtap_add64, 64, relaxed)
GTAP_DEFINE_ADD(gtap_add64_release, 64, release)
GTAP_DEFINE_ADD(gtap_add64_acq_rel, 64, acq_rel)
GTAP_DEFINE_SWAP(gtap_swap, relaxed)
GTAP_DEFINE_SWAP(gtap_swap_acquire, acquire)
/* These return the value that they found. */
GTAP_DEFINE_CAS(gtap_cas, 32, relaxed)
GTAP_DEFINE_CAS(gtap_cas_acquire, 32, acquire)
GTAP_DEFINE_CAS(gtap_cas_release, 32, release)
GTAP_DEFINE_CAS(gtap_cas64_release, 64, release)

#define GTAP_CONSTANT static constexpr __host__ __device__

GTAP_CONSTANT uint32_t gtap_larger(uint32_t a, uint32_t b) { return a > b ? a : b; }
GTAP_CONSTANT uint32_t gtap_smaller(uint32_t a, uint32_t b) { return a < b ? a : b; }
GTAP_CONSTANT uint32_t gtap_round_up(uint32_t size, uint32_t step) { return (size + step - 1) / step * step; }

#define GTAP_ALL_LANES 0xffffffffu

GTAP_INLINE uint32_t gtap_thread_in_block(void) {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
GTAP_INLINE uint32_t gtap_block_threads(void) { return blockDim.x * blockDim.y * blockDim.z; }
GTAP_INLINE uint64_t gtap_block_in_grid(void) {
  return blockIdx.x + (uint64_t)gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
}
/* Opaque, so that it is computed again after the worker's loop and holds no register during it. */
GTAP_INLINE bool gtap_in_first_block(void) {
  return (gtap_opaque(blockIdx.x) | blockIdx.y | blockIdx.z) == 0;
}
GTAP_INLINE uint64_t gtap_grid_blocks(void) { return (uint64_t)gridDim.x * gridDim.y * gridDim.z; }

/* Macros, so that the simulator's reports name the caller's line. */
#define GTAP_BALLOT(vote) __ballot_sync(GTAP_ALL_LANES, vote)
#define GTAP_ANY(vote) __any_sync(GTAP_ALL_LANES, vote)
#define GTAP_FROM_LANE(lane, value) __shfl_sync(GTAP_ALL_LANES, value, lane)
/* Lane 0 alone evaluates a 32-bit expression, and every lane gets its value. */
#define GTAP_ONCE(expression) GTAP_FROM_LANE(0, gtap_lane() == 0 ? (uint32_t)(expression) : 0u)

/* Gives the lanes that want one the places from *size on, and grows *size by as many. */
GTAP_INLINE uint32_t gtap_append(bool wants, uint32_t *size) {
  const uint32_t wanting = GTAP_BALLOT(wants);
  const uint32_t place = *size + __popc(wanting & gtap_lanes_below());
  *size += __popc(wanting);
  return place;
}

#endif
