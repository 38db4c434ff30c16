/* Where tasks go: to a deque for each stack of each worker, from which idle workers steal. A converged warp
 * makes each call; `owner` and `tail` are its own number and its end of the deque. */
#ifndef GTAP_OWN_DEQUES_H
#define GTAP_OWN_DEQUES_H

#include "../queues/shared_queue.h"

/* If so, a worker looks at its queue before each batch, and tries it only once before it idles. */
constexpr bool GTAP_OTHERS_FILL_OWN_QUEUE = false;

static inline uint32_t gtap_deque_capacity([[maybe_unused]] int queues) {
#ifdef GTAP_TINY_STACKS
  return GTAP_WARP;
#else
  return GTAP_BATCH_PARCELS == 1 ? 256 : queues == 1 ? 2048 : 1024;
#endif
}

/* A hint of a stack's public queue, for any lane. `ends` are those of the owner's first deque. */
GTAP_INLINE uint32_t gtap_peek_public(gtap_deque_ends *ends, uint32_t stack) {
  return gtap_deque_peek({ends + stack, NULL, 0});
}

/* A full deque makes room by moving its oldest parcels to the shared queue. */
GTAP_INLINE void gtap_push_public(uint32_t owner, gtap_deque_tail *tail, uint32_t stack, uint32_t parcel,
                                  uint32_t count) {
  const gtap_deque deque = gtap_deque_of(owner, stack);
  while (!gtap_deque_push(deque, tail, parcel, count)) {
    uint32_t oldest = 0;
    const uint32_t moved = gtap_deque_steal(deque, GTAP_ONCE(gtap_deque_peek(deque)), GTAP_WARP, &oldest);
    if (moved) gtap_shared_push(stack, oldest, moved);
  }
  __syncwarp();
}

/* Takes back up to `most` of the newest parcels, or the oldest. Returns how many. */
GTAP_INLINE uint32_t gtap_take_public(uint32_t owner, gtap_deque_tail *tail, uint32_t stack, uint32_t hint,
                                      uint32_t most, uint32_t *parcel) {
  const gtap_deque deque = gtap_deque_of(owner, stack);
  return GTAP_OLDEST_FIRST ? gtap_deque_steal(deque, hint, most, parcel)
                           : gtap_deque_pop(deque, tail, hint, most, GTAP_LAST_PARCEL_MARK, parcel);
}

/* Each lane probes one deque, and the warp robs the first that has anything. Returns how many parcels it got.
 */
GTAP_INLINE uint32_t gtap_try_steal(uint32_t thief, uint32_t workers, uint32_t queues, uint32_t stacks,
                                    uint32_t random, uint32_t *stack, uint32_t *parcel) {
  const uint32_t victim = gtap_choose_victim(thief, workers, random);
  GTAP_ASSERT(victim < workers);
  const uint32_t victim_stack = (random & 0xffff) * stacks >> 16;
  const uint32_t hint = gtap_deque_peek(gtap_deque_of(victim, victim_stack));
  const uint32_t offering = GTAP_BALLOT(gtap_hinted_size(hint) != 0);
  if (!offering) {
    if (hint & GTAP_LAST_PARCEL_MARK)
      atomicAnd(&gtap_deque_of(victim, victim_stack).ends->word, ~(uint32_t)GTAP_UNWANTED);
    return 0;
  }
  const uint32_t lane = __ffs(offering) - 1;
  *stack = queues == 1 ? 0 : GTAP_FROM_LANE(lane, victim_stack);
  const gtap_deque deque = gtap_deque_of(GTAP_FROM_LANE(lane, victim), *stack);
  return gtap_deque_steal(deque, GTAP_FROM_LANE(lane, hint), GTAP_BATCH_PARCELS, parcel);
}

/* Warps that share one of a multiprocessor's four schedulers slow each other down. So the first on each, of
 * rank 0, looks for work often and the others ever more seldom, and scarce work runs at full speed. */
GTAP_INLINE uint32_t gtap_idle_rank(void) {
  return GTAP_BLOCK_WORKERS || !GTAP_USES(GTAP_IDLE_RANKS) ? 0 : GTAP_ONCE(gtap_warp_slot() / 4);
}

/* A run starts with no work anywhere, and then needs every thief: but rank by rank, each once the workers
 * that are `busy` nearly fill the ranks below. */
GTAP_INLINE uint32_t gtap_naps_per_probe(uint32_t rank, bool has_stolen, uint32_t busy) {
  const bool is_due = busy + gtap_multiprocessors() >= rank * 4 * gtap_multiprocessors();
  return has_stolen ? 1 + 3 * rank : is_due ? 1 : 16 * rank;
}

/* All idle workers read the shared queue's one cache line, so the quick ones do it only every other time. */
GTAP_INLINE bool gtap_polls_shared_queue(uint32_t rank, uint32_t misses) { return misses % 2 || rank > 0; }

/* Nanoseconds to wait after a miss. Idle workers together probe each queue many times in a nap, so long naps
 * delay a steal very little, while short ones crowd the L2 cache. The longest delays the end of the run. */
GTAP_INLINE uint32_t gtap_nap(uint32_t rank, uint32_t misses) {
  return GTAP_BLOCK_WORKERS ? min(misses, 16u) * 600 : rank == 0 ? 100 : 4000;
}

#endif
