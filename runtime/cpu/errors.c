/* CUDA's error state. A call's error is kept for its host thread until read; a failed launch's sticks. */
#include "device.h"

static __thread cudaError_t last_error;
static _Atomic cudaError_t sticky_error;

void gtap_cpu_set_sticky_error(cudaError_t error) {
  sticky_error = error;
  last_error = cudaSuccess;
}

cudaError_t gtap_cpu_outcome(cudaError_t error) {
  if (sticky_error != cudaSuccess) return sticky_error;
  if (error != cudaSuccess) last_error = error;
  return error;
}

cudaError_t cudaPeekAtLastError(void) { return gtap_cpu_outcome(last_error); }

cudaError_t cudaGetLastError(void) {
  const cudaError_t error = cudaPeekAtLastError();
  last_error = cudaSuccess;
  return error;
}

#define DESCRIPTION(name, code, text) {name, #name, text},

/* The last entry serves every code that the others do not. */
static const struct description {
  int code;
  const char *name, *text;
} descriptions[] = {GTAP_CPU_ERRORS(DESCRIPTION){-1, "unrecognized error code", "unrecognized error code"}};

static const struct description *description_of(cudaError_t error) {
  const struct description *found = descriptions;
  while (found->code != (int)error && found->code != -1) found++;
  return found;
}

const char *cudaGetErrorName(cudaError_t error) { return description_of(error)->name; }
const char *cudaGetErrorString(cudaError_t error) { return description_of(error)->text; }
