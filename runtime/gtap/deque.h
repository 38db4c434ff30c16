/* A worker's public deque of parcels. The owner pushes and pops the newest; thieves take the oldest.
 *
 * A converged warp makes each call. Parcels travel one to a lane, in lanes 0 to count - 1, oldest
 * first, and are never 0. Both implementations provide:
 *
 *   gtap_deque_peek(deque)                         a hint, with the size in its low 15 bits; any lane
 *   gtap_deque_push(deque, tail, parcel, count)    all of them, or none if there is no room
 *   gtap_deque_pop(deque, tail, hint, most, &parcel)
 *   gtap_deque_steal(deque, hint, most, &parcel)   up to half
 *
 * `tail` is the owner's alone. What the owner's warp wrote before
 * a push, the warp that takes the parcel sees. */
#ifndef GTAP_DEQUE_H
#define GTAP_DEQUE_H

#include "state.h"

typedef struct gtap_deque {
  gtap_deque_ends *ends;
  uint32_t *slots;
  uint32_t capacity;
} gtap_deque;

/* A lazy warp that takes its last parcel back has published for nobody, and would soon do so again, at the
 * cost of a promotion. So it sets this bit of the hint, and shares no more until a thief that finds nothing
 * clears it. The bit affects speed alone. */
enum {
  GTAP_MOST_HINTED = 0x7fff,
  GTAP_UNWANTED = GTAP_EAGER || GTAP_BLOCK_WORKERS ? 0 : GTAP_MOST_HINTED + 1
};

GTAP_INLINE uint32_t gtap_hinted_size(uint32_t hint) { return hint & GTAP_MOST_HINTED; }
GTAP_INLINE bool gtap_wants_parcels(uint32_t hint) {
  return (hint & (GTAP_UNWANTED | GTAP_MOST_HINTED)) == 0;
}
GTAP_INLINE void gtap_ask_for_parcels(gtap_deque deque, uint32_t hint) {
  if (hint & GTAP_UNWANTED) atomicAnd(&deque.ends->word, ~(uint32_t)GTAP_UNWANTED);
}

GTAP_INLINE uint32_t *gtap_deque_slot(gtap_deque deque, uint32_t position) {
  return &deque.slots[position & (deque.capacity - 1)];
}

#if GTAP_SCHEDULER == GTAP_SCHEDULER_CHASELEV
#include "deque_chaselev.h"
#else
#include "deque_batched.h"
#endif

#endif
