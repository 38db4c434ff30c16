/* The host API of the back ends that have workers. Each call prints the cause of its own failure. */
#ifndef GTAP_HOST_H
#define GTAP_HOST_H

#include "contract.h"
#include "memory_plan.h"

typedef struct gtap_geometry {
  const void *kernel;
  int grid_size;
  size_t dynamic_shared_bytes;
} gtap_geometry;

static struct {
  gtap_settings settings;
  gtap_memory_plan plan;
  char *memory;
  int multiprocessors;
  gtap_geometry last_launch;
  cudaError_t refused_launch; /* for gtap_synchronize, if the caller ignored it */
  bool reports_at_exit;
} gtap_host;

/* A page of its own, which the device writes to. */
static struct { alignas(4096) gtap_failure failure; } gtap_mailbox;

static inline cudaError_t gtap_report_cuda(cudaError_t error, const char *action) {
  if (error == cudaSuccess) return error;
  const char *remedy = gtap_machine_remedy(error);
  if (error == cudaErrorMemoryAllocation) remedy = "; lower GTAP_MEMORY_BUDGET or max_task_memory_bytes";
  if (error == cudaErrorLaunchOutOfResources)
    remedy = "; use smaller blocks, or give the kernel __launch_bounds__";
  fprintf(stderr, "gtap: cannot %s: %s%s\n", action, cudaGetErrorString(error), remedy);
  return error;
}

#define GTAP_TRY(call, action)                                     \
  do {                                                             \
    const cudaError_t gtap_error = gtap_report_cuda(call, action); \
    if (gtap_error != cudaSuccess) return gtap_error;              \
  } while (0)

#if GTAP_PROFILING
#include "profile_host.h"
#endif

static inline cudaError_t gtap_report_overflow(void) {
  fprintf(stderr,
          "gtap: out of task memory; raise GTAP_MEMORY_BUDGET or max_task_memory_bytes above %zu bytes\n",
          gtap_host.settings.budget);
  return cudaErrorMemoryAllocation;
}

/* Prints what a worker left in the mailbox, once. */
static inline cudaError_t gtap_report_failure(void) {
  const gtap_failure failure = gtap_mailbox.failure;
  gtap_mailbox.failure.kind = GTAP_NO_FAILURE;
  const long long detail = failure.detail;
  switch ((gtap_failure_kind)failure.kind) {
    case GTAP_NO_FAILURE: return cudaSuccess;
    case GTAP_OUT_OF_MEMORY: return gtap_report_overflow();
    case GTAP_BAD_QUEUE:
      fprintf(stderr, "gtap: queue index %lld is out of range; use 0 to %d, or raise GTAP_NUM_QUEUES\n",
              detail, gtap_host.settings.queues - 1);
      break;
    case GTAP_DIFFERENT_WAITS:
      fprintf(stderr,
              "gtap: the threads of a block ended up at different waits; all must reach the same taskwait, "
              "or all return\n");
      break;
    case GTAP_NOT_RESET:
      fprintf(
          stderr,
          "gtap: a second entry with no reset; call gtap_reset() between launches, or use gtap_launch()\n");
      break;
    case GTAP_BAD_BLOCK_SIZE:
      fprintf(stderr, "gtap: the block size is %lld; use a multiple of 32 from 32 to 1024\n", detail);
      break;
  }
  return cudaErrorLaunchFailure;
}

static inline void gtap_report_at_exit(void) { gtap_report_failure(); }

static inline cudaError_t gtap_require_initialized(const char *call) {
  if (gtap_host.memory) return cudaSuccess;
  fprintf(stderr, "gtap: call gtap_initialize() before %s()\n", call);
  return cudaErrorInitializationError;
}

static inline cudaError_t gtap_synchronize(void) {
  const cudaError_t launch = cudaGetLastError(), run = cudaDeviceSynchronize(),
                    failure = gtap_report_failure();
  const cudaError_t refused = gtap_host.refused_launch;
  gtap_host.refused_launch = cudaSuccess;
  if (failure != cudaSuccess) return failure;
  if (refused != cudaSuccess) return refused;
  return run != cudaSuccess ? gtap_report_cuda(run, "finish the run") : gtap_report_cuda(launch, "launch");
}

