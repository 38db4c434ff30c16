/* The platform layer on a GPU. PTX is used because it compiles three times faster than <cuda/atomic>
 * and, unlike the __nv_atomic builtins, needs no sequentially consistent fence for a release. */
#ifndef GTAP_PLATFORM_CUDA_H
#define GTAP_PLATFORM_CUDA_H

#define GTAP_INLINE static __device__ __forceinline__
/* Inlined, a slow path lies in the middle of a warp's spawn loops, makes a block's long tasks spill, and at
 * many spawns takes minutes to compile. */
#define GTAP_COLD static __device__ __noinline__ __attribute__((unused))
#define GTAP_UNROLL _Pragma("unroll")
#define GTAP_NO_UNROLL _Pragma("unroll 1")

#define GTAP_REGISTER_32 "r"
#define GTAP_REGISTER_64 "l"

#define GTAP_DEFINE_LOAD(name, bits, order, scope)               \
  GTAP_INLINE uint##bits##_t name(const uint##bits##_t *at) {    \
    uint##bits##_t found;                                        \
    asm volatile("ld." #order "." #scope ".b" #bits " %0, [%1];" \
                 : "=" GTAP_REGISTER_##bits(found)               \
                 : "l"(at)                                       \
                 : "memory");                                    \
    return found;                                                \
  }
#define GTAP_DEFINE_STORE(name, bits, order, scope)                 \
  GTAP_INLINE void name(uint##bits##_t *at, uint##bits##_t value) { \
    asm volatile("st." #order "." #scope ".b" #bits " [%0], %1;"    \
                 :                                                  \
                 : "l"(at), GTAP_REGISTER_##bits(value)             \
                 : "memory");                                       \
  }
#define GTAP_DEFINE_UPDATE(name, bits, order, operation)                          \
  GTAP_INLINE uint##bits##_t name(uint##bits##_t *at, uint##bits##_t value) {     \
    uint##bits##_t found;                                                         \
    asm volatile("atom." #order ".gpu.global." operation #bits " %0, [%1], %2;"   \
                 : "=" GTAP_REGISTER_##bits(found)                                \
                 : "l"(__cvta_generic_to_global(at)), GTAP_REGISTER_##bits(value) \
                 : "memory");                                                     \
    return found;                                                                 \
  }
#define GTAP_DEFINE_ADD(name, bits, order) GTAP_DEFINE_UPDATE(name, bits, order, "add.u")
#define GTAP_DEFINE_SWAP(name, order) GTAP_DEFINE_UPDATE(name, 32, order, "exch.b")
#define GTAP_DEFINE_CAS(name, bits, order)                                                             \
  GTAP_INLINE uint##bits##_t name(uint##bits##_t *at, uint##bits##_t expected, uint##bits##_t value) { \
    uint##bits##_t found;                                                                              \
    asm volatile("atom." #order ".gpu.global.cas.b" #bits " %0, [%1], %2, %3;"                         \
                 : "=" GTAP_REGISTER_##bits(found)                                                     \
                 : "l"(__cvta_generic_to_global(at)), GTAP_REGISTER_##bits(expected),                  \
                   GTAP_REGISTER_##bits(value)                                                         \
                 : "memory");                                                                          \
    return found;                                                                                      \
  }

#define GTAP_DEFINE_SPECIAL_REGISTER(name, special)   \
  GTAP_INLINE uint32_t name(void) {                   \
    uint32_t value;                                   \
    asm("mov.u32 %0, %%" #special ";" : "=r"(value)); \
    return value;                                     \
  }
GTAP_DEFINE_SPECIAL_REGISTER(gtap_lane, laneid)
GTAP_DEFINE_SPECIAL_REGISTER(gtap_lanes_below, lanemask_lt)
GTAP_DEFINE_SPECIAL_REGISTER(gtap_lanes_above, lanemask_gt)
GTAP_DEFINE_SPECIAL_REGISTER(gtap_multiprocessors, nsmid)
GTAP_DEFINE_SPECIAL_REGISTER(gtap_warp_slot, warpid)
GTAP_DEFINE_SPECIAL_REGISTER(gtap_dynamic_shared_bytes, dynamic_smem_size)

/* __syncwarp makes lanes meet but leaves a warp that a loop has split running as two, each issuing every
 * instruction. The compiler does merge them before an aligned instruction, and then drops this unused one.
 * In the machine code of a spawn loop, a YIELD shows such a split. */
GTAP_INLINE void gtap_reconverge(void) {
  if (GTAP_USES(GTAP_RECONVERGENCE))
    asm volatile("{ .reg .b32 unused; movmatrix.sync.aligned.m8n8.trans.b16 unused, %0; }" : : "r"(0));
  __syncwarp();
}

GTAP_INLINE uint32_t gtap_cycles(void) { return (uint32_t)clock(); }

GTAP_INLINE uint64_t gtap_nanoseconds(void) {
  uint64_t now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

GTAP_INLINE char *gtap_dynamic_shared(void) {
  extern __shared__ __align__(16) char gtap_dynamic_shared_memory[];
  return gtap_dynamic_shared_memory;
}

/* Tells the compiler what it cannot see through a pointer held in constant memory. */
GTAP_INLINE char *gtap_known_global(char *at) {
#ifdef __CUDA_ARCH__
  __builtin_assume(__isGlobal(at));
#endif
  return at;
}

GTAP_INLINE char *gtap_known_shared(char *at) {
#ifdef __CUDA_ARCH__
  __builtin_assume(__isShared(at));
#endif
  return at;
}

/* Zero, which the assembler takes to differ between lanes. */
GTAP_INLINE uint32_t gtap_varying_zero(void) { return threadIdx.z >> 8; }

/* An atomic addition in shared memory, for use inside a task's loops. The assembler takes a loop with both an
 * atomic and a conditional call for one that may spin, and then lets lanes that leave it early run on alone.
 */
GTAP_COLD uint32_t gtap_add_out_of_line(uint32_t offset, uint32_t value) {
  return atomicAdd((uint32_t *)__cvta_shared_to_generic(offset), value);
}
GTAP_INLINE uint32_t gtap_add_in_loop(uint32_t *at, uint32_t value) {
  return gtap_add_out_of_line(
      (uint32_t)__cvta_generic_to_shared(at + (GTAP_BLOCK_WORKERS ? gtap_varying_zero() : 0)), value);
}

GTAP_INLINE void gtap_prefetch(const void *at) { asm volatile("prefetch.L2 [%0];" : : "l"(at)); }

/* These return their argument, but the optimiser cannot tell. */
GTAP_INLINE uint32_t gtap_opaque(uint32_t value) {
  asm volatile("" : "+r"(value));
  return value;
}
GTAP_INLINE char *gtap_opaque_shared(char *at) {
  return (char *)__cvta_shared_to_generic(gtap_opaque((uint32_t)__cvta_generic_to_shared(at)));
}

GTAP_INLINE void gtap_poison(void *, size_t) {}
GTAP_INLINE bool gtap_is_on_stack(const void *at) { return __isLocal(at); }
GTAP_INLINE void gtap_leave_kernel(void) { asm volatile("exit;"); }

/* Idle polls, about a second's worth, that a worker grants block 0 to reach its entry. */
enum { GTAP_PATIENCE = 1 << 18 };

#endif
