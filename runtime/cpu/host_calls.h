/* CUDA's host calls, as C sees them. Constants have CUDA's values. */
#ifndef GTAP_CPU_HOST_CALLS_H
#define GTAP_CPU_HOST_CALLS_H

#include <stddef.h>

#include "vector_types.h"

#ifdef __cplusplus
#define GTAP_CPU_DEFAULT(value) = value
extern "C" {
#else
#define GTAP_CPU_DEFAULT(value)
#endif

#define GTAP_CPU_ERRORS(X)                                                               \
  X(cudaSuccess, 0, "no error")                                                          \
  X(cudaErrorInvalidValue, 1, "invalid argument")                                        \
  X(cudaErrorMemoryAllocation, 2, "out of memory")                                       \
  X(cudaErrorInitializationError, 3, "initialization error")                             \
  X(cudaErrorInvalidConfiguration, 9, "invalid configuration argument")                  \
  X(cudaErrorInvalidSymbol, 13, "invalid device symbol")                                 \
  X(cudaErrorInvalidDevicePointer, 17, "invalid device pointer")                         \
  X(cudaErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")            \
  X(cudaErrorStubLibrary, 34, "CUDA driver is a stub library")                           \
  X(cudaErrorInsufficientDriver, 35, "CUDA driver version is insufficient")              \
  X(cudaErrorInvalidDeviceFunction, 98, "invalid device function")                       \
  X(cudaErrorNoDevice, 100, "no CUDA-capable device is detected")                        \
  X(cudaErrorInvalidDevice, 101, "invalid device ordinal")                               \
  X(cudaErrorInvalidKernelImage, 200, "device kernel image is invalid")                  \
  X(cudaErrorNoKernelImageForDevice, 209, "no kernel image is available for the device") \
  X(cudaErrorInvalidPtx, 218, "a PTX JIT compilation failed")                            \
  X(cudaErrorUnsupportedPtxVersion, 222, "unsupported PTX version")                      \
  X(cudaErrorInvalidResourceHandle, 400, "invalid resource handle")                      \
  X(cudaErrorSymbolNotFound, 500, "named symbol not found")                              \
  X(cudaErrorNotReady, 600, "device not ready")                                          \
  X(cudaErrorIllegalAddress, 700, "an illegal memory access was encountered")            \
  X(cudaErrorLaunchOutOfResources, 701, "too many resources requested for launch")       \
  X(cudaErrorLaunchTimeout, 702, "the launch timed out and was terminated")              \
  X(cudaErrorAssert, 710, "device-side assert triggered")                                \
  X(cudaErrorLaunchFailure, 719, "unspecified launch failure")                           \
  X(cudaErrorNotSupported, 801, "operation not supported")                               \
  X(cudaErrorUnknown, 999, "unknown error")

#define GTAP_CPU_ERROR_ENUMERATOR(name, code, text) name = (code),
typedef enum cudaError { GTAP_CPU_ERRORS(GTAP_CPU_ERROR_ENUMERATOR) } cudaError_t;

cudaError_t cudaGetLastError(void);
cudaError_t cudaPeekAtLastError(void);
const char *cudaGetErrorName(cudaError_t error);
const char *cudaGetErrorString(cudaError_t error);

/* Streams and events */

typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
enum { cudaStreamDefault, cudaStreamNonBlocking };
enum { cudaEventDefault, cudaEventBlockingSync, cudaEventDisableTiming };

cudaError_t cudaStreamCreate(cudaStream_t *stream);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamQuery(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags GTAP_CPU_DEFAULT(0));
cudaError_t cudaEventCreate(cudaEvent_t *event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream GTAP_CPU_DEFAULT(0));
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end);

/* Memory */

typedef enum cudaMemcpyKind {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault
} cudaMemcpyKind;
enum { cudaMemAttachGlobal = 1, cudaMemAttachHost };
enum { cudaHostAllocDefault, cudaHostAllocPortable, cudaHostAllocMapped, cudaHostAllocWriteCombined = 4 };
enum { cudaHostRegisterDefault, cudaHostRegisterPortable, cudaHostRegisterMapped };

cudaError_t cudaMalloc(void **pointer, size_t bytes);
cudaError_t cudaMallocAsync(void **pointer, size_t bytes, cudaStream_t stream);
cudaError_t cudaMallocManaged(void **pointer, size_t bytes,
                              unsigned flags GTAP_CPU_DEFAULT(cudaMemAttachGlobal));
cudaError_t cudaMallocHost(void **pointer, size_t bytes);
cudaError_t cudaHostAlloc(void **pointer, size_t bytes, unsigned flags);
cudaError_t cudaFree(void *pointer);
cudaError_t cudaFreeAsync(void *pointer, cudaStream_t stream);
cudaError_t cudaFreeHost(void *pointer);
cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes);
cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind);
cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream GTAP_CPU_DEFAULT(0));
cudaError_t cudaMemset(void *to, int byte, size_t bytes);
cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream GTAP_CPU_DEFAULT(0));
cudaError_t cudaHostRegister(void *pointer, size_t bytes, unsigned flags);
cudaError_t cudaHostUnregister(void *pointer);
cudaError_t cudaHostGetDevicePointer(void **on_device, void *on_host, unsigned flags);

