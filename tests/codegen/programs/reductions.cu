// Reductions with every operator, of several widths, and fed by statements, spawns and inner loops.
#include "check.h"

struct Span {
  long long low, high, count;
};
__device__ Span joined(Span a, Span b) {
  return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high, a.count + b.count};
}
__device__ unsigned product(unsigned a, unsigned b) { return a * b; }

#pragma gtap function
__device__ void operators(int n) {
  enum { FAR = 1 << 30 };
  short least = 500;
  float most = -3;
  unsigned long long all = ~0ull;
  unsigned char any = 64;
  int odd = 5;
  unsigned factorial = 3;
  double halves = 0.25;
  Span span = {7, 7, 1};
#pragma gtap taskloop reduction(min : least) reduction(max : most) reduction(& : all) reduction(| : any) \
    reduction(^ : odd) reduction(product, 1 : factorial) reduction(+ : halves)                           \
    reduction(joined, {FAR, -FAR, 0} : span)
  for (int i = 1; i < 6 * n * n; i++) {
    if (i % 5 == 4) continue;
    if (400 - i < least) least = (short)(400 - i);
    if (-1.0f / (float)i > most) most = -1.0f / (float)i;
    all &= ~(1ull << i % 61);
    any |= (unsigned char)(i & 0x31);
    odd ^= i * i;
    factorial *= 2 * i + 1;
    halves += 0.5;
    span = joined(span, {i * 7 % 100 - 50, i * 7 % 100 - 50, 1});
  }
  const long long values[] = {least,
                              (long long)(1 / most),
                              (long long)(all >> 1),
                              any,
                              odd,
                              factorial,
                              (long long)(4 * halves),
                              span.low,
                              span.high,
                              span.count};
  for (int i = 0; i < 10; i++) results[i] = values[i];
}

#pragma gtap function
__device__ long long from_children(int n) {
  long long sum = 1;
  int count = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < 12 * n; i++) {
    if (i % 3 == 0) continue;
#pragma gtap task
    sum += twice(i);
  }
#pragma gtap taskloop reduction(+ : sum, count) queue(n % 1)
  for (int row = 0; row < 5 * n; row++) {
    count++;
    if (row % 4 == 1) {
#pragma gtap task
      sum += twice(row);
      continue;
    }
#pragma gtap taskloop reduction(+ : sum)
    for (int column = row; column < 4 * n; column++) sum += row * column;
  }
  return sum * 1000 + count;
}

/* The first can give its children to its parent, and the others only look so. */
#define DEFINE_SUM(name, Sum, second, result)           \
  _Pragma("gtap function") __device__ int name(int n) { \
    if (n < 2) return 100 + n;                          \
    Sum sum = 3;                                        \
    _Pragma("gtap task") sum += name(n - 1);            \
    _Pragma("gtap task") second name(n - 2);            \
    _Pragma("gtap taskwait") return result;             \
  }
DEFINE_SUM(tail_sum, int, sum +=, 2 + sum)
DEFINE_SUM(dropped_child, int, , sum)
DEFINE_SUM(doubled_sum, int, sum +=, 2 * sum)
DEFINE_SUM(narrow_sum, unsigned char, sum +=, sum)

__device__ void run(int n) {
  results[11] = tail_sum(n + 3);
  results[12] = dropped_child(n + 3);
  results[13] = doubled_sum(n + 3);
  results[14] = narrow_sum(n + 3);
#pragma gtap task
  operators(n);
  results[10] = from_children(n);
}
