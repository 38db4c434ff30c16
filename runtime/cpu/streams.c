/* Streams and events. All work is done when its call returns, so a stream is only a name, and an event
 * only a time. */
#define _GNU_SOURCE 1
#include <time.h>

#include "device.h"

struct CUevent_st {
  bool keeps_time, recorded;
  struct timespec time;
};

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags IGNORED) {
  return cudaMalloc((void **)stream, 1);
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) {
  return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

static cudaError_t destroy_handle(void *handle) {
  REQUIRE(handle && cudaFree(handle) == cudaSuccess, cudaErrorInvalidResourceHandle);
  return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) { return destroy_handle(stream); }
cudaError_t cudaStreamQuery(cudaStream_t stream IGNORED) { return cudaDeviceSynchronize(); }
cudaError_t cudaStreamSynchronize(cudaStream_t stream IGNORED) { return cudaDeviceSynchronize(); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream IGNORED, cudaEvent_t event, unsigned flags IGNORED) {
  return cudaEventQuery(event);
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) {
  const cudaError_t error = cudaMalloc((void **)event, sizeof(struct CUevent_st));
  if (error == cudaSuccess) **event = (struct CUevent_st){.keeps_time = !(flags & cudaEventDisableTiming)};
  return error;
}

cudaError_t cudaEventCreate(cudaEvent_t *event) { return cudaEventCreateWithFlags(event, cudaEventDefault); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return destroy_handle(event); }
cudaError_t cudaEventQuery(cudaEvent_t event) {
  return gtap_cpu_outcome(event ? cudaSuccess : cudaErrorInvalidResourceHandle);
}
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return cudaEventQuery(event); }

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream IGNORED) {
  REQUIRE(event, cudaErrorInvalidResourceHandle);
  event->recorded = true;
  clock_gettime(CLOCK_MONOTONIC, &event->time);
  return cudaSuccess;
}

static bool has_time(cudaEvent_t event) { return event && event->keeps_time && event->recorded; }

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end) {
  REQUIRE(milliseconds, cudaErrorInvalidValue);
  REQUIRE(has_time(start) && has_time(end), cudaErrorInvalidResourceHandle);
  *milliseconds = (float)((double)(end->time.tv_sec - start->time.tv_sec) * 1e3 +
                          (double)(end->time.tv_nsec - start->time.tv_nsec) / 1e6);
  return cudaSuccess;
}
