/* The stand-in for CUDA on the sim, openmp and serial back ends. Device code is host code, device memory
 * is host memory, and a launch has finished when it returns. C files get the host calls only. */
#ifndef GTAP_CPU_CUDA_RUNTIME_H
#define GTAP_CPU_CUDA_RUNTIME_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define __device__
#define __host__
#define __global__
#define __constant__
#define __managed__
#define __grid_constant__
#define __forceinline__ inline
/* Empty, because system headers write __attribute__((__noinline__)). */
#define __noinline__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

/* Each resident block has a host thread of its own. */
#define __shared__ thread_local
/* Follows the declarator of an `extern __shared__` array. */
#define GTAP_CPU_DYNAMIC_SHARED __asm__("gtap_sim_dynamic_shared")

#include "host_calls.h"
#include "simulator.h"
#include "vector_types.h"

#ifdef __cplusplus
#include "device_atomics.h"
#include "device_collectives.h"
#include "device_intrinsics.h"
#include "host_overloads.h"
#include "kernel_call.h"

/* g++ drops GTAP_CPU_DYNAMIC_SHARED inside a template, and the program then fails to link. This form works
 * in any function, if no jump passes it: `T (&x)[] = gtap_cpu_dynamic_shared();`. */
struct gtap_cpu_dynamic_shared {
  template <class Array>
  operator Array &() const {
    return *(Array *)gtap_sim_dynamic_shared;
  }
};
#endif

#endif
