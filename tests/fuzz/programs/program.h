/* What every generated program starts with. With SERIAL_ELISION defined, the program is ordinary C++ that
 * ignores its directives. */
#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <initializer_list>

#ifdef SERIAL_ELISION
#include <algorithm>
#define __device__
#define __global__
#define GTAP_NUM_QUEUES 1
#define atomicAdd(address, value) (*(address) += (value))
#define IS_FIRST_THREAD 1
#define gtap_rank() 0
#define gtap_team_size() 1
using std::max, std::min;
#else
#include "gtap_thread.cuh"
#define IS_FIRST_THREAD (blockIdx.x == 0 && threadIdx.x == 0)
#endif

typedef unsigned long long Word;
typedef struct {
  uint32_t narrow;
  Word wide;
} Pair;
/* Too large for a task's record or its arguments. */
typedef struct {
  uint32_t narrow;
  Word wide, padding[9];
} Bulk;

enum { FIVE = 5 };
static const int seven = 7;

/* Sums do not depend on the order of the tasks. */
typedef struct {
  Word tasks, notes, sink, result;
} Totals;
__device__ Totals totals;
__device__ uint32_t constants[4] = {2, 3, 5, 7};

__device__ Word mix(Word first, Word second) {
  const Word product = (first ^ second * 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9 + 1;
  return product ^ product >> 29;
}

__device__ void note(Word value) { atomicAdd(&totals.notes, mix(value, 1)); }

/* A child's fuel. About one child in `odds` is more than a leaf. */
__device__ uint32_t less(uint32_t fuel, Word salt, uint32_t odds) {
  return mix(salt, fuel) % odds ? 0 : fuel - 1;
}

__device__ int count_down(int *number) { return --*number; }

__device__ Pair make_Pair(Word value) {
  const Pair pair = {(uint32_t)value, mix(value, 2)};
  return pair;
}

__device__ Bulk make_Bulk(Word value) {
  const Bulk bulk = {(uint32_t)value, mix(value, 3), {value, 1, 2, 3, 4, 5, 6, 7, ~value}};
  return bulk;
}

__device__ Word fold_Pair(Pair pair) { return mix(pair.narrow, pair.wide); }
__device__ Word fold_Bulk(Bulk bulk) {
  return mix(bulk.narrow + bulk.padding[0], bulk.wide - bulk.padding[8]);
}
__device__ Word fold_array(const uint32_t *array) {
  return mix(mix(array[0], array[1]), mix(array[2], array[3]));
}

__device__ void count_tasks(Word count);

#include "loops.h"
#include "objects.h"

typedef void Kernel(uint32_t fuel);

static void print_run(int kernel, uint32_t fuel, Totals found) {
  printf("%d %u: %llu tasks, %llx %llx %llx %llx\n", kernel, fuel, found.tasks, found.notes, found.sink,
         found.result, fold_reducers());
}

#ifdef SERIAL_ELISION
/* A tree's size cannot be foreseen, so the plain program tries each amount of fuel and abandons large trees.
 */
enum { MOST_FUEL = 30, MOST_TASKS = 6000, ENOUGH_TASKS = 4000 };
static jmp_buf too_large;

void count_tasks(Word count) {
  if ((totals.tasks += count) > MOST_TASKS) longjmp(too_large, 1);
}

static bool finishes(Kernel *kernel, uint32_t fuel) {
  totals = {};
  reset_reducers();
  if (setjmp(too_large)) return false;
  kernel(fuel);
  return true;
}

static int run_kernels(Kernel *const kernels[]) {
  for (int kernel = 0; kernels[kernel]; kernel++) {
    Word tasks = 0;
    for (uint32_t fuel = 0; fuel <= MOST_FUEL && tasks < ENOUGH_TASKS; fuel++) {
      if (!finishes(kernels[kernel], fuel)) continue;
      print_run(kernel, fuel, totals);
      tasks += totals.tasks;
    }
  }
  return 0;
}
#else
__device__ void count_tasks(Word count) { atomicAdd(&totals.tasks, count); }

/* Repeats the runs of the plain program, whose output is on standard input. */
static int run_kernels(Kernel *const kernels[]) {
  int kernel = 0;
  uint32_t fuel = 0;
  if (gtap_initialize()) return 1;
  while (scanf("%d %u:%*[^\n]", &kernel, &fuel) == 2) {
    Totals found = {};
    reset_reducers();
    cudaMemcpyToSymbol(totals, &found, sizeof found);
    if (gtap_launch(kernels[kernel], fuel) || gtap_synchronize()) return 1;
    cudaMemcpyFromSymbol(&found, totals, sizeof found);
    print_run(kernel, fuel, found);
  }
  return 0;
}
#endif
