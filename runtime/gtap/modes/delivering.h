/* Thread mode: telling parents in the pool that children have completed, and bringing back those that
 * have no child left. A converged warp makes each call, and between batches only. */
#ifndef GTAP_DELIVERING_H
#define GTAP_DELIVERING_H

#include "../core/records.h"
#include "../core/termination.h"

/* A deep tree ends with one long path of joins, and a fence and an atomic for each would set its pace.
 * But a parent that counts one child, which is in this warp, is nobody else's to touch; nor then is its
 * own parent, if that counts one too. So the warp follows a lone completion up for as long as that holds,
 * at one load for each record, and recalls them together. Returns how many. */
GTAP_INLINE uint32_t gtap_recall_ancestors(gtap_worker *worker) {
  uint32_t length = 0, mine = 0;
  for (uint32_t handle = gtap_record_of(worker, gtap_outbox(worker)[0]);
       handle && length < gtap_batch_width(worker);) {
    const gtap_record *const record = gtap_pool_record(handle);
    const uint32_t link = gtap_lane() == 0 ? record->link : 0;
    if (GTAP_ONCE(gtap_load(&record->pending)) != 1) break;
    if (gtap_lane() == length++) mine = handle;
    handle = gtap_record_of(worker, GTAP_FROM_LANE(0, link));
  }
  if (length == 0) return 0;

  const bool recalls = gtap_lane() < length;
  uint32_t record = 0;
  gtap_take_records(worker, recalls, GTAP_BALLOT(recalls), &record);
  const uint32_t parent = GTAP_FROM_LANE(gtap_lane() + 1, record);
  __syncwarp();
  if (recalls) {
    gtap_load_acquire(&gtap_pool_record(mine)->pending); /* released in gtap_join_in_pool */
    gtap_recall_record(worker, mine, record);
    uint32_t *const link = &gtap_links(worker)[record];
    if (gtap_lane() + 1 < length) *link = parent << worker->shape.route_bits | gtap_route_of(worker, *link);
    gtap_pending(worker)[record] = gtap_lane() > 0;
  }
  if (gtap_lane() == 0) gtap_ready_list(worker)[worker->readies] = (uint16_t)record;
  worker->readies++;
  worker->outgoing = 0;
  gtap_cache_give(worker, GTAP_RECORD_CACHE, mine);
  return length;
}

GTAP_INLINE void gtap_deliver_batch(gtap_worker *worker) {
  if (GTAP_USES(GTAP_RECALL) && worker->outgoing == 1 && gtap_recall_ancestors(worker)) return;
  const uint32_t count = min(worker->outgoing, gtap_batch_width(worker));
  worker->outgoing -= count;
  const bool active = gtap_lane() < count;
  const uint32_t parent =
      active ? gtap_record_of(worker, gtap_outbox(worker)[worker->outgoing + gtap_lane()]) : 0;
  const bool last = active && gtap_join_in_pool(parent);
  const uint32_t lasts = GTAP_BALLOT(last);
  if (!lasts) return __syncwarp();
  uint32_t record = 0;
  gtap_take_records(worker, last, lasts, &record);
  const uint32_t place = gtap_append(last, &worker->readies);
  if (last) {
    gtap_recall_record(worker, parent, record);
    gtap_ready_list(worker)[place] = (uint16_t)record;
  }
  gtap_cache_give(worker, GTAP_RECORD_CACHE, last ? parent : 0);
}

#endif
