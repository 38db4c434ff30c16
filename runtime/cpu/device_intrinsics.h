/* The device functions that involve one thread: bits, arithmetic, conversions, time and stopping. */
#ifndef GTAP_CPU_DEVICE_INTRINSICS_H
#define GTAP_CPU_DEVICE_INTRINSICS_H

#include <math.h>

#include <limits>

#include "device_atomics.h"

[[noreturn]] inline void __trap() { gtap_sim_trap(); }
inline void __nanosleep(unsigned nanoseconds) { gtap_sim_sleep(nanoseconds); }
/* A switch point, or a loop that waits for the clock would never end. */
inline long long clock64() {
  gtap_sim_yield();
  return (long long)gtap_sim_steps();
}

/* Plain functions, which win over std::min and std::max where both are visible. */
#define GTAP_CPU_MIN_MAX(Result, Left, Right)                                                  \
  inline Result min(Left a, Right b) { return (Result)a < (Result)b ? (Result)a : (Result)b; } \
  inline Result max(Left a, Right b) { return (Result)a > (Result)b ? (Result)a : (Result)b; }
#define GTAP_CPU_MIN_MAX_OF_BOTH_SIGNS(Signed, Unsigned) \
  GTAP_CPU_MIN_MAX(Signed, Signed, Signed)               \
  GTAP_CPU_MIN_MAX(Unsigned, Unsigned, Unsigned)         \
  GTAP_CPU_MIN_MAX(Unsigned, Signed, Unsigned)           \
  GTAP_CPU_MIN_MAX(Unsigned, Unsigned, Signed)
#define GTAP_CPU_REAL_MIN_MAX(Result, Left, Right)                          \
  inline Result min(Left a, Right b) { return fmin((Result)a, (Result)b); } \
  inline Result max(Left a, Right b) { return fmax((Result)a, (Result)b); }

GTAP_CPU_MIN_MAX_OF_BOTH_SIGNS(int, unsigned)
GTAP_CPU_MIN_MAX_OF_BOTH_SIGNS(long, unsigned long)
GTAP_CPU_MIN_MAX_OF_BOTH_SIGNS(long long, unsigned long long)
GTAP_CPU_REAL_MIN_MAX(float, float, float)
GTAP_CPU_REAL_MIN_MAX(double, double, double)
GTAP_CPU_REAL_MIN_MAX(double, float, double)
GTAP_CPU_REAL_MIN_MAX(double, double, float)

inline unsigned umin(unsigned a, unsigned b) { return min(a, b); }
inline unsigned umax(unsigned a, unsigned b) { return max(a, b); }
inline long long llmin(long long a, long long b) { return min(a, b); }
inline long long llmax(long long a, long long b) { return max(a, b); }
inline unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }
inline unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }

/* Bits */

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __ffs(unsigned x) { return __builtin_ffs((int)x); }
inline int __ffsll(unsigned long long x) { return __builtin_ffsll((long long)x); }
inline int __clz(unsigned x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(unsigned long long x) { return x ? __builtin_clzll(x) : 64; }

inline unsigned long long __brevll(unsigned long long x) {
  x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
  x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
  x = (x & 0x0f0f0f0f0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(x);
}
inline unsigned __brev(unsigned x) { return (unsigned)(__brevll(x) >> 32); }

inline uint64_t gtap_cpu_join_words(unsigned low, unsigned high) { return (uint64_t)high << 32 | low; }
inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return (unsigned)(gtap_cpu_join_words(low, high) << min(shift, 32u) >> 32);
}
inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return (unsigned)(gtap_cpu_join_words(low, high) >> min(shift, 32u));
}
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift % 32);
}
inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift % 32);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  unsigned result = 0;
  for (unsigned byte = 0; byte < 4; byte++) {
    const unsigned chosen = selectors >> 4 * byte & 7;
    result |= (unsigned)(gtap_cpu_join_words(low, high) >> 8 * chosen & 0xff) << 8 * byte;
  }
  return result;
}

inline int __mulhi(int a, int b) { return (int)((int64_t)a * b >> 32); }
inline unsigned __umulhi(unsigned a, unsigned b) { return (unsigned)((uint64_t)a * b >> 32); }
inline long long __mul64hi(long long a, long long b) { return (long long)((__int128_t)a * b >> 64); }
inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  return (unsigned long long)((__uint128_t)a * b >> 64);
}
inline unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
inline int __mul24(int a, int b) {
  return (int)((int64_t)((int)((unsigned)a << 8) >> 8) * ((int)((unsigned)b << 8) >> 8));
}

