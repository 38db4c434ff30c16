/* How tasks leave a worker's stacks and come back: publishing, refilling and stealing.
 * The schedulers differ only in the constants of settings.h and in the deque. A converged warp makes
 * each call, and between batches only. */
#ifndef GTAP_SHARING_H
#define GTAP_SHARING_H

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
GTAP_INLINE void gtap_forward_link(const gtap_worker *, uint32_t *) {}
GTAP_INLINE uint32_t gtap_begin_promotion(gtap_worker *) { return 0; }
GTAP_INLINE void gtap_end_promotion(gtap_worker *, uint32_t) {}
#else
#include "records.h"
#endif

#ifndef GTAP_TUNE_SHARE
#define GTAP_TUNE_SHARE 48
#endif
#ifndef GTAP_TUNE_NAP
#define GTAP_TUNE_NAP 600
#endif
#ifndef GTAP_TUNE_REFILL
#define GTAP_TUNE_REFILL 16
#endif

enum {
  /* A worker with an empty public queue shares once it has more tasks than this. */
  GTAP_SHARE_ABOVE = GTAP_BLOCK_WORKERS ? 1 : GTAP_TUNE_SHARE,
  /* It takes published tasks back rather than run a batch smaller than this. */
  GTAP_REFILL_BELOW = GTAP_BLOCK_WORKERS ? 1 : GTAP_TUNE_REFILL,
  /* Idle workers together probe each queue 32 times in a nap, so long naps delay a steal very little. */
  GTAP_NAP_NANOSECONDS = GTAP_TUNE_NAP,
  GTAP_LONGEST_NAP = 16
};

GTAP_INLINE gtap_deque gtap_deque_of(uint32_t worker, uint32_t stack) {
  const uint32_t index = worker * gtap_state.stacks + stack;
  const gtap_deque deque = {&gtap_state.deque_ends[index],
                            &gtap_state.deque_slots[(size_t)index * gtap_state.deque_capacity],
                            gtap_state.deque_capacity};
  return deque;
}

/* Nothing waits for this load until the next decision, so a batch hides its latency. */
GTAP_INLINE void gtap_poll_stock(gtap_worker *worker) {
  if (!gtap_minds_stack(worker)) return;
  const uint32_t stack = gtap_minded_stack(worker);
  worker->stock =
      GTAP_HAS_DEQUES ? gtap_deque_peek(gtap_deque_of(worker->index, stack)) : gtap_shared_peek(stack);
}

/* A full deque makes room by moving its oldest parcels to the shared queue. */
GTAP_INLINE void gtap_push_parcels(gtap_worker *worker, uint32_t stack, uint32_t parcel, uint32_t count) {
  gtap_credit_parcels(worker, count);
  const gtap_deque deque = gtap_deque_of(worker->index, stack);
  uint32_t *const tail = &gtap_desk_of(worker)->deque_tail[stack];
  if (!GTAP_HAS_DEQUES) {
    gtap_shared_push(stack, parcel, count);
    return;
  }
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
    desk->spill[stack] = 0;
  }
  __syncwarp();
}

GTAP_INLINE uint32_t gtap_high_water(const gtap_worker *worker) {
  return worker->stack_capacity - min(worker->shape.headroom, worker->stack_capacity / 2);
}

/* Whether this lane's stack must publish: always if eager, and else when full or when thieves have
 * emptied its public queue. */
GTAP_INLINE bool gtap_has_surplus(const gtap_worker *worker, uint32_t height) {
  if (GTAP_EAGER) return height > 0;
  const uint32_t high_water = gtap_high_water(worker);
  return height >
         (gtap_hinted_size(worker->stock) ? high_water : min((uint32_t)GTAP_SHARE_ABOVE, high_water));
}

