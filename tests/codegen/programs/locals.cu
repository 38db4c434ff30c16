// Ways to declare a local that a wait must keep, or that ends before it.
#include "check.h"

enum { WIDTH = 3 };
struct Counter {
  int count = 11;
  __device__ Counter() {}
  __device__ Counter(int a, int b) : count(a * b) {}
};
struct Couple {
  int left, right;
};
template <int A, int B>
__device__ int product() {
  return A * B;
}
__device__ int shadowed = 1000;

#pragma gtap function
__device__ long long deduced(int n) {
  auto half = n / 2.0;
  const auto wide = 1LL << (32 + n);
  auto *pointer = &shadowed;
  const auto *view = &shadowed;
  auto braced{n + 1}, bracketed(n + 2);
  decltype(half) quarter = half / 2;
  __typeof__(n) copy = n;
  int doubled = 0;
#pragma gtap task
  doubled = twice(n);
#pragma gtap taskwait
  decltype(copy) another = copy;
  another++;
  return (long long)(half * 2 + quarter * 4) + wide + *pointer + *view + braced * bracketed + doubled + copy +
         another;
}

#pragma gtap function
__device__ int constants(int n) {
  constexpr int FOUR = 4;
  const int SIZE = WIDTH + 1, TWO = 2, ROWS = WIDTH, varying = n * 3;
  const double third = 1.0 / 3;
  constexpr int table[] = {5, 6, 7};
  static const int primes[] = {2, 3, 5, 7};
  int cells[SIZE][TWO] = {{n, 1}, {2, 3}};
  char word[] = "abc";
  short open[] = {1, 2, (short)n}, elided[][2] = {1, 2, 3, 4};
#pragma gtap task
  cells[3][1] = twice(n);
#pragma gtap taskwait
  static_assert(sizeof cells == FOUR * TWO * sizeof(int) && sizeof word == 4, "bounds");
  int sum =
      product<ROWS, TWO + 1>() + table[n % 3] + primes[n % 4] + word[n % 3] + open[2] + (int)sizeof elided;
  switch (n) {
    case FOUR: sum += 1000; /* fall through */
    case SIZE + 3: sum += 2000; break;
    default: break;
  }
  return sum + cells[3][1] + cells[0][0] + (int)(third * varying + 0.25);
}

#pragma gtap function
__device__ int local_types(int n) {
  enum Colour { RED = 1, GREEN, BLUE } colour = n > 3 ? BLUE : RED;
  enum class Side : char { LEFT, RIGHT };
  typedef unsigned char Byte;
  using Word = unsigned short;
  struct Point {
    Byte x;
    Word y[GREEN];
  };
  union {
    float real;
    unsigned bits;
  } pun = {1.5f};
  Point point = {(Byte)n, {1, 2}};
  struct Point other = point;
  Side side = Side::RIGHT;
#pragma gtap task
  other.y[1] = twice(n);
#pragma gtap taskwait
  Point last = other;
  return colour * 1000 + GREEN + last.y[1] + point.x + (side == Side::RIGHT) + (int)(pun.bits >> 22);
}

#pragma gtap function
__device__ int qualified(int n) {
  alignas(32) char aligned[5] = {(char)n};
  __align__(16) short also_aligned = 3;
  volatile int changing = n;
  volatile int result = 0;
  Counter plain, built(n, 3), braced{2, n}, several[2];
  int bracketed = int(n) + 1;
  int *const fixed = &bracketed, (*whole)[WIDTH] = nullptr;
  unsigned long long int __attribute__((unused)) spare = 0;
#pragma gtap task
  result = twice(changing);
#pragma gtap taskwait
  const int misaligned = (int)((uintptr_t)aligned % 32 + (uintptr_t)&also_aligned % 16);
  return misaligned * 10000 + aligned[0] + changing + result + plain.count + built.count + braced.count +
         several[1].count + *fixed + (whole == nullptr);
}

#pragma gtap function
__device__ int short_lived(int n) {
  int sum = 0, doubled = 0;
  int values[3] = {n, 2, 3};
  int &alias = sum;
  alias += 5;
  auto add = [&](int amount) { sum += amount; };
  for (int value : values) add(value);
  for (auto &value : values) value++;
  auto [left, right] = Couple{n, 9};
  add(left * right);
#pragma gtap task
  doubled = twice(sum);
#pragma gtap taskwait
  const int &after = doubled;
  return [=](int sum) { return sum + after + values[0]; }(sum + 1) + ({
           int inner = sum;
           inner * 2;
         });
}

#pragma gtap function
__device__ int shadows(int n) {
  int total = shadowed;
  int shadowed = n;
  for (int n = 0; n < 2; n++) {
    const int outer = shadowed;
    double shadowed = outer + 0.5;
#pragma gtap task
    total += twice(n + outer);
#pragma gtap taskwait
    total += (int)(shadowed * 2) + ::shadowed;
  }
  return total + shadowed + n;
}

__device__ void run(int n) {
#pragma gtap task
  results[0] = deduced(n);
#pragma gtap task
  results[1] = constants(n);
#pragma gtap task
  results[2] = local_types(n);
#pragma gtap task
  results[3] = qualified(n);
#pragma gtap task
  results[4] = short_lived(n);
#pragma gtap task
  results[5] = shadows(n);
}
