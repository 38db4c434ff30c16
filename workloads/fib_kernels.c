/* Fibonacci with a kernel of one thread for each task: what fork-join costs with CUDA's own scheduling. */
/* gtapcc flags: -rdc=true */
#include "baselines/baseline.h"
#include "fibonacci/iteration.h"

enum { ON_STREAMS, AS_GRAPH, AS_REPLAYED_GRAPH, FROM_DEVICE };
/* The device runtime must reserve memory for every launch, and n = 25 makes 364,176. */
enum { MAX_N = 25, MAX_STREAMS = 128 };

/* A call of fib. Results lie in preorder: a call's own, its first child's subtree, then its second's. */
typedef struct {
  int n;
  Count *result;
} Call;

static __host__ __device__ size_t calls_within(int n) { return 2 * fib_by_iteration(n + 1) - 1; }

static __host__ __device__ Call first_child(Call call) {
  const Call child = {call.n - 1, call.result + 1};
  return child;
}

static __host__ __device__ Call second_child(Call call) {
  const Call child = {call.n - 2, call.result + 1 + calls_within(call.n - 1)};
  return child;
}

/* Must run after the same kernel of both children. */
__global__ void finish_call(Call call) {
  *call.result = call.n < 2 ? call.n : *first_child(call).result + *second_child(call).result;
}

/* Streams, with an event for each dependency that crosses from one to another */

static struct {
  cudaStream_t streams[MAX_STREAMS];
  int count, last_used;
  cudaEvent_t handover; /* one is enough, since a wait refers to the record that came just before it */
} pool;

static void follow(cudaStream_t follower, cudaStream_t leader) {
  if (follower == leader) return;
  CUDA_CHECK(cudaEventRecord(pool.handover, leader));
  CUDA_CHECK(cudaStreamWaitEvent(follower, pool.handover, 0));
}

/* The first child stays on its parent's stream, and the second takes the next in turn. */
static void submit_call(Call call, cudaStream_t stream) {
  if (call.n >= 2) {
    pool.last_used = (pool.last_used + 1) % pool.count;
    cudaStream_t other = pool.streams[pool.last_used];
    submit_call(first_child(call), stream);
    submit_call(second_child(call), other);
    follow(stream, other);
  }
  finish_call<<<1, 1, 0, stream>>>(call);
}

/* The timer's events are in the default stream, so the work forks from it and joins it again. */
static cudaError_t launch_on_streams(Call root) {
  pool.last_used = 0;
  for (int i = 0; i < pool.count; i++) follow(pool.streams[i], NULL);
  submit_call(root, pool.streams[0]);
  follow(NULL, pool.streams[0]);
  return cudaGetLastError();
}

static void open_pool(void) {
  CUDA_CHECK(cudaEventCreateWithFlags(&pool.handover, cudaEventDisableTiming));
  for (int i = 0; i < pool.count; i++) {
    CUDA_CHECK(cudaStreamCreateWithFlags(&pool.streams[i], cudaStreamNonBlocking));
  }
}

static void close_pool(void) {
  for (int i = 0; i < pool.count; i++) CUDA_CHECK(cudaStreamDestroy(pool.streams[i]));
  CUDA_CHECK(cudaEventDestroy(pool.handover));
}

#ifdef GTAP_BACKEND_CUDA

/* A graph, with a node for each call and an edge from each child */

static cudaGraphNode_t add_call(cudaGraph_t graph, Call call) {
  cudaGraphNode_t node, children[2];
  size_t child_count = 0;
  if (call.n >= 2) {
    children[child_count++] = add_call(graph, first_child(call));
    children[child_count++] = add_call(graph, second_child(call));
  }
  void *arguments[] = {&call};
  cudaKernelNodeParams kernel = {};
  kernel.func = (void *)finish_call;
  kernel.gridDim = kernel.blockDim = dim3(1);
  kernel.kernelParams = arguments;
  CUDA_CHECK(cudaGraphAddKernelNode(&node, graph, child_count ? children : NULL, child_count, &kernel));
  return node;
}

static cudaGraphExec_t build_graph(cudaGraph_t graph, Call root) {
  cudaGraphExec_t executable;
  add_call(graph, root);
  CUDA_CHECK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  return executable;
}

