/* Counts the primes below n. Replace the task, its check and the parameters with your own;
 * docs/workloads.md explains each call. This one source serves every back end, mode and scheduler. */
#include "../../workloads/harness/workload.h"

/* With --epaq on, tasks that run the same code share a queue. */
enum { SPLITTING_QUEUE, LEAF_QUEUE, QUEUE_COUNT };

static __constant__ int leaf_size;

DEVICE_INLINE bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; divisor++) {
    if (number % divisor == 0) return false;
  }
  return number >= 2;
}

/* A task's team is one thread in thread mode, and a whole block in block mode. */
DEVICE_INLINE Count count_together(int first, int end) {
  Count primes = 0;
  for (int number = first + (int)gtap_rank(); number < end; number += (int)gtap_team_size()) {
    primes += is_prime(number);
  }
  return team_sum(primes);
}

DEVICE_INLINE int queue_for(int size) { return size <= leaf_size ? LEAF_QUEUE : SPLITTING_QUEUE; }

#pragma gtap function
__device__ Count count_primes(int first, int end) {
  if (end - first <= leaf_size) return count_together(first, end);
  Count primes = 0;
  if (is_leader()) {
    const int middle = first + (end - first) / 2;
#pragma gtap task queue(queue_for(middle - first))
    primes += count_primes(first, middle);
#pragma gtap task queue(queue_for(end - middle))
    primes += count_primes(middle, end);
  }
#pragma gtap taskwait
  return primes;
}

__global__ void primes_kernel(int n) {
#pragma gtap entry
  answer = count_primes(0, n);
}

/* The check uses another method than the tasks do, so that one mistake cannot be in both. */
static Count count_by_sieve(int n) {
  bool *composite = (bool *)resize_host_memory(NULL, n);
  memset(composite, 0, n);
  Count primes = 0;
  for (long long number = 2; number < n; number++) {
    if (composite[number]) continue;
    primes++;
    for (long long multiple = number * number; multiple < n; multiple += number) composite[multiple] = true;
  }
  free(composite);
  return primes;
}

void workload(void) {
  DESCRIBE("Counts the primes below n by trial division", QUEUE_COUNT);
  const int n = (int)integer_parameter("n", 10000, 1, 1000000000, "count the primes below this number");
  const int cutoff = (int)integer_parameter("cutoff", 64, 1, 1000000000, "most numbers that one task tests");
  start_workload();

  SET_ON_DEVICE(leaf_size, cutoff);
  const Count expected = count_by_sieve(n);
  while (next_run()) {
    TIME(gtap_launch(primes_kernel, n));
    const Count primes = fetch_answer();
    /* Metrics go into the row, and a figure draws one with `y = NAME`. A rate is divided by the time. */
    add_metric("prime_fraction", (double)primes / n);
    add_rate("numbers_per_second", n);
    report_result(primes, primes == expected);
  }
}
