// Searches with no wait, whose short loops are tasks that call their children, and reducers of every kind.
#include <stdio.h>
#include "gtap_thread.cuh"

struct Best {
  long long score;
  int node, ties;
};
__device__ Best better(Best a, Best b) {
  if (a.score == b.score) return {a.score, a.node < b.node ? a.node : b.node, a.ties + b.ties};
  return a.score > b.score ? a : b;
}

#pragma gtap reducer(+)
__device__ long long leaves;
namespace tally {
#pragma gtap reducer(^)
__device__ unsigned char parity = 1;
}
#pragma gtap reducer(better, {-1, 0, 0})
__device__ Best best = {3, 0, 1};

#pragma gtap function
__device__ void fib(int n) {
  if (n < 2) {
    leaves += n;
    return;
  }
#pragma gtap taskloop nogroup
  for (int i = 1; i <= 2; i++) {
#pragma gtap task
    fib(n - i);
  }
}

#pragma gtap function
__device__ void digits(int number, int places) {
  if (places == 0) {
    best = better(best, {number * 37 % 101, number, 1});
    return;
  }
#pragma gtap taskloop nogroup
  for (int digit = 0; digit < 10; digit++) {
    if (digit == places) continue;
#pragma gtap task
    digits(number * 10 + digit, places - 1);
  }
}

#pragma gtap function
__device__ void queens(unsigned row, unsigned columns, unsigned left, unsigned right) {
  if (columns == row) ++leaves;
  tally::parity ^= (unsigned char)(left + right);
#pragma gtap taskloop nogroup
  for (unsigned squares = row & ~(columns | left | right); squares; squares &= squares - 1) {
    const unsigned square = squares & -squares;
#pragma gtap task
    queens(row, columns | square, (left | square) << 1, (right | square) >> 1);
  }
}

#pragma gtap function
__device__ void add(const int *amount) { leaves += *amount; }

/* Its variable must outlast its child, so it cannot be a mere call. */
#pragma gtap function
__device__ void lend(int amount) {
#pragma gtap task
  add(&amount);
}

#pragma gtap function
__device__ void all(int n) {
#pragma gtap task
  fib(n);
#pragma gtap task
  digits(0, 3);
#pragma gtap task
  queens(0x7f, 0, 0, 0);
#pragma gtap taskloop nogroup
  for (int i = 0; i < n * n; i++) {
#pragma gtap task
    lend(i);
  }
}

__global__ void root() {
#pragma gtap entry
  all(15);
}

int main() {
  if (gtap_initialize() != cudaSuccess) return 1;
  gtap_launch(root);
  if (gtap_synchronize() != cudaSuccess) return 1;
  long long count;
  unsigned char bits;
  Best found;
  cudaMemcpyFromSymbol(&count, leaves, sizeof count);
  cudaMemcpyFromSymbol(&bits, tally::parity, sizeof bits);
  cudaMemcpyFromSymbol(&found, best, sizeof found);
  printf("%lld %d %lld %d %d\n", count, bits, found.score, found.node, found.ties);
  return gtap_finalize() != cudaSuccess;
}
