/* Device, managed and pinned memory, which are all the host's heap. */
#define _GNU_SOURCE 1
#include <pthread.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "device.h"
#include "simulator.h"

/* Larger allocations stay untouched, so that only the pages in use cost memory. */
enum { ALIGNMENT = 256, MOST_POISONED_BYTES = 4 << 20 };

/* The live allocations, so that freeing anything else is an error and not a crash. */
static void *allocations;
static pthread_mutex_t allocations_lock = PTHREAD_MUTEX_INITIALIZER;

static int compare_addresses(const void *a, const void *b) {
  return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

cudaError_t cudaMalloc(void **pointer, size_t bytes) {
  REQUIRE(pointer, cudaErrorInvalidValue);
  *pointer = NULL;
  if (bytes == 0) return cudaSuccess;
  REQUIRE(posix_memalign(pointer, ALIGNMENT, bytes) == 0, cudaErrorMemoryAllocation);
  if (SIMULATING && bytes <= MOST_POISONED_BYTES) memset(*pointer, GTAP_SIM_POISON, bytes);
  pthread_mutex_lock(&allocations_lock);
  const bool recorded = tsearch(*pointer, &allocations, compare_addresses) != NULL;
  pthread_mutex_unlock(&allocations_lock);
  return gtap_cpu_outcome(recorded ? cudaSuccess : cudaErrorMemoryAllocation);
}

cudaError_t cudaFree(void *pointer) {
  if (!pointer || cudaDeviceSynchronize() != cudaSuccess) return cudaDeviceSynchronize();
  pthread_mutex_lock(&allocations_lock);
  const bool was_live = tdelete(pointer, &allocations, compare_addresses) != NULL;
  pthread_mutex_unlock(&allocations_lock);
  REQUIRE(was_live, cudaErrorInvalidValue);
  free(pointer);
  return cudaSuccess;
}

void gtap_cpu_free_all(void) {
  pthread_mutex_lock(&allocations_lock);
  tdestroy(allocations, free);
  allocations = NULL;
  pthread_mutex_unlock(&allocations_lock);
}

cudaError_t cudaMallocAsync(void **pointer, size_t bytes, cudaStream_t stream IGNORED) {
  return cudaMalloc(pointer, bytes);
}
cudaError_t cudaMallocManaged(void **pointer, size_t bytes, unsigned flags IGNORED) {
  return cudaMalloc(pointer, bytes);
}
cudaError_t cudaMallocHost(void **pointer, size_t bytes) { return cudaMalloc(pointer, bytes); }
cudaError_t cudaHostAlloc(void **pointer, size_t bytes, unsigned flags IGNORED) {
  return cudaMalloc(pointer, bytes);
}
cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream IGNORED) { return cudaFree(pointer); }
cudaError_t cudaFreeHost(void *pointer) { return cudaFree(pointer); }

size_t gtap_cpu_memory_bytes(void) { return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)getpagesize(); }

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes) {
  REQUIRE(free_bytes && total_bytes, cudaErrorInvalidValue);
  *free_bytes = (size_t)sysconf(_SC_AVPHYS_PAGES) * (size_t)getpagesize();
  *total_bytes = gtap_cpu_memory_bytes();
  return cudaSuccess;
}

cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind) {
  REQUIRE((unsigned)kind <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection);
  if (bytes == 0) return cudaSuccess;
  REQUIRE(to && from, cudaErrorInvalidValue);
  memmove(to, from, bytes);
  return cudaSuccess;
}

cudaError_t cudaMemset(void *to, int byte, size_t bytes) {
  REQUIRE(to || bytes == 0, cudaErrorInvalidValue);
  if (bytes) memset(to, byte, bytes);
  return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream IGNORED) {
  return cudaMemcpy(to, from, bytes, kind);
}

cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream IGNORED) {
  return cudaMemset(to, byte, bytes);
}

cudaError_t cudaHostRegister(void *pointer, size_t bytes, unsigned flags IGNORED) {
  return gtap_cpu_outcome(pointer && bytes ? cudaSuccess : cudaErrorInvalidValue);
}

cudaError_t cudaHostUnregister(void *pointer) {
  return gtap_cpu_outcome(pointer ? cudaSuccess : cudaErrorInvalidValue);
}

cudaError_t cudaHostGetDevicePointer(void **on_device, void *on_host, unsigned flags IGNORED) {
  REQUIRE(on_device && on_host, cudaErrorInvalidValue);
  *on_device = on_host;
  return cudaSuccess;
}
