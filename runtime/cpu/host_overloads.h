/* The typed forms of the host calls, which CUDA offers to C++. */
#ifndef GTAP_CPU_HOST_OVERLOADS_H
#define GTAP_CPU_HOST_OVERLOADS_H

#include "host_calls.h"

template <class T>
cudaError_t cudaMalloc(T **pointer, size_t bytes) {
  return cudaMalloc((void **)pointer, bytes);
}
template <class T>
cudaError_t cudaMallocAsync(T **pointer, size_t bytes, cudaStream_t) {
  return cudaMalloc(pointer, bytes);
}
template <class T>
cudaError_t cudaMallocManaged(T **pointer, size_t bytes, unsigned = 0) {
  return cudaMalloc(pointer, bytes);
}
template <class T>
cudaError_t cudaMallocHost(T **pointer, size_t bytes, unsigned = 0) {
  return cudaMalloc(pointer, bytes);
}
template <class T>
cudaError_t cudaHostAlloc(T **pointer, size_t bytes, unsigned) {
  return cudaMalloc(pointer, bytes);
}
template <class T>
cudaError_t cudaHostGetDevicePointer(T **on_device, void *on_host, unsigned flags) {
  return cudaHostGetDevicePointer((void **)on_device, on_host, flags);
}

/* A symbol is the variable itself. These take no temporaries, so passing its address does not compile. */

template <class T>
cudaError_t cudaGetSymbolAddress(void **address, T &symbol) {
  *address = (void *)__builtin_addressof(symbol);
  return gtap_cpu_outcome(cudaSuccess);
}
template <class T>
cudaError_t cudaGetSymbolSize(size_t *bytes, T &) {
  *bytes = sizeof(T);
  return gtap_cpu_outcome(cudaSuccess);
}

/* Null, which cudaMemcpy refuses, if the range does not lie within the symbol. */
template <class T>
char *gtap_cpu_symbol_range(T &symbol, size_t offset, size_t bytes) {
  return offset <= sizeof(T) && bytes <= sizeof(T) - offset ? (char *)__builtin_addressof(symbol) + offset
                                                            : nullptr;
}
template <class T>
cudaError_t cudaMemcpyToSymbol(T &symbol, const void *from, size_t bytes, size_t offset = 0,
                               cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpy(gtap_cpu_symbol_range(symbol, offset, bytes), from, bytes, kind);
}
template <class T>
cudaError_t cudaMemcpyFromSymbol(void *to, T &symbol, size_t bytes, size_t offset = 0,
                                 cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpy(to, gtap_cpu_symbol_range(symbol, offset, bytes), bytes, kind);
}
template <class T>
cudaError_t cudaMemcpyToSymbolAsync(T &symbol, const void *from, size_t bytes, size_t offset = 0,
                                    cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t = 0) {
  return cudaMemcpyToSymbol(symbol, from, bytes, offset, kind);
}
template <class T>
cudaError_t cudaMemcpyFromSymbolAsync(void *to, T &symbol, size_t bytes, size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t = 0) {
  return cudaMemcpyFromSymbol(to, symbol, bytes, offset, kind);
}

inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

template <class Kernel>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, Kernel *kernel) {
  return cudaFuncGetAttributes(attributes, (const void *)kernel);
}
template <class Kernel>
cudaError_t cudaFuncSetAttribute(Kernel *kernel, cudaFuncAttribute attribute, int value) {
  return cudaFuncSetAttribute((const void *)kernel, attribute, value);
}
template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel *kernel, int block_size,
                                                          size_t dynamic_shared_bytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, block_size,
                                                       dynamic_shared_bytes);
}

#endif
