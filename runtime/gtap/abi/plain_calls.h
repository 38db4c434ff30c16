/* The `openmp` and `serial` back ends: a task is an OpenMP task or a plain call, and the first thread
 * of a launch runs the whole entry. */
#ifndef GTAP_PLAIN_CALLS_H
#define GTAP_PLAIN_CALLS_H

#include <stdio.h>
#include <stdlib.h>

#include "accesses.h"
#include "mirrors.h"
#include "ranges.h"

#ifdef GTAP_BACKEND_OPENMP
#include <omp.h>
/* Parameters, which are all that a task mentions, are copied into it. */
#define GTAP_PRAGMA_OF(...) _Pragma(#__VA_ARGS__)
#define GTAP_AS_TASK(place, ...)                                                                \
  if constexpr (gtap_has_dependences<decltype(place)>) {                                        \
    GTAP_PRAGMA_OF(omp task depend(iterator(gtap_i = 0                                          \
                                            : (place).reads),                                   \
                                   in                                                           \
                                   : *(place).read[gtap_i]) depend(iterator(gtap_i = 0          \
                                                                            : (place).writes),  \
                                                                   inout                        \
                                                                   : *(place).written[gtap_i])) \
    __VA_ARGS__;                                                                                \
  } else {                                                                                      \
    GTAP_PRAGMA_OF(omp task) __VA_ARGS__;                                                       \
  }
#define GTAP_ON_EVERY_THREAD _Pragma("omp parallel")
#define GTAP_ON_ONE_THREAD _Pragma("omp single")
static inline void gtap_wait(void) {
#pragma omp taskwait
}
static inline unsigned gtap_worker_index(void) { return (unsigned)omp_get_thread_num(); }
GTAP_DEVICE_INLINE uint64_t gtap_range_threads(void) { return omp_get_num_threads(); }
#else
#define GTAP_AS_TASK(place, ...) __VA_ARGS__;
#define GTAP_ON_EVERY_THREAD
#define GTAP_ON_ONE_THREAD
static inline void gtap_wait(void) {}
static inline unsigned gtap_worker_index(void) { return 0; }
GTAP_DEVICE_INLINE uint64_t gtap_range_threads(void) { return 1; }
#endif

/* A spawn that lends a temporary is followed by a wait, in the same expression. */
#define GTAP_TEMPORARY(...) (__VA_ARGS__)

static inline int gtap_rank(void) { return 0; }
static inline int gtap_team_size(void) { return 1; }

GTAP_DEVICE_INLINE uint32_t gtap_range_rank(void) { return 0; }
GTAP_DEVICE_INLINE uint32_t gtap_range_width(void) { return 1; }
template <class Partial>
static inline Partial gtap_before_range_waits(Partial partial) {
  return partial;
}
template <class Partial>
static inline Partial gtap_after_range_waits(Partial partial) {
  return partial;
}

template <class Reducer>
static inline gtap_private_copy<Reducer> &gtap_threads_copy(void) {
  static thread_local gtap_private_copy<Reducer> copy = gtap_neutral<gtap_private_copy<Reducer>>();
  return copy;
}
template <class Reducer>
static inline typename Reducer::gtap_type &gtap_private(void) {
  return gtap_threads_copy<Reducer>().gtap_value;
}
template <class... Reducers>
static inline void gtap_merge_threads_copies(void) {
  (gtap_merge_private_copy<Reducers>(gtap_threads_copy<Reducers>()), ...);
  ((gtap_threads_copy<Reducers>() = gtap_neutral<gtap_private_copy<Reducers>>()), ...);
}

/* Whether this thread runs the root. Its tasks' barriers and votes must then involve no other thread. */
static inline bool gtap_begin(void) {
  if (blockIdx.x | blockIdx.y | blockIdx.z | threadIdx.x | threadIdx.y | threadIdx.z) return false;
  gtap_sim_self->alone = true;
  return true;
}

static inline void gtap_end(void) {
  gtap_sim_self->alone = false;
  __syncthreads();
}

static uint64_t gtap_last_queue = UINT64_MAX; /* with one queue, any index will do */

/* Queues mean nothing here, but a bad index is the same error on every back end. */
static inline void gtap_check_queue(int64_t queue) {
  if (__builtin_expect((uint64_t)queue <= gtap_last_queue, 1)) return;
  fprintf(stderr, "gtap: queue index %lld is out of range; use 0 to %d, or raise GTAP_NUM_QUEUES\n",
          (long long)queue, (int)gtap_last_queue);
  _Exit(EXIT_FAILURE);
}

/* Where a child's result goes. */
struct gtap_nowhere {};

template <bool Adds, class T>
struct gtap_left_side {
  T *address;
};

template <class Call>
static inline void gtap_receive(gtap_nowhere, Call call) {
  (void)call();
}

template <bool Adds, class T, class Call>
static inline void gtap_receive(gtap_left_side<Adds, T> left_side, Call call) {
#ifdef GTAP_BACKEND_SERIAL
  if constexpr (Adds && std::is_arithmetic_v<T>) {
    const std::remove_cv_t<T> addend = (std::remove_cv_t<T>)call();
    *left_side.address = (std::remove_cv_t<T>)(*left_side.address + addend);
    return;
  }
#endif
  gtap_deliver<Adds>(left_side.address, call());
}

/* Such a place, with the addresses that the child's dependences name. */
template <class Place, size_t Most>
struct gtap_dependent_place : Place {
  int reads, writes;
  const char *read[Most], *written[Most];
};
template <class Place>
constexpr bool gtap_has_dependences = false;
template <class Place, size_t Most>
constexpr bool gtap_has_dependences<gtap_dependent_place<Place, Most>> = true;

template <class Place, size_t Count>
static inline gtap_dependent_place<Place, Count> gtap_after(Place place,
                                                            const gtap_access (&accesses)[Count]) {
  gtap_dependent_place<Place, Count> all = {place, 0, 0, {}, {}};
  for (const gtap_access &access : accesses)
    (access.writes ? all.written[all.writes++] : all.read[all.reads++]) = (const char *)access.address;
  return all;
}

template <bool Adds, class T>
static inline gtap_left_side<Adds, T> gtap_into(T &left_side) {
  return {&left_side};
}

#endif