static inline cudaError_t gtap_clear_control(void) {
  return gtap_report_cuda(
      cudaMemsetAsync(gtap_host.memory, 0, gtap_host.plan.deque_slots, gtap_host.settings.stream), "reset");
}

/* Waits on both sides, since the launches before and after may use any stream. */
static inline cudaError_t gtap_reset(void) {
  cudaError_t error = gtap_require_initialized("gtap_reset");
  if (error == cudaSuccess) error = gtap_synchronize();
  if (error == cudaSuccess) error = gtap_clear_control();
  return error == cudaSuccess ? gtap_synchronize() : error;
}

static inline cudaError_t gtap_finalize(void) {
  if (!gtap_host.memory) return cudaSuccess;
  const cudaError_t run = gtap_synchronize();
  char *const memory = gtap_host.memory;
  gtap_host.memory = NULL;
  if (run != cudaSuccess) return run;
  const gtap_device_state none = {};
  GTAP_TRY(cudaMemcpyToSymbol(gtap_state, &none, sizeof none), "finalize");
  GTAP_TRY(cudaHostUnregister(&gtap_mailbox), "finalize");
#if GTAP_PROFILING
  if (const cudaError_t error = gtap_close_profile()) return error;
#endif
  return gtap_report_cuda(cudaFree(memory), "finalize");
}

static inline cudaError_t gtap_initialize(const gtap_config &config, size_t *bytes) {
  cudaError_t error = gtap_validate_config(config);
  if (error == cudaSuccess) error = gtap_finalize();
  if (error != cudaSuccess) return error;
  gtap_host.settings = gtap_settings_of(config);
  gtap_host.last_launch.kernel = NULL;

  int device = 0, threads_each = 0;
  GTAP_TRY(cudaGetDevice(&device), "find a GPU");
  GTAP_TRY(cudaDeviceGetAttribute(&gtap_host.multiprocessors, cudaDevAttrMultiProcessorCount, device),
           "find a GPU");
  GTAP_TRY(cudaDeviceGetAttribute(&threads_each, cudaDevAttrMaxThreadsPerMultiProcessor, device),
           "find a GPU");
  gtap_device_state state = {};
  if (!gtap_plan_memory(&gtap_host.settings, (size_t)gtap_host.multiprocessors * threads_each, &state,
                        &gtap_host.plan))
    return gtap_report_overflow();

  char *memory = NULL;
  GTAP_TRY(cudaMalloc((void **)&memory, gtap_host.settings.budget), "allocate task memory");
  size_t taken = gtap_host.settings.budget;
#if GTAP_PROFILING
  error = gtap_open_profile(state.workers, gtap_host.settings.profile_capacity, &taken);
  if (error != cudaSuccess) {
    cudaFree(memory);
    return error;
  }
#endif
  gtap_place_memory(&state, &gtap_host.plan, memory);
  GTAP_TRY(cudaMemset(memory, 0, gtap_host.plan.magazines), "initialize");
  GTAP_TRY(cudaHostRegister(&gtap_mailbox, sizeof gtap_mailbox, cudaHostRegisterMapped), "initialize");
  GTAP_TRY(cudaHostGetDevicePointer((void **)&state.failure, &gtap_mailbox, 0), "initialize");
  GTAP_TRY(cudaMemcpyToSymbol(gtap_state, &state, sizeof state), "load the program");
  GTAP_TRY(cudaDeviceSynchronize(), "initialize");
  gtap_host.memory = memory;
  if (!gtap_host.reports_at_exit) gtap_host.reports_at_exit = atexit(gtap_report_at_exit) == 0;
  if (bytes) *bytes = taken;
  return cudaSuccess;
}

/* The most task memory that the last launch had in use: the workers' state and queues, and the pool up to
 * its high-water mark. Returns 0 on an error. */
