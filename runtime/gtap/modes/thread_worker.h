/* Thread mode: a warp enters new tasks, resumes joined ones, or delivers completions to parents in the pool.
 */
#ifndef GTAP_THREAD_WORKER_H
#define GTAP_THREAD_WORKER_H

#include "../core/finding.h"
#include "batches.h"
#include "delivering.h"

/* Whether no stack needs gtap_balance, in fewer instructions. */
GTAP_INLINE bool gtap_is_low_enough(const gtap_worker *worker) {
  const bool too_high = worker->height > worker->most_tasks;
  return !(gtap_has_lone_stack(worker) ? too_high : GTAP_ANY(too_high));
}

/* Whether a batch of joins can follow a batch of new tasks at once. If it may spawn, it needs room. */
GTAP_INLINE bool gtap_resumes_at_once(const gtap_worker *worker) {
  const bool has_room =
      !worker->shape.needs.spawns_after_wait || (GTAP_RUNS_STREAKS && gtap_is_low_enough(worker));
  return worker->readies >= GTAP_WARP && worker->outgoing < GTAP_WARP && has_room;
}

/* Whether a batch of new tasks needs no other work first. */
GTAP_INLINE bool gtap_is_calm(const gtap_worker *worker) {
  const bool has_records = !gtap_short_of_records(worker),
             few_joins = (worker->readies | worker->outgoing) < GTAP_WARP;
  return gtap_is_low_enough(worker) & has_records & few_joins;
}

/* A streak is a run of batches that need nothing outside the warp's shared memory. Full batches of joins come
 * first, since they free records; partial ones wait until no task is left. Leaves the next stack and its
 * height. */
template <uint32_t Entry>
GTAP_INLINE void gtap_run_streak(gtap_worker *worker, uint32_t *stack, uint32_t *height) {
  const bool joins = worker->shape.records != 0;
  worker->most_tasks = 0;
  gtap_reconverge();
  [[maybe_unused]] const uint32_t fewest =
      gtap_opaque(gtap_has_territory(worker) ? UINT32_MAX : (uint32_t)GTAP_REFILL_BELOW);
  uint32_t began;
  for (bool enters = !joins || (worker->readies<GTAP_WARP && * height> 0);; enters = true) {
    began = gtap_cycles();
    if (enters) gtap_enter_batch<Entry>(worker, *stack, *height);
    if (joins && (!enters || gtap_resumes_at_once(worker))) gtap_resume_batch<Entry>(worker);
    *stack = gtap_choose_stack(worker, worker->height);
    *height = gtap_from_minder(worker, *stack, worker->height);
    if (!GTAP_RUNS_STREAKS || !(gtap_is_calm(worker) & (*height >= fewest))) break;
  }
  gtap_time_batch(worker, began);
}

/* A few tasks need no decision either, if there is nothing to take back or to spread. The deepest path of a
 * tree is often run like that. */
GTAP_INLINE bool gtap_goes_on_low(const gtap_worker *worker, uint32_t height) {
  if (!GTAP_RUNS_STREAKS || !GTAP_USES(GTAP_LOW_STREAKS)) return false;
  const bool is_calm = gtap_is_calm(worker);
  const bool has_public_tasks = gtap_hinted_size(worker->hint) != 0, spreads = gtap_has_territory(worker);
  return !GTAP_ANY(!is_calm | (height == 0) | has_public_tasks | spreads);
}

template <uint32_t Entry>
GTAP_INLINE void gtap_run_streaks(gtap_worker *worker, uint32_t stack, uint32_t height) {
  worker->height = gtap_has_lone_stack(worker) ? height : gtap_minded_state(worker).height;
  do gtap_run_streak<Entry>(worker, &stack, &height);
  while (gtap_goes_on_low(worker, height));
  gtap_store_heights(worker);
  __syncwarp();
}

template <uint32_t Entry>
GTAP_INLINE void gtap_run_worker(gtap_worker *worker) {
  for (bool has_shared = false;;) {
    gtap_forget_constants(worker);
    uint32_t stack = 0, height = gtap_balance(worker);
    const bool may_share = gtap_has_warp_tasks(worker) && !has_shared && !GTAP_ANY(height > 0);
    const uint32_t joining = worker->shape.records ? worker->readies | worker->outgoing : 0;
    if (joining < GTAP_WARP) height = gtap_find_tasks(worker, height, joining == 0, &stack);
    if (joining == 0 && height == 0) return;
    /* A parcel of tasks for whole warps is divided before the first of them runs. */
    has_shared = may_share && gtap_is_among_warp_tasks(worker) && joining < GTAP_WARP && height > 1;
    if (has_shared || (gtap_has_territory(worker) && joining < GTAP_WARP && height > 1)) continue;
    if (worker->shape.records && (worker->outgoing >= GTAP_WARP || (height | worker->readies) == 0))
      gtap_deliver_batch(worker);
    else
      gtap_run_streaks<Entry>(worker, stack, height);
  }
}

/* Warps fill the static shared memory, then the dynamic memory that gtap_launch adds. Any that are
 * left over take no part. */
GTAP_INLINE gtap_identity gtap_place_worker(gtap_worker *worker, char *static_memory) {
  const uint32_t static_bytes = gtap_static_bytes(worker->shape), dynamic_bytes = gtap_dynamic_shared_bytes();
  worker->queues = worker->shape.needs.uses_queues ? gtap_state.queues : 1;
  worker->stacks = gtap_stacks_within(worker->shape, worker->queues, max(static_bytes, dynamic_bytes));
  const uint32_t bytes = gtap_worker_bytes(worker->shape, worker->stacks), in_static = static_bytes / bytes;
  const uint32_t warps = min(gtap_block_threads() / GTAP_WARP, in_static + dynamic_bytes / bytes);
  const uint32_t warp = GTAP_FROM_LANE(0, gtap_thread_in_block() / GTAP_WARP);
  const uint64_t index = gtap_block_in_grid() * warps + warp;
  const gtap_identity identity = {(uint32_t)index,
                                  (uint32_t)min(gtap_grid_blocks() * warps, (uint64_t)gtap_state.workers)};
  worker->takes_part = warp < warps && index < identity.workers;
  worker->memory =
      warp < in_static ? static_memory + warp * bytes : gtap_dynamic_shared() + (warp - in_static) * bytes;
  return identity;
}

GTAP_INLINE void gtap_team_barrier(void) { __syncwarp(); }

#endif