/* Reinterpretations and conversions */

#define GTAP_CPU_REINTERPRET(name, To, From) \
  inline To name(From x) { return __builtin_bit_cast(To, x); }

GTAP_CPU_REINTERPRET(__float_as_int, int, float)
GTAP_CPU_REINTERPRET(__float_as_uint, unsigned, float)
GTAP_CPU_REINTERPRET(__int_as_float, float, int)
GTAP_CPU_REINTERPRET(__uint_as_float, float, unsigned)
GTAP_CPU_REINTERPRET(__double_as_longlong, long long, double)
GTAP_CPU_REINTERPRET(__longlong_as_double, double, long long)

inline int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return (int)__double_as_longlong(x); }
inline double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, gtap_cpu_join_words(low, high));
}

/* A GPU saturates where C leaves the result undefined. */
template <class Integer>
Integer gtap_cpu_saturate(double whole) {
  using Limits = std::numeric_limits<Integer>;
  if (whole >= (double)Limits::max()) return Limits::max();
  if (whole <= (double)Limits::min()) return Limits::min();
  return isnan(whole) ? 0 : (Integer)whole;
}

#define GTAP_CPU_CONVERSIONS(Real, stem, Integer)                                                \
  inline Integer __##Real##2##stem##_rn(Real x) { return gtap_cpu_saturate<Integer>(rint(x)); }  \
  inline Integer __##Real##2##stem##_rz(Real x) { return gtap_cpu_saturate<Integer>(trunc(x)); } \
  inline Integer __##Real##2##stem##_rd(Real x) { return gtap_cpu_saturate<Integer>(floor(x)); } \
  inline Integer __##Real##2##stem##_ru(Real x) { return gtap_cpu_saturate<Integer>(ceil(x)); }  \
  inline Real __##stem##2##Real##_rn(Integer x) { return (Real)x; }

GTAP_CPU_CONVERSIONS(float, int, int)
GTAP_CPU_CONVERSIONS(float, uint, unsigned)
GTAP_CPU_CONVERSIONS(float, ll, long long)
GTAP_CPU_CONVERSIONS(float, ull, unsigned long long)
GTAP_CPU_CONVERSIONS(double, int, int)
GTAP_CPU_CONVERSIONS(double, uint, unsigned)
GTAP_CPU_CONVERSIONS(double, ll, long long)
GTAP_CPU_CONVERSIONS(double, ull, unsigned long long)
inline float __double2float_rn(double x) { return (float)x; }

/* Floating point */

/* Hides where a value came from, so that the compiler cannot fuse a product with a sum. */
template <class Real>
Real gtap_cpu_rounded(Real x) {
#ifdef __x86_64__
  __asm__("" : "+x"(x));
#else
  __asm__("" : "+w"(x));
#endif
  return x;
}

#define GTAP_CPU_ROUNDED_ARITHMETIC(letter, Real)                                                      \
  inline Real __##letter##add_rn(Real a, Real b) { return gtap_cpu_rounded(a) + gtap_cpu_rounded(b); } \
  inline Real __##letter##sub_rn(Real a, Real b) { return gtap_cpu_rounded(a) - gtap_cpu_rounded(b); } \
  inline Real __##letter##mul_rn(Real a, Real b) { return gtap_cpu_rounded(a * b); }                   \
  inline Real __##letter##div_rn(Real a, Real b) { return a / b; }                                     \
  inline Real __##letter##rcp_rn(Real x) { return 1 / x; }                                             \
  inline Real __##letter##sqrt_rn(Real x) { return sqrt(x); }

GTAP_CPU_ROUNDED_ARITHMETIC(f, float)
GTAP_CPU_ROUNDED_ARITHMETIC(d, double)
inline float __fmaf_rn(float a, float b, float c) { return fmaf(a, b, c); }
inline double __fma_rn(double a, double b, double c) { return fma(a, b, c); }
inline float __fdividef(float a, float b) { return a / b; }
inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }

/* Templates, which give way to the C libraries that have these. */
template <class = void>
double rsqrt(double x) {
  return 1 / sqrt(x);
}
template <class = void>
float rsqrtf(float x) {
  return (float)rsqrt((double)x);
}
inline float rsqrt(float x) { return rsqrtf(x); }
inline float __frsqrt_rn(float x) { return rsqrtf(x); }

/* Macros, because glibc declares these names and does not export them. */
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __sincosf sincosf

#endif