static void time_graph(Call root, bool replay) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CUDA_CHECK(cudaGraphCreate(&graph, 0));
  if (replay) {
    executable = build_graph(graph, root);
    CUDA_CHECK(cudaGraphUpload(executable, NULL));
    CUDA_CHECK(cudaDeviceSynchronize());
    TIME(cudaGraphLaunch(executable, NULL));
  } else {
    TIME(cudaGraphLaunch(executable = build_graph(graph, root), NULL));
  }
  CUDA_CHECK(cudaGraphExecDestroy(executable));
  CUDA_CHECK(cudaGraphDestroy(graph));
}

#endif
#ifdef __CUDACC_RDC__

/* Dynamic parallelism. A tail launch starts once all else that its parent launched has finished. */

static __device__ cudaError_t failed_launch;

__global__ void start_call(Call call) {
  if (call.n < 2) {
    *call.result = call.n;
    return;
  }
  start_call<<<1, 1, 0, cudaStreamFireAndForget>>>(first_child(call));
  start_call<<<1, 1, 0, cudaStreamFireAndForget>>>(second_child(call));
  finish_call<<<1, 1, 0, cudaStreamTailLaunch>>>(call);
  const cudaError_t status = cudaGetLastError();
  if (status != cudaSuccess) failed_launch = status;
}

/* Nothing bounds how many launches are pending at once, except that there are only so many. */
static void reserve_launches(size_t launches) {
  size_t limit = 0;
  CUDA_CHECK(cudaDeviceGetLimit(&limit, cudaLimitDevRuntimePendingLaunchCount));
  if (limit >= launches) return;
  CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, launches));
  CUDA_CHECK(cudaDeviceGetLimit(&limit, cudaLimitDevRuntimePendingLaunchCount));
  require_success(limit >= launches ? cudaSuccess : cudaErrorLaunchPendingCountExceeded,
                  "reserving launches");
}

static void time_from_device(Call root, size_t launches) {
  reserve_launches(launches);
  TIME((start_call<<<1, 1>>>(root), cudaGetLastError()));
  cudaError_t status = cudaSuccess;
  CUDA_CHECK(cudaMemcpyFromSymbol(&status, failed_launch, sizeof status));
  require_success(status, "launching from the device");
}

#endif

void workload(void) {
  DESCRIBE("Baseline for fib: a kernel for each task", 1);
  Call root = {(int)integer_parameter("n", 15, 0, MAX_N, "which Fibonacci number to compute"), NULL};
  const int launch =
      choice_parameter("launch", "streams|graph|replay|device", "how the kernels are launched");
  pool.count = (int)integer_parameter("streams", 4, 1, MAX_STREAMS, "streams that launch=streams uses");
  if (launch != ON_STREAMS && was_given("streams")) refuse_combination("streams is only for launch=streams");
  if (launch == AS_GRAPH || launch == AS_REPLAYED_GRAPH) require_cuda_backend("a CUDA graph");
  if (launch == FROM_DEVICE) require_cuda_backend("dynamic parallelism");
#ifndef __CUDACC_RDC__
  if (launch == FROM_DEVICE) refuse_combination("dynamic parallelism needs a build with -rdc=true");
#endif
  start_baseline();

  /* From the device, a call that forks takes a second kernel for its sum. */
  const size_t calls = calls_within(root.n);
  const size_t launches = launch == FROM_DEVICE ? calls + calls / 2 : calls;
  CUDA_CHECK(cudaMalloc((void **)&root.result, calls * sizeof(Count)));
  open_pool();
  while (next_run()) {
    /* No result is right before its kernel has run, so a sum that runs too early shows. */
    CUDA_CHECK(cudaMemset(root.result, 0x55, calls * sizeof(Count)));
    CUDA_CHECK(cudaDeviceSynchronize());
    if (launch == ON_STREAMS) TIME(launch_on_streams(root));
#ifdef GTAP_BACKEND_CUDA
    if (launch == AS_GRAPH || launch == AS_REPLAYED_GRAPH) time_graph(root, launch == AS_REPLAYED_GRAPH);
#endif
#ifdef __CUDACC_RDC__
    if (launch == FROM_DEVICE) time_from_device(root, launches);
#endif
    Count result = 0;
    CUDA_CHECK(cudaMemcpy(&result, root.result, sizeof result, cudaMemcpyDeviceToHost));
    add_metric("kernels", (double)launches);
    report_result(result, result == fib_by_iteration(root.n));
  }
  close_pool();
  CUDA_CHECK(cudaFree(root.result));
}
