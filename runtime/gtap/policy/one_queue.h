/* Where tasks go: to the shared queue, which is every worker's own. own_deques.h explains the names. */
#ifndef GTAP_ONE_QUEUE_H
#define GTAP_ONE_QUEUE_H

#include "../queues/shared_queue.h"

constexpr bool GTAP_OTHERS_FILL_OWN_QUEUE = true;

static inline uint32_t gtap_deque_capacity(int) { return 0; }

GTAP_INLINE uint32_t gtap_peek_public(gtap_deque_ends *, uint32_t stack) { return gtap_shared_peek(stack); }

GTAP_INLINE void gtap_push_public(uint32_t, gtap_deque_tail *, uint32_t stack, uint32_t parcel,
                                  uint32_t count) {
  gtap_shared_push(stack, parcel, count);
}

GTAP_INLINE uint32_t gtap_take_public(uint32_t, gtap_deque_tail *, uint32_t stack, uint32_t, uint32_t most,
                                      uint32_t *parcel) {
  return most ? gtap_shared_take(stack, most, parcel) : 0;
}

GTAP_INLINE uint32_t gtap_try_steal(uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t *,
                                    uint32_t *) {
  return 0;
}

/* Quick workers would all poll one cache line, which doubles the time of a run. So all back off alike. */
GTAP_INLINE uint32_t gtap_idle_rank(void) { return 0; }
GTAP_INLINE uint32_t gtap_naps_per_probe(uint32_t, bool, uint32_t) { return 1; }
GTAP_INLINE bool gtap_polls_shared_queue(uint32_t, uint32_t) { return true; }
GTAP_INLINE uint32_t gtap_nap(uint32_t, uint32_t misses) { return min(misses, 16u) * 600; }

#endif
