/* A worker's private supply of records and parcels, in front of the pool.
 *
 * The pool's chains belong to threads and are followed link by link. The scheduler takes and gives blocks
 * many at a time, in whichever lanes happen to need them, so it keeps handles in an array that all lanes
 * share. What the array lacks, or has no room for, comes from or goes to the pool. A converged warp makes
 * each call. */
#ifndef GTAP_STASH_H
#define GTAP_STASH_H

#include "worker.h"

GTAP_INLINE uint32_t gtap_stashed_bytes(const gtap_worker *worker, gtap_stash_kind kind) {
  return kind == GTAP_RECORD_STASH ? gtap_record_bytes(worker) : gtap_parcel_bytes(worker);
}

GTAP_INLINE uint32_t *gtap_stash_slots(const gtap_worker *worker, gtap_stash_kind kind) {
  return (uint32_t *)gtap_known_global(
      (char *)&gtap_state.stashes[(worker->index * GTAP_STASH_KINDS + kind) * GTAP_STASH_SLOTS]);
}

/* Returns a block to each of the first `count` lanes. */
GTAP_INLINE uint32_t gtap_stash_take(const gtap_worker *worker, gtap_stash_kind kind, uint32_t count) {
  uint32_t *const size = &gtap_desk_of(worker)->stashed[kind];
  const uint32_t had = *size;
  uint32_t handle = 0;
  __syncwarp();
  if (gtap_lane() == 0) *size = had - min(had, count);
  if (gtap_lane() < count)
    handle = gtap_lane() < had ? gtap_stash_slots(worker, kind)[had - 1 - gtap_lane()]
                               : gtap_pool_take(worker->pool, gtap_stashed_bytes(worker, kind));
  __syncwarp();
  return handle;
}

GTAP_INLINE void gtap_stash_give(const gtap_worker *worker, gtap_stash_kind kind, bool gives,
                                 uint32_t handle) {
  const uint32_t bytes = gtap_stashed_bytes(worker, kind);
  const uint32_t capacity =
      min((uint32_t)GTAP_STASH_SLOTS,
          (uint32_t)GTAP_STASH_BYTES >> GTAP_SMALLEST_BLOCK_SHIFT >> gtap_size_class(bytes));
  uint32_t size = gtap_desk_of(worker)->stashed[kind];
  const uint32_t place = gtap_append(gives, &size);
  __syncwarp();
  if (gtap_lane() == 0) gtap_desk_of(worker)->stashed[kind] = min(size, capacity);
  if (gives) gtap_poison(gtap_pool_address(handle), bytes);
  if (gives && place < capacity) gtap_stash_slots(worker, kind)[place] = handle;
  if (gives && place >= capacity) gtap_pool_give(worker->pool, handle, bytes);
  __syncwarp();
}

#endif
