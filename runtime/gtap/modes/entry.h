/* The entry directive: setting workers up, starting the root, and handing its result to block 0. */
#ifndef GTAP_ENTRY_H
#define GTAP_ENTRY_H

#include "../base/settings.h"

#if GTAP_BLOCK_WORKERS
#include "block_worker.h"
#else
#include "thread_worker.h"
#endif

GTAP_INLINE int gtap_rank(void) { return gtap_is_in_team() ? (int)gtap_team_member() : 0; }
GTAP_INLINE int gtap_team_size(void) { return gtap_is_in_team() ? (int)gtap_team_threads() : 1; }

/* Differs between the warps, or in block mode the blocks, of a launch. */
GTAP_INLINE unsigned gtap_worker_index(void) {
  const uint32_t block = (uint32_t)gtap_block_in_grid();
  return GTAP_BLOCK_WORKERS ? block : (block * gtap_block_threads() + gtap_thread_in_block()) / GTAP_WARP;
}

GTAP_INLINE uint32_t gtap_root_receiver(void) { return GTAP_BLOCK_WORKERS ? gtap_thread_in_block() : 0; }
GTAP_INLINE char *gtap_root_result(uint32_t bytes) {
  return gtap_pool_address(0) + gtap_root_receiver() * bytes;
}

GTAP_INLINE bool gtap_starts_root(void) { return gtap_in_first_block() && gtap_thread_in_block() == 0; }

GTAP_INLINE void gtap_begin(gtap_worker *worker, gtap_turn *root, gtap_shape shape, char *memory) {
  const gtap_worker blank = {};
  *worker = blank;
  worker->shape = shape;
  if (!gtap_state.control) gtap_fail_uninitialized();
  if (gtap_block_threads() % GTAP_WARP != 0) gtap_fail(GTAP_BAD_BLOCK_SIZE, gtap_block_threads());
  const gtap_identity identity = gtap_place_worker(worker, memory);
  worker->first_capacity = gtap_first_stack_tasks(shape, worker->stacks);
  worker->territory = identity.index == 0 ? gtap_fair_territory(identity.workers, 1, shape.needs.is_flat) : 0;
  if (gtap_starts_root()) {
    if (!worker->takes_part || gtap_root_bytes(worker) >> gtap_state.unit_shift >= gtap_state.pool_units)
      gtap_fail(GTAP_OUT_OF_MEMORY, 0);
    if (gtap_swap(&gtap_state.control->phase, GTAP_PHASE_RUNNING) != GTAP_PHASE_FRESH)
      gtap_fail(GTAP_NOT_RESET, 0);
  }

  const gtap_turn first = {};
  *root = first;
  root->worker = worker;
  root->spawns_root = true;
  root->own_link = GTAP_IN_POOL;
  if (!worker->takes_part) return;
  if (gtap_team_member() == 0) gtap_poison(worker->memory, gtap_worker_bytes(shape, worker->stacks));
  gtap_team_barrier();
  gtap_local_state state = {};
  state.index = identity.index;
  state.workers = identity.workers;
  state.deque_ends = gtap_deque_of(identity.index, 0).ends;
  state.cache_slots = gtap_state.caches + (size_t)identity.index * GTAP_CACHE_ARRAYS * gtap_state.cache_slots;
  state.credit = identity.index == 0;
  if (gtap_team_member() == 0) *gtap_local_state_of(worker) = state;
  gtap_team_barrier();
  gtap_pool_open(gtap_pool_of(worker));
  if (gtap_team_member() < GTAP_WARP) gtap_open_caches(worker);
  if (gtap_team_member() < GTAP_WARP && identity.index == 0) gtap_clear_scraps();
  gtap_open_records(worker);
  gtap_team_barrier();
}

/* A root whose function is otherwise only called would be the one task that needs a header. It is called too.
 */
template <uint32_t Entry>
GTAP_INLINE void gtap_call_root(gtap_worker *worker) {
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
  gtap_copy_task(worker, task, gtap_stack_task(worker, 0, --gtap_stack_state_of(worker, 0)->height));
  gtap_turn turn = {};
  turn.worker = worker;
  turn.spawns_root = turn.is_in_call = true;
  gtap_start_turn(&turn, task);
  turn.link = worker->shape.needs.root_route;
  gtap_dispatch<Entry, false>(&turn);
}

template <uint32_t Entry>
GTAP_INLINE void gtap_work(gtap_worker *worker) {
  if (worker->takes_part) {
    constexpr gtap_shape shape = gtap_entry_shape(Entry);
    if constexpr (!shape.header_words && shape.needs.root_route != shape.needs.spawned_route)
      if (gtap_starts_root()) gtap_call_root<Entry>(worker);
    gtap_team_barrier();
    gtap_note_start(worker);
    if (GTAP_USES(GTAP_LONE_QUEUE_WORKER) && (!shape.needs.uses_queues || worker->queues == 1)) {
      /* A copy of the worker in which all that concerns EPAQ has been folded away. */
      worker->queues = worker->stacks = 1;
      worker->first_capacity = worker->shape.lone_stack_tasks;
      gtap_run_worker<Entry>(worker);
    } else if constexpr (shape.needs.uses_queues || !GTAP_USES(GTAP_LONE_QUEUE_WORKER)) {
      gtap_run_worker<Entry>(worker);
    }
  }
  if (!gtap_in_first_block()) return;
  /* Worker 0 has seen the run end. */
  if (gtap_starts_root()) gtap_load_acquire(&gtap_state.control->phase);
  __syncthreads();
}

GTAP_INLINE bool gtap_stores_result(uint32_t round) {
  if (!gtap_in_first_block()) return false;
  if (round == 0) return gtap_root_receiver() != 0;
  if (GTAP_BLOCK_WORKERS) __syncthreads();
  return gtap_starts_root();
}

GTAP_INLINE void gtap_end(void) {
  if (gtap_in_first_block()) __syncthreads();
}

#endif
