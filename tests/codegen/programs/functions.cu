// Ways to declare a task function, its parameters and its result.
#include "check.h"

struct Large {
  long long cells[40];
};
template <class A, class B>
struct Pair {
  A first;
  B second;
};
typedef int (*Step)(int);

__device__ int successor(int n) { return n + 1; }

namespace outer {
typedef short Count;
namespace inner {
#pragma gtap function
__device__ Count same_name(Count n);
}  // namespace inner
#pragma gtap function
__device__ int same_name(int n) {
  Count below = 0;
#pragma gtap task
  below = inner::same_name((Count)n);
#pragma gtap taskwait
  return below + 100;
}
}  // namespace outer

__device__ outer::Count outer::inner::same_name(Count n) {
  Count doubled = 0;
#pragma gtap task
  doubled = ::twice(n);
#pragma gtap taskwait
  return (Count)(doubled + 1);
}

namespace far {
#pragma gtap function
__device__ int distant(int n) { return n - 9; }
}  // namespace far

namespace {
#pragma gtap function
__device__ int anonymous(void) { return 5; }
}  // namespace

extern "C" {
#pragma gtap function
__device__ int in_c_block(int n) { return n + 2; }
}

#pragma gtap function
extern "C" __device__ int with_c_linkage(int n) { return n + 3; }

#pragma gtap function worker_size(thread) return_thread(0)
static __device__ __forceinline__ int with_defaults(int, int, int = 7, Pair<int, char> = {1, 2});

static __device__ __forceinline__ int with_defaults(int a, int, int c, Pair<int, char> d) {
  return a * 100 + c * 10 + d.second;
}

#pragma gtap function
__device__ int arrays(const int row[], int grid[][3], int step(int), int (*other)(int), Step third) {
  int doubled = 0;
#pragma gtap task
  doubled = twice(row[1]);
#pragma gtap taskwait
  row++;
  return third(other(step(doubled + row[1] + grid[1][2])));
}

#pragma gtap function
__device__ Large grow(const Large seed, char tag, double scale, int depth) {
  if (depth == 0) return seed;
  Large next = seed;
  for (int i = 0; i < 40; i++) next.cells[i] += (long long)(i * scale) + tag;
#pragma gtap task
  next = grow(next, (char)(tag + 1), scale * 2, depth - 1);
#pragma gtap taskwait
  next.cells[0] += seed.cells[39];
  return next;
}

#pragma gtap function
__device__ auto trailing(int n) -> Pair<int, double> { return {n, n / 2.0}; }

#pragma gtap function
__device__ __noinline__ const char *text() { return __func__; }

#pragma gtap function
[[nodiscard]] __device__ Step choose() noexcept { return successor; }

#pragma gtap function
__device__ void never_spawned(int n) { results[47] = n; }

__device__ void run(int n) {
  int row[3] = {n, n + 1, n + 2}, grid[2][3] = {{1, 2, 3}, {4, 5, n}};
  Large large = {{1, 2, 3}};
  Pair<int, double> pair = {};
  const char *name;
  Step step;
  using namespace far;
#pragma gtap task
  results[0] = outer::same_name(n);
#pragma gtap task
  results[1] = anonymous();
#pragma gtap task
  results[2] = in_c_block(n);
#pragma gtap task
  results[3] = with_c_linkage(n);
#pragma gtap task
  results[4] = with_defaults(n, 0);
#pragma gtap task
  results[5] = arrays(row, grid, successor, &successor, successor);
#pragma gtap task
  large = grow(large, 'a', 0.5, n);
#pragma gtap task
  pair = trailing(n);
#pragma gtap task
  name = text();
#pragma gtap task
  step = choose();
#pragma gtap task
  results[9] = distant(n);
#pragma gtap taskwait
  results[6] = large.cells[0] * 7 + large.cells[39];
  results[7] = (long long)(pair.first + pair.second * 10);
  results[8] = step(name[0] + name[3]);
}
