/* How tasks leave a worker's stacks for a queue that others can take from.
 * The schedulers differ only in the constants of settings.h and in the deque. A converged warp makes
 * each call, and between batches only. */
#ifndef GTAP_PUBLISHING_H
#define GTAP_PUBLISHING_H

#include "deque.h"
#include "events.h"
#include "shared_queue.h"
#include "spawn.h"
#include "stash.h"
#include "termination.h"

#if GTAP_BLOCK_WORKERS
/* A block's records are in the pool from the start. */
GTAP_INLINE bool gtap_short_of_records(const gtap_worker *) { return false; }
GTAP_INLINE bool gtap_link_is_local(const gtap_worker *, const uint32_t *) { return false; }
GTAP_INLINE void gtap_mark_ancestors(const gtap_worker *, const uint32_t *) {}
GTAP_INLINE void gtap_forward_link(const gtap_worker *, uint32_t *) {}
GTAP_INLINE uint32_t gtap_begin_promotion(gtap_worker *, bool) { return 0; }
GTAP_INLINE void gtap_end_promotion(gtap_worker *, uint32_t) {}
#else
#include "promotion.h"
#endif

/* A worker whose public queue wants parcels shares once it has more tasks than this. */
enum { GTAP_SHARE_ABOVE = GTAP_BLOCK_WORKERS ? 1 : 48 };

GTAP_INLINE gtap_deque gtap_deque_of(uint32_t worker, uint32_t stack) {
  const uint32_t index = worker * gtap_state.stacks + stack;
  const gtap_deque deque = {&gtap_state.deque_ends[index],
                            &gtap_state.deque_slots[(size_t)index * gtap_state.deque_capacity],
                            gtap_state.deque_capacity};
  return deque;
}

/* A hint of the public queue of this lane's stack. */
GTAP_INLINE uint32_t gtap_peek_stock(const gtap_worker *worker) {
  if (!gtap_minds_stack(worker)) return 0;
  const uint32_t stack = gtap_minded_stack(worker);
  if (!GTAP_HAS_DEQUES) return gtap_shared_peek(stack);
  return gtap_deque_peek({gtap_desk_of(worker)->deque_ends + stack, NULL, 0});
}

/* Nothing waits for this load until the next decision, so a batch hides its latency. */
GTAP_INLINE void gtap_poll_stock(gtap_worker *worker) {
  worker->next_stock = worker->stock = gtap_peek_stock(worker);
}

/* A full deque makes room by moving its oldest parcels to the shared queue. */
GTAP_INLINE void gtap_push_parcels(gtap_worker *worker, uint32_t stack, uint32_t parcel, uint32_t count) {
  gtap_credit_parcels(worker, count);
  if (!GTAP_HAS_DEQUES) {
    gtap_shared_push(stack, parcel, count);
    return;
  }
  const gtap_deque deque = gtap_deque_of(gtap_index_of(worker), stack);
  gtap_deque_tail *const tail = &gtap_desk_of(worker)->deque_tail[stack];
  while (!gtap_deque_push(deque, tail, parcel, count)) {
    uint32_t oldest = 0;
    const uint32_t moved = gtap_deque_steal(deque, GTAP_ONCE(gtap_deque_peek(deque)), GTAP_WARP, &oldest);
    if (moved) gtap_shared_push(stack, oldest, moved);
  }
  __syncwarp();
}

/* Packs `count` tasks from `first` on into new parcels, and returns one to a lane. */
GTAP_INLINE uint32_t gtap_pack_parcels(gtap_worker *worker, uint32_t stack, uint32_t first, uint32_t count) {
  const uint32_t handle =
      gtap_stash_take(worker, GTAP_PARCEL_STASH, (count + GTAP_PARCEL_TASKS - 1) / GTAP_PARCEL_TASKS);
  GTAP_NO_UNROLL
  for (uint32_t done = 0; done < count; done += GTAP_WARP) {
    const uint32_t i = done + gtap_lane();
    const uint32_t parcel = GTAP_FROM_LANE(i / GTAP_PARCEL_TASKS, handle);
    if (i < count)
      gtap_copy_task(worker, gtap_parcel_task(worker, parcel, i % GTAP_PARCEL_TASKS),
                     gtap_stack_task(worker, stack, first + i));
  }
  return gtap_counted(handle, min(count - gtap_lane() * GTAP_PARCEL_TASKS, (uint32_t)GTAP_PARCEL_TASKS));
}

/* Unhooks the parcels that hold the newest `count` tasks of a spill chain, and returns one to a lane. */
GTAP_INLINE uint32_t gtap_unhook_parcels(gtap_worker *worker, uint32_t *newest, uint32_t count) {
  uint32_t parcel = 0;
  while (count > 0) {
    const uint32_t tasks = (count - 1) % GTAP_PARCEL_TASKS + 1;
    count -= tasks;
    if (gtap_lane() < tasks) gtap_forward_link(worker, gtap_parcel_task(worker, *newest, gtap_lane()));
    if (gtap_lane() == count / GTAP_PARCEL_TASKS) parcel = gtap_counted(*newest, tasks);
    *newest = gtap_parcel_at(*newest)->older;
  }
  return parcel;
}

