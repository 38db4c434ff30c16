/* Fibonacci as it is written for a CPU: plain recursion, and an OpenMP task for each call. */
#include "baselines/baseline.h"
#include "fibonacci/iteration.h"

static Count fib(int n) {
  if (n < 2) return n;
  Count first;
  Count second;
#pragma omp task shared(first)
  first = fib(n - 1);
#pragma omp task shared(second)
  second = fib(n - 2);
#pragma omp taskwait
  return first + second;
}

static cudaError_t compute(int n, Count *result) {
#pragma omp parallel
#pragma omp single
  *result = fib(n);
  return cudaSuccess;
}

void workload(void) {
  DESCRIBE("Baseline for fib on the CPU: plain C, or OpenMP written by hand", 1);
  const int n = (int)integer_parameter("n", 23, 0, 93, "which Fibonacci number to compute");
  require_cpu_backend();
  start_baseline();

  while (next_run()) {
    Count result = 0;
    TIME(compute(n, &result));
    report_result(result, result == fib_by_iteration(n));
  }
}
