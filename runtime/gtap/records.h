/* Thread mode's waiting tasks, which stay in the warp's shared memory for as long as they can.
 *
 * Between batches a local record is free, waiting (pending > 0) or ready (in the ready list). Every
 * local link points to a waiting record, and no local link leaves the warp: before one would, all waiting
 * records are promoted to the pool and all links are rewritten. A record never moves while it has
 * children, except by promotion, which only its own warp does, between batches. */
#ifndef GTAP_RECORDS_H
#define GTAP_RECORDS_H

#include "events.h"
#include "stash.h"

#define GTAP_DEFINE_ARRAY(type, name, offset)               \
  GTAP_INLINE type *name(const gtap_worker *worker) {       \
    return (type *)(worker->memory + worker->shape.offset); \
  }
GTAP_DEFINE_ARRAY(uint32_t, gtap_links, links_at)
/* During a promotion, a waiting record's count gives way to its new link. */
GTAP_DEFINE_ARRAY(uint32_t, gtap_pending, pending_at)
/* point * GTAP_MAX_STACKS + stack */
GTAP_DEFINE_ARRAY(uint16_t, gtap_resumptions, resume_at)
GTAP_DEFINE_ARRAY(uint8_t, gtap_free_list, free_at)
GTAP_DEFINE_ARRAY(uint8_t, gtap_ready_list, ready_at)
/* The links of completed tasks whose parents are in the pool. */
GTAP_DEFINE_ARRAY(uint32_t, gtap_outbox, outbox_at)

GTAP_INLINE char *gtap_local_frame(const gtap_worker *worker, uint32_t record) {
  return worker->memory + worker->shape.frames_at + record * worker->shape.frame_bytes;
}

GTAP_INLINE bool gtap_delivers(const gtap_turn *) { return true; }
GTAP_INLINE bool gtap_parent_is_local(const gtap_turn *turn) { return !(turn->link & GTAP_IN_POOL); }
GTAP_INLINE char *gtap_parent_frame(const gtap_turn *turn, bool local) {
  const gtap_worker *const worker = turn->worker;
  return local ? gtap_local_frame(worker, turn->link >> worker->shape.route_bits)
               : gtap_pool_frame(worker, gtap_record_of(worker, turn->link), 0);
}

/* Whether a waiting record must say where, or in which queue, it resumes. */
GTAP_INLINE bool gtap_marks_resumption(const gtap_worker *worker) {
  return worker->shape.needs.resume_points > 1 || worker->queues != 1;
}

GTAP_INLINE void gtap_open_records(gtap_worker *worker) {
  GTAP_NO_UNROLL
  for (uint32_t record = gtap_lane(); record < worker->shape.records; record += GTAP_WARP) {
    gtap_free_list(worker)[record] = (uint8_t)record;
    gtap_pending(worker)[record] = 0;
  }
  worker->frees = worker->shape.records;
}

GTAP_INLINE bool gtap_short_of_records(const gtap_worker *worker) {
  return worker->shape.records && worker->frees < GTAP_WARP;
}

GTAP_INLINE void gtap_free_records(gtap_worker *worker, bool frees, uint32_t record) {
  const uint32_t place = gtap_append(frees, &worker->frees);
  if (frees) gtap_free_list(worker)[place] = (uint8_t)record;
}

GTAP_INLINE bool gtap_link_is_local(const gtap_worker *worker, const uint32_t *task) {
  return worker->shape.records && !(task[0] & GTAP_IN_POOL);
}

/* Only between gtap_begin_promotion and gtap_end_promotion. */
GTAP_INLINE void gtap_forward_link(const gtap_worker *worker, uint32_t *link) {
  if (gtap_link_is_local(worker, link))
    *link = gtap_pending(worker)[gtap_record_of(worker, *link)] | gtap_route_of(worker, *link);
}

/* Lists the waiting records at the end of the free list, copies them to the pool, and returns how many
 * they are. Links in spill chains are left for the caller to forward. */
GTAP_INLINE uint32_t gtap_begin_promotion(gtap_worker *worker) {
  uint32_t *const pending = gtap_pending(worker);
  const uint8_t *const movers = &gtap_free_list(worker)[worker->frees];
  const uint32_t frees_before = worker->frees;
  GTAP_UNROLL
  for (uint32_t row = 0; row < worker->shape.records; row += GTAP_WARP)
    gtap_free_records(worker, pending[row + gtap_lane()] != 0, row + gtap_lane());
  const uint32_t moved = worker->frees - frees_before;
  GTAP_NO_UNROLL
  for (uint32_t done = 0; done < moved; done += GTAP_WARP) {
    const uint32_t handle =
        gtap_stash_take(worker, GTAP_RECORD_STASH, min(moved - done, (uint32_t)GTAP_WARP));
    if (!handle) continue;
    const uint32_t record = movers[done + gtap_lane()];
    gtap_pool_record(handle)->pending = pending[record];
    if (gtap_marks_resumption(worker)) gtap_pool_record(handle)->resume = gtap_resumptions(worker)[record];
    gtap_copy_words(gtap_pool_frame(worker, handle, 0), gtap_local_frame(worker, record),
                    worker->shape.frame_bytes / 4);
    pending[record] = GTAP_IN_POOL | handle << worker->shape.route_bits;
  }
  __syncwarp();

  GTAP_NO_UNROLL
  for (uint32_t i = gtap_lane(); i < moved; i += GTAP_WARP) {
    uint32_t link = gtap_links(worker)[movers[i]];
    gtap_forward_link(worker, &link);
    gtap_pool_record(gtap_record_of(worker, pending[movers[i]]))->link = link;
  }
  GTAP_NO_UNROLL
  for (uint32_t i = gtap_lane(); i < worker->readies; i += GTAP_WARP)
    gtap_forward_link(worker, &gtap_links(worker)[gtap_ready_list(worker)[i]]);
  for (uint32_t stack = 0; stack < worker->stacks; stack++) {
    const uint32_t height = min(gtap_desk_of(worker)->height[stack], worker->stack_capacity);
    GTAP_NO_UNROLL
    for (uint32_t i = gtap_lane(); i < height; i += GTAP_WARP)
      gtap_forward_link(worker, gtap_stack_task(worker, stack, i));
  }
  __syncwarp();
  return moved;
}

GTAP_INLINE void gtap_end_promotion(gtap_worker *worker, uint32_t moved) {
  __syncwarp();
  GTAP_UNROLL
  for (uint32_t row = 0; row < worker->shape.records; row += GTAP_WARP)
    gtap_pending(worker)[row + gtap_lane()] = 0;
  __syncwarp();
  gtap_note_promotions(worker, moved);
}

/* Brings a record whose last child has completed back from the pool. */
GTAP_INLINE void gtap_recall_record(gtap_worker *worker, uint32_t handle, uint32_t record) {
  const gtap_record head = *gtap_pool_record(handle);
  gtap_copy_words(gtap_local_frame(worker, record), gtap_pool_frame(worker, handle, 0),
                  worker->shape.frame_bytes / 4);
  gtap_links(worker)[record] = head.link;
  if (gtap_marks_resumption(worker)) gtap_resumptions(worker)[record] = (uint16_t)head.resume;
}

#endif
