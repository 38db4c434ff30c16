/* One worker must start tasks in the serial program's order, give or take a batch. Each leaf is told its
 * place in that order, and takes a ticket. Prints the cases in which a ticket is too far from its place. */
#include <stdio.h>

#include <initializer_list>

#include "gtap.h"

enum { MOST_LEAVES = 12000, DEPTH = 12 };
enum Form { COUNTED, FILTERED, NESTED, STRAIGHT_THEN_COUNTED, FORMS };

static __device__ int next_ticket, tickets[MOST_LEAVES];

#pragma gtap function
__device__ void leaf(int place) {
  if (gtap_rank() == 0) tickets[place] = atomicAdd(&next_ticket, 1);
}

#pragma gtap function
__device__ void flat(int form, int n) {
  if (gtap_rank() != 0) {
  } else if (form == FILTERED) {
    for (int i = 0; i < 3 * n; i++) {
      if (i % 3 != 1) continue;
#pragma gtap task
      leaf(i / 3);
    }
  } else if (form == NESTED) {
    for (int first = 0; first < n; first += 20) {
      const int end = min(first + 20, n);
      for (int i = first; i < end; i++) {
#pragma gtap task
        leaf(i);
      }
    }
  } else {
    int first = 0;
    for (; form == STRAIGHT_THEN_COUNTED && first < n / 2; first++) {
#pragma gtap task
      leaf(first);
    }
    for (int i = first; i < n; i++) {
#pragma gtap task
      leaf(i);
    }
  }
#pragma gtap taskwait
}

#pragma gtap function
__device__ void halves(int first, int n) {
  if (gtap_rank() != 0) return;
  if (n == 1) {
    tickets[first] = atomicAdd(&next_ticket, 1);
    return;
  }
#pragma gtap task
  halves(first, n / 2);
#pragma gtap task
  halves(first + n / 2, n / 2);
}

static __global__ void flat_kernel(int form, int n) {
#pragma gtap entry
  flat(form, n);
}

static __global__ void halves_kernel(int n) {
#pragma gtap entry
  halves(0, n);
}

static bool check(const char *name, int n) {
  static int got[MOST_LEAVES];
  const int zero = 0, batch = GTAP_BLOCK_WORKERS ? 1 : 32;
  int taken = 0, astray = 0;
  if (gtap_synchronize()) return false;
  cudaMemcpyFromSymbol(got, tickets, sizeof got);
  cudaMemcpyFromSymbol(&taken, next_ticket, sizeof taken);
  cudaMemcpyToSymbol(next_ticket, &zero, sizeof zero);
  for (int place = 0; place < n; place++) astray += abs(got[place] - place) >= batch;
  if (astray || taken != n) printf("%s, %d leaves: %d started, %d out of order\n", name, n, taken, astray);
  return true;
}

int main(void) {
  static const char *const names[FORMS] = {"counted", "filtered", "nested", "straight, then counted"};
  gtap_config config = {};
  config.grid_size = 1;
  config.block_size = 32;
  if (gtap_initialize(config)) return 1;
  /* Held, hanging, spilled, and more than a deque holds. */
  for (const int n : {2, 7, 90, 250, 700, (int)MOST_LEAVES})
    for (int form = 0; form < FORMS; form++)
      if ((n < MOST_LEAVES || form == FILTERED) &&
          (gtap_launch(flat_kernel, form, n) || !check(names[form], n)))
        return 1;
  if (gtap_launch(halves_kernel, 1 << DEPTH) || !check("halves", 1 << DEPTH)) return 1;
  puts("done");
  return gtap_finalize() != cudaSuccess;
}
