/* CUDA's vector types, with its sizes and alignments, and dim3. */
#ifndef GTAP_CPU_VECTOR_TYPES_H
#define GTAP_CPU_VECTOR_TYPES_H

#define GTAP_CPU_VECTOR(name, element, alignment, parameters, ...) \
  typedef struct __attribute__((aligned(alignment))) name {        \
    element __VA_ARGS__;                                           \
  } name;                                                          \
  static inline name make_##name parameters {                      \
    const name made = {__VA_ARGS__};                               \
    return made;                                                   \
  }

#define GTAP_CPU_VECTORS(stem, T)                                  \
  GTAP_CPU_VECTOR(stem##1, T, sizeof(T), (T x), x)                 \
  GTAP_CPU_VECTOR(stem##2, T, 2 * sizeof(T), (T x, T y), x, y)     \
  GTAP_CPU_VECTOR(stem##3, T, sizeof(T), (T x, T y, T z), x, y, z) \
  GTAP_CPU_VECTOR(stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16, (T x, T y, T z, T w), x, y, z, w)

GTAP_CPU_VECTORS(char, signed char)
GTAP_CPU_VECTORS(uchar, unsigned char)
GTAP_CPU_VECTORS(short, short)
GTAP_CPU_VECTORS(ushort, unsigned short)
GTAP_CPU_VECTORS(int, int)
GTAP_CPU_VECTORS(uint, unsigned)
GTAP_CPU_VECTORS(long, long)
GTAP_CPU_VECTORS(ulong, unsigned long)
GTAP_CPU_VECTORS(longlong, long long)
GTAP_CPU_VECTORS(ulonglong, unsigned long long)
GTAP_CPU_VECTORS(float, float)
GTAP_CPU_VECTORS(double, double)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1)
      : x(width), y(height), z(depth) {}
  constexpr dim3(uint3 sizes) : x(sizes.x), y(sizes.y), z(sizes.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;

#endif
