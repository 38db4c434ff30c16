/* When to publish: every task, after the batch that spawned it. publish_on_demand.h explains the names. */
#ifndef GTAP_PUBLISH_EAGERLY_H
#define GTAP_PUBLISH_EAGERLY_H

#include "../base/state.h"

enum { GTAP_PARCEL_TASKS = 1, GTAP_BATCH_PARCELS = GTAP_BATCH, GTAP_LAST_PARCEL_MARK = 0 };

constexpr bool GTAP_ALLOWS_STREAKS = false, GTAP_SURPLUS_NEEDS_HINT = false, GTAP_PROMOTES_ALL = true,
               GTAP_SPREADS = false;

/* Nothing stays beyond a batch. The largest records need the other half of a worker's static memory. */
GTAP_CONSTANT uint32_t gtap_warp_stack_tasks(uint32_t task_bytes, bool, bool, uint32_t growth) {
  return gtap_smaller(2 * growth + 96, 16384 / task_bytes / GTAP_WARP * GTAP_WARP);
}
GTAP_CONSTANT uint32_t gtap_warp_records(uint32_t, uint32_t, bool) { return 0; }

GTAP_INLINE bool gtap_wants_parcels(uint32_t) { return true; }
GTAP_INLINE uint32_t gtap_most_private_tasks(uint32_t, bool) { return 0; }
GTAP_INLINE bool gtap_must_publish(uint32_t height, uint32_t, uint32_t) { return height > 0; }
GTAP_INLINE uint32_t gtap_tasks_to_publish(uint32_t height, uint32_t, uint32_t) { return height; }

#endif
