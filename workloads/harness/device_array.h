/* Device memory for a workload's input. A failure ends the program with an `error` row. */
#ifndef FORKLIFT_DEVICE_ARRAY_H
#define FORKLIFT_DEVICE_ARRAY_H

#include "workload.h"

/* Holds `contents`, unless that is NULL. Never empty, so that no library is handed a null pointer. */
static inline void *device_array(const void *contents, size_t bytes) {
  void *array = NULL;
  CUDA_CHECK(cudaMalloc(&array, bytes + sizeof(double)));
  if (contents && bytes) CUDA_CHECK(cudaMemcpy(array, contents, bytes, cudaMemcpyHostToDevice));
  return array;
}

#endif
