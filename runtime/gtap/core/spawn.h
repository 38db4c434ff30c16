/* Spawning. After a turn its children are on top of the stack, each above its later siblings, so that a
 * worker follows the serial program's order. Siblings side by side keep the warp close to depth first, which
 * needs far fewer records than all first children followed by all second ones. During the turn:
 *
 *   - a counted loop *reserves* its children's places just above the stack;
 *   - a lane *holds* its first few other children: in registers if the entry's turns have only a few, and
 * else in slots of its own at the far end of the stack's memory;
 *   - further ones *hang* below the slots, at one atomic each;
 *   - those that find no room spill; see spilling.h.
 *
 * placing.h does the rest. The first stack's high-water mark leaves room for all that a batch can hold. */
#ifndef GTAP_SPAWN_H
#define GTAP_SPAWN_H

#include "spilling.h"

/* A stack's `asked` counts reserved places in its low half, and hanging ones in its high half. */
enum { GTAP_ONE_HANGING = 1 << 16 };

GTAP_INLINE uint32_t gtap_places_in(uint32_t asked) {
  return asked % GTAP_ONE_HANGING + asked / GTAP_ONE_HANGING;
}

GTAP_INLINE bool gtap_reserves(const gtap_worker *worker) {
  return GTAP_USES(GTAP_RESERVED_PLACES) && worker->shape.needs.has_counted_loop &&
         gtap_has_lone_stack(worker);
}

/* Where every spawn can reserve, slots would only take room. */
GTAP_INLINE uint32_t gtap_slots(const gtap_worker *worker) {
  const bool needs_none = gtap_reserves(worker) && !worker->shape.needs.has_uncounted_spawn;
  return worker->shape.holds_in_registers || needs_none ? 0 : worker->shape.held_children;
}

GTAP_INLINE uint32_t gtap_ceiling(const gtap_worker *worker, uint32_t stack) {
  return gtap_capacity_of(worker, stack) - (stack == 0 ? gtap_slots(worker) * GTAP_WARP : 0);
}

GTAP_INLINE uint32_t gtap_height_in_turn(const gtap_worker *worker, uint32_t stack) {
  return gtap_has_lone_stack(worker) ? worker->height : gtap_stack_state_of(worker, stack)->height;
}

GTAP_INLINE uint32_t gtap_room_above(const gtap_worker *worker, uint32_t stack, uint32_t height) {
  return gtap_ceiling(worker, stack) -
         (gtap_slots(worker) ? min(height, gtap_ceiling(worker, stack)) : height);
}

/* Thread mode, before a turn that may spawn. The slots serve whatever queue their children name. */
GTAP_INLINE void gtap_prepare_to_spawn(gtap_turn *turn) {
  const gtap_worker *const worker = turn->worker;
  if (worker->shape.holds_in_registers) return;
  if (gtap_slots(worker))
    turn->slots = (uint32_t *)gtap_opaque_shared(
        (char *)gtap_stack_task(worker, 0, worker->first_capacity - (gtap_lane() + 1) * gtap_slots(worker)));
  if (!gtap_has_lone_stack(worker)) gtap_store_heights(worker);
  if (gtap_lane() < worker->stacks) gtap_stack_state_of(worker, gtap_minded_stack(worker))->asked = 0;
  __syncwarp();
}

/* After one request has failed all later ones do, and the first leaves word of what was granted before it. */
GTAP_INLINE void gtap_note_refusal(const gtap_worker *worker, uint32_t stack, uint32_t earlier,
                                   uint32_t room) {
  if (gtap_places_in(earlier) <= room) gtap_stack_state_of(worker, stack)->granted = earlier;
}

/* Shared memory takes the lanes' additions one after another, which costs less than the votes and shuffles
 * that would combine them. The compiler adds those itself unless the address seems to vary. */
GTAP_INLINE bool gtap_reserve_places(gtap_turn *turn, uint32_t count) {
  const gtap_worker *const worker = turn->worker;
  if (!gtap_reserves(worker) || turn->is_in_call) return false;
  if (count == 0) return true;
  const uint32_t wanted = min(count, (uint32_t)GTAP_UNCOUNTED),
                 room = gtap_room_above(worker, 0, worker->height);
  if (__builtin_expect(wanted == GTAP_UNCOUNTED, 0)) return false;
  const uint32_t earlier = atomicAdd(&gtap_stack_state_of(worker, gtap_varying_zero())->asked, wanted);
  const bool fits = gtap_places_in(earlier) + wanted <= room;
  if (!fits) gtap_note_refusal(worker, 0, earlier, room);
  turn->next_place = worker->height +
                     (GTAP_OLDEST_FIRST ? gtap_places_in(earlier) : earlier % GTAP_ONE_HANGING) +
                     (worker->shape.in_serial_order ? wanted - 1 : 0);
  turn->reserved = fits ? wanted : 0;
  turn->children += turn->reserved;
  return __builtin_expect(fits, 1);
}

