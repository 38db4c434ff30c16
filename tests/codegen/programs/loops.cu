// Spawn loops that are counted in advance, and ones that only look as if they could be.
#include "check.h"

enum { FEW = 3 };
typedef unsigned Index;
struct Range {
  int first, end;
};
__device__ int limit;

__device__ int advanced(int *counter) { return ++*counter; }
__device__ int lowering_limit(int i) { return i + limit--; }

#pragma gtap function
__device__ long long mixed(long long i) { return i * i % 1009 + 1; }

/* The test expects each of these 13 loops to be counted. */
#pragma gtap function
__device__ long long counted(Range range, int n) {
  long long sum = 0;
  int shared = 0;
  for (int i = range.first; i < range.end; i++)
#pragma gtap task
    sum += mixed(i);
#pragma gtap taskwait
  for (int i = 0; i <= FEW * n; i += n + 1)
#pragma gtap task
    sum += mixed(i + 10);
#pragma gtap taskwait
  for (long i = n; i > -n; --i) {
#pragma gtap task
    sum += mixed(i + 20);
  }
#pragma gtap taskwait
  for (int i = n - 5; i >= 0; i -= 2)
#pragma gtap task
    sum += mixed(i + 30);
#pragma gtap taskwait
  for (Index bits = 0x80000101u * n; bits; bits &= bits - 1)
#pragma gtap task
    sum += mixed(bits % 97);
#pragma gtap taskwait
  for (uint64_t bits = ~0ull << n; bits != 0; bits &= (bits - 1))
#pragma gtap task
    sum += mixed(int(bits % 89));
#pragma gtap taskwait
  for (shared = 2; shared < n; ++shared)
#pragma gtap task
    sum += mixed(shared);
#pragma gtap taskwait
  /* More than a stack holds, more than is ever reserved, and a counter too narrow to count with. */
  for (int i = 0; i < 30 * n; i++)
#pragma gtap task
    sum += mixed(i);
#pragma gtap taskwait
  for (int i = 0; i < 100 * n; i++)
#pragma gtap task
    sum += mixed(i);
#pragma gtap taskwait
  for (unsigned char i = 250; i > 10; i -= 111)
#pragma gtap task
    sum += mixed(i);
#pragma gtap taskwait
  /* The first wraps round before it ends, and the second compares in a wider type. */
  for (unsigned i = 0x7000; i >= 0x7000 - 5; i -= 0x80000003u)
#pragma gtap task
    sum += mixed(i % 83);
#pragma gtap taskwait
  for (unsigned i = n; i < 9ul; i++)
#pragma gtap task
    sum += mixed(i);
#pragma gtap taskwait
  for (int i = 0; i < limit; i++)
#pragma gtap task
    sum += mixed(lowering_limit(i));
#pragma gtap taskwait
  return sum * 100 + shared;
}

#pragma gtap function
__device__ long long uncounted(int n) {
  long long sum = 0;
  int end = 2 * n, none = 0;
  for (int i = 0; i < n; i++)
#pragma gtap task
    sum += mixed(i++);
  for (int i = 0; i < end; i++)
#pragma gtap task
    sum += mixed(end -= 1);
  for (int i = 0; i < n; i++)
#pragma gtap task
    sum += mixed(advanced(&i));
  for (int i = 0; i < n && i < 3; i++)
#pragma gtap task
    sum += mixed(i);
  for (int i = 1; i < n; i += i)
#pragma gtap task
    sum += mixed(i);
  for (int i = 0; i < none; i += n / none)
#pragma gtap task
    sum += mixed(i);
  for (Index i = 0; i < (Index)n; i++)
#pragma gtap task
    sum += mixed(i);
  for (int i = 0; i < n; i++)
    if (i % 2)
#pragma gtap task
      sum += mixed(i);
#pragma gtap taskwait
  return sum;
}

__device__ void run(int n) {
  const Range range = {-n, n};
  limit = 2 * n;
#pragma gtap task
  results[0] = counted(range, n);
#pragma gtap task
  results[1] = uncounted(n);
}
