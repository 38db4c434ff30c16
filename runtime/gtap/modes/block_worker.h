/* Block mode: all threads of a block run one turn together, and between turns its first warp schedules.
 *
 * Records are in the pool from the start, with a frame for each thread. A block keeps a spare one for
 * the task that it enters, and a resumed task keeps its own. The barriers around a turn hand the
 * scheduler's acquires to every thread, and every thread's writes to its releases. */
#ifndef GTAP_BLOCK_WORKER_H
#define GTAP_BLOCK_WORKER_H

#include "../core/finding.h"
#include "../core/placing.h"

typedef enum gtap_step { GTAP_ENTER, GTAP_RESUME, GTAP_LEAVE } gtap_step;

/* What the scheduler and the other threads tell each other. */
typedef struct gtap_broadcast {
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
  gtap_record head; /* of the task that resumes */
  gtap_step step;
  uint32_t record, children;
  /* Other warps read this while the next broadcast is written, so no wide load may take it with the rest. */
  __align__(16) uint32_t waits_at;
} gtap_broadcast;

GTAP_INLINE bool gtap_delivers(const gtap_turn *turn) {
  return turn->spawner == GTAP_EVERY_THREAD || turn->spawner == gtap_thread_in_block();
}
GTAP_INLINE bool gtap_parent_is_local(const gtap_turn *) { return false; }
GTAP_INLINE char *gtap_parent_frame(const gtap_turn *turn, bool) {
  return gtap_pool_frame(turn->worker, gtap_record_of(turn->worker, turn->link), gtap_thread_in_block());
}

GTAP_INLINE void gtap_count_sibling(const gtap_turn *turn) {
  gtap_add(&gtap_pool_record(gtap_record_of(turn->worker, turn->link))->pending, 1);
}

GTAP_INLINE void gtap_open_records(gtap_worker *) {}
GTAP_INLINE void gtap_mark_team(bool) {}
GTAP_INLINE bool gtap_is_in_team(void) { return true; }

/* `ready` is a record that this block owns and must resume, or 0. */
GTAP_INLINE void gtap_choose_turn(gtap_worker *worker, gtap_broadcast *broadcast, uint32_t ready) {
  const uint32_t minded_height = gtap_balance(worker);
  uint32_t stack = 0;
  const uint32_t height = ready ? 0 : gtap_find_tasks(worker, minded_height, true, &stack);
  if (height && worker->shape.needs.joins && !worker->spare)
    worker->spare = GTAP_FROM_LANE(0, gtap_cache_take(worker, GTAP_RECORD_CACHE, 1));
  worker->height = ready ? minded_height : height - 1;
  __syncwarp();
  if (gtap_lane() != 0) return;
  broadcast->step = ready ? GTAP_RESUME : height ? GTAP_ENTER : GTAP_LEAVE;
  broadcast->children = 0;
  if (ready) {
    broadcast->head = *gtap_pool_record(ready);
    GTAP_ASSERT(broadcast->head.pending == 0);
    broadcast->record = ready;
  } else if (height) {
    gtap_copy_task(worker, broadcast->task, gtap_stack_task(worker, stack, height - 1));
    gtap_stack_state_of(worker, stack)->height = height - 1;
    broadcast->record = worker->spare;
  }
}

/* Were the turn returned by value, the compiler would learn the shape too late to keep tasks in registers. */
template <uint32_t Entry>
GTAP_INLINE void gtap_run_turn(gtap_worker *worker, gtap_broadcast *broadcast, gtap_turn *turn) {
  turn->worker = worker;
  turn->own_link = GTAP_IN_POOL | broadcast->record << worker->shape.route_bits;
  turn->frame = gtap_pool_frame(worker, broadcast->record, gtap_thread_in_block());
  /* Each call is specialised for its kind of turn. */
  if (worker->shape.needs.joins && broadcast->step == GTAP_RESUME) {
    turn->resuming = true;
    turn->link = broadcast->head.link;
    turn->spawner = broadcast->head.spawner;
    turn->point = broadcast->head.resume;
    gtap_dispatch<Entry, true>(turn);
  } else {
    __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
    gtap_copy_task(worker, task, broadcast->task);
    gtap_start_turn(turn, task);
    gtap_dispatch<Entry, false>(turn);
  }
  if (worker->shape.needs.joins) {
    if (turn->children) atomicAdd(&broadcast->children, turn->children - turn->siblings);
    if (gtap_thread_in_block() == 0) broadcast->waits_at = turn->waits_at;
  }
}

GTAP_INLINE void gtap_place_block_children(gtap_worker *worker) {
  if (gtap_stack_state_of(worker, 0)->asked == 0) return;
  gtap_lower_children(worker, 0);
  gtap_store_heights(worker);
  if (gtap_lane() == 0) gtap_stack_state_of(worker, 0)->asked = 0;
}

/* Parks or completes the task. Returns the record that is now ready, or 0. */
GTAP_INLINE uint32_t gtap_settle_turn(gtap_worker *worker, const gtap_broadcast *broadcast,
                                      const gtap_turn *turn) {
  const uint32_t record = broadcast->record;
  if (turn->waits_at) {
    const gtap_record head = {turn->link, broadcast->children, turn->waits_at, turn->spawner};
    if (gtap_lane() == 0) *gtap_pool_record(record) = head;
    if (!turn->resuming) worker->spare = 0;
    return head.pending ? 0 : record;
  }
  const uint32_t parent = gtap_record_of(worker, turn->link);
  const bool last = GTAP_ONCE(gtap_join_in_pool(parent));
  if (turn->resuming && !worker->spare)
    worker->spare = record;
  else if (turn->resuming)
    gtap_cache_give(worker, GTAP_RECORD_CACHE, gtap_lane() == 0 ? record : 0);
  return last ? parent : 0;
}

template <uint32_t Entry>
GTAP_INLINE void gtap_run_worker(gtap_worker *worker) {
  __shared__ gtap_broadcast broadcast;
  const bool schedules = GTAP_FROM_LANE(0, gtap_thread_in_block() < GTAP_WARP);
  for (uint32_t ready = 0;;) {
    gtap_forget_constants(worker);
    if (schedules) gtap_choose_turn(worker, &broadcast, ready);
    __syncthreads();
    if (broadcast.step == GTAP_LEAVE) return;
    if (schedules) gtap_note_batch_start(worker);
    gtap_turn turn = {};
    gtap_run_turn<Entry>(worker, &broadcast, &turn);
    __syncthreads();
    if (worker->shape.needs.joins && turn.waits_at != broadcast.waits_at) gtap_fail(GTAP_DIFFERENT_WAITS, 0);
    if (!schedules) continue;
    gtap_note_batch_end(worker, gtap_lane() == 0, turn.resuming);
    gtap_poll_own_queue(worker);
    gtap_place_block_children(worker);
    if (worker->shape.needs.joins) ready = gtap_settle_turn(worker, &broadcast, &turn);
    __syncwarp();
  }
}

GTAP_INLINE gtap_identity gtap_place_worker(gtap_worker *worker, char *static_memory) {
  worker->queues = worker->stacks = 1;
  const uint32_t with_state = min(gtap_state.workers, gtap_state.threads / gtap_block_threads());
  const gtap_identity identity = {(uint32_t)gtap_block_in_grid(),
                                  (uint32_t)min(gtap_grid_blocks(), (uint64_t)with_state)};
  worker->takes_part = gtap_block_in_grid() < identity.workers;
  worker->memory = static_memory;
  return identity;
}

GTAP_INLINE void gtap_team_barrier(void) { __syncthreads(); }

#endif
