// Macros, conditionals, literals and layout. The layout is the point.
// clang-format off
#include "check.h"

// Words that translated code might use.
#define value 1
#define type 2
#define point 3
#define resuming 4
#define target 5
#define receive 6
#define movable 7
#define alignment 8
#define maybe_unused 9
#define std 10
#define result 11
#define turn 12
#define T 13
#define name 14

#define SPAWN(statement) _Pragma("gtap task") statement
#define WAIT _Pragma("gtap taskwait")
#define QUEUE_OF(n) ((n) > 100 ? 1 : 0)
#define DEFINE_SCALED(function, factor) \
  _Pragma("gtap function") __device__ int function(int n) { \
    int doubled = 0; SPAWN(doubled = twice(n)); WAIT return doubled * (factor); }

DEFINE_SCALED(scaled_3, 3) DEFINE_SCALED(scaled_5,
                                         5)

_Pragma("gtap function") __device__ int first(int n) { return n + value; } __device__ int between(int n) { return n<<1>>1; } _Pragma("gtap function") __device__ int second(int n) { return between(n) + name; }

__device__ int offset = 3;
#define offset (offset + 1)
#define limit 100

#if 0
#pragma gtap nonsense
It is not code.
#elif defined(SPAWN)
#  pragma   gtap   function  /* a comment */
__device__ int conditional(int n)
#else
__device__ int conditional(long n)
#endif
{
  auto sum = offset + limit;
#undef limit
  int limit = n, cells[2] = {};
#ifdef NOT_DEFINED
  #pragma gtap task
  sum += twice(1);
#else
  #pragma gtap \
      task queue(QUEUE_OF(n)) // a comment
#define LATER 20
  cells[1] += twice(LATER);
#endif
  #pragma gtap taskwait queue( QUEUE_OF(limit) )
  return sum + limit + cells[1] + __LINE__;
}
static_assert(LATER == 20 && __LINE__ == 62, "lines and macros go on");

__device__ int hash(const char *text) { unsigned sum = 0; while (*text) sum = sum * 31 + (unsigned char)*text++; return (int)(sum % 100003); }
__device__ int len(int n) { return n + 1; }

#pragma gtap function
__device__ int literals(int n) {
  const char *quoted = "`m4_dnl' $1 $@ m4_eval(1+1) # dnl \" \\ /* ) */ k<<<1, 2>>>() & \\1", *accented = u8"héllo ✓";
  const char *raw = R"end(one ")
#pragma gtap task queue(9)
  # 7 "file"
two)end";
  int m4_divert = len(n), dnl = ')' + '\'' + '"' + '`', größe = 1'000 - -n;
  #pragma gtap task queue(QUEUE_OF(m4_divert))
  größe += twice(hash(",)") + hash(R"(a,
b)"));
  #pragma gtap taskwait
  return hash(quoted) + hash(accented) + hash(raw) + m4_divert + dnl + größe + __LINE__;
}

__device__ void run(int n) {
  SPAWN(results[0] = scaled_3(n)); SPAWN(results[1] = scaled_5(n));
  SPAWN(results[2] = first(n);) SPAWN(results[3] = second(n);)
  SPAWN(results[4] =
        conditional(n));
  SPAWN(results[5] = literals(n));
}
