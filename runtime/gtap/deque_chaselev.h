/* The Chase-Lev deque, in the form proved by Le, Pop, Cohen and Zappa Nardelli (PPoPP 2013), on a fixed
 * ring. Each pop and each steal claims one task, so lane 0 repeats them to fill a batch.
 *
 * Positions top to bottom - 1 hold parcels. Only the owner writes bottom, and top only grows. A pop
 * lowers bottom and a steal reads top before a sequentially consistent fence, so when they want the same
 * parcel at least one sees the other; the last parcel goes to whoever raises top. */
#ifndef GTAP_DEQUE_CHASELEV_H
#define GTAP_DEQUE_CHASELEV_H

GTAP_INLINE uint32_t *gtap_deque_top(gtap_deque deque) { return &deque.ends->word[0]; }
GTAP_INLINE uint32_t *gtap_deque_bottom(gtap_deque deque) { return &deque.ends->word[1]; }

GTAP_INLINE uint32_t gtap_deque_peek(gtap_deque deque) {
  const uint32_t bottom = gtap_load(gtap_deque_bottom(deque));
  return max((int32_t)(bottom - gtap_load(gtap_deque_top(deque))), 0);
}

GTAP_INLINE bool gtap_deque_push(gtap_deque deque, uint32_t *tail, uint32_t parcel, uint32_t count) {
  const uint32_t bottom = *tail;
  /* Acquires the reads of the thieves that have made this room. */
  if (bottom + count - GTAP_ONCE(gtap_load_acquire(gtap_deque_top(deque))) > deque.capacity) return false;
  __syncwarp();
  if (gtap_lane() < count) gtap_store(gtap_deque_slot(deque, bottom + gtap_lane()), parcel);
  __syncwarp();
  if (gtap_lane() == 0) gtap_store_release(gtap_deque_bottom(deque), *tail = bottom + count);
  return true;
}

/* The slots stay as they are until the owner's next push, so the lanes read them all at the end. */
GTAP_INLINE uint32_t gtap_deque_claim_newest(gtap_deque deque, uint32_t *tail, uint32_t most) {
  const uint32_t end = *tail;
  for (uint32_t count = 0; count < most; count++) {
    const uint32_t bottom = end - count - 1;
    gtap_store(gtap_deque_bottom(deque), bottom);
    gtap_fence_sc();
    const uint32_t top = gtap_load(gtap_deque_top(deque));
    if ((int32_t)(bottom - top) > 0) continue;
    const bool won = top == bottom && gtap_cas_acq_rel(gtap_deque_top(deque), top, top + 1) == top;
    gtap_store(gtap_deque_bottom(deque), *tail = bottom + 1);
    return count + won;
  }
  *tail = end - most;
  return most;
}

GTAP_INLINE uint32_t gtap_deque_pop(gtap_deque deque, uint32_t *tail, uint32_t hint, uint32_t most,
                                    uint32_t *parcel) {
  const uint32_t end = *tail;
  __syncwarp();
  const uint32_t count = GTAP_ONCE(gtap_deque_claim_newest(deque, tail, min(hint, most)));
  if (gtap_lane() < count) *parcel = gtap_load(gtap_deque_slot(deque, end - count + gtap_lane()));
  return count;
}

GTAP_INLINE uint32_t gtap_deque_steal_one(gtap_deque deque) {
  const uint32_t top = gtap_load_acquire(gtap_deque_top(deque));
  gtap_fence_sc();
  if ((int32_t)(gtap_load_acquire(gtap_deque_bottom(deque)) - top) <= 0) return 0;
  const uint32_t parcel = gtap_load(gtap_deque_slot(deque, top));
  return gtap_cas_acq_rel(gtap_deque_top(deque), top, top + 1) == top ? parcel : 0;
}

GTAP_INLINE uint32_t gtap_deque_steal(gtap_deque deque, uint32_t hint, uint32_t most, uint32_t *parcel) {
  uint32_t count = 0;
  for (most = min((hint + 1) / 2, most); count < most; count++) {
    const uint32_t stolen = GTAP_ONCE(gtap_deque_steal_one(deque));
    if (!stolen) break;
    if (gtap_lane() == count) *parcel = stolen;
  }
  __syncwarp();
  return count;
}

#endif
