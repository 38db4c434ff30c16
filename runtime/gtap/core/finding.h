/* How a worker finds its next tasks: on its stacks, in its own public queues, or by stealing.
 * A converged warp makes each call, and between batches only. */
#ifndef GTAP_FINDING_H
#define GTAP_FINDING_H

#include "heap.h"
#include "publishing.h"

GTAP_INLINE uint32_t gtap_choose_stack(const gtap_worker *worker, uint32_t tasks) {
  return gtap_has_one_queue(worker) ? 0 : gtap_preferred_stack(tasks);
}

/* Moves the tasks of up to a batch of parcels to a stack: under those that it has, which come earlier in
 * serial order, or oldest first on top. Returns its new height. */
GTAP_INLINE uint32_t gtap_unpack_parcels(gtap_worker *worker, uint32_t stack, uint32_t parcel,
                                         uint32_t count) {
  gtap_collect_credit(worker, count);
  const uint32_t height = gtap_stack_state_of(worker, stack)->height;
  const uint32_t mine = GTAP_FROM_LANE(gtap_lane() / GTAP_PARCEL_TASKS, parcel),
                 index = GTAP_PARCEL_TASKS - 1 - gtap_lane() % GTAP_PARCEL_TASKS;
  const bool has_task = gtap_lane() / GTAP_PARCEL_TASKS < count && index < gtap_count_of(mine);
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS] = {};
  if (has_task) gtap_copy_task(worker, task, gtap_parcel_task(worker, gtap_handle_of(mine), index));
  gtap_inherit_territory(worker,
                         GTAP_SPREADS ? GTAP_ONCE(gtap_parcel_at(gtap_handle_of(parcel))->territory) : 0);
  if (gtap_has_warp_tasks(worker) && height == 0)
    worker->met_warp_task = GTAP_ANY(has_task && gtap_starts_on_warp(gtap_route_of(worker, task[0])));
  uint32_t tasks = 0;
  const uint32_t place = gtap_append(has_task, &tasks) + (GTAP_OLDEST_FIRST ? height : 0);
  GTAP_ASSERT(height <= GTAP_WARP && height + tasks <= gtap_capacity_of(worker, stack));
  if (!GTAP_OLDEST_FIRST) gtap_move_tasks(worker, stack, tasks, 0, height);
  if (has_task) gtap_copy_task(worker, gtap_stack_task(worker, stack, place), task);
  __syncwarp();
  if (gtap_lane() == 0) gtap_stack_state_of(worker, stack)->height = height + tasks;
  gtap_cache_give(worker, GTAP_PARCEL_CACHE, gtap_lane() < count ? gtap_handle_of(parcel) : 0);
  return height + tasks;
}

/* Takes back the newest parcels, or the oldest, of one of the worker's public queues. Returns how many. */
GTAP_INLINE uint32_t gtap_take_own(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  while (GTAP_ANY(gtap_hinted_size(worker->hint) != 0)) {
    *stack = gtap_choose_stack(worker, gtap_hinted_size(worker->hint) * GTAP_PARCEL_TASKS);
    const uint32_t hint = GTAP_FROM_LANE(*stack, worker->hint);
    const uint32_t most = min(gtap_hinted_size(hint), (uint32_t)GTAP_BATCH_PARCELS);
    const uint32_t count = gtap_take_public(
        gtap_index_of(worker), &gtap_local_state_of(worker)->deque_tail[*stack], *stack, hint, most, parcel);
    __syncwarp();
    gtap_poll_own_queue(worker);
    if (count || GTAP_OTHERS_FILL_OWN_QUEUE) return count;
  }
  return 0;
}

/* Looks for parcels until it has some, or returns 0 because this worker's part in the run is over.
 * Only worker 0 can start the root, and its block may be waiting for the place of a block that idles here. */
GTAP_INLINE uint32_t gtap_seek_work(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  gtap_pay_back_credit(worker);
  gtap_note_idle(worker);
  uint32_t random = (gtap_index_of(worker) * GTAP_WARP + gtap_lane()) * 2654435761u + gtap_cycles();
  uint32_t count = 0;
  const uint32_t rank =
      min(gtap_idle_rank(), worker->shape.needs.is_flat ? (uint32_t)GTAP_HIGHEST_FLAT_RANK : UINT32_MAX);
  const bool has_stolen = gtap_local_state_of(worker)->has_stolen;
  if (has_stolen || gtap_index_of(worker) == 0) gtap_count_busy(-1);
  for (uint32_t misses = 0;; misses++) {
    random = random * 1664525u + 1013904223u;
    const uint32_t busy = GTAP_SPREADS && rank > 0 && !has_stolen ? gtap_busy_workers() : (uint32_t)INT32_MAX;
    if (misses % gtap_naps_per_probe(rank, has_stolen, busy) == 0)
      count = gtap_try_steal(gtap_index_of(worker), gtap_local_state_of(worker)->workers, worker->queues,
                             worker->stacks, random ^ random >> 15, stack, parcel);
    if (count) break;
    if (gtap_polls_shared_queue(rank, misses)) {
      const uint32_t *const polled = gtap_lane() < worker->stacks
                                         ? &gtap_state.control->shared_sizes[gtap_lane()]
                                         : &gtap_state.control->phase;
      const uint32_t word = gtap_load(polled), phase = GTAP_FROM_LANE(GTAP_WARP - 1, word);
      if (phase == GTAP_PHASE_DONE) return 0;
      if (phase == GTAP_PHASE_FRESH && misses > GTAP_PATIENCE && gtap_index_of(worker) != 0) return 0;
      const uint32_t size =
          gtap_lane() < worker->stacks ? min(gtap_shared_size(word), (uint32_t)GTAP_BATCH_PARCELS) : 0;
      *stack = gtap_choose_stack(worker, size * GTAP_PARCEL_TASKS);
      const uint32_t most = GTAP_FROM_LANE(*stack, size);
      if (most && (count = gtap_shared_take(*stack, most, parcel))) break;
    }
    if ((misses + 1) % GTAP_MISSES_FOR_A_FLUSH == 0) gtap_flush_heap(worker);
    __nanosleep(gtap_nap(rank, misses));
  }
  __syncwarp();
  if (gtap_lane() == 0) gtap_local_state_of(worker)->has_stolen = true;
  gtap_count_busy(1);
  gtap_note_steal(worker);
  return count;
}

/* Chooses the stack for the next batch of new tasks, and returns its height. If the worker has no task
 * and `may_idle`, it waits for one, and 0 then means that it has finished. */
GTAP_INLINE uint32_t gtap_find_tasks(gtap_worker *worker, uint32_t minded_height, bool may_idle,
                                     uint32_t *stack) {
  *stack = gtap_choose_stack(worker, minded_height);
  const uint32_t height = gtap_has_one_queue(worker) ? minded_height : GTAP_FROM_LANE(*stack, minded_height);
  if (__builtin_expect(height >= GTAP_REFILL_BELOW, 1)) return height;
  if (GTAP_SPREADS && height && worker->territory) return height;
  if (gtap_is_among_warp_tasks(worker) && height) return height;
  uint32_t source = 0, parcel = 0;
  uint32_t count = gtap_take_own(worker, &source, &parcel);
  if (!count && !height && may_idle) count = gtap_seek_work(worker, &source, &parcel);
  gtap_reconverge();
  if (!count) return height;
  *stack = source;
  return gtap_unpack_parcels(worker, source, parcel, count);
}

#endif
