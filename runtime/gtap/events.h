/* What a worker tells the simulator's counters. On a GPU these calls are empty. */
#ifndef GTAP_EVENTS_H
#define GTAP_EVENTS_H

#include "worker.h"

#ifdef GTAP_BACKEND_SIM
#define GTAP_COUNT(counter, amount) gtap_sim_count(&gtap_sim_totals.counter, gtap_lane() == 0 ? (amount) : 0)
#define GTAP_COUNTS_EVENTS 1
#else
#define GTAP_COUNT(counter, amount) (void)(amount)
#define GTAP_COUNTS_EVENTS 0
#endif

GTAP_INLINE void gtap_note_start(const gtap_worker *) {}
GTAP_INLINE void gtap_note_idle(const gtap_worker *) {}
GTAP_INLINE void gtap_note_steal(const gtap_worker *) { GTAP_COUNT(steals, 1); }
GTAP_INLINE void gtap_note_promotions(const gtap_worker *, uint32_t records) {
  GTAP_COUNT(promotions, records);
}
GTAP_INLINE void gtap_note_batch_start(const gtap_worker *) {}

GTAP_INLINE void gtap_note_batch_end(const gtap_worker *, bool active, bool resumed) {
  if (!GTAP_COUNTS_EVENTS) return;
  const uint32_t turns = __popc(GTAP_BALLOT(active));
  GTAP_COUNT(batches, 1);
  GTAP_COUNT(lanes, turns);
  GTAP_COUNT(tasks, resumed ? 0 : turns);
}

#endif
