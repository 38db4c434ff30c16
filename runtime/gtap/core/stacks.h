/* A worker's stacks of tasks in shared memory: one, or under EPAQ one for each queue. The top task is the
 * next in the serial program's order. */
#ifndef GTAP_STACKS_H
#define GTAP_STACKS_H

#include "worker.h"

GTAP_INLINE bool gtap_has_lone_stack(const gtap_worker *worker) {
  return !GTAP_BLOCK_WORKERS && gtap_has_one_queue(worker);
}

GTAP_INLINE gtap_stack_state *gtap_stack_state_of(const gtap_worker *worker, uint32_t stack) {
  return &gtap_local_state_of(worker)->stacks[stack];
}

GTAP_INLINE uint32_t gtap_capacity_of(const gtap_worker *worker, uint32_t stack) {
  return stack == 0 ? worker->first_capacity : worker->shape.further_stack_tasks;
}

/* Above this, a stack may have no room for a batch's children. One of several is not always the one that is
 * run. */
GTAP_INLINE uint32_t gtap_high_water(const gtap_worker *worker, uint32_t stack) {
  const uint32_t for_slots = gtap_has_one_queue(worker) || worker->shape.holds_in_registers
                                 ? 0
                                 : worker->shape.held_children * GTAP_WARP;
  return stack == 0 ? worker->first_capacity - max(worker->shape.headroom, for_slots)
                    : worker->shape.further_stack_tasks;
}

/* The first stack is the longest, so it lies last. */
GTAP_INLINE uint32_t *gtap_stack_task(const gtap_worker *worker, uint32_t stack, uint32_t index) {
  const uint32_t bottom = (worker->stacks - 1 - stack) * worker->shape.further_stack_tasks;
  return (uint32_t *)(worker->memory + worker->shape.stacks_at) + (bottom + index) * worker->shape.task_words;
}

GTAP_INLINE void gtap_copy_task(const gtap_worker *worker, uint32_t *to, const uint32_t *from) {
  gtap_copy_words(to, from, worker->shape.task_words);
}

/* The warp moves tasks down a stack, or up if they are at most 32. */
GTAP_INLINE void gtap_move_tasks(const gtap_worker *worker, uint32_t stack, uint32_t to, uint32_t from,
                                 uint32_t count) {
  GTAP_NO_UNROLL
  for (uint32_t done = 0; done < count; done += GTAP_WARP) {
    __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS] = {};
    const uint32_t i = done + gtap_lane();
    if (i < count) gtap_copy_task(worker, task, gtap_stack_task(worker, stack, from + i));
    __syncwarp();
    if (i < count) gtap_copy_task(worker, gtap_stack_task(worker, stack, to + i), task);
  }
}

/* Lane i minds stack i, so one vote covers them all. A lone stack is minded by every lane. */
GTAP_INLINE bool gtap_minds_stack(const gtap_worker *worker) {
  return gtap_has_one_queue(worker) || gtap_lane() < worker->stacks;
}
GTAP_INLINE uint32_t gtap_minded_stack(const gtap_worker *worker) {
  return gtap_has_one_queue(worker) ? 0 : gtap_lane();
}
GTAP_INLINE uint32_t gtap_from_minder(const gtap_worker *worker, uint32_t stack, uint32_t value) {
  return gtap_has_one_queue(worker) ? value : GTAP_FROM_LANE(stack, value);
}
/* While a warp runs batches, the heights are in its registers. */
GTAP_INLINE void gtap_store_heights(const gtap_worker *worker) {
  if (gtap_lane() < worker->stacks)
    gtap_stack_state_of(worker, gtap_minded_stack(worker))->height = worker->height;
}
GTAP_INLINE gtap_stack_state gtap_minded_state(const gtap_worker *worker) {
  const gtap_stack_state none = {};
  return gtap_minds_stack(worker) ? *gtap_stack_state_of(worker, gtap_minded_stack(worker)) : none;
}

/* An index that is out of range fails after the turn, which spares each spawn a branch. */
GTAP_INLINE uint32_t gtap_stack_for_queue(gtap_turn *turn, int64_t queue) {
  if (gtap_has_one_queue(turn->worker)) return 0;
  turn->highest_queue = max(turn->highest_queue, (uint64_t)queue);
  return min((uint32_t)queue, turn->worker->stacks - 1);
}
GTAP_INLINE bool gtap_named_bad_queue(const gtap_turn *turn) {
  return turn->highest_queue > turn->worker->queues - 1;
}
GTAP_INLINE void gtap_check_queues(const gtap_turn *turn) {
  if (gtap_named_bad_queue(turn)) gtap_fail(GTAP_BAD_QUEUE, (int64_t)turn->highest_queue);
}

/* For a block or a team a wait is also a barrier, and its threads may have reached different ones, so none
 * asks the others whether there are children. */
GTAP_INLINE bool gtap_may_have_children(const gtap_turn *turn) {
  if (GTAP_BLOCK_WORKERS || turn->runners == GTAP_TEAM_LANES) return true;
  const bool has_children = (turn->children != turn->siblings) & !turn->gives_children_away;
  return turn->runners == GTAP_RANGE_LANES ? GTAP_ANY(has_children) : has_children;
}

GTAP_INLINE bool gtap_suspends(gtap_turn *turn, uint32_t point, int64_t queue) {
  const uint32_t stack = gtap_stack_for_queue(turn, queue);
  if (!turn->worker->shape.needs.joins || turn->is_in_call || !gtap_may_have_children(turn)) return false;
  turn->waits_at = point;
  turn->waits_in_stack = stack;
  return true;
}

#endif
