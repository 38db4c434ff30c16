/* Spawning: pushing a task on one of the worker's stacks, or past its end into a spill chain. */
#ifndef GTAP_SPAWN_H
#define GTAP_SPAWN_H

#include "worker.h"

/* Returns parcel `number` of a spill chain.
 *
 * The thread with a parcel's first place brings its `handle`, and adds it after the one before. Places are
 * handed out in order, so a thread only ever waits for one that is already on its way here. */
GTAP_COLD uint32_t gtap_spill_parcel(uint64_t *spill, uint32_t number, uint32_t handle) {
  for (;;) {
    const uint64_t chain = gtap_load64_acquire_block(spill);
    const uint32_t length = (uint32_t)(chain >> 32);
    if (handle && length == number) {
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
  const uint32_t opened =
      excess % GTAP_PARCEL_TASKS == 0 ? gtap_pool_take(worker->pool, gtap_parcel_bytes(worker)) : 0;
  const uint32_t parcel =
      gtap_spill_parcel(&gtap_desk_of(worker)->spill[stack], excess / GTAP_PARCEL_TASKS, opened);
  gtap_copy_task(worker, gtap_parcel_task(worker, parcel, excess % GTAP_PARCEL_TASKS), task);
}

/* The lanes that happen to be here together share one atomic addition. */
GTAP_INLINE void gtap_push_task(const gtap_worker *worker, uint32_t stack, const uint32_t *task) {
  const uint32_t together = worker->queues == 1 ? __activemask() : __match_any_sync(__activemask(), stack);
  const uint32_t before = together & gtap_lanes_below();
  uint32_t first = 0;
  /* An address that seems to vary keeps the compiler from adding its own aggregation to this one. */
  if (before == 0)
    first = atomicAdd(&gtap_desk_of(worker)->height[stack + gtap_opaque(before)], (uint32_t)__popc(together));
  gtap_store_task(worker, stack, __shfl_sync(together, first, __ffs(together) - 1) + __popc(before), task);
}

/* How many of a turn's children wait in registers for the end of the turn, when the warp has converged
 * and a vote places them with no atomic at all. */
GTAP_INLINE uint32_t gtap_held_children(const gtap_worker *worker) {
  if (GTAP_BLOCK_WORKERS || worker->queues != 1) return 0;
  const uint32_t ordinals = min(worker->shape.needs.ordinals, (uint32_t)GTAP_MOST_HELD_CHILDREN);
  return ordinals * worker->shape.task_words <= GTAP_MOST_HELD_WORDS ? ordinals : 0;
}

GTAP_INLINE void gtap_spawn(gtap_turn *turn, uint32_t route, uint32_t ordinal, int64_t queue,
                            const uint32_t *arguments, uint32_t words) {
  const gtap_worker *const worker = turn->worker;
  const uint32_t header_words = worker->shape.header_words;
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS] = {};
  if (header_words > 0) task[0] = turn->own_link | route;
  if (header_words > 1) task[1] = turn->spawns_root ? GTAP_EVERY_THREAD : gtap_thread_in_block();
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MAX_ARGUMENT_WORDS; i++)
    if (i < words) task[header_words + i] = arguments[i];

  turn->children++;
  if (ordinal < GTAP_MOST_HELD_CHILDREN && ordinal < gtap_held_children(worker)) {
    gtap_copy_task(worker, turn->held[ordinal].words, task);
    turn->holds[ordinal] = 1;
  } else {
    gtap_push_task(worker, gtap_stack_for_queue(worker, queue), task);
  }
}

/* Siblings lie side by side, which keeps the warp close to depth-first order. That needs far fewer
 * records at a time than pushing all first children and then all second ones. */
GTAP_INLINE void gtap_push_held_children(const gtap_worker *worker, const gtap_turn *turn) {
  const uint32_t most = gtap_held_children(worker);
  if (most == 0) return;
  const uint32_t first = gtap_desk_of(worker)->height[0];
  uint32_t height = first, place = first;
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++) {
    const uint32_t holders = i < most ? GTAP_BALLOT(turn->holds[i]) : 0;
    place += __popc(holders & gtap_lanes_below());
    height += __popc(holders);
  }
  __syncwarp();
  if (__builtin_expect(height <= worker->stack_capacity, 1)) {
    if (gtap_lane() == 0) gtap_desk_of(worker)->height[0] = height;
    GTAP_UNROLL
    for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++)
      if (i < most && turn->holds[i])
        gtap_copy_task(worker, gtap_stack_task(worker, 0, place++), turn->held[i].words);
    return;
  }
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++)
    if (i < most && turn->holds[i]) gtap_push_task(worker, 0, turn->held[i].words);
}

#endif
