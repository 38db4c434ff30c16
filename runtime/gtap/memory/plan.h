/* Dividing the memory budget among the workers' state, the queues and the pool. */
#ifndef GTAP_PLAN_H
#define GTAP_PLAN_H

#include "../base/config.h"
#include "pool.h"

/* Offsets in the one allocation. A reset zeroes all before deque_slots. The slots and scraps are zeroed once,
 * since a run that ends leaves them fit for the next, and the rest is never initialised by the host. */
typedef struct gtap_memory_plan {
  size_t depots, deque_ends, deque_slots, shared_slots, scraps, magazines, caches, pool;
  size_t unit_bytes; /* of the pool */
} gtap_memory_plan;

/* What the policy asks for. */
typedef struct gtap_queue_sizes {
  uint32_t deque_capacity, parcel_tasks;
} gtap_queue_sizes;

static inline size_t gtap_reserve(size_t *used, size_t bytes) {
  const size_t offset = *used;
  *used += (bytes + 127) / 128 * 128;
  return offset;
}

static inline size_t gtap_at_most(size_t value, size_t limit) { return value < limit ? value : limit; }

/* The budget that each worker needs. Their demands on the pool peak at different times, so the more they are,
 * the less. */
static inline size_t gtap_budget_for_a_worker(size_t budget) {
  const size_t alone = 64 << 10, in_a_crowd = 20 << 10, crowded_from = 20 << 20;
  const size_t bytes = budget <= crowded_from ? alone : alone * crowded_from / budget;
  return bytes > in_a_crowd ? bytes : in_a_crowd;
}

/* Fills in the sizes in `state`. Workers get at most a quarter of the budget for their state. A small budget
 * means that they hoard less, and then that they are fewer. Returns false if not even one fits. */
static inline bool gtap_plan_memory(const gtap_settings *settings, gtap_queue_sizes sizes,
                                    size_t resident_threads, gtap_device_state *state,
                                    gtap_memory_plan *plan) {
  state->queues = (uint32_t)settings->queues;
  state->stacks = (uint32_t)gtap_at_most(state->queues, GTAP_MAX_STACKS);
  const size_t team = GTAP_BLOCK_WORKERS ? (size_t)settings->block_size : (size_t)GTAP_WARP;
  const bool is_tight = settings->budget / (resident_threads / team) < 32 << 10;
  state->cache_slots = is_tight ? 176 : 384;
  state->chain_units = is_tight ? 2 : 8;
  state->deque_capacity =
      is_tight && sizes.parcel_tasks > 1 ? gtap_at_most(sizes.deque_capacity, 64) : sizes.deque_capacity;
  const size_t thread_bytes = GTAP_MAGAZINE_CLASSES * sizeof(gtap_magazines);
  const size_t cache_bytes = (size_t)GTAP_CACHE_ARRAYS * state->cache_slots * 4;
  const size_t worker_bytes = cache_bytes + team * thread_bytes +
                              state->stacks * (sizeof(gtap_deque_ends) + state->deque_capacity * 4);
  const size_t affordable = gtap_at_most(settings->budget / 4 / worker_bytes,
                                         settings->budget / gtap_budget_for_a_worker(settings->budget));
  const size_t workers = gtap_at_most(resident_threads / team, affordable);
  if (workers == 0) return false;
  state->workers = (uint32_t)workers;
  state->threads = (uint32_t)(workers * team);
  for (state->depot_stripes = 1; state->depot_stripes * 2 <= gtap_at_most(workers, 256);)
    state->depot_stripes *= 2;

  /* Together the shared queues can name as many parcels as the pool can hold. */
  const size_t smallest_parcel = sizes.parcel_tasks == 1 ? 32 : 256;
  const size_t parcels =
      gtap_at_most(settings->budget / (smallest_parcel + 4), (size_t)1 << GTAP_HANDLE_BITS);
  state->shared_capacity = (uint32_t)(parcels / state->stacks);
  if (GTAP_OLDEST_FIRST) state->shared_capacity = 1u << (31 - __builtin_clz(state->shared_capacity));

  size_t used = 0;
  gtap_reserve(&used, sizeof(gtap_control));
  plan->depots = gtap_reserve(&used, (size_t)GTAP_SIZE_CLASSES * state->depot_stripes * 4);
  plan->deque_ends = gtap_reserve(&used, workers * state->stacks * sizeof(gtap_deque_ends));
  plan->deque_slots = gtap_reserve(&used, workers * state->stacks * state->deque_capacity * 4);
  plan->shared_slots = gtap_reserve(&used, parcels * 4);
  plan->scraps = gtap_reserve(
      &used,
      gtap_at_most(settings->budget >> GTAP_SMALLEST_BLOCK_SHIFT, (size_t)1 << GTAP_HANDLE_BITS) / 8 + 8);
  plan->magazines = gtap_reserve(&used, state->threads * thread_bytes);
  plan->caches = gtap_reserve(&used, workers * cache_bytes);
  plan->pool = used;

  const size_t pool_bytes = settings->budget - used;
  for (state->unit_shift = GTAP_SMALLEST_BLOCK_SHIFT;
       pool_bytes >> state->unit_shift > (size_t)1 << GTAP_HANDLE_BITS;)
    state->unit_shift++;
  state->pool_units = (uint32_t)(pool_bytes >> state->unit_shift);
  plan->unit_bytes = (size_t)1 << state->unit_shift;
  return true;
}

static inline void gtap_place_memory(gtap_device_state *state, const gtap_memory_plan *plan, char *memory) {
  state->control = (gtap_control *)memory;
  state->depots = (uint32_t *)(memory + plan->depots);
  state->deque_ends = (gtap_deque_ends *)(memory + plan->deque_ends);
  state->deque_slots = (uint32_t *)(memory + plan->deque_slots);
  state->shared_slots = (uint32_t *)(memory + plan->shared_slots);
  state->scraps = (uint32_t *)(memory + plan->scraps) + 1;
  state->magazines = (gtap_magazines *)(memory + plan->magazines);
  state->caches = (uint32_t *)(memory + plan->caches);
  state->pool = memory + plan->pool;
}

#endif
