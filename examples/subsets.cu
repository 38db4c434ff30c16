/* Counts the subsets of 1..n whose sum is half the total, rounded down (OEIS A025591), by a search with
 * a task for each choice. usage: subsets [n] */
#include <stdio.h>
#include <stdlib.h>

#include "gtap_thread.cuh"

enum { DEFAULT_N = 16, LARGEST_N = 60 };

/* The subsets of 1..largest that add up to `sum`. */
#pragma gtap function
__device__ long count_subsets(int largest, int sum) {
  if (sum < 0 || sum > largest * (largest + 1) / 2) return 0;
  if (sum == 0) return 1;
  long with_largest, without_largest;
#pragma gtap task
  with_largest = count_subsets(largest - 1, sum - largest);
#pragma gtap task
  without_largest = count_subsets(largest - 1, sum);
#pragma gtap taskwait
  return with_largest + without_largest;
}

__device__ long device_count;

__global__ void search(int n, int sum) {
#pragma gtap entry
  device_count = count_subsets(n, sum);
}

static void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "subsets: %s\n", cudaGetErrorString(status));
  exit(EXIT_FAILURE);
}

static int read_n(const char *text) {
  char *end = NULL;
  const long n = strtol(text, &end, 10);
  if (*end == '\0' && n >= 1 && n <= LARGEST_N) return (int)n;
  fprintf(stderr, "subsets: n is '%s'; give a whole number from 1 to %d\n", text, LARGEST_N);
  exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
  const int n = argc > 1 ? read_n(argv[1]) : DEFAULT_N;
  const int sum = n * (n + 1) / 4;
  long count = 0;
  check(gtap_initialize());
  check(gtap_launch(search, n, sum));
  check(gtap_synchronize());
  check(cudaMemcpyFromSymbol(&count, device_count, sizeof count));
  check(gtap_finalize());
  printf("%ld subsets of 1..%d add up to %d\n", count, n, sum);
  return EXIT_SUCCESS;
}
