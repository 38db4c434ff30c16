/* How tasks leave a worker's stacks for a queue that others can take from. The policy says when, how many and
 * where to. Tasks are published from the last in serial order to the first, so that a worker which takes them
 * back keeps that order. A converged warp makes each call, and between batches only. */
#ifndef GTAP_PUBLISHING_H
#define GTAP_PUBLISHING_H

#include "block_cache.h"
#include "events.h"
#include "spreading.h"
#include "termination.h"

#if GTAP_BLOCK_WORKERS
/* A block's records are in the pool from the start. */
GTAP_INLINE bool gtap_short_of_records(const gtap_worker *) { return false; }
GTAP_INLINE bool gtap_link_is_local(const gtap_worker *, const uint32_t *) { return false; }
GTAP_INLINE void gtap_mark_ancestors(const gtap_worker *, const uint32_t *) {}
GTAP_INLINE uint32_t gtap_forwarded(const gtap_worker *, uint32_t link) { return link; }
GTAP_INLINE uint32_t gtap_begin_promotion(gtap_worker *, bool) { return 0; }
GTAP_INLINE void gtap_end_promotion(gtap_worker *, uint32_t) {}
#else
#include "promotion.h"
#endif

/* A hint of the public queue of this lane's stack. */
GTAP_INLINE uint32_t gtap_peek_own_queue(const gtap_worker *worker) {
  if (!gtap_minds_stack(worker)) return 0;
  return gtap_peek_public(gtap_local_state_of(worker)->deque_ends, gtap_minded_stack(worker));
}

/* Nothing waits for this load until the next decision, so a batch hides its latency. */
GTAP_INLINE void gtap_poll_own_queue(gtap_worker *worker) {
  worker->next_hint = worker->hint = gtap_peek_own_queue(worker);
}

/* Packs `count` tasks from `first` on into new parcels of 2^shift. Returns how many, and one to a lane. */
GTAP_INLINE uint32_t gtap_pack_parcels(gtap_worker *worker, uint32_t stack, uint32_t first, uint32_t count,
                                       uint32_t shift, uint32_t *parcel) {
  const uint32_t parcels = ((count - 1) >> shift) + 1;
  const uint32_t handle = gtap_cache_take(worker, GTAP_PARCEL_CACHE, parcels);
  GTAP_NO_UNROLL
  for (uint32_t done = 0; done < count; done += GTAP_WARP) {
    const uint32_t i = done + gtap_lane(), top = min(i | ((1u << shift) - 1), count - 1);
    const uint32_t target = GTAP_FROM_LANE(i >> shift, handle);
    GTAP_ASSERT(i >= count || !gtap_link_is_local(worker, gtap_stack_task(worker, stack, first + i)));
    if (i < count)
      gtap_copy_task(worker, gtap_parcel_task(worker, target, top - i),
                     gtap_stack_task(worker, stack, first + i));
  }
  *parcel = gtap_counted(handle, min(count - (gtap_lane() << shift), 1u << shift));
  return parcels;
}

/* Unhooks up to 32 parcels of a spill chain. Returns how many, and one to a lane. A task's link is read
 * before it is known whether the slot is used, so that each parcel costs one wait for memory. */
GTAP_INLINE uint32_t gtap_unhook_parcels(gtap_worker *worker, uint32_t *chain, uint32_t *parcel) {
  uint32_t parcels = 0;
  GTAP_NO_UNROLL
  for (; *chain && parcels < GTAP_WARP; parcels++) {
    uint32_t *const task = gtap_parcel_task(worker, gtap_handle_of(*chain), gtap_lane() % GTAP_PARCEL_TASKS);
    const uint32_t link = worker->shape.records && gtap_lane() < GTAP_PARCEL_TASKS ? *task : 0;
    const gtap_parcel head = *gtap_parcel_at(gtap_handle_of(*chain));
    if (worker->shape.records && gtap_lane() < gtap_count_of(*chain) - head.unused) {
      *task = gtap_forwarded(worker, link);
      GTAP_ASSERT(!gtap_link_is_local(worker, task));
    }
    if (gtap_lane() == parcels) *parcel = *chain - head.unused;
    /* A long loop's parcels were cut one after another. */
    const uint32_t ahead =
        gtap_handle_of(head.older) + 8 * (gtap_handle_of(head.older) - gtap_handle_of(*chain));
    if (ahead < gtap_state.pool_units && gtap_lane() < GTAP_PARCEL_TASKS)
      gtap_prefetch(gtap_parcel_task(worker, ahead, gtap_lane()));
    *chain = head.older;
  }
  __syncwarp();
  return parcels;
}

/* Publishes the oldest `count` tasks of a stack, and its spill chain where that belongs among them. */
GTAP_INLINE void gtap_publish(gtap_worker *worker, uint32_t stack, uint32_t count, gtap_division division) {
  gtap_stack_state *const state = gtap_stack_state_of(worker, stack);
  const uint32_t height = state->height;
  const uint32_t below_chain = GTAP_OLDEST_FIRST ? count : min(state->older_tasks, count);
  for (uint32_t packed = 0, chain = state->spill; packed < count || chain;) {
    const uint32_t tasks =
        min((chain ? below_chain : count) - packed, (uint32_t)GTAP_WARP << division.parcel_shift);
    uint32_t parcel = 0;
    const uint32_t parcels =
        tasks ? gtap_pack_parcels(worker, stack, packed, tasks, division.parcel_shift, &parcel)
              : gtap_unhook_parcels(worker, &chain, &parcel);
    packed += tasks;
    if (GTAP_SPREADS && gtap_lane() < parcels)
      gtap_parcel_at(gtap_handle_of(parcel))->territory =
          division.territory ? gtap_territory_for(division, gtap_count_of(parcel)) : 0;
    gtap_credit_parcels(worker, parcels);
    gtap_push_public(gtap_index_of(worker), &gtap_local_state_of(worker)->deque_tail[stack], stack, parcel,
                     parcels);
  }
  gtap_move_tasks(worker, stack, 0, count, height - count);
  __syncwarp();
  const gtap_stack_state left = {height - count, 0, 0, 0, 0, 0};
  if (gtap_lane() == 0) *state = left;
  __syncwarp();
}

