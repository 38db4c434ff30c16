// What blocks and loop bodies capture, and the forms of a direct call.
#include "check.h"

namespace geometry {
struct Point {
  int x, y;
  __device__ Point(int both) : x(both), y(-both) {}
};
__device__ int length(Point point) { return point.x - point.y; }
#pragma gtap function
__device__ Point corner(int n);
}  // namespace geometry

__device__ geometry::Point geometry::corner(int n) {
  if (n > 3) return corner(n - 3);
  int sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < 3; i++) sum += n + i;
  return Point(sum);
}

#pragma gtap function
__device__ const long long *place_of(int n) { return &results[n]; }

#pragma gtap function
__device__ void pass_on(int *place, int n) { return add_to(place, n); }

#pragma gtap function
__device__ int calls(int n) {
#pragma gtap task
  const geometry::Point point = geometry::corner(n);
#pragma gtap task
  const auto deduced = twice(n);
  const long long *const place = place_of(n);
  int total = 1;
  if (n > 1)
    total += twice(total);
  else
    pass_on(&total, 5);
  for (int i = 0; i < n; i++) total = twice(total % 100 + i);
  return total + length(point) + deduced + (int)(place - results);
}

#pragma gtap function
__device__ int captures(int n) {
  using geometry::length;
  typedef geometry::Point Place;
  struct Pair {
    int left, right;
  } pair = {n, 2};
  enum Size { SIDE = 3 };
  const int area = SIDE * SIDE;
  static const int primes[] = {2, 3, 5, 7};
  int grid[SIDE][SIDE] = {{1, n}, {3, 4}}, out[4] = {};
  const int &alias = pair.right;
  auto scale = 10L * n;
#pragma gtap task shared(out) firstprivate(n)
  {
    int copy[area] = {grid[0][1], alias, (int)sizeof grid};
    const Pair other = {pair.left + primes[3], length(Place(n))};
    const int n = other.left * other.right;
    out[0] = n + copy[0] + copy[1] + copy[2] + (int)scale + (int)sizeof __func__;
#pragma gtap task shared(out)
    { out[1] = n + grid[1][1]; }
#pragma gtap task
    add_to(&copy[8], 1);
  }
  grid[0][1] = grid[1][1] = -1;
  pair.left = 0;
#pragma gtap taskloop shared(out, grid)
  for (int i = 2; i < 4; i++) {
    switch (i) {
      case 2: out[i] = twice(grid[1][0]); break;
      default: out[i] = pair.right;
    }
  }
  return out[0] * 1000 + out[1] * 100 + out[2] * 10 + out[3];
}

/* Iterations lend their own variables, and nothing waits for the loop but the end of the task. */
#pragma gtap function
__device__ void unwaited(int n) {
  const int weights[20] = {1, 2, 3, n, 5};
#pragma gtap taskloop nogroup
  for (int i = 0; i < 20 * n; i++) {
    int own = weights[i % 20];
    if (i % 9 == 8) goto store;
    add_to(&own, i);
  store:
    results[100 + i] = own;
  }
#pragma gtap taskloop nogroup
  for (int i = 0; i < 10 * n; i++) {
    long long sum = 0;
    for (const int weight : weights) sum += weight * i;
    results[20 + i] = sum;
  }
}

__device__ void run(int n) {
  results[0] = calls(n);
  results[1] = captures(n);
  unwaited(n);
}
