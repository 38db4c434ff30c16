/* A test program is a list of named cases. It runs the one that its argument names. */
#ifndef SIMULATOR_CASES_H
#define SIMULATOR_CASES_H

#include <stdio.h>

#include <initializer_list>

#include "cpu/cuda_runtime.h"

#define ALL_LANES 0xffffffffu

inline void check(bool holds, const char *condition, int line) {
  if (holds) return;
  printf("line %d, block %u, thread %u: %s is false\n", line, blockIdx.x, threadIdx.x, condition);
  fflush(stdout);
  _Exit(EXIT_FAILURE);
}
#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__, __LINE__)

struct test_case {
  const char *name;
  void (*run)();
};
#define CASE(function) (test_case{#function, function})

/* Prints the name of the CUDA error that the case leaves. */
inline int run_case(const char *name, std::initializer_list<test_case> cases) {
  for (const test_case &candidate : cases) {
    if (strcmp(candidate.name, name) != 0) continue;
    candidate.run();
    puts(cudaGetErrorName(cudaGetLastError()));
    return EXIT_SUCCESS;
  }
  printf("no case is named %s\n", name);
  return EXIT_FAILURE;
}

#endif
