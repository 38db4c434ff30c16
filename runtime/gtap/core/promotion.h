/* Thread mode: moving waiting records to the pool, so that their children can leave the warp or to make room.
 *
 * A record moves with all its ancestors, since no record in the pool links to a local one. Only its own warp
 * moves it, between batches, and rewrites every link to it. Meanwhile the top bit of its count marks it, and
 * then the count gives way to its new link, which has that bit too. */
#ifndef GTAP_PROMOTION_H
#define GTAP_PROMOTION_H

#include "records.h"
#include "stacks.h"

GTAP_INLINE bool gtap_link_is_local(const gtap_worker *worker, const uint32_t *link) {
  return worker->shape.records && !(*link & GTAP_IN_POOL);
}

GTAP_INLINE void gtap_mark_ancestors(const gtap_worker *worker, const uint32_t *link) {
  while (gtap_link_is_local(worker, link)) {
    const uint32_t record = gtap_record_of(worker, *link);
    if (atomicOr(&gtap_pending(worker)[record], GTAP_IN_POOL) & GTAP_IN_POOL) return;
    link = &gtap_links(worker)[record];
  }
}

/* Only between gtap_begin_promotion and gtap_end_promotion. */
GTAP_INLINE uint32_t gtap_forwarded(const gtap_worker *worker, uint32_t link) {
  if (!gtap_link_is_local(worker, &link)) return link;
  const uint32_t new_link = gtap_pending(worker)[gtap_record_of(worker, link)];
  return new_link & GTAP_IN_POOL ? new_link | gtap_route_of(worker, link) : link;
}
GTAP_INLINE void gtap_forward_link(const gtap_worker *worker, uint32_t *link) {
  *link = gtap_forwarded(worker, *link);
}

GTAP_INLINE void gtap_free_waiting_records(gtap_worker *worker, bool marked) {
  GTAP_UNROLL
  for (uint32_t row = 0; row < worker->shape.records; row += GTAP_WARP) {
    const int32_t pending = (int32_t)gtap_pending(worker)[row + gtap_lane()];
    gtap_free_records(worker, marked ? pending < 0 : pending > 0, row + gtap_lane());
  }
}

/* Lists the marked records at the end of the free list, or all that wait if `all` or if that frees too few.
 * Copies them to the pool, and returns how many they are. The caller forwards the links in spill chains. */
GTAP_INLINE uint32_t gtap_begin_promotion(gtap_worker *worker, bool all) {
  uint32_t *const pending = gtap_pending(worker);
  const uint16_t *const movers = &gtap_free_list(worker)[worker->frees];
  const uint32_t frees_before = worker->frees;
  if (!all) gtap_free_waiting_records(worker, true);
  all = all || worker->frees < GTAP_WARP;
  if (all) gtap_free_waiting_records(worker, false);
  const uint32_t moved = worker->frees - frees_before;
  GTAP_NO_UNROLL
  for (uint32_t done = 0; done < moved; done += GTAP_WARP) {
    const uint32_t handle =
        gtap_cache_take(worker, GTAP_RECORD_CACHE, min(moved - done, (uint32_t)GTAP_WARP));
    if (!handle) continue;
    const uint32_t record = movers[done + gtap_lane()];
    gtap_pool_record(handle)->pending = pending[record] & ~GTAP_IN_POOL;
    if (gtap_marks_resumption(worker)) gtap_pool_record(handle)->resume = gtap_resumptions(worker)[record];
    gtap_copy_words(gtap_pool_frame(worker, handle, 0), gtap_local_frame(worker, record),
                    worker->shape.frame_bytes / 4);
    pending[record] = GTAP_IN_POOL | handle << worker->shape.route_bits;
  }
  __syncwarp();

  GTAP_NO_UNROLL
  for (uint32_t i = gtap_lane(); i < moved; i += GTAP_WARP) {
    const uint32_t link = gtap_forwarded(worker, gtap_links(worker)[movers[i]]);
    GTAP_ASSERT(link & GTAP_IN_POOL);
    gtap_pool_record(gtap_record_of(worker, pending[movers[i]]))->link = link;
  }
  GTAP_NO_UNROLL
  for (uint32_t record = gtap_lane(); !all && record < worker->shape.records; record += GTAP_WARP)
    if ((int32_t)pending[record] > 0) gtap_forward_link(worker, &gtap_links(worker)[record]);
  GTAP_NO_UNROLL
  for (uint32_t i = gtap_lane(); i < worker->readies; i += GTAP_WARP)
    gtap_forward_link(worker, &gtap_links(worker)[gtap_ready_list(worker)[i]]);
  for (uint32_t stack = 0; stack < worker->stacks; stack++) {
    const uint32_t height = gtap_stack_state_of(worker, stack)->height;
    GTAP_NO_UNROLL
    for (uint32_t i = gtap_lane(); i < height; i += GTAP_WARP)
      gtap_forward_link(worker, gtap_stack_task(worker, stack, i));
  }
  __syncwarp();
  return moved;
}

GTAP_INLINE void gtap_end_promotion(gtap_worker *worker, uint32_t moved) {
  __syncwarp();
  GTAP_NO_UNROLL
  for (uint32_t i = gtap_lane(); i < moved; i += GTAP_WARP)
    gtap_pending(worker)[gtap_free_list(worker)[worker->frees - moved + i]] = 0;
  __syncwarp();
  gtap_note_promotions(worker, moved);
}

#endif
