// The forms of `depend`. No two steps commute, so any other order than the serial one shows.
#include "check.h"

#pragma gtap function
__device__ void mix(long long *to, const long long *from, int step) {
  *to = (*to * 31 + *from * 7 + step) % 1000003;
}

/* Completes only after children that it does not wait for. */
#pragma gtap function
__device__ void mix_deep(long long *to, const long long *from, int depth) {
  if (depth == 0) return mix(to, from, 1);
#pragma gtap task
  mix_deep(to, from, depth - 1);
}

#pragma gtap function
__device__ long long peek(const long long *from) { return *from; }

struct Wide {
  long long steps[12];
};

#pragma gtap function
__device__ void mix_wide(long long *to, Wide wide) {
  for (const long long step : wide.steps) *to = (*to * 3 + step) % 1000003;
}

/* Locals, some named as the kinds are, with results and with arguments that change after the spawn. */
#pragma gtap function
__device__ long long locals(int n) {
  long long in = n, out = 2, inout[3] = {3, 4, 5}, sum = 0, seen[2];
  int step = 0;
  for (int round = 0; round < n; round++) {
#pragma gtap task depend(in : in) depend(inout : out)
    mix_deep(&out, &in, round);
#pragma gtap task depend(in : out)
    sum += peek(&out);
#pragma gtap task depend(in : out, out) depend(out : inout[step % 3]) queue(0)
    mix(&inout[step % 3], &out, step);
    step++;
#pragma gtap task depend(out : in) depend(in : in, inout[round > 1 ? 1 : 0])
    mix(&in, &inout[round > 1 ? 1 : 0], step++);
  }
#pragma gtap task depend(in : in)
  seen[0] = peek(&in);
#pragma gtap task depend(in : out)
  const long long last = peek(&out);
#pragma gtap task depend(inout : in)
  mix_wide(&in, Wide{{1, 2, n}});
#pragma gtap task
  seen[1] = twice(n);
#pragma gtap taskwait
  return sum + 3 * seen[0] + 5 * seen[1] + 7 * last + 11 * in + inout[0] + inout[1] + inout[2];
}

/* A wait starts the siblings afresh, and the last of them have none. */
#pragma gtap function
__device__ void blocks(long long *cells, int n) {
  for (int round = 0; round < 3; round++) {
    long long carry = round;
    for (int i = 1; i < 8 * n; i++) {
#pragma gtap task depend(in : cells[i - 1]) depend(inout : cells[i])
      { cells[i] = (cells[i] * 5 + cells[i - 1] + i) % 1000003; }
#pragma gtap task shared(carry) depend(in : *(cells + i)) depend(inout : carry)
      { mix(&carry, &cells[i], i); }
    }
#pragma gtap taskwait
    cells[0] += carry;
  }
  for (int i = 8 * n - 1; i > 0; i--)
#pragma gtap task depend(in : cells[i]) depend(inout : cells[i - 1])
    mix(&cells[i - 1], &cells[i], i);
}

/* Each iteration has siblings of its own. */
#pragma gtap function
__device__ long long iterations(long long *pairs, int n) {
  long long total = 0;
#pragma gtap taskloop reduction(+ : total)
  for (int i = 0; i < 5 * n; i++) {
    for (int step = 0; step < 4; step++)
#pragma gtap task depend(in : pairs[2 * i + step % 2]) depend(inout : pairs[2 * i + 1 - step % 2])
      mix(&pairs[2 * i + 1 - step % 2], &pairs[2 * i + step % 2], i + step);
#pragma gtap task depend(in : pairs[2 * i])
    total += peek(&pairs[2 * i]);
  }
  return total;
}

__device__ void run(int n) {
#pragma gtap task
  results[0] = locals(n);
#pragma gtap task depend(inout : results[10])
  blocks(&results[10], n);
#pragma gtap task depend(in : results[10])
  results[1] = peek(&results[11]);
#pragma gtap task
  results[2] = iterations(&results[100], n);
}