/* The oldest half, in whole parcels where there are several. */
GTAP_INLINE uint32_t gtap_surplus(const gtap_worker *worker, uint32_t height) {
  if (!gtap_has_surplus(worker, height)) return 0;
  height = min(height, worker->stack_capacity);
  if (GTAP_EAGER) return height;
  const uint32_t half = height / 2;
  if (height > gtap_high_water(worker)) return min(gtap_round_up(half, GTAP_PARCEL_TASKS), height);
  return half < GTAP_PARCEL_TASKS ? half : half - half % GTAP_PARCEL_TASKS;
}

GTAP_INLINE void gtap_shed(gtap_worker *worker) {
  const uint32_t height = gtap_minded_height(worker);
  const uint32_t surplus = gtap_surplus(worker, height);
  /* The oldest tasks often link to records that an earlier promotion has moved. */
  bool promotes = gtap_short_of_records(worker) || (worker->shape.records && height > worker->stack_capacity);
  for (uint32_t stack = 0; stack < worker->stacks; stack++) {
    const uint32_t count = GTAP_FROM_LANE(stack, surplus);
    GTAP_NO_UNROLL
    for (uint32_t i = gtap_lane(); i < count; i += GTAP_WARP)
      promotes |= gtap_link_is_local(worker, gtap_stack_task(worker, stack, i));
  }
  promotes = worker->shape.records && GTAP_ANY(promotes);
  __syncwarp();
  const uint32_t moved = promotes ? gtap_begin_promotion(worker) : 0;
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

/* Chooses among stacks that hold `tasks` each. By the paper's convention, low queues make work and high
 * ones use it up: so the highest that fills a batch, or else the lowest that has any. */
GTAP_INLINE uint32_t gtap_choose_stack(const gtap_worker *worker, uint32_t tasks) {
  if (worker->queues == 1) return 0;
  const uint32_t full = GTAP_BALLOT(tasks >= GTAP_BATCH), any = GTAP_BALLOT(tasks > 0);
  return full ? 31 - __clz((int)full) : any ? __ffs(any) - 1 : 0;
}

/* Moves the tasks of up to a batch of parcels onto a stack. Returns its new height. */
GTAP_INLINE uint32_t gtap_unpack_parcels(gtap_worker *worker, uint32_t stack, uint32_t parcel,
                                         uint32_t count) {
  gtap_collect_credit(worker, count);
  uint32_t height = gtap_desk_of(worker)->height[stack];
  const uint32_t mine = GTAP_FROM_LANE(gtap_lane() / GTAP_PARCEL_TASKS, parcel),
                 index = gtap_lane() % GTAP_PARCEL_TASKS;
  const bool has_task = gtap_lane() / GTAP_PARCEL_TASKS < count && index < gtap_count_of(mine);
  const uint32_t place = gtap_append(has_task, &height);
  if (has_task)
    gtap_copy_task(worker, gtap_stack_task(worker, stack, place),
                   gtap_parcel_task(worker, gtap_handle_of(mine), index));
  __syncwarp();
  if (gtap_lane() == 0) gtap_desk_of(worker)->height[stack] = height;
  gtap_stash_give(worker, GTAP_PARCEL_STASH, gtap_lane() < count, gtap_handle_of(parcel));
  return height;
}

/* Takes back the newest parcels of one of the worker's own public queues. Returns how many. */
GTAP_INLINE uint32_t gtap_take_own(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  while (GTAP_ANY(gtap_hinted_size(worker->stock) != 0)) {
    *stack = gtap_choose_stack(worker, gtap_hinted_size(worker->stock) * GTAP_PARCEL_TASKS);
    const uint32_t hint = GTAP_FROM_LANE(*stack, worker->stock);
    uint32_t *const tail = &gtap_desk_of(worker)->deque_tail[*stack];
    const uint32_t most = min(gtap_hinted_size(hint), (uint32_t)GTAP_BATCH_PARCELS);
    const uint32_t count =
        GTAP_HAS_DEQUES ? gtap_deque_pop(gtap_deque_of(worker->index, *stack), tail, hint, most, parcel)
        : most          ? gtap_shared_take(*stack, most, parcel)
                        : 0;
    __syncwarp();
    gtap_poll_stock(worker);
    if (count || !GTAP_HAS_DEQUES) return count;
  }
  return 0;
}

/* Each lane probes one deque, and the warp robs the first that has anything. */
GTAP_INLINE uint32_t gtap_try_steal(gtap_worker *worker, uint32_t random, uint32_t *stack, uint32_t *parcel) {
  const uint32_t victim = __umulhi(random, worker->workers);
  const uint32_t victim_stack = (random & 0xffff) * worker->stacks >> 16;
  const uint32_t hint = gtap_deque_peek(gtap_deque_of(victim, victim_stack));
  const uint32_t stocked = GTAP_BALLOT(gtap_hinted_size(hint) != 0);
  if (!stocked) return 0;
  const uint32_t lane = __ffs(stocked) - 1;
  *stack = worker->queues == 1 ? 0 : GTAP_FROM_LANE(lane, victim_stack);
  const gtap_deque deque = gtap_deque_of(GTAP_FROM_LANE(lane, victim), *stack);
  return gtap_deque_steal(deque, GTAP_FROM_LANE(lane, hint), GTAP_BATCH_PARCELS, parcel);
}

/* Looks for parcels until it has some, or returns 0 because this worker's part in the run is over.
 * Only block 0 can start the root, and it may be waiting for the place of a block that idles here. */
GTAP_INLINE uint32_t gtap_seek_work(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  gtap_pay_back_credit(worker);
  gtap_note_idle(worker);
  uint32_t random = (worker->index * GTAP_WARP + gtap_lane()) * 2654435761u + gtap_cycles(), count = 0;
  for (uint32_t misses = 0;; misses++) {
    random = random * 1664525u + 1013904223u;
    if (GTAP_HAS_DEQUES && (count = gtap_try_steal(worker, random ^ random >> 15, stack, parcel))) break;
    /* All idle workers read this one cache line, so they do it only every other time. */
    if (misses % 2 || !GTAP_HAS_DEQUES) {
      const uint32_t *const polled = gtap_lane() < worker->stacks
                                         ? &gtap_state.control->shared_sizes[gtap_lane()]
                                         : &gtap_state.control->phase;
      const uint32_t word = gtap_load(polled), phase = GTAP_FROM_LANE(GTAP_WARP - 1, word);
      if (phase == GTAP_PHASE_DONE) return 0;
      if (phase == GTAP_PHASE_FRESH && misses > GTAP_PATIENCE && gtap_block_in_grid() != 0) return 0;
      const uint32_t size =
          gtap_lane() < worker->stacks ? min(gtap_shared_size(word), (uint32_t)GTAP_BATCH_PARCELS) : 0;
      *stack = gtap_choose_stack(worker, size * GTAP_PARCEL_TASKS);
      const uint32_t most = GTAP_FROM_LANE(*stack, size);
      if (most && (count = gtap_shared_take(*stack, most, parcel))) break;
    }
    __nanosleep(min(misses, (uint32_t)GTAP_LONGEST_NAP) * GTAP_NAP_NANOSECONDS);
  }
  gtap_note_steal(worker);
  return count;
}

/* Chooses the stack for the next batch of new tasks, and returns its height. If the worker has no task
 * and `may_idle`, it waits for one, and 0 then means that it has finished. */
GTAP_INLINE uint32_t gtap_find_tasks(gtap_worker *worker, uint32_t minded_height, bool may_idle,
                                     uint32_t *stack) {
  *stack = gtap_choose_stack(worker, minded_height);
  const uint32_t height = worker->queues == 1 ? minded_height : GTAP_FROM_LANE(*stack, minded_height);
  if (__builtin_expect(height >= GTAP_REFILL_BELOW, 1)) return height;
  uint32_t source = 0, parcel = 0;
  uint32_t count = gtap_take_own(worker, &source, &parcel);
  if (!count && !height && may_idle) count = gtap_seek_work(worker, &source, &parcel);
  gtap_reconverge();
  if (!count) return height;
  *stack = source;
  return gtap_unpack_parcels(worker, source, parcel, count);
}

#endif
