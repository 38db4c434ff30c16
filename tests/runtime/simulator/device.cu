/* Device functions give the values that the CUDA programming guide defines. */
#include <algorithm>
#include <memory>

#include "cases.h"

using namespace std;

struct wide {
  double real;
  int words[3];
};

__global__ void collectives_kernel() {
  const int lane = (int)threadIdx.x % 32;
  CHECK(__ballot_sync(ALL_LANES, lane % 4 == 1) == 0x22222222);
  CHECK(__any_sync(ALL_LANES, lane == 31) && !__any_sync(ALL_LANES, 0));
  CHECK(__all_sync(ALL_LANES, lane + 1) && !__all_sync(ALL_LANES, lane));
  CHECK(__shfl_sync(ALL_LANES, lane * 10, 35) == 30);
  CHECK(__shfl_sync(ALL_LANES, lane, 2, 8) == lane / 8 * 8 + 2);
  CHECK(__shfl_up_sync(ALL_LANES, lane, 3, 8) == (lane % 8 < 3 ? lane : lane - 3));
  CHECK(__shfl_down_sync(ALL_LANES, lane, 3, 16) == (lane % 16 > 12 ? lane : lane + 3));
  CHECK(__shfl_xor_sync(ALL_LANES, lane, 16, 16) == lane % 16);
  const wide taken = __shfl_sync(ALL_LANES, wide{lane + 0.5, {lane, 0, -lane}}, 7);
  CHECK(taken.real == 7.5 && taken.words[0] == 7 && taken.words[2] == -7);
  CHECK(__match_any_sync(ALL_LANES, lane / 8) == 0xffu << lane / 8 * 8);
  int all_equal = 0;
  CHECK(__match_all_sync(ALL_LANES, 1.5, &all_equal) == ALL_LANES && all_equal);
  CHECK(__reduce_add_sync(ALL_LANES, lane) == 496);
  CHECK(__reduce_min_sync(ALL_LANES, lane - 5) == -5);
  CHECK(__reduce_max_sync(ALL_LANES, lane - 5u) == 0xffffffff);
  CHECK(__reduce_or_sync(ALL_LANES, lane) == 31);
  const unsigned half = lane % 2 ? 0xaaaaaaaa : 0x55555555;
  CHECK(__reduce_add_sync(half, lane) == (lane % 2 ? 256 : 240));
  if (lane < 5) CHECK(__activemask() == 0x1f);
  CHECK(__syncthreads_count(threadIdx.x < 40) == 40);
  CHECK(__syncthreads_or(threadIdx.x == 70) && !__syncthreads_and(threadIdx.x != 70));
}
static void collectives() { GTAP_CPU_LAUNCH((5, 96), collectives_kernel)(); }

__global__ void exits_kernel() {
  if (threadIdx.x % 2) return;
  CHECK(__ballot_sync(ALL_LANES, 1) == (threadIdx.x < 32 ? 0x55555555 : 0x55));
  if (threadIdx.x == 2) gtap_sim_exit_thread();
  CHECK(__syncthreads_count(1) == 19);
}
static void exits() { GTAP_CPU_LAUNCH((9, 40), exits_kernel)(); }

__device__ struct {
  int sum, least = 5, most, bits;
  unsigned up, down;
  unsigned long long swapped;
  double real;
} totals;

__global__ void atomics_kernel() {
  const int index = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  atomicAdd(&totals.sum, index);
  atomicSub_block(&totals.sum, 1);
  atomicMin(&totals.least, -index);
  atomicMax_system(&totals.most, index);
  atomicOr(&totals.bits, 1 << index % 9);
  atomicInc(&totals.up, 6);
  atomicDec(&totals.down, 6);
  atomicAdd(&totals.real, 0.25);
  for (unsigned long long guess = 0, found; (found = atomicCAS(&totals.swapped, guess, guess + 1)) != guess;)
    guess = found;
}
static void atomics() {
  GTAP_CPU_LAUNCH((10, 100), atomics_kernel)();
  CHECK(totals.sum == 498500 && totals.least == -999 && totals.most == 999 && totals.bits == 511);
  CHECK(totals.up == 6 && totals.down == 1 && totals.real == 250 && totals.swapped == 1000);
}

static void intrinsics() {
  CHECK(__popcll(~0ull) == 64 && __ffs(0) == 0 && __ffs(8) == 4 && __clz(0) == 32 && __clzll(1) == 63);
  CHECK(__brev(0x12345678) == 0x1e6a2c48 && __brevll(6) == 0x6000000000000000);
  CHECK(__umulhi(0x80000000, 6) == 3 && __mulhi(-1, 5) == -1 && __umul64hi(1ull << 63, 10) == 5);
  CHECK(__funnelshift_l(0xaabbccdd, 0x11223344, 40) == 0x223344aa);
  CHECK(__funnelshift_rc(0xaabbccdd, 0x11223344, 40) == 0x11223344);
  CHECK(__byte_perm(0x33221100, 0x77665544, 0x0527) == 0x00552277);
  CHECK(__float_as_uint(1) == 0x3f800000 && __hiloint2double(0x40000000, 0) == 2);
  CHECK(__float2int_rn(2.5f) == 2 && __float2int_rd(-0.5f) == -1 && __float2uint_rz(-3) == 0);
  CHECK(__fma_rn(1 + 0x1p-30, 1 - 0x1p-30, -1) == -0x1p-60);
  CHECK(__dadd_rn(__dmul_rn(1 + 0x1p-30, 1 - 0x1p-30), -1) == 0);
  CHECK(rsqrt(4.0) == 0.5 && __expf(0) == 1 && min(-1, 2u) == 2 && max(-1, 2) == 2 && min(1.5f, 2.0) == 1.5);
  CHECK(alignof(float4) == 16 && sizeof(int3) == 12 && alignof(uchar4) == 4 && make_int2(3, 4).y == 4);
}

extern __shared__ unsigned dynamic_words[] GTAP_CPU_DYNAMIC_SHARED;

template <class T>
__global__ void shared_kernel() {
  __shared__ unsigned fixed[64];
  T(&dynamic)[] = gtap_cpu_dynamic_shared();
  CHECK(gtap_sim_self->dynamic_shared_bytes == 256);
  fixed[threadIdx.x] = dynamic[threadIdx.x] = blockIdx.x * 100 + threadIdx.x;
  __syncthreads();
  for (int i = 0; i < 100; i++) gtap_sim_yield();
  const unsigned other = 63 - threadIdx.x;
  CHECK(fixed[other] == blockIdx.x * 100 + other && dynamic_words[other] == fixed[other]);
}
static void shared_memory() { GTAP_CPU_LAUNCH((20, 64, 256), shared_kernel<unsigned>)(); }

__device__ int visits[4][3][2][2][3][5];
__global__ void indices_kernel() {
  CHECK(gridDim.z == 4 && blockDim.x == 5);
  CHECK(gtap_sim_self->rank == threadIdx.x + 5 * threadIdx.y + 15 * threadIdx.z);
  visits[blockIdx.z][blockIdx.y][blockIdx.x][threadIdx.z][threadIdx.y][threadIdx.x]++;
}
static void indices() {
  const dim3 gridDim(2, 3, 4), blockDim(5, 3, 2);
  GTAP_CPU_LAUNCH((gridDim, blockDim), indices_kernel)();
  CHECK(count((int *)visits, (int *)visits + 720, 1) == 720);
}

int main(int, char **arguments) {
  return run_case(arguments[1], {CASE(collectives), CASE(exits), CASE(atomics), CASE(intrinsics),
                                 CASE(shared_memory), CASE(indices)});
}