/* The height above which this lane's stack publishes. Only the lowest that has tasks shares before it is
 * full: by the paper's convention the others hold leaves, whose parents are young. */
GTAP_INLINE uint32_t gtap_most_minded_tasks(const gtap_worker *worker, uint32_t height) {
  const bool is_lowest = gtap_has_one_queue(worker) || (GTAP_BALLOT(height > 0) & gtap_lanes_below()) == 0;
  const bool shares = is_lowest && gtap_wants_parcels(worker->hint);
  const uint32_t most = gtap_most_private_tasks(gtap_high_water(worker, gtap_minded_stack(worker)), shares);
  return gtap_is_among_warp_tasks(worker) && shares ? min(most, 1u) : most;
}

GTAP_INLINE bool gtap_has_surplus(const gtap_worker *worker, gtap_stack_state minded) {
  return gtap_must_publish(minded.height, gtap_most_minded_tasks(worker, minded.height), worker->hint);
}

/* Spilled children come before all older tasks, which must therefore leave first. */
GTAP_INLINE uint32_t gtap_surplus(const gtap_worker *worker, gtap_stack_state minded) {
  const uint32_t high_water = gtap_high_water(worker, gtap_minded_stack(worker));
  const bool has_surplus = gtap_has_surplus(worker, minded);
  const uint32_t surplus = has_surplus ? gtap_tasks_to_publish(minded.height, high_water, worker->hint) : 0;
  return minded.spill ? max(surplus, min(minded.older_tasks, minded.height)) : surplus;
}

/* Promotes the ancestors of the tasks that leave, or for want of records those of the older half. The young
 * records, whose children would soon pay a fence each, stay; but on a low stack there are few to spare. */
GTAP_INLINE void gtap_publish_surplus(gtap_worker *worker) {
  const gtap_stack_state minded = gtap_minded_state(worker);
  uint32_t surplus = gtap_surplus(worker, minded);
  gtap_division division = gtap_divide_tasks(worker, minded, &surplus);
  if (gtap_is_among_warp_tasks(worker) && !division.territory)
    gtap_divide_warp_tasks(minded, &surplus, &division);
  const bool spilled = minded.spill != 0, short_of_records = gtap_short_of_records(worker);
  const bool promotes_all = GTAP_PROMOTES_ALL || !GTAP_USES(GTAP_PARTIAL_PROMOTION) || GTAP_ANY(spilled) ||
                            !GTAP_ANY(minded.height > worker->shape.growth + GTAP_BATCH);
  /* The oldest tasks often link to records that an earlier promotion has moved. */
  bool promotes = short_of_records || spilled;
  for (uint32_t stack = 0; stack < worker->stacks && worker->shape.records; stack++) {
    const uint32_t count =
        GTAP_FROM_LANE(stack, short_of_records ? max(surplus, minded.height / 2) : surplus);
    GTAP_NO_UNROLL
    for (uint32_t i = gtap_lane(); i < count; i += GTAP_WARP) {
      promotes |= gtap_link_is_local(worker, gtap_stack_task(worker, stack, i));
      if (!promotes_all) gtap_mark_ancestors(worker, gtap_stack_task(worker, stack, i));
    }
  }
  promotes = worker->shape.records && GTAP_ANY(promotes);
  __syncwarp();
  const uint32_t moved = promotes ? gtap_begin_promotion(worker, promotes_all) : 0;
  for (uint32_t stack = 0; stack < worker->stacks; stack++) {
    const uint32_t count = GTAP_FROM_LANE(stack, surplus);
    if (count || GTAP_FROM_LANE(stack, spilled)) gtap_publish(worker, stack, count, division);
  }
  if (promotes) gtap_end_promotion(worker, moved);
  gtap_poll_own_queue(worker);
}

/* Whether any stack has tasks that should leave it. */
GTAP_INLINE bool gtap_is_unbalanced(const gtap_worker *worker, gtap_stack_state minded) {
  const bool has_surplus = gtap_has_surplus(worker, minded);
  return GTAP_ANY(has_surplus | (minded.spill != 0) | (gtap_has_territory(worker) & (minded.height > 1)));
}

/* Restores, after a batch, room for the next one. Returns the height of this lane's stack. */
GTAP_INLINE uint32_t gtap_balance(gtap_worker *worker) {
  const gtap_stack_state minded = gtap_minded_state(worker);
  if (__builtin_expect(!gtap_is_unbalanced(worker, minded) && !gtap_short_of_records(worker), 1))
    return minded.height;
  gtap_publish_surplus(worker);
  gtap_reconverge();
  return gtap_minded_state(worker).height;
}

#endif
