/* A worker's public deque of parcels. The owner pushes and pops the newest; thieves take the oldest.
 *
 * A converged warp makes each call. Parcels travel one to a lane, in lanes 0 to count - 1, oldest
 * first, and are never 0. Both implementations provide:
 *
 *   gtap_deque_peek(deque)                         a hint, with the size in its low 16 bits; any lane
 *   gtap_deque_push(deque, tail, parcel, count)    all of them, or none if there is no room
 *   gtap_deque_pop(deque, tail, hint, most, &parcel)
 *   gtap_deque_steal(deque, hint, most, &parcel)   up to half
 *
 * `tail` points to the owner's private copy of the end that it pushes at. What the owner's warp wrote before
 * a push, the warp that takes the parcel sees. */
#ifndef GTAP_DEQUE_H
#define GTAP_DEQUE_H

#include "state.h"

typedef struct gtap_deque {
  gtap_deque_ends *ends;
  uint32_t *slots;
  uint32_t capacity;
} gtap_deque;

GTAP_INLINE uint32_t gtap_hinted_size(uint32_t hint) { return hint & 0xffff; }
GTAP_INLINE uint32_t *gtap_deque_slot(gtap_deque deque, uint32_t position) {
  return &deque.slots[position & (deque.capacity - 1)];
}

#if GTAP_SCHEDULER == GTAP_SCHEDULER_CHASELEV
#include "deque_chaselev.h"
#else
#include "deque_batched.h"
#endif

#endif
