/* Children for which a stack has no room. They go straight into parcels, on a chain from the latest to the
 * earliest, which is published after the turn. Any threads may spill at once, and none waits for another.
 *
 * A chain is named by the counted handle of its newest parcel, whose count is that of the slots handed out.
 */
#ifndef GTAP_SPILLING_H
#define GTAP_SPILLING_H

#include "block_cache.h"
#include "stacks.h"

static_assert(GTAP_PARCEL_TASKS == 1 || GTAP_PARCEL_TASKS == (int)GTAP_WARP,
              "a parcel holds a task or a batch");

enum {
  /* A thread with so many children fills parcels of its own, at no cost but the store. */
  GTAP_LONG_LOOP = 64,
  /* It cuts new parcels ahead, one for every so many children that it has had. */
  GTAP_CHILDREN_FOR_A_PARCEL_AHEAD = 256
};

/* Claims `count` slots of one parcel, and returns it counted up to the last. The fences hand a new parcel
 * from the thread that took it to those that fill it further. */
GTAP_INLINE uint32_t gtap_claim_slots(gtap_pool pool, gtap_local_state *state, gtap_stack_state *stack,
                                      uint32_t parcel_bytes, uint32_t count, uint32_t parcels_ahead) {
  const bool is_shared = count < GTAP_PARCEL_TASKS;
  for (uint32_t newest = is_shared ? atomicAdd(&stack->spill, 0u) : 0, found;
       newest && gtap_count_of(newest) + count <= GTAP_PARCEL_TASKS; newest = found) {
    if ((found = atomicCAS(&stack->spill, newest, newest + count)) != newest) continue;
    __threadfence_block();
    return newest + count;
  }
  uint32_t handle =
      gtap_try_cache(&state->caches[GTAP_PARCEL_CACHE], gtap_cache_array(state, GTAP_PARCEL_CACHE));
  if (!handle) handle = gtap_take_block(pool, parcel_bytes, parcels_ahead);
  gtap_parcel_at(handle)->unused = 0;
  atomicAdd(&stack->spilled_parcels, 1u);
  if (is_shared) __threadfence_block();
  gtap_parcel_at(handle)->older = atomicExch(&stack->spill, gtap_counted(handle, count));
  return gtap_counted(handle, count);
}

/* Returns a parcel counted up to this thread's slot, which is the first of a parcel of its own if it is
 * `alone`. Other lanes that arrive together share a claim. */
GTAP_COLD uint32_t gtap_find_slot(gtap_pool pool, char *memory, uint32_t stack, uint32_t parcel_bytes,
                                  bool alone, uint32_t parcels_ahead) {
  gtap_local_state *const state = (gtap_local_state *)gtap_known_shared(memory);
  alone = alone || GTAP_PARCEL_TASKS == 1;
  const uint32_t group = alone ? 1u << gtap_lane() : __match_any_sync(__activemask(), stack);
  const uint32_t count = alone ? GTAP_PARCEL_TASKS : __popc(group), rank = __popc(group & gtap_lanes_below());
  uint32_t last =
      rank == 0 ? gtap_claim_slots(pool, state, &state->stacks[stack], parcel_bytes, count, parcels_ahead)
                : 0;
  if (!alone) {
    __syncwarp(group);
    last = __shfl_sync(group, last, __ffs(group) - 1);
  }
  return last - (count - 1) + rank;
}

GTAP_INLINE uint32_t gtap_slot_for(const gtap_turn *turn, uint32_t stack, bool alone) {
  const gtap_worker *const worker = turn->worker;
  return gtap_find_slot(gtap_pool_of(worker), worker->memory, stack, gtap_parcel_bytes(worker), alone,
                        turn->children / GTAP_CHILDREN_FOR_A_PARCEL_AHEAD);
}

GTAP_INLINE void gtap_fill_slot(const gtap_worker *worker, uint32_t slot, const uint32_t *task) {
  gtap_copy_task(worker, gtap_parcel_task(worker, gtap_handle_of(slot), gtap_count_of(slot) - 1), task);
}

/* A turn's `next_slot` is 0 until its thread has spilled. Then it is the next in the thread's own parcel, or
 * a multiple of GTAP_WARP if there is none. */
GTAP_INLINE uint32_t gtap_own_slots_left(const gtap_turn *turn) {
  return GTAP_PARCEL_TASKS > 1 ? -turn->next_slot % GTAP_WARP : 0;
}

GTAP_INLINE bool gtap_has_own_slot(const gtap_turn *turn, uint32_t stack) {
  return GTAP_PARCEL_TASKS > 1 && (turn->next_slot % GTAP_WARP != 0) &
                                      (gtap_has_one_queue(turn->worker) || stack == turn->next_slot_stack);
}

/* The opaque ending keeps the compiler from merging this with gtap_spill, which would take more branches. */
GTAP_INLINE void gtap_fill_own_slot(gtap_turn *turn, const uint32_t *task) {
  gtap_fill_slot(turn->worker, turn->next_slot, task);
  turn->next_slot = gtap_opaque(turn->next_slot + 1);
}

GTAP_INLINE void gtap_spill(gtap_turn *turn, uint32_t stack, const uint32_t *task) {
  const bool alone = turn->children > GTAP_LONG_LOOP && gtap_own_slots_left(turn) == 0;
  const uint32_t slot = gtap_slot_for(turn, stack, alone);
  turn->next_slot = alone ? slot + 1 : max(turn->next_slot, (uint32_t)GTAP_WARP);
  turn->next_slot_stack = alone ? stack : turn->next_slot_stack;
  gtap_fill_slot(turn->worker, slot, task);
}

GTAP_INLINE void gtap_close_own_parcel(const gtap_turn *turn) {
  if (gtap_own_slots_left(turn))
    gtap_parcel_at(gtap_handle_of(turn->next_slot))->unused = gtap_own_slots_left(turn);
}

#endif
