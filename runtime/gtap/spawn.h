/* Spawning: pushing a task on one of the worker's stacks, or past its end into a spill chain. */
#ifndef GTAP_SPAWN_H
#define GTAP_SPAWN_H

#include "worker.h"

/* Returns the parcel for a task that lies `excess` places past the end of a stack.
 *
 * The thread with a parcel's first place adds it to the chain, after the parcel before it. Places are
 * handed out in order, so a thread only ever waits for one that is already in this function. */
GTAP_COLD uint32_t gtap_spill_parcel(gtap_pool pool, uint64_t *spill, uint32_t excess,
                                     uint32_t parcel_bytes) {
  const uint32_t number = excess / GTAP_PARCEL_TASKS;
  const bool opens = excess % GTAP_PARCEL_TASKS == 0;
  uint32_t handle = opens ? gtap_pool_take(pool, parcel_bytes) : 0;
  for (;;) {
    const uint64_t chain = gtap_load64_acquire_block(spill);
    const uint32_t length = (uint32_t)(chain >> 32);
    if (opens && length == number) {
      gtap_parcel_at(handle)->older = (uint32_t)chain;
      gtap_store64_release_block(spill, (uint64_t)(length + 1) << 32 | handle);
      return handle;
    }
    if (length > number) {
      handle = (uint32_t)chain;
      for (uint32_t newer = length - 1; newer > number; newer--) handle = gtap_parcel_at(handle)->older;
      return handle;
    }
  }
}

GTAP_INLINE void gtap_store_task(const gtap_worker *worker, uint32_t stack, uint32_t place,
                                 const uint32_t *task) {
  if (__builtin_expect(place < worker->stack_capacity, 1)) {
    gtap_copy_task(worker, gtap_stack_task(worker, stack, place), task);
    return;
  }
  const uint32_t excess = place - worker->stack_capacity;
  const uint32_t parcel =
      gtap_spill_parcel(worker->pool, &gtap_desk_of(worker)->spill[stack], excess, gtap_parcel_bytes(worker));
  gtap_copy_task(worker, gtap_parcel_task(worker, parcel, excess % GTAP_PARCEL_TASKS), task);
}

/* The lanes that happen to be here together share one atomic addition. */
GTAP_INLINE void gtap_push_task(const gtap_worker *worker, uint32_t stack, const uint32_t *task) {
  const uint32_t together = worker->queues == 1 ? __activemask() : __match_any_sync(__activemask(), stack);
  const uint32_t before = together & gtap_lanes_below();
  uint32_t first = 0;
  if (before == 0) first = atomicAdd(&gtap_desk_of(worker)->height[stack], (uint32_t)__popc(together));
  gtap_store_task(worker, stack, __shfl_sync(together, first, __ffs(together) - 1) + __popc(before), task);
}

/* How many of a turn's children wait in registers for the end of the turn, when the warp has converged
 * and a vote places them with no atomic at all. */
GTAP_INLINE uint32_t gtap_held_children(const gtap_worker *worker) {
  if (GTAP_BLOCK_WORKERS || worker->queues != 1) return 0;
  return min((uint32_t)GTAP_MOST_HELD_CHILDREN, GTAP_MOST_HELD_WORDS / max(worker->shape.task_words, 1u));
}

GTAP_INLINE void gtap_spawn(gtap_turn *turn, uint32_t route, uint32_t ordinal, int64_t queue,
                            const uint32_t *arguments, uint32_t words) {
  const gtap_worker *const worker = turn->worker;
  const uint32_t header_words = worker->shape.header_words;
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS] = {};
  if (header_words > 0) task[0] = turn->own_link | route;
  if (header_words > 1)
    task[1] = gtap_record_of(worker, turn->own_link) ? gtap_thread_in_block() : GTAP_EVERY_THREAD;
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MAX_ARGUMENT_WORDS; i++)
    if (i < words) task[header_words + i] = arguments[i];

  turn->children++;
  if (ordinal < GTAP_MOST_HELD_CHILDREN && ordinal < gtap_held_children(worker)) {
    gtap_copy_task(worker, turn->held[ordinal].words, task);
    turn->holds[ordinal] = true;
  } else {
    gtap_push_task(worker, gtap_stack_for_queue(worker, queue), task);
  }
}

GTAP_INLINE void gtap_push_held_children(const gtap_worker *worker, const gtap_turn *turn) {
  const uint32_t ordinals = min(gtap_held_children(worker), worker->shape.needs.ordinals);
  if (ordinals == 0) return;
  uint32_t height = gtap_desk_of(worker)->height[0], places[GTAP_MOST_HELD_CHILDREN];
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++)
    if (i < ordinals) places[i] = gtap_append(turn->holds[i], &height);
  __syncwarp();
  if (gtap_lane() == 0) gtap_desk_of(worker)->height[0] = height;
  if (__builtin_expect(height <= worker->stack_capacity, 1)) {
    GTAP_UNROLL
    for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++)
      if (i < ordinals && turn->holds[i])
        gtap_copy_task(worker, gtap_stack_task(worker, 0, places[i]), turn->held[i].words);
    return;
  }
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++)
    if (i < ordinals && turn->holds[i]) gtap_store_task(worker, 0, places[i], turn->held[i].words);
}

#endif
