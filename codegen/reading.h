/* Included only while the translator reads a source: CUDA's qualifiers stay as they were written. */
#undef __device__
#undef __global__
#undef __host__
#undef __shared__
#undef __constant__
#undef __forceinline__
#undef __launch_bounds__
#undef __align__
#define __device__ __device__
#define __global__ __global__
#define __host__ __host__
#define __shared__ __shared__
#define __constant__ __constant__
#define __forceinline__ __forceinline__
