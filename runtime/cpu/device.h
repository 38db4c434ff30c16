/* The device that the CPU back ends present, and what their host calls share. Private to this folder. */
#ifndef GTAP_CPU_DEVICE_H
#define GTAP_CPU_DEVICE_H

#include <stdbool.h>

#include "host_calls.h"

#ifdef GTAP_BACKEND_SIM
enum { SIMULATING = true };
#else
enum { SIMULATING = false };
#endif

enum {
  WARP_LANES = 32,
  MAX_BLOCK_THREADS = 1024,
  MULTIPROCESSORS = 2,
  MAX_BLOCKS_PER_MULTIPROCESSOR = 2,
  MAX_RESIDENT_BLOCKS = MULTIPROCESSORS * MAX_BLOCKS_PER_MULTIPROCESSOR,
  MAX_SHARED_BYTES = 227 << 10,
  THREAD_STACK_BYTES = 1 << 20
};

int gtap_cpu_blocks_per_multiprocessor(unsigned block_threads);
cudaError_t gtap_cpu_check_configuration(dim3 grid, dim3 block, size_t dynamic_shared_bytes);
/* Every later call returns this error, until it is set back to cudaSuccess. */
void gtap_cpu_set_sticky_error(cudaError_t error);
void gtap_cpu_free_all(void);
size_t gtap_cpu_memory_bytes(void);

/* For a parameter that means nothing on a CPU. */
#define IGNORED __attribute__((unused))

/* Ends a host call with `error` unless the condition holds, and in any case after a failed launch. */
#define REQUIRE(condition, error)                                   \
  do {                                                              \
    if (!(condition)) return gtap_cpu_outcome(error);               \
    const cudaError_t sticky_error = gtap_cpu_outcome(cudaSuccess); \
    if (sticky_error != cudaSuccess) return sticky_error;           \
  } while (0)

#endif
