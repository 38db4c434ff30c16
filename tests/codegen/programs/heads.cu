// A taskloop runs exactly the plain loop's iterations, whatever its head and its length.
#include "check.h"

struct Link {
  const Link *next;
  int value;
};
struct Cursor {
  int place;
  __device__ bool operator!=(Cursor other) const { return place != other.place; }
  __device__ void operator++() { place += 2; }
};
typedef unsigned char Byte;
enum { CELLS = 700 };
__device__ Link links[CELLS];
__device__ int cells[CELLS];

__device__ long long mixed(long long i) { return (i % 1009) * (i % 1013) + 7; }

#pragma gtap function
__device__ long long counted(int n, int stride) {
  long long sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (int i = -n; i < 300 * n; i += stride) sum += mixed(i);
#pragma gtap taskloop reduction(+ : sum) grainsize(n)
  for (long i = 40 * n; - n <= i; i -= stride) sum += mixed(i + 1);
#pragma gtap taskloop reduction(+ : sum)
  for (size_t i = 9 * n; i != (size_t)-1; --i) sum += mixed((long long)i + 2);
#pragma gtap taskloop reduction(+ : sum)
  for (const int *p = cells + 90 * n; p > cells + 3; p += -stride) sum += mixed(p - cells);
  return sum;
}

/* The tokens look counted, and the types or the values say otherwise. */
#pragma gtap function
__device__ long long deceptive(int n) {
  long long sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (Byte i = 250; i > n; i += 7) sum += mixed(i);
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < 10.5 * n; i++) sum += mixed(i + 3);
#pragma gtap taskloop reduction(+ : sum)
  for (auto x = 0.5; x < 9 * n; x += 0.25) sum += (long long)(4 * x);
#pragma gtap taskloop reduction(+ : sum)
  for (Cursor i = {0}; i != Cursor{30 * n}; ++i) sum += mixed(i.place);
#pragma gtap taskloop reduction(+ : sum)
  for (int i = n; i < 1; i += 100 / (n - 1)) sum += 1000;
  return sum;
}

#pragma gtap function
__device__ long long stepped(int n) {
  long long sum = 0;
#pragma gtap taskloop
  for (int i = 0; i < CELLS; i++) links[i] = {i < 97 * n ? &links[i + 1] : nullptr, i};
#pragma gtap taskloop reduction(+ : sum)
  for (const Link *link = links; link; link = link->next) {
    const int doubled = twice(link->value);
    sum += doubled % 11;
  }
#pragma gtap taskloop reduction(+ : sum)
  for (unsigned long long bits = ~0ull / n; bits; bits &= bits - 1) sum += twice((int)(bits % 100));
#pragma gtap taskloop reduction(+ : sum)
  for (long long i = 1; i < 1000000000000 * n && i > 0; i *= 3) sum += i % 1000;
  return sum;
}

__device__ void run(int n) {
#pragma gtap task
  results[0] = counted(n, 1);
#pragma gtap task
  results[1] = counted(n, n + 2);
#pragma gtap task
  results[2] = deceptive(n);
#pragma gtap task
  results[3] = stepped(n);
}
