/* How a worker finds its next tasks: on its stacks, in its own public queues, or by stealing.
 * A converged warp makes each call, and between batches only. */
#ifndef GTAP_FINDING_H
#define GTAP_FINDING_H

#include "publishing.h"

/* A worker takes published tasks back rather than run a batch smaller than this. */
enum { GTAP_REFILL_BELOW = GTAP_BLOCK_WORKERS ? 1 : 16 };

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

/* Takes back the newest parcels, or the oldest, of one of the worker's public queues. Returns how many. */
GTAP_INLINE uint32_t gtap_take_own(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  while (GTAP_ANY(gtap_hinted_size(worker->stock) != 0)) {
    *stack = gtap_choose_stack(worker, gtap_hinted_size(worker->stock) * GTAP_PARCEL_TASKS);
    const uint32_t hint = GTAP_FROM_LANE(*stack, worker->stock);
    [[maybe_unused]] gtap_deque_tail *const tail = &gtap_desk_of(worker)->deque_tail[*stack];
    const uint32_t most = min(gtap_hinted_size(hint), (uint32_t)GTAP_BATCH_PARCELS);
    [[maybe_unused]] const gtap_deque deque = gtap_deque_of(gtap_index_of(worker), *stack);
    uint32_t count = 0;
    if (!GTAP_HAS_DEQUES)
      count = most ? gtap_shared_take(*stack, most, parcel) : 0;
    else if (GTAP_OLDEST_FIRST)
      count = gtap_deque_steal(deque, hint, most, parcel);
    else
      count = gtap_deque_pop(deque, tail, hint, most, parcel);
    __syncwarp();
    gtap_poll_stock(worker);
    if (count || !GTAP_HAS_DEQUES) return count;
  }
  return 0;
}

/* Each lane probes one deque, and the warp robs the first that has anything. */
GTAP_INLINE uint32_t gtap_try_steal(gtap_worker *worker, uint32_t random, uint32_t *stack, uint32_t *parcel) {
  const uint32_t victim = __umulhi(random, gtap_desk_of(worker)->workers);
  const uint32_t victim_stack = (random & 0xffff) * worker->stacks >> 16;
  const uint32_t hint = gtap_deque_peek(gtap_deque_of(victim, victim_stack));
  const uint32_t stocked = GTAP_BALLOT(gtap_hinted_size(hint) != 0);
  if (!stocked) {
    gtap_ask_for_parcels(gtap_deque_of(victim, victim_stack), hint);
    return 0;
  }
  const uint32_t lane = __ffs(stocked) - 1;
  *stack = worker->queues == 1 ? 0 : GTAP_FROM_LANE(lane, victim_stack);
  const gtap_deque deque = gtap_deque_of(GTAP_FROM_LANE(lane, victim), *stack);
  return gtap_deque_steal(deque, GTAP_FROM_LANE(lane, hint), GTAP_BATCH_PARCELS, parcel);
}

/* Warps that share one of a multiprocessor's four schedulers slow each other down. So the first on each, of
 * rank 0, looks for work often and the others ever more seldom, and scarce work runs at full speed. Without
 * deques the quick ones would all poll one cache line, which doubles the time of a run. */
#define GTAP_RANKS_IDLERS (!GTAP_BLOCK_WORKERS && GTAP_HAS_DEQUES)
GTAP_INLINE uint32_t gtap_idle_rank(void) { return GTAP_RANKS_IDLERS ? GTAP_ONCE(gtap_warp_slot() / 4) : 0; }

/* Nanoseconds to wait after a miss. Idle workers together probe each queue many times in a nap, so long naps
 * delay a steal very little, while short ones crowd the L2 cache. The longest delays the end of the run. */
GTAP_INLINE uint32_t gtap_nap(uint32_t rank, uint32_t misses) {
  return !GTAP_RANKS_IDLERS ? min(misses, 16u) * 600 : rank == 0 ? 100 : 4000;
}

/* Looks for parcels until it has some, or returns 0 because this worker's part in the run is over.
 * Only worker 0 can start the root, and its block may be waiting for the place of a block that idles here. */
GTAP_INLINE uint32_t gtap_seek_work(gtap_worker *worker, uint32_t *stack, uint32_t *parcel) {
  gtap_pay_back_credit(worker);
  gtap_note_idle(worker);
  uint32_t random = (gtap_index_of(worker) * GTAP_WARP + gtap_lane()) * 2654435761u + gtap_cycles();
  uint32_t count = 0;
  const uint32_t rank = gtap_idle_rank();
  /* A run starts with no work anywhere, and then needs every thief. */
  [[maybe_unused]] const uint32_t naps_per_probe = gtap_desk_of(worker)->has_stolen ? 1 + 3 * rank : 1;
  for (uint32_t misses = 0;; misses++) {
    random = random * 1664525u + 1013904223u;
    const bool probes = GTAP_HAS_DEQUES && misses % naps_per_probe == 0;
    if (probes && (count = gtap_try_steal(worker, random ^ random >> 15, stack, parcel))) break;
    /* All idle workers read this one cache line, so the quick ones do it only every other time. */
    if (misses % 2 || rank > 0 || !GTAP_HAS_DEQUES) {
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
    __nanosleep(gtap_nap(rank, misses));
  }
  __syncwarp();
  if (gtap_lane() == 0) gtap_desk_of(worker)->has_stolen = true;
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
