/* Thread mode's waiting tasks, which stay in the warp's shared memory for as long as they can.
 *
 * Between batches a local record is free, a lane's spare, waiting (pending > 0) or ready (in the ready list).
 * Every local link points to a waiting record, and no local link leaves the warp: see promotion.h. */
#ifndef GTAP_RECORDS_H
#define GTAP_RECORDS_H

#include "events.h"
#include "block_cache.h"

#define GTAP_DEFINE_ARRAY(type, name, offset)               \
  GTAP_INLINE type *name(const gtap_worker *worker) {       \
    return (type *)(worker->memory + worker->shape.offset); \
  }
GTAP_DEFINE_ARRAY(uint32_t, gtap_links, links_at)
GTAP_DEFINE_ARRAY(uint32_t, gtap_pending, pending_at)
/* point * GTAP_MAX_STACKS + stack */
GTAP_DEFINE_ARRAY(uint16_t, gtap_resumptions, resume_at)
GTAP_DEFINE_ARRAY(uint16_t, gtap_free_list, free_at)
GTAP_DEFINE_ARRAY(uint16_t, gtap_ready_list, ready_at)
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

/* The spawner is a child that has not completed, so the count cannot reach 0 meanwhile. */
GTAP_INLINE void gtap_count_sibling(const gtap_turn *turn) {
  const uint32_t parent = gtap_record_of(turn->worker, turn->link);
  if (gtap_parent_is_local(turn))
    atomicAdd(&gtap_pending(turn->worker)[parent], 1u);
  else
    gtap_add(&gtap_pool_record(parent)->pending, 1);
}

/* Whether a waiting record must say where, or in which queue, it resumes. */
GTAP_INLINE bool gtap_marks_resumption(const gtap_worker *worker) {
  return worker->shape.needs.resume_points > 1 || !gtap_has_one_queue(worker);
}

GTAP_INLINE void gtap_open_records(gtap_worker *worker) {
  GTAP_NO_UNROLL
  for (uint32_t record = gtap_lane(); record < worker->shape.records; record += GTAP_WARP) {
    gtap_free_list(worker)[record] = (uint16_t)record;
    gtap_pending(worker)[record] = 0;
  }
  worker->frees = worker->shape.records - GTAP_WARP;
  worker->spare = worker->frees + gtap_lane();
}

/* A batch is no wider than the records that it could use up. Narrow ones grow the tree less, and so often
 * ride out a shortage that would otherwise cost a promotion. */
GTAP_INLINE uint32_t gtap_batch_width(const gtap_worker *worker) {
  return worker->shape.records ? min(worker->frees, (uint32_t)GTAP_WARP) : (uint32_t)GTAP_WARP;
}
GTAP_INLINE bool gtap_short_of_records(const gtap_worker *worker) {
  return worker->shape.records && worker->frees < GTAP_WARP / (GTAP_USES(GTAP_NARROW_BATCHES) ? 2 : 1);
}

GTAP_INLINE void gtap_free_records(gtap_worker *worker, bool frees, uint32_t record) {
  const uint32_t place = gtap_append(frees, &worker->frees);
  if (frees) gtap_free_list(worker)[place] = (uint16_t)record;
}

/* Gives a free record to each lane that wants one; `wanting` is their vote. */
GTAP_INLINE void gtap_take_records(gtap_worker *worker, bool wants, uint32_t wanting, uint32_t *record) {
  GTAP_ASSERT(worker->frees >= (uint32_t)__popc(wanting));
  worker->frees -= __popc(wanting);
  if (wants) *record = gtap_free_list(worker)[worker->frees + __popc(wanting & gtap_lanes_below())];
}

/* Brings a record whose last child has completed back from the pool. */
GTAP_INLINE void gtap_recall_record(gtap_worker *worker, uint32_t handle, uint32_t record) {
  const gtap_record head = *gtap_pool_record(handle);
  /* Its count is 0, or 1 if that child is being recalled with it. */
  GTAP_ASSERT(head.pending <= 1 && (head.link & GTAP_IN_POOL));
  gtap_copy_words(gtap_local_frame(worker, record), gtap_pool_frame(worker, handle, 0),
                  worker->shape.frame_bytes / 4);
  gtap_links(worker)[record] = head.link;
  if (gtap_marks_resumption(worker)) gtap_resumptions(worker)[record] = (uint16_t)head.resume;
}

#endif