GTAP_INLINE void gtap_fill_reserved(gtap_turn *turn, const uint32_t *task) {
  GTAP_ASSERT(turn->next_place < gtap_ceiling(turn->worker, 0));
  gtap_copy_task(turn->worker, gtap_stack_task(turn->worker, 0, turn->next_place), task);
  turn->next_place += turn->worker->shape.in_serial_order ? -1u : 1;
}

/* A thread that has spilled asks no more, so the counts stay small. Oldest first, children go straight to
 * their places, and the loops of such searches have atomics of their own. */
GTAP_INLINE void gtap_hang_child(gtap_turn *turn, uint32_t stack, const uint32_t *task) {
  const gtap_worker *const worker = turn->worker;
  if (__builtin_expect(gtap_has_own_slot(turn, stack), 0)) return gtap_fill_own_slot(turn, task);
  if (__builtin_expect(turn->next_slot == 0, 1)) {
    uint32_t *const asked = &gtap_stack_state_of(worker, stack)->asked;
    const uint32_t earlier = GTAP_OLDEST_FIRST
                                 ? atomicAdd(asked + gtap_varying_zero(), (uint32_t)GTAP_ONE_HANGING)
                                 : gtap_add_in_loop(asked, GTAP_ONE_HANGING);
    const uint32_t height = gtap_height_in_turn(worker, stack), room = gtap_room_above(worker, stack, height);
    const uint32_t place = GTAP_OLDEST_FIRST ? height + gtap_places_in(earlier)
                                             : gtap_ceiling(worker, stack) - 1 - earlier / GTAP_ONE_HANGING;
    if (__builtin_expect(gtap_places_in(earlier) < room, 1))
      return gtap_copy_task(worker, gtap_stack_task(worker, stack, place), task);
    gtap_note_refusal(worker, stack, earlier, room);
  }
  gtap_spill(turn, stack, task);
}

/* A branch costs as much as ten instructions. The compiler makes none for a store alone, if it cannot see
 * that the same test follows. */
GTAP_INLINE void gtap_store_child(gtap_turn *turn, uint32_t earlier, uint32_t stack, const uint32_t *task) {
  const uint32_t slots = gtap_slots(turn->worker);
  if (gtap_opaque(earlier) < slots) {
    gtap_copy_task(turn->worker, turn->slots + earlier * turn->worker->shape.task_words, task);
    turn->held_stacks = turn->held_stacks * GTAP_MAX_STACKS + stack;
  }
  if (earlier >= slots) gtap_hang_child(turn, stack, task);
}

/* Each spawn has its own registers, so none is moved, whichever branches the turn takes. */
GTAP_INLINE void gtap_hold_in_registers(gtap_turn *turn, uint32_t index, uint32_t stack,
                                        const gtap_task &task) {
  GTAP_ASSERT(index < turn->worker->shape.held_children && !turn->holds[index]);
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MOST_HELD_CHILDREN; i++) {
    if (i != index) continue;
    turn->held[i] = task;
    turn->holds[i] = 1;
    turn->held_stacks |= stack << i * GTAP_STACK_BITS;
  }
}

GTAP_INLINE void gtap_spawn(gtap_turn *turn, uint32_t route, uint32_t later, bool is_reserved, int64_t queue,
                            const uint32_t *arguments, uint32_t words) {
  const gtap_worker *const worker = turn->worker;
  const uint32_t header_words = worker->shape.header_words;
  gtap_task task = {};
  const bool is_sibling = route == GTAP_AS_SIBLING;
  if (header_words > 0) task.words[0] = is_sibling ? turn->link : turn->own_link | route;
  if (header_words > 1)
    task.words[1] = is_sibling          ? turn->spawner
                    : turn->spawns_root ? GTAP_EVERY_THREAD
                                        : gtap_thread_in_block();
  turn->siblings += is_sibling;
  if (is_sibling && gtap_has_joins(turn)) gtap_count_sibling(turn);
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MAX_ARGUMENT_WORDS; i++)
    if (i < words) task.words[header_words + i] = arguments[i];
  if (turn->spawns_root)
    return gtap_copy_task(worker, gtap_stack_task(worker, 0, gtap_stack_state_of(worker, 0)->height++),
                          task.words);

  if (is_reserved) return gtap_fill_reserved(turn, task.words);
  const uint32_t stack = gtap_stack_for_queue(turn, queue), earlier = turn->children++;
  if (worker->shape.holds_in_registers)
    gtap_hold_in_registers(turn, turn->later_than_call + later, stack, task);
  else
    gtap_store_child(turn, earlier, stack, task.words);
}

#endif