/* The device and its kernels */

typedef struct cudaDeviceProp {
  char name[256];
  size_t totalGlobalMem, totalConstMem;
  size_t sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
  int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor;
  int maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor;
  int maxThreadsDim[3], maxGridSize[3];
  int l2CacheSize, memoryBusWidth;
  int canMapHostMemory, unifiedAddressing, managedMemory, concurrentKernels, cooperativeLaunch;
} cudaDeviceProp;

/* Each attribute with the property that it reads. */
#define GTAP_CPU_ATTRIBUTES(X)                                                   \
  X(cudaDevAttrMaxThreadsPerBlock, 1, maxThreadsPerBlock)                        \
  X(cudaDevAttrMaxBlockDimX, 2, maxThreadsDim[0])                                \
  X(cudaDevAttrMaxBlockDimY, 3, maxThreadsDim[1])                                \
  X(cudaDevAttrMaxBlockDimZ, 4, maxThreadsDim[2])                                \
  X(cudaDevAttrMaxGridDimX, 5, maxGridSize[0])                                   \
  X(cudaDevAttrMaxGridDimY, 6, maxGridSize[1])                                   \
  X(cudaDevAttrMaxGridDimZ, 7, maxGridSize[2])                                   \
  X(cudaDevAttrMaxSharedMemoryPerBlock, 8, sharedMemPerBlock)                    \
  X(cudaDevAttrWarpSize, 10, warpSize)                                           \
  X(cudaDevAttrMaxRegistersPerBlock, 12, regsPerBlock)                           \
  X(cudaDevAttrMultiProcessorCount, 16, multiProcessorCount)                     \
  X(cudaDevAttrL2CacheSize, 38, l2CacheSize)                                     \
  X(cudaDevAttrMaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor)     \
  X(cudaDevAttrComputeCapabilityMajor, 75, major)                                \
  X(cudaDevAttrComputeCapabilityMinor, 76, minor)                                \
  X(cudaDevAttrMaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor) \
  X(cudaDevAttrManagedMemory, 83, managedMemory)                                 \
  X(cudaDevAttrCooperativeLaunch, 95, cooperativeLaunch)                         \
  X(cudaDevAttrMaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin)         \
  X(cudaDevAttrMaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor)

#define GTAP_CPU_ATTRIBUTE_ENUMERATOR(name, code, property) name = (code),
typedef enum cudaDeviceAttr { GTAP_CPU_ATTRIBUTES(GTAP_CPU_ATTRIBUTE_ENUMERATOR) } cudaDeviceAttr;

typedef enum cudaLimit { cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize } cudaLimit;
enum {
  cudaDeviceScheduleAuto,
  cudaDeviceScheduleSpin,
  cudaDeviceScheduleYield,
  cudaDeviceScheduleBlockingSync = 4,
  cudaDeviceMapHost = 8
};

typedef struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, maxDynamicSharedSizeBytes, preferredShmemCarveout;
} cudaFuncAttributes;

typedef enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout
} cudaFuncAttribute;

cudaError_t cudaGetDeviceCount(int *count);
cudaError_t cudaGetDevice(int *device);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaSetDeviceFlags(unsigned flags);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int device);
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device);
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);
cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit);
cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *kernel);
cudaError_t cudaFuncSetAttribute(const void *kernel, cudaFuncAttribute attribute, int value);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel, int block_size,
                                                          size_t dynamic_shared_bytes);

/* Not CUDA's: what the C++ overloads are built on. */

/* Records and returns the outcome of a call: a failed launch's error if there was one, else `error`. */
cudaError_t gtap_cpu_outcome(cudaError_t error);
/* Runs body(context) once for each thread of the grid. */
cudaError_t gtap_cpu_launch(dim3 grid, dim3 block, size_t dynamic_shared_bytes, void (*body)(const void *),
                            const void *context);

#ifdef __cplusplus
}
#endif

#endif
