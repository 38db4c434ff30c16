/* The sums by which a sort is checked. A GPU takes those of its output itself, since the host would need many
 * times as long as the sort. */
#ifndef FORKLIFT_SORTING_CHECK_H
#define FORKLIFT_SORTING_CHECK_H

#include "../harness/workload.h"
#include "chunks.h"

/* All are modulo 2^64. */
typedef struct {
  Count checksum;    /* of each key times its position, counted from 1 */
  Count fingerprint; /* the same for any order of the same keys */
  Count descents;    /* keys that are below the one before */
} KeySums;

/* Of the keys at `first`, `first + stride` and so on. Each is scrambled for the fingerprint, so that errors
 * do not cancel. */
static inline __host__ __device__ KeySums sum_keys(const Key *keys, unsigned count, unsigned first,
                                                   unsigned stride) {
  KeySums sums = {0, 0, 0};
  for (unsigned i = first; i < count; i += stride) {
    Count mixed = ((Count)(uint32_t)keys[i] + 1) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93;
    sums.fingerprint += mixed ^ mixed >> 32;
    sums.checksum += (Count)keys[i] * (i + 1);
    sums.descents += i > 0 && keys[i] < keys[i - 1];
  }
  return sums;
}

#ifdef GTAP_BACKEND_CUDA

enum { SUMMING_BLOCKS = 256, SUMMING_THREADS = 256 };

static __device__ KeySums key_sums;

static __global__ void sum_keys_kernel(const Key *keys, unsigned count) {
  const KeySums sums = sum_keys(keys, count, blockIdx.x * blockDim.x + threadIdx.x, gridDim.x * blockDim.x);
  atomicAdd(&key_sums.checksum, sums.checksum);
  atomicAdd(&key_sums.fingerprint, sums.fingerprint);
  atomicAdd(&key_sums.descents, sums.descents);
}

static inline KeySums sum_device_keys(const Key *keys, unsigned count) {
  KeySums sums = {0, 0, 0};
  SET_ON_DEVICE(key_sums, sums);
  sum_keys_kernel<<<SUMMING_BLOCKS, SUMMING_THREADS>>>(keys, count);
  CUDA_CHECK(cudaGetLastError());
  GET_FROM_DEVICE(sums, key_sums);
  return sums;
}

#else

static inline KeySums sum_device_keys(const Key *keys, unsigned count) { return sum_keys(keys, count, 0, 1); }

#endif
#endif
