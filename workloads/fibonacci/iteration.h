/* The Fibonacci numbers that the recursive programs are checked against. */
#ifndef FORKLIFT_FIBONACCI_ITERATION_H
#define FORKLIFT_FIBONACCI_ITERATION_H

#include "../harness/workload.h"

static inline __host__ __device__ Count fib_by_iteration(int n) {
  Count previous = 1;
  Count current = 0;
  for (int i = 0; i < n; i++) {
    const Count next = previous + current;
    previous = current;
    current = next;
  }
  return current;
}

#endif
