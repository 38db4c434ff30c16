/* CUDA's atomics, fences and cache-hinted accesses. The atomics are relaxed, as on a GPU. They are
 * templates, so a program's own overload, such as atomicMax for float, wins and does not clash. */
#ifndef GTAP_CPU_DEVICE_ATOMICS_H
#define GTAP_CPU_DEVICE_ATOMICS_H

#include <type_traits>

#include "simulator.h"

inline void gtap_cpu_switch_point() {
#ifdef GTAP_BACKEND_SIM
  gtap_sim_yield();
#endif
}

/* The address alone decides the type; other arguments convert to it. */
template <class T>
using gtap_cpu_operand = typename std::remove_cv<T>::type;

template <class T, class Change>
T gtap_cpu_update(T *at, Change change) {
  T found, changed;
  __atomic_load(at, &found, __ATOMIC_RELAXED);
  do changed = change(found);
  while (!__atomic_compare_exchange(at, &found, &changed, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return found;
}

template <class T>
T gtap_cpu_add(T *at, T value) {
  if constexpr (std::is_integral<T>::value)
    return __atomic_fetch_add(at, value, __ATOMIC_RELAXED);
  else
    return gtap_cpu_update(at, [=](T found) { return found + value; });
}

template <class T>
T gtap_cpu_compare_and_swap(T *at, T expected, T value) {
  __atomic_compare_exchange(at, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
}

#define GTAP_CPU_ATOMIC_NAMED(name, parameters, operation) \
  template <class T>                                       \
  T name parameters {                                      \
    gtap_cpu_switch_point();                               \
    return operation;                                      \
  }
#define GTAP_CPU_ATOMIC_IN_ALL_SCOPES(name, parameters, operation) \
  GTAP_CPU_ATOMIC_NAMED(name, parameters, operation)               \
  GTAP_CPU_ATOMIC_NAMED(name##_block, parameters, operation)       \
  GTAP_CPU_ATOMIC_NAMED(name##_system, parameters, operation)
#define GTAP_CPU_ATOMIC(name, operation) \
  GTAP_CPU_ATOMIC_IN_ALL_SCOPES(name, (T * at, gtap_cpu_operand<T> value), operation)
#define GTAP_CPU_ATOMIC_UPDATE(name, changed) \
  GTAP_CPU_ATOMIC(name, gtap_cpu_update(at, [=]([[maybe_unused]] T found) { return changed; }))

GTAP_CPU_ATOMIC(atomicAdd, gtap_cpu_add(at, value))
GTAP_CPU_ATOMIC(atomicSub, __atomic_fetch_sub(at, value, __ATOMIC_RELAXED))
GTAP_CPU_ATOMIC(atomicAnd, __atomic_fetch_and(at, value, __ATOMIC_RELAXED))
GTAP_CPU_ATOMIC(atomicOr, __atomic_fetch_or(at, value, __ATOMIC_RELAXED))
GTAP_CPU_ATOMIC(atomicXor, __atomic_fetch_xor(at, value, __ATOMIC_RELAXED))
GTAP_CPU_ATOMIC_UPDATE(atomicExch, value)
GTAP_CPU_ATOMIC_UPDATE(atomicMin, value < found ? value : found)
GTAP_CPU_ATOMIC_UPDATE(atomicMax, value > found ? value : found)
GTAP_CPU_ATOMIC_UPDATE(atomicInc, found >= value ? 0 : found + 1)
GTAP_CPU_ATOMIC_UPDATE(atomicDec, found == 0 || found > value ? value : found - 1)
GTAP_CPU_ATOMIC_IN_ALL_SCOPES(atomicCAS, (T * at, gtap_cpu_operand<T> expected, gtap_cpu_operand<T> value),
                              gtap_cpu_compare_and_swap(at, expected, value))

inline void __threadfence() { gtap_sim_fence(); }
inline void __threadfence_block() { gtap_sim_fence(); }
inline void __threadfence_system() { gtap_sim_fence(); }

#define GTAP_CPU_LOAD(name, before) \
  template <class T>                \
  T name(const T *at) {             \
    before;                         \
    return *at;                     \
  }
#define GTAP_CPU_STORE(name)                    \
  template <class T>                            \
  void name(T *at, gtap_cpu_operand<T> value) { \
    *at = value;                                \
  }

/* Programs poll with the loads that bypass L1, so those let the writer run and are never hoisted. */
inline void gtap_cpu_poll() {
  gtap_cpu_switch_point();
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

GTAP_CPU_LOAD(__ldcg, gtap_cpu_poll())
GTAP_CPU_LOAD(__ldcv, gtap_cpu_poll())
GTAP_CPU_LOAD(__ldg, )
GTAP_CPU_LOAD(__ldca, )
GTAP_CPU_LOAD(__ldcs, )
GTAP_CPU_LOAD(__ldlu, )
GTAP_CPU_STORE(__stwb)
GTAP_CPU_STORE(__stcg)
GTAP_CPU_STORE(__stcs)
GTAP_CPU_STORE(__stwt)

#endif