static inline size_t gtap_memory_used(void) {
  gtap_control control;
  if (!gtap_host.memory ||
      cudaMemcpy(&control, gtap_host.memory, sizeof control, cudaMemcpyDeviceToHost) != cudaSuccess)
    return 0;
  return gtap_at_most(gtap_host.plan.pool + control.units_taken * gtap_host.plan.unit_bytes,
                      gtap_host.settings.budget);
}

/* Dynamic shared memory for the warps of a block that its static memory has no room for. The kernel's
 * entry is taken to be the largest that its static memory could hold; workers check what they really get. */
static inline size_t gtap_extra_worker_bytes(size_t static_bytes, size_t limit) {
  uint32_t count = 0, largest = 0;
  size_t extra = 0;
  const gtap_shape *const shapes = gtap_entry_shapes(&count);
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t own = gtap_static_bytes(shapes[i]);
    if (own > static_bytes || own < largest) continue;
    const uint32_t each = gtap_worker_bytes(
        shapes[i], gtap_stacks_within(shapes[i], gtap_host.settings.queues, (uint32_t)limit));
    const size_t warps = gtap_host.settings.block_size / GTAP_WARP;
    const size_t wanted = gtap_at_most(warps - gtap_at_most(own / each, warps), limit / each) * each;
    if (own > largest || wanted > extra) extra = wanted;
    largest = own;
  }
  return extra;
}

static inline cudaError_t gtap_fit_geometry(const void *kernel, gtap_geometry *geometry) {
  const gtap_settings *const settings = &gtap_host.settings;
  cudaFuncAttributes attributes;
  int device = 0, shared_limit = 0, blocks_each = 0;
  GTAP_TRY(cudaFuncGetAttributes(&attributes, kernel), "load the kernel");
  GTAP_TRY(cudaGetDevice(&device), "find a GPU");
  GTAP_TRY(cudaDeviceGetAttribute(&shared_limit, cudaDevAttrMaxSharedMemoryPerBlockOptin, device),
           "find a GPU");
  if (settings->block_size > attributes.maxThreadsPerBlock)
    return gtap_report_cuda(cudaErrorLaunchOutOfResources, "launch");
  const size_t bytes =
      GTAP_BLOCK_WORKERS
          ? settings->dynamic_shared_bytes
          : gtap_extra_worker_bytes(attributes.sharedSizeBytes, shared_limit - attributes.sharedSizeBytes);
  if (bytes > (size_t)attributes.maxDynamicSharedSizeBytes)
    GTAP_TRY(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, (int)bytes),
             "reserve the dynamic shared memory");
  GTAP_TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_each, kernel, settings->block_size, bytes),
           "size the grid");
  geometry->kernel = kernel;
  geometry->grid_size = settings->grid_size ? settings->grid_size : blocks_each * gtap_host.multiprocessors;
  geometry->dynamic_shared_bytes = bytes;
  return cudaSuccess;
}

template <class... Parameters>
static inline cudaError_t gtap_launch(void (*kernel)(Parameters...),
                                      gtap_as_declared<Parameters>... arguments) {
  gtap_geometry *const geometry = &gtap_host.last_launch;
  cudaError_t error = gtap_require_initialized("gtap_launch");
  if (error == cudaSuccess && geometry->kernel != (const void *)kernel)
    error = gtap_fit_geometry((const void *)kernel, geometry);
  if (error == cudaSuccess) error = gtap_clear_control();
  if (error != cudaSuccess) return gtap_host.refused_launch = error;
  void *addresses[] = {(void *)&arguments..., NULL};
  return gtap_report_cuda(
      cudaLaunchKernel(kernel, dim3(geometry->grid_size), dim3(gtap_host.settings.block_size), addresses,
                       geometry->dynamic_shared_bytes, gtap_host.settings.stream),
      "launch");
}

#if GTAP_PROFILING
static inline cudaError_t gtap_visualize_profile(const char *name) {
  cudaError_t error = gtap_require_initialized("gtap_visualize_profile");
  if (error == cudaSuccess) error = gtap_synchronize();
  return error == cudaSuccess ? gtap_save_profile(name) : error;
}
#endif

#endif
