/* Barriers, votes, shuffles, matches and reductions. Each passes on its caller's line, for reports. */
#ifndef GTAP_CPU_DEVICE_COLLECTIVES_H
#define GTAP_CPU_DEVICE_COLLECTIVES_H

#include <string.h>

#include "simulator.h"

#define GTAP_CPU_SITE const char *file = __builtin_FILE(), int line = __builtin_LINE()

inline void __syncthreads(GTAP_CPU_SITE) { gtap_sim_meet_block(GTAP_SIM_BARRIER, false, file, line); }
inline int __syncthreads_count(int vote, GTAP_CPU_SITE) {
  return gtap_sim_meet_block(GTAP_SIM_BARRIER_COUNT, vote, file, line);
}
inline int __syncthreads_and(int vote, GTAP_CPU_SITE) {
  return gtap_sim_meet_block(GTAP_SIM_BARRIER_AND, vote, file, line);
}
inline int __syncthreads_or(int vote, GTAP_CPU_SITE) {
  return gtap_sim_meet_block(GTAP_SIM_BARRIER_OR, vote, file, line);
}

inline unsigned __activemask(GTAP_CPU_SITE) { return gtap_sim_active_lanes(file, line); }
inline void __syncwarp(unsigned mask = 0xffffffffu, GTAP_CPU_SITE) {
  gtap_sim_meet_warp(GTAP_SIM_SYNCWARP, mask, 0, 0, file, line);
}

/* A signed operand is sign-extended, so one 64-bit comparison serves both signs. */
#define GTAP_CPU_COLLECTIVE(name, operation, Result, Operand)                                      \
  inline Result name(unsigned mask, Operand value, GTAP_CPU_SITE) {                                \
    return (Result)gtap_sim_meet_warp(GTAP_SIM_##operation, mask, (uint64_t)value, 0, file, line); \
  }

GTAP_CPU_COLLECTIVE(__ballot_sync, BALLOT, unsigned, int)
GTAP_CPU_COLLECTIVE(__any_sync, ANY, int, int)
GTAP_CPU_COLLECTIVE(__all_sync, ALL, int, int)
GTAP_CPU_COLLECTIVE(__reduce_add_sync, REDUCE_ADD, int, int)
GTAP_CPU_COLLECTIVE(__reduce_min_sync, REDUCE_MIN, int, int)
GTAP_CPU_COLLECTIVE(__reduce_max_sync, REDUCE_MAX, int, int)
GTAP_CPU_COLLECTIVE(__reduce_add_sync, REDUCE_ADD, unsigned, unsigned)
GTAP_CPU_COLLECTIVE(__reduce_min_sync, REDUCE_MIN, unsigned, unsigned)
GTAP_CPU_COLLECTIVE(__reduce_max_sync, REDUCE_MAX, unsigned, unsigned)
GTAP_CPU_COLLECTIVE(__reduce_and_sync, REDUCE_AND, unsigned, unsigned)
GTAP_CPU_COLLECTIVE(__reduce_or_sync, REDUCE_OR, unsigned, unsigned)
GTAP_CPU_COLLECTIVE(__reduce_xor_sync, REDUCE_XOR, unsigned, unsigned)

template <class T>
unsigned gtap_cpu_match(gtap_sim_operation operation, unsigned mask, T value, const char *file, int line) {
  static_assert(sizeof value <= sizeof(uint64_t), "a match compares at most 8 bytes");
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof value);
  return (unsigned)gtap_sim_meet_warp(operation, mask, bits, 0, file, line);
}
template <class T>
unsigned __match_any_sync(unsigned mask, T value, GTAP_CPU_SITE) {
  return gtap_cpu_match(GTAP_SIM_MATCH_ANY, mask, value, file, line);
}
template <class T>
unsigned __match_all_sync(unsigned mask, T value, int *all_equal, GTAP_CPU_SITE) {
  *all_equal = gtap_cpu_match(GTAP_SIM_MATCH_ALL, mask, value, file, line) != 0;
  return *all_equal ? mask : 0;
}

/* The lane that a shuffle reads. The warp is cut into segments of `width` lanes. A lane that would read
 * outside its own reads itself, except that xor may reach an earlier segment. */
inline unsigned gtap_cpu_source_lane(gtap_sim_operation operation, unsigned operand, unsigned width) {
  const unsigned lane = gtap_sim_self->rank % 32, first = lane & ~(width - 1), step = operand % 32;
  if (operation == GTAP_SIM_SHUFFLE) return first + (operand & (width - 1));
  if (operation == GTAP_SIM_SHUFFLE_UP) return lane >= first + step ? lane - step : lane;
  const unsigned source = operation == GTAP_SIM_SHUFFLE_DOWN ? lane + step : lane ^ step;
  return source < first + width ? source : lane;
}

template <class T>
T gtap_cpu_shuffle(gtap_sim_operation operation, unsigned mask, T value, unsigned source, const char *file,
                   int line) {
  uint64_t words[(sizeof value + 7) / 8] = {};
  memcpy(words, &value, sizeof value);
  for (uint64_t &word : words) word = gtap_sim_meet_warp(operation, mask, word, source, file, line);
  memcpy((void *)&value, words, sizeof value);
  return value;
}

#define GTAP_CPU_SHUFFLE(name, operation)                                               \
  template <class T>                                                                    \
  T name(unsigned mask, T value, unsigned operand, int width = 32, GTAP_CPU_SITE) {     \
    const unsigned source = gtap_cpu_source_lane(GTAP_SIM_##operation, operand, width); \
    return gtap_cpu_shuffle(GTAP_SIM_##operation, mask, value, source, file, line);     \
  }

GTAP_CPU_SHUFFLE(__shfl_sync, SHUFFLE)
GTAP_CPU_SHUFFLE(__shfl_up_sync, SHUFFLE_UP)
GTAP_CPU_SHUFFLE(__shfl_down_sync, SHUFFLE_DOWN)
GTAP_CPU_SHUFFLE(__shfl_xor_sync, SHUFFLE_XOR)

#endif
