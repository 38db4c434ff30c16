/* Thread mode: a warp runs batches of up to 32 turns of one kind, so that its lanes run the same code.
 * It enters new tasks, resumes joined ones, or delivers completions to parents in the pool. */
#ifndef GTAP_THREAD_WORKER_H
#define GTAP_THREAD_WORKER_H

#include "finding.h"

/* `record` is the one that the task keeps if it waits. */
GTAP_INLINE gtap_turn gtap_new_turn(gtap_worker *worker, bool resuming, uint32_t record) {
  gtap_turn turn = {};
  turn.worker = worker;
  turn.resuming = resuming;
  turn.own_link = record << worker->shape.route_bits;
  turn.frame = gtap_local_frame(worker, record);
  return turn;
}

/* Runs the turns, and returns whether this lane's task waits. One that completes joins a local parent at
 * once; for a parent in the pool it waits in the outbox, so that 32 share a fence. */
GTAP_INLINE bool gtap_run_batch(gtap_worker *worker, gtap_turn *turn, bool active, uint32_t record) {
  gtap_task held[GTAP_MOST_HELD_CHILDREN];
  turn->held = held;
  gtap_note_batch_start(worker);
  if (active) gtap_dispatch(turn, worker->shape.needs.entry);
  gtap_reconverge();
  gtap_note_batch_end(worker, active, turn->resuming);
  const bool may_spawn = !turn->resuming || worker->shape.needs.spawns_after_wait;
  if (may_spawn) gtap_push_held_children(worker, turn);
  if (!worker->shape.records) return false;

  const bool waits = may_spawn && turn->waits_at != 0;
  if (waits) {
    if (!turn->resuming) gtap_links(worker)[record] = turn->link;
    gtap_pending(worker)[record] = turn->children;
    if (gtap_marks_resumption(worker))
      gtap_resumptions(worker)[record] = (uint16_t)(turn->waits_at * GTAP_MAX_STACKS + turn->waits_in_stack);
  }

  const bool completes = active && !waits, local = gtap_parent_is_local(turn);
  const uint32_t parent = turn->link >> worker->shape.route_bits;
  uint32_t siblings = 0;
  if (completes && local) siblings = atomicSub(&gtap_pending(worker)[parent], 1u);
  const uint32_t ready_place = gtap_append(siblings == 1, &worker->readies);
  if (siblings == 1) gtap_ready_list(worker)[ready_place] = (uint8_t)parent;
  const uint32_t outbox_place = gtap_append(completes && !local, &worker->outgoing);
  if (completes && !local) gtap_outbox(worker)[outbox_place] = turn->link;
  return waits;
}

/* Every lane borrows a record, since a child's link must name it before anyone knows who will wait. */
GTAP_INLINE void gtap_enter_batch(gtap_worker *worker, uint32_t stack, uint32_t height) {
  const uint32_t count = min(height, (uint32_t)GTAP_WARP);
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
  gtap_copy_task(worker, task, gtap_stack_task(worker, stack, height - count + gtap_lane()));
  const uint32_t record =
      worker->shape.records ? gtap_free_list(worker)[(worker->frees -= GTAP_WARP) + gtap_lane()] : 0;
  __syncwarp();
  if (gtap_lane() == 0) gtap_desk_of(worker)->height[stack] = height - count;
  if (!GTAP_EAGER || !GTAP_HAS_DEQUES) gtap_poll_stock(worker);
  __syncwarp();
  gtap_turn turn = gtap_new_turn(worker, false, record);
  gtap_start_turn(&turn, task);
  const bool waits = gtap_run_batch(worker, &turn, gtap_lane() < count, record);
  if (worker->shape.records) gtap_free_records(worker, !waits, record);
  __syncwarp();
}

