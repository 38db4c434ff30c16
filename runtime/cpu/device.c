/* The device's properties and limits: those of compute capability 9.0, on two multiprocessors. */
#define _GNU_SOURCE 1
#include "device.h"

#include <limits.h>
#include <pthread.h>

enum {
  DEFAULT_SHARED_BYTES = 48 << 10,
  /* A kernel's static shared memory cannot be told from other thread-local data, so all report this. */
  REPORTED_STATIC_SHARED_BYTES = 32 << 10,
  LARGEST_SMALL_BLOCK = 256
};

static const cudaDeviceProp device_properties = {
    .name = "Forklift CPU stand-in",
    .totalConstMem = 64 << 10,
    .sharedMemPerBlock = DEFAULT_SHARED_BYTES,
    .sharedMemPerBlockOptin = MAX_SHARED_BYTES,
    .sharedMemPerMultiprocessor = (size_t)MAX_BLOCKS_PER_MULTIPROCESSOR * MAX_SHARED_BYTES,
    .major = 9,
    .multiProcessorCount = MULTIPROCESSORS,
    .warpSize = WARP_LANES,
    .regsPerBlock = 64 << 10,
    .regsPerMultiprocessor = 64 << 10,
    .maxThreadsPerBlock = MAX_BLOCK_THREADS,
    .maxThreadsPerMultiProcessor = MAX_BLOCKS_PER_MULTIPROCESSOR * MAX_BLOCK_THREADS,
    .maxBlocksPerMultiProcessor = MAX_BLOCKS_PER_MULTIPROCESSOR,
    .maxThreadsDim = {MAX_BLOCK_THREADS, MAX_BLOCK_THREADS, 64},
    .maxGridSize = {INT_MAX, 65535, 65535},
    .canMapHostMemory = 1,
    .unifiedAddressing = 1,
    .managedMemory = 1,
};

/* Kept only to be read back. */
static size_t limits[] = {
    [cudaLimitStackSize] = 1024, [cudaLimitPrintfFifoSize] = 1 << 20, [cudaLimitMallocHeapSize] = 8 << 20};

/* A launch calls its kernel by name and may not know its address, so one kernel's opt-in serves all. */
static _Atomic int dynamic_shared_limit = DEFAULT_SHARED_BYTES;

#ifdef GTAP_BACKEND_OPENMP
/* Tasks nest as deeply on OpenMP's threads as on the first. OMP_STACKSIZE still overrides this. */
__attribute__((constructor)) static void enlarge_thread_stacks(void) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, (size_t)1 << 30);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}
#endif

int gtap_cpu_blocks_per_multiprocessor(unsigned block_threads) {
  if (block_threads > MAX_BLOCK_THREADS) return 0;
  return block_threads > LARGEST_SMALL_BLOCK ? 1 : MAX_BLOCKS_PER_MULTIPROCESSOR;
}

static bool fits(dim3 size, const int most[3]) {
  return size.x && size.y && size.z && size.x <= (unsigned)most[0] && size.y <= (unsigned)most[1] &&
         size.z <= (unsigned)most[2];
}

cudaError_t gtap_cpu_check_configuration(dim3 grid, dim3 block, size_t dynamic_shared_bytes) {
  if (!fits(grid, device_properties.maxGridSize) || !fits(block, device_properties.maxThreadsDim) ||
      block.x * block.y * block.z > MAX_BLOCK_THREADS)
    return cudaErrorInvalidConfiguration;
  return dynamic_shared_bytes > (size_t)dynamic_shared_limit ? cudaErrorInvalidValue : cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int *count) {
  REQUIRE(count, cudaErrorInvalidValue);
  *count = 1;
  return cudaSuccess;
}

cudaError_t cudaGetDevice(int *device) {
  REQUIRE(device, cudaErrorInvalidValue);
  *device = 0;
  return cudaSuccess;
}

cudaError_t cudaSetDevice(int device) {
  return gtap_cpu_outcome(device == 0 ? cudaSuccess : cudaErrorInvalidDevice);
}
cudaError_t cudaSetDeviceFlags(unsigned flags IGNORED) { return gtap_cpu_outcome(cudaSuccess); }
cudaError_t cudaDeviceSynchronize(void) { return gtap_cpu_outcome(cudaSuccess); }

cudaError_t cudaDeviceReset(void) {
  gtap_cpu_free_all();
  gtap_cpu_set_sticky_error(cudaSuccess);
  dynamic_shared_limit = DEFAULT_SHARED_BYTES;
  return cudaSuccess;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int device) {
  REQUIRE(properties, cudaErrorInvalidValue);
  REQUIRE(device == 0, cudaErrorInvalidDevice);
  *properties = device_properties;
  properties->totalGlobalMem = gtap_cpu_memory_bytes();
  return cudaSuccess;
}

#define ATTRIBUTE_CASE(name, code, property) \
  case name: *value = (int)device_properties.property; return cudaSuccess;

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device) {
  REQUIRE(value, cudaErrorInvalidValue);
  REQUIRE(device == 0, cudaErrorInvalidDevice);
  switch (attribute) { GTAP_CPU_ATTRIBUTES(ATTRIBUTE_CASE) }
  return gtap_cpu_outcome(cudaErrorInvalidValue);
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  REQUIRE((unsigned)limit <= cudaLimitMallocHeapSize, cudaErrorInvalidValue);
  REQUIRE(limit != cudaLimitStackSize || value <= THREAD_STACK_BYTES / 2, cudaErrorInvalidValue);
  limits[limit] = value;
  return cudaSuccess;
}

cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit) {
  REQUIRE(value && (unsigned)limit <= cudaLimitMallocHeapSize, cudaErrorInvalidValue);
  *value = limits[limit];
  return cudaSuccess;
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *kernel) {
  REQUIRE(attributes, cudaErrorInvalidValue);
  REQUIRE(kernel, cudaErrorInvalidDeviceFunction);
  *attributes = (cudaFuncAttributes){
      .sharedSizeBytes = REPORTED_STATIC_SHARED_BYTES,
      .maxThreadsPerBlock = MAX_BLOCK_THREADS,
      .maxDynamicSharedSizeBytes = DEFAULT_SHARED_BYTES - REPORTED_STATIC_SHARED_BYTES,
  };
  return cudaSuccess;
}

cudaError_t cudaFuncSetAttribute(const void *kernel, cudaFuncAttribute attribute, int value) {
  REQUIRE(kernel, cudaErrorInvalidDeviceFunction);
  if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
  REQUIRE(value >= 0 && value <= MAX_SHARED_BYTES, cudaErrorInvalidValue);
  if (value > dynamic_shared_limit) dynamic_shared_limit = value;
  return cudaSuccess;
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel, int block_size,
                                                          size_t dynamic_shared_bytes) {
  REQUIRE(blocks && block_size > 0, cudaErrorInvalidValue);
  REQUIRE(kernel, cudaErrorInvalidDeviceFunction);
  *blocks =
      dynamic_shared_bytes > MAX_SHARED_BYTES ? 0 : gtap_cpu_blocks_per_multiprocessor((unsigned)block_size);
  return cudaSuccess;
}
