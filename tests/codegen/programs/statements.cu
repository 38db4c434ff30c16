// Waits and spawns in every nesting.
#include "check.h"

#pragma gtap function
__device__ int loops(int n) {
  int total = 0, part = 0;
  for (int i = 0, step = 1; i < n; i += step)
    for (long j = i; j >= 0; j--) {
      if (j == 2) continue;
      int k = 0;
      do {
#pragma gtap task queue(i % 1)
        part = twice(i + (int)j + k);
        while (true) {
#pragma gtap taskwait queue(0)
          break;
        }
        total = total * 3 % 10007 + part;
        if (total % 7 == 0) goto next;
      } while (++k < 2);
      total++;
    next:;
    }
#pragma unroll
  for (int i = 0; i < 2; i++) {
#pragma gtap task
    total += twice(i);
#pragma gtap taskwait
  }
  return total;
}

#pragma gtap function
__device__ int branches(int n) {
  int a = -1, b = -1;
  if (n > 1)
#pragma gtap task
    a = twice(n);
  else
#pragma gtap task
    b = twice(n + 10);
  if (n < 0) return 0;
  if (int limit = n + 1; limit > 0) {
#pragma gtap taskwait
    a += limit;
  }
  if (n == 1) {
    a++;
  } else if (int other = n * 2; other == 8) {
#pragma gtap task
    b = twice(other);
#pragma gtap taskwait
    b += other;
  } else if (int unused_after = n - 7) {
    b = unused_after;
  }
  if constexpr (sizeof(int) == 4) {
#pragma gtap task
    a += twice(5);
#pragma gtap taskwait
  }
  return a * 1000 + b;
}

#pragma gtap function
__device__ int cases(int n) {
  int total = 0;
  for (int i = 0; i <= n; i++) {
    switch (int kind = i % 4; kind) {
      case 0:
      case 3:
#pragma gtap task
        total += twice(i);
#pragma gtap taskwait
        [[fallthrough]];
      case 1: {
        int part = kind;
#pragma gtap task
        part += twice(total % 5);
#pragma gtap taskwait
        total += part;
        if (i == 5) continue;
        break;
      }
      default: total *= 2;
    }
    total++;
  }
  return total;
}

#pragma gtap function
__device__ int jumps(int n) {
  int total = 0, rounds = 0;
  goto test;
again:
#pragma gtap task
  total += twice(rounds);
#pragma gtap taskwait
  rounds++;
test:
  if (rounds < n) goto again;
  assert(rounds == n && "every round has run");
  return rounds++, total + rounds;
}

__device__ void run(int n) {
  if (n == 1) printf("%s has %d%%\n", __func__, n);
#pragma gtap task
  results[0] = loops(n);
#pragma gtap task
  results[1] = branches(n);
#pragma gtap task
  results[2] = cases(n);
#pragma gtap task
  results[3] = jumps(n);
}