/* Of the newest 32 ready tasks, resumes those that named the same queue as the oldest of them. */
GTAP_INLINE void gtap_resume_batch(gtap_worker *worker) {
  const uint32_t count = min(worker->readies, (uint32_t)GTAP_WARP);
  worker->readies -= count;
  bool active = gtap_lane() < count;
  const uint32_t record = active ? gtap_ready_list(worker)[worker->readies + gtap_lane()] : 0;
  const uint32_t resumption = gtap_marks_resumption(worker) ? gtap_resumptions(worker)[record] : 0;
  if (worker->queues != 1) {
    const uint32_t stack = resumption % GTAP_MAX_STACKS, chosen = GTAP_FROM_LANE(0, stack);
    const bool stays = active && stack != chosen;
    active = active && !stays;
    __syncwarp();
    const uint32_t place = gtap_append(stays, &worker->readies);
    if (stays) gtap_ready_list(worker)[place] = (uint8_t)record;
  }
  gtap_turn turn = gtap_new_turn(worker, true, record);
  turn.link = gtap_links(worker)[record];
  turn.point = resumption / GTAP_MAX_STACKS;
  const bool waits = gtap_run_batch(worker, &turn, active, record);
  if (worker->queues != 1 || worker->shape.needs.spawns_after_wait) {
    gtap_free_records(worker, active && !waits, record);
  } else {
    if (active) gtap_free_list(worker)[worker->frees + gtap_lane()] = (uint8_t)record;
    worker->frees += count;
  }
  __syncwarp();
}

GTAP_INLINE void gtap_deliver_batch(gtap_worker *worker) {
  const uint32_t count = min(worker->outgoing, (uint32_t)GTAP_WARP);
  worker->outgoing -= count;
  const bool active = gtap_lane() < count;
  const uint32_t parent =
      active ? gtap_record_of(worker, gtap_outbox(worker)[worker->outgoing + gtap_lane()]) : 0;
  const bool last = active && gtap_join_in_pool(parent);
  uint32_t recalled = 0;
  const uint32_t place = gtap_append(last, &recalled);
  if (recalled == 0) return __syncwarp();
  worker->frees -= recalled;
  if (last) {
    const uint8_t record = gtap_free_list(worker)[worker->frees + place];
    gtap_recall_record(worker, parent, record);
    gtap_ready_list(worker)[worker->readies + place] = record;
  }
  worker->readies += recalled;
  gtap_stash_give(worker, GTAP_RECORD_STASH, last, parent);
}

/* Full batches of joins come first, since they free records; partial ones wait until no task is left. */
GTAP_INLINE void gtap_run_worker(gtap_worker *worker) {
  for (;;) {
    gtap_forget_constants(worker);
    const uint32_t minded_height = gtap_balance(worker);
    const uint32_t joining = worker->shape.records ? worker->readies | worker->outgoing : 0;
    if (joining < GTAP_WARP) {
      uint32_t stack;
      const uint32_t height = gtap_find_tasks(worker, minded_height, joining == 0, &stack);
      if (height) {
        gtap_enter_batch(worker, stack, height);
        continue;
      }
      if (joining == 0) return;
    }
    if (worker->readies && worker->outgoing < GTAP_WARP)
      gtap_resume_batch(worker);
    else
      gtap_deliver_batch(worker);
  }
}

/* Warps fill the static shared memory, then the dynamic memory that gtap_launch adds. Any that are
 * left over take no part. */
GTAP_INLINE void gtap_place_worker(gtap_worker *worker, char *static_memory) {
  const uint32_t static_bytes = gtap_static_bytes(worker->shape), dynamic_bytes = gtap_dynamic_shared_bytes();
  worker->queues = worker->shape.needs.uses_queues ? gtap_state.queues : 1;
  worker->stacks = gtap_stacks_within(worker->shape, worker->queues, max(static_bytes, dynamic_bytes));
  const uint32_t bytes = gtap_worker_bytes(worker->shape, worker->stacks), in_static = static_bytes / bytes;
  const uint32_t warps = min(gtap_block_threads() / GTAP_WARP, in_static + dynamic_bytes / bytes);
  const uint32_t warp = GTAP_FROM_LANE(0, gtap_thread_in_block() / GTAP_WARP);
  const uint64_t index = gtap_block_in_grid() * warps + warp;
  worker->workers = (uint32_t)min(gtap_grid_blocks() * warps, (uint64_t)gtap_state.workers);
  worker->takes_part = warp < warps && index < worker->workers;
  worker->index = (uint32_t)index;
  worker->pool.thread = worker->index * GTAP_WARP + gtap_lane();
  worker->memory =
      warp < in_static ? static_memory + warp * bytes : gtap_dynamic_shared() + (warp - in_static) * bytes;
}

GTAP_INLINE void gtap_team_barrier(void) { __syncwarp(); }
GTAP_INLINE uint32_t gtap_team_member(void) { return gtap_lane(); }

#endif
