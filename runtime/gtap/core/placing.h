/* After a turn: putting the children that spawn.h has stored on top of their stacks. The reserved ones are
 * there already, the hanging ones go above them, and the held ones above those, which is the order of a
 * thread's spawns from the last to the first. A converged warp makes each call. */
#ifndef GTAP_PLACING_H
#define GTAP_PLACING_H

#include "spawn.h"

/* A batch's top task goes to the lane whose children will lie highest. Additions favour the last lane. */
GTAP_INLINE bool gtap_first_lane_is_top(const gtap_worker *worker) {
  return worker->shape.in_serial_order && !gtap_reserves(worker);
}

/* Returns whether children have spilled. */
GTAP_INLINE bool gtap_lower_children(gtap_worker *worker, uint32_t stack) {
  gtap_stack_state *const state = gtap_stack_state_of(worker, stack);
  const uint32_t older_tasks = gtap_from_minder(worker, stack, worker->height), asked = state->asked;
  const bool has_spilled = gtap_places_in(asked) > gtap_room_above(worker, stack, older_tasks);
  const uint32_t granted = has_spilled ? state->granted : asked, hanging = granted / GTAP_ONE_HANGING;
  const uint32_t height = older_tasks + granted % GTAP_ONE_HANGING;
  if (!GTAP_OLDEST_FIRST)
    gtap_move_tasks(worker, stack, height, gtap_ceiling(worker, stack) - hanging, hanging);
  __syncwarp();
  if (gtap_minded_stack(worker) == stack) worker->height = height + hanging;
  if (has_spilled && gtap_lane() == 0) state->older_tasks = older_tasks;
  return has_spilled;
}

GTAP_INLINE uint32_t gtap_most_held(const gtap_worker *worker) {
  return worker->shape.holds_in_registers ? worker->shape.held_children : gtap_slots(worker);
}

GTAP_INLINE uint32_t gtap_held_stack(const gtap_turn *turn, uint32_t index) {
  return gtap_has_lone_stack(turn->worker)
             ? 0
             : turn->held_stacks >> index * GTAP_STACK_BITS & (GTAP_MAX_STACKS - 1);
}

GTAP_INLINE bool gtap_holds_for(const gtap_turn *turn, uint32_t index, uint32_t stack) {
  return index < gtap_most_held(turn->worker) &&
         (turn->holds[index] != 0) & (gtap_held_stack(turn, index) == stack);
}

/* Where on a stack this lane's held children start, and its height with those of all lanes. */
typedef struct gtap_placing {
  uint32_t place, height;
} gtap_placing;

GTAP_INLINE gtap_placing gtap_count_held(const gtap_worker *worker, const gtap_turn *turn, uint32_t stack) {
  const uint32_t height = gtap_from_minder(worker, stack, worker->height);
  gtap_placing placing = {height, height};
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++) {
    const uint32_t holders = i < gtap_most_held(worker) ? GTAP_BALLOT(gtap_holds_for(turn, i, stack)) : 0;
    placing.place +=
        __popc(holders & (gtap_first_lane_is_top(worker) ? gtap_lanes_above() : gtap_lanes_below()));
    placing.height += __popc(holders);
  }
  return placing;
}

GTAP_INLINE void gtap_place_held(gtap_worker *worker, const gtap_turn *turn, uint32_t stack,
                                 gtap_placing placing) {
  const bool serial = worker->shape.in_serial_order;
  GTAP_ASSERT(placing.height <= gtap_capacity_of(worker, stack));
  uint32_t *place = gtap_stack_task(worker, min(stack, worker->stacks - 1), placing.place);
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++) {
    const uint32_t from_last = GTAP_MOST_HELD_CHILDREN - 1 - i;
    const bool goes = serial ? gtap_holds_for(turn, i, stack) : gtap_holds_for(turn, from_last, stack);
    if (goes && serial) gtap_copy_task(worker, place, turn->held[i].words);
    if (goes && !serial) gtap_copy_task(worker, place, turn->held[from_last].words);
    place += goes ? worker->shape.task_words : 0;
  }
  if (gtap_minded_stack(worker) == stack) worker->height = placing.height;
}

