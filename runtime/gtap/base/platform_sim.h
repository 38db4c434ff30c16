/* The platform layer on the simulator. Every atomic is a point at which another thread may run, and
 * keeps its ordering, so that ThreadSanitizer judges the scheduler as it is written. */
#ifndef GTAP_PLATFORM_SIM_H
#define GTAP_PLATFORM_SIM_H

#include <string.h>

#define GTAP_INLINE static inline
#define GTAP_COLD static inline
#define GTAP_UNROLL
#define GTAP_NO_UNROLL

#define GTAP_ORDER_relaxed __ATOMIC_RELAXED
#define GTAP_ORDER_acquire __ATOMIC_ACQUIRE
#define GTAP_ORDER_release __ATOMIC_RELEASE
#define GTAP_ORDER_acq_rel __ATOMIC_ACQ_REL

#define GTAP_DEFINE_LOAD(name, bits, order, scope)            \
  GTAP_INLINE uint##bits##_t name(const uint##bits##_t *at) { \
    gtap_sim_yield();                                         \
    return __atomic_load_n(at, GTAP_ORDER_##order);           \
  }
#define GTAP_DEFINE_STORE(name, bits, order, scope)                 \
  GTAP_INLINE void name(uint##bits##_t *at, uint##bits##_t value) { \
    gtap_sim_yield();                                               \
    __atomic_store_n(at, value, GTAP_ORDER_##order);                \
  }
#define GTAP_DEFINE_UPDATE(name, bits, order, builtin)                        \
  GTAP_INLINE uint##bits##_t name(uint##bits##_t *at, uint##bits##_t value) { \
    gtap_sim_yield();                                                         \
    return builtin(at, value, GTAP_ORDER_##order);                            \
  }
#define GTAP_DEFINE_ADD(name, bits, order) GTAP_DEFINE_UPDATE(name, bits, order, __atomic_fetch_add)
#define GTAP_DEFINE_SWAP(name, order) GTAP_DEFINE_UPDATE(name, 32, order, __atomic_exchange_n)
#define GTAP_DEFINE_CAS(name, bits, order)                                                             \
  GTAP_INLINE uint##bits##_t name(uint##bits##_t *at, uint##bits##_t expected, uint##bits##_t value) { \
    gtap_sim_yield();                                                                                  \
    __atomic_compare_exchange_n(at, &expected, value, false, GTAP_ORDER_##order, __ATOMIC_RELAXED);    \
    return expected;                                                                                   \
  }

GTAP_INLINE uint32_t gtap_lane(void) { return gtap_sim_self->rank % 32; }
GTAP_INLINE uint32_t gtap_lanes_below(void) { return (1u << gtap_lane()) - 1; }
GTAP_INLINE uint32_t gtap_lanes_above(void) { return ~1u << gtap_lane(); }
GTAP_INLINE uint32_t gtap_warp_slot(void) { return gtap_sim_self->rank / 32; }
GTAP_INLINE uint32_t gtap_dynamic_shared_bytes(void) { return gtap_sim_self->dynamic_shared_bytes; }
GTAP_INLINE void gtap_reconverge(void) { __syncwarp(); }
GTAP_INLINE uint32_t gtap_cycles(void) { return (uint32_t)gtap_sim_steps(); }
GTAP_INLINE uint64_t gtap_nanoseconds(void) { return gtap_sim_steps(); }
GTAP_INLINE char *gtap_dynamic_shared(void) { return gtap_sim_dynamic_shared; }
GTAP_INLINE char *gtap_known_global(char *at) { return at; }
GTAP_INLINE char *gtap_known_shared(char *at) { return at; }
GTAP_INLINE uint32_t gtap_add_in_loop(uint32_t *at, uint32_t value) { return atomicAdd(at, value); }
GTAP_INLINE uint32_t gtap_multiprocessors(void) { return 1; }
GTAP_INLINE void gtap_prefetch(const void *) {}
GTAP_INLINE uint32_t gtap_opaque(uint32_t value) { return value; }
GTAP_INLINE uint32_t gtap_varying_zero(void) { return 0; }
GTAP_INLINE char *gtap_opaque_shared(char *at) { return at; }
GTAP_INLINE void gtap_poison(void *at, size_t bytes) { memset(at, GTAP_SIM_POISON, bytes); }
GTAP_INLINE bool gtap_is_on_stack(const void *at) { return gtap_sim_is_on_stack(at); }
GTAP_INLINE void gtap_leave_kernel(void) { gtap_sim_exit_thread(); }

enum { GTAP_PATIENCE = 64 };

#endif
