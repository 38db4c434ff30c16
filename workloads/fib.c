/* Fibonacci numbers by double recursion. A task does one addition, so this measures spawns and joins. */
#include "fibonacci/iteration.h"
#include "harness/workload.h"

enum { RECURSIVE_QUEUE, LEAF_QUEUE, CONTINUATION_QUEUE, QUEUE_COUNT };

static __constant__ int least_forking_n;

/* Makes every call of the recursion without a call stack. The calls still to be made have distinct
 * arguments and the smallest is next, so one bit for each argument holds them all. */
DEVICE_INLINE Count fib_serially(int n) {
  Count sum = 0;
  for (uint64_t pending = 1ULL << n; pending;) {
    const uint64_t call = pending & -pending;
    pending ^= call;
    if (call < 1 << 2) {
      sum += call >> 1;
    } else {
      pending |= call >> 1 | call >> 2;
    }
  }
  return sum;
}

/* The team divides at each call, roughly as the work does, until each thread has a call to itself. */
DEVICE_INLINE Count fib_together(int n) {
  unsigned rank = gtap_rank();
  for (unsigned threads = gtap_team_size(); threads > 1 && n >= 2;) {
    const unsigned on_first_call = threads * 5 / 8;
    if (rank < on_first_call) {
      threads = on_first_call;
      n -= 1;
    } else {
      threads -= on_first_call;
      rank -= on_first_call;
      n -= 2;
    }
  }
  return team_sum(rank == 0 ? fib_serially(n) : 0);
}

DEVICE_INLINE int queue_for(int n) { return n < least_forking_n ? LEAF_QUEUE : RECURSIVE_QUEUE; }

#pragma gtap function
__device__ Count fib(int n) {
  if (n < 2) return n;
  Count first;
  Count second;
  if (is_leader()) {
#pragma gtap task
    first = fib(n - 1);
#pragma gtap task
    second = fib(n - 2);
  }
#pragma gtap taskwait
  return is_leader() ? first + second : 0;
}

/* A cutoff and queues cost about as much as the rest of a call on a CPU, so only runs that have one pay. */
#pragma gtap function
__device__ Count fib_to_cutoff(int n) {
  if (n < 2) return n;
  if (n < least_forking_n) return fib_together(n);
  Count first;
  Count second;
  if (is_leader()) {
#pragma gtap task queue(queue_for(n - 1))
    first = fib_to_cutoff(n - 1);
#pragma gtap task queue(queue_for(n - 2))
    second = fib_to_cutoff(n - 2);
  }
#pragma gtap taskwait queue(CONTINUATION_QUEUE)
  return is_leader() ? first + second : 0;
}

/* What a call that spawns nothing adds to a count, from one thread of the team. */
DEVICE_INLINE Count leaf_share(int n) {
  const Count value = n < 2 ? (unsigned)n : fib_together(n);
  return is_leader() ? value : 0;
}

#pragma gtap function
__device__ void tally(int n) {
  if (n < least_forking_n) {
    add_to_answer(leaf_share(n));
  } else if (is_leader()) {
#pragma gtap task queue(queue_for(n - 1))
    tally(n - 1);
#pragma gtap task queue(queue_for(n - 2))
    tally(n - 2);
  }
}

#pragma gtap function
__device__ Count fib_by_loop(int n) {
  if (n < 2) return n;
  if (n < least_forking_n) return fib_together(n);
  Count sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 1; i <= 2; i++) {
#pragma gtap task queue(queue_for(n - i))
    sum += fib_by_loop(n - i);
  }
  return sum;
}

#pragma gtap reducer(+)
static __device__ Count leaf_sum;

#pragma gtap function
__device__ void tally_by_loop(int n) {
  if (n < 2) {
    if (is_leader()) leaf_sum += n;
    return;
  }
#pragma gtap taskloop nogroup
  for (int i = 1; i <= 2; i++) {
#pragma gtap task
    tally_by_loop(n - i);
  }
}

/* A leaf that may be long, or names a queue, has to be a task, so this is the slower without a cutoff. */
#pragma gtap function
__device__ void tally_to_cutoff(int n) {
  if (n < least_forking_n) {
    leaf_sum += leaf_share(n);
    return;
  }
#pragma gtap taskloop nogroup
  for (int i = 1; i <= 2; i++) {
#pragma gtap task queue(queue_for(n - i))
    tally_to_cutoff(n - i);
  }
}

__global__ void fib_kernel(int n) {
#pragma gtap entry
  answer = fib(n);
}

__global__ void fib_cutoff_kernel(int n) {
#pragma gtap entry
  answer = fib_to_cutoff(n);
}

__global__ void ANY_BLOCK_SIZE tally_kernel(int n) {
#pragma gtap entry
  tally(n);
}

__global__ void fib_loop_kernel(int n) {
#pragma gtap entry
  answer = fib_by_loop(n);
}

__global__ void ANY_BLOCK_SIZE tally_loop_kernel(int n) {
#pragma gtap entry
  tally_by_loop(n);
}

__global__ void ANY_BLOCK_SIZE tally_cutoff_kernel(int n) {
#pragma gtap entry
  tally_to_cutoff(n);
}

static cudaError_t launch(bool by_loop, bool join, int n, int cutoff) {
  const bool is_plain = cutoff == NONE && !invocation.epaq;
  if (!by_loop) return gtap_launch(!join ? tally_kernel : is_plain ? fib_kernel : fib_cutoff_kernel, n);
  return gtap_launch(join ? fib_loop_kernel : cutoff == NONE ? tally_loop_kernel : tally_cutoff_kernel, n);
}

void workload(void) {
  DESCRIBE(
      "Fibonacci by double recursion: the cost of a spawn and a join. Below a cutoff, a bit set replaces the "
      "call stack",
      QUEUE_COUNT);
  const int n = (int)integer_parameter("n", 23, 0, 93, "which Fibonacci number to compute");
  const int cutoff = (int)integer_parameter("cutoff", NONE, 0, 64, "calls below it recurse without tasks");
  const bool join = join_parameter();
  const bool by_loop = style_parameter();
  start_workload();

  const int least_forking = cutoff > 2 ? cutoff : 2;
  SET_ON_DEVICE(least_forking_n, least_forking);
  while (next_run()) {
    Count result = 0;
    SET_ON_DEVICE(leaf_sum, result);
    TIME(launch(by_loop, join, n, cutoff));
    GET_FROM_DEVICE(result, leaf_sum);
    result += fetch_answer();
    report_result(result, result == fib_by_iteration(n));
  }
}