/* One of several stacks may lack the room. */
GTAP_INLINE void gtap_place_or_spill_held(gtap_worker *worker, gtap_turn *turn, uint32_t stack) {
  const gtap_placing placing = gtap_count_held(worker, turn, stack);
  if (placing.height <= gtap_capacity_of(worker, stack)) return gtap_place_held(worker, turn, stack, placing);
  GTAP_UNROLL
  for (uint32_t i = GTAP_MOST_HELD_CHILDREN; i-- > 0;)
    if (gtap_holds_for(turn, i, stack))
      gtap_fill_slot(worker, gtap_slot_for(turn, stack, false), turn->held[i].words);
  gtap_reconverge();
  if (gtap_lane() == stack) gtap_stack_state_of(worker, stack)->older_tasks = worker->height;
  worker->most_tasks = 0;
}

/* Most programs spawn into two queues, for inner nodes and for leaves, and these need no loop. */
GTAP_INLINE void gtap_place_on_several(gtap_worker *worker, gtap_turn *turn) {
  const gtap_placing first = gtap_count_held(worker, turn, 0), second = gtap_count_held(worker, turn, 1);
  constexpr uint32_t beyond_second = 06666;
  if (__builtin_expect(
          !GTAP_ANY((turn->held_stacks & beyond_second) | (first.height > gtap_capacity_of(worker, 0)) |
                    (second.height > gtap_capacity_of(worker, 1)) | gtap_named_bad_queue(turn)),
          1)) {
    gtap_place_held(worker, turn, 0, first);
    return gtap_place_held(worker, turn, 1, second);
  }
  gtap_check_queues(turn);
  GTAP_NO_UNROLL
  for (uint32_t stack = 0; stack < worker->stacks; stack++) gtap_place_or_spill_held(worker, turn, stack);
}

/* A register that only some paths load would count as live throughout the worker, so all slots are read. */
GTAP_INLINE void gtap_read_slots(const gtap_worker *worker, gtap_turn *turn, uint32_t children) {
  const uint32_t slots = gtap_slots(worker);
  turn->held_stacks <<= (slots - min(children, slots)) * GTAP_STACK_BITS;
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++) {
    turn->holds[i] = i < slots && children >= slots - i;
    if (i < slots)
      gtap_copy_task(worker, turn->held[i].words, turn->slots + (slots - 1 - i) * worker->shape.task_words);
  }
  __syncwarp();
}

/* Thread mode. A spill ends the streak. */
GTAP_INLINE void gtap_place_children(gtap_worker *worker, gtap_turn *turn) {
  const uint32_t unreserved = turn->children - turn->reserved;
  if (gtap_reserves(worker)) {
    const uint32_t asked = gtap_stack_state_of(worker, 0)->asked;
    if (__builtin_expect(!GTAP_ANY(unreserved != 0), 1)) {
      worker->height += asked;
      return;
    }
  }
  if (!worker->shape.holds_in_registers) {
    gtap_read_slots(worker, turn, unreserved);
    if (gtap_reserves(worker) || GTAP_ANY(unreserved > gtap_slots(worker))) {
      bool has_spilled = false;
      GTAP_NO_UNROLL
      for (uint32_t stack = 0; stack < worker->stacks; stack++)
        has_spilled |= gtap_lower_children(worker, stack);
      if (has_spilled) gtap_close_own_parcel(turn);
      if (has_spilled) worker->most_tasks = 0;
    }
  }
  if (gtap_has_lone_stack(worker))
    gtap_place_held(worker, turn, 0, gtap_count_held(worker, turn, 0));
  else
    gtap_place_on_several(worker, turn);
}

#endif