/* Publishes the oldest `count` tasks of a stack, and then all that it has spilled. */
GTAP_INLINE void gtap_publish(gtap_worker *worker, uint32_t stack, uint32_t count) {
  enum { ROUND = GTAP_WARP * GTAP_PARCEL_TASKS };
  gtap_desk *const desk = gtap_desk_of(worker);
  const uint32_t height = min(desk->height[stack], worker->stack_capacity);
  uint32_t spilled = desk->height[stack] - height, newest = (uint32_t)desk->spill[stack];
  for (uint32_t packed = 0; packed < count || spilled > 0;) {
    uint32_t tasks, parcel;
    if (packed < count) {
      tasks = min(count - packed, (uint32_t)ROUND);
      parcel = gtap_pack_parcels(worker, stack, packed, tasks);
      packed += tasks;
    } else {
      tasks = (spilled - 1) % ROUND + 1;
      parcel = gtap_unhook_parcels(worker, &newest, tasks);
      spilled -= tasks;
    }
    gtap_push_parcels(worker, stack, parcel, (tasks + GTAP_PARCEL_TASKS - 1) / GTAP_PARCEL_TASKS);
  }
  GTAP_NO_UNROLL
  for (uint32_t done = count; done < height; done += GTAP_WARP) {
    __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
    const uint32_t i = done + gtap_lane();
    if (i < height) gtap_copy_task(worker, task, gtap_stack_task(worker, stack, i));
    __syncwarp();
    if (i < height) gtap_copy_task(worker, gtap_stack_task(worker, stack, i - count), task);
  }
  if (gtap_lane() == 0) {
    desk->height[stack] = height - count;
    desk->spill[stack] = desk->spilled[stack] = 0;
  }
  __syncwarp();
}

GTAP_INLINE uint32_t gtap_high_water(const gtap_worker *worker) {
  return worker->stack_capacity - min(worker->shape.headroom, worker->stack_capacity / 2);
}

GTAP_INLINE uint32_t gtap_most_private_tasks(const gtap_worker *worker, bool shares) {
  const uint32_t high_water = gtap_high_water(worker);
  return shares ? min((uint32_t)GTAP_SHARE_ABOVE, high_water) : high_water;
}

/* Whether this lane's stack must publish: always if eager, and else when full or when thieves have
 * emptied its public queue. Oldest first, a stack holds one batch at most, and not even that while older
 * tasks wait in the queue. */
GTAP_INLINE bool gtap_has_surplus(const gtap_worker *worker, uint32_t height) {
  if (GTAP_EAGER) return height > 0;
  if (GTAP_OLDEST_FIRST) return height + (gtap_hinted_size(worker->stock) != 0) > GTAP_BATCH;
  return height > gtap_most_private_tasks(worker, gtap_wants_parcels(worker->stock));
}

/* The oldest half, in whole parcels where there are several. */
GTAP_INLINE uint32_t gtap_surplus(const gtap_worker *worker, uint32_t height) {
  if (!gtap_has_surplus(worker, height)) return 0;
  height = min(height, worker->stack_capacity);
  if (GTAP_EAGER) return height;
  const uint32_t half = height / 2;
  if (GTAP_OLDEST_FIRST)
    return gtap_hinted_size(worker->stock) ? height - height % GTAP_BATCH : max(half, height - GTAP_BATCH);
  if (height > gtap_high_water(worker)) return min(gtap_round_up(half, GTAP_PARCEL_TASKS), height);
  return half < GTAP_PARCEL_TASKS ? half : half - half % GTAP_PARCEL_TASKS;
}

/* Promotes the ancestors of the tasks that leave, or for want of records those of the older half. The young
 * records, whose children would soon pay a fence each, stay; but on a low stack there are few to spare. */
GTAP_INLINE void gtap_shed(gtap_worker *worker) {
  const uint32_t height = gtap_minded_height(worker), surplus = gtap_surplus(worker, height);
  const bool spilled = height > worker->stack_capacity, short_of_records = gtap_short_of_records(worker);
  const bool promotes_all =
      GTAP_EAGER || GTAP_ANY(spilled) || !GTAP_ANY(height > GTAP_BATCH * worker->shape.needs.fan_out);
  /* The oldest tasks often link to records that an earlier promotion has moved. */
  bool promotes = short_of_records || spilled;
  for (uint32_t stack = 0; stack < worker->stacks && worker->shape.records; stack++) {
    const uint32_t count =
        GTAP_FROM_LANE(stack, short_of_records && !spilled ? max(surplus, height / 2) : surplus);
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
    if (count) gtap_publish(worker, stack, count);
  }
  if (promotes) gtap_end_promotion(worker, moved);
  gtap_poll_stock(worker);
}

/* Restores, after a batch, room for the next one. Returns the height of this lane's stack. */
GTAP_INLINE uint32_t gtap_balance(gtap_worker *worker) {
  const uint32_t height = gtap_minded_height(worker);
  if (__builtin_expect(!GTAP_ANY(gtap_has_surplus(worker, height) || gtap_short_of_records(worker)), 1))
    return height;
  gtap_shed(worker);
  gtap_reconverge();
  return gtap_minded_height(worker);
}

#endif
