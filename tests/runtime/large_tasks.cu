/* The largest worker: arguments fill a task, live variables overflow a frame, and a turn has many children.
 */
#include <stdio.h>

#include "gtap_thread.cuh"

struct arguments {
  int word[GTAP_MAX_ARGUMENT_WORDS];
};

#pragma gtap function
__device__ int first_of(arguments given) { return given.word[0]; }

#pragma gtap function
__device__ int sum_below(int n) {
  const long long a = n, b = a * n, c = b * n, d = c * n, e = d * n, f = e * n, g = f * n, h = n + 1,
                  k = n + 2;
  int sum = 0;
  for (int i = 0; i < n; i++) {
#pragma gtap task
    sum += first_of(arguments{{i}});
  }
#pragma gtap taskwait
  return a * b * c == f && d + e < g && h < k ? sum : 0;
}

__device__ int answer;
__global__ void root(int n) {
#pragma gtap entry
  answer = sum_below(n);
}

int main(void) {
  if (gtap_initialize()) return 1;
  root<<<2, 32>>>(400);
  if (gtap_synchronize()) return 1;
  printf("%d\n", answer);
  return 0;
}
