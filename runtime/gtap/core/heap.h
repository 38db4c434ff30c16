/* The blocks that tasks' own code takes: heap frames and boxes.
 *
 * During a turn the lanes only take from the block caches, in any order and with one atomic each. What they
 * free waits in registers until the warp has converged, so that taking never meets giving. */
#ifndef GTAP_HEAP_H
#define GTAP_HEAP_H

#include "block_cache.h"

/* Once in so many misses, an idle worker asks whether others need its heap frames and boxes. */
enum { GTAP_MISSES_FOR_A_FLUSH = 64 };

GTAP_INLINE bool gtap_is_cached(const gtap_worker *worker, uint32_t bytes) {
  return (worker->shape.cached_classes & gtap_class_bit(bytes)) != 0;
}

GTAP_INLINE uint32_t gtap_heap_kind(const gtap_worker *worker, uint32_t bytes) {
  return GTAP_HEAP_CACHE + __popc(worker->shape.cached_classes & (gtap_class_bit(bytes) - 1));
}

GTAP_INLINE uint32_t gtap_allocate(const gtap_turn *turn, uint32_t bytes) {
  const gtap_worker *const worker = turn->worker;
  const uint32_t kind = gtap_heap_kind(worker, bytes);
  const uint32_t handle = gtap_is_cached(worker, bytes)
                              ? gtap_try_cache(gtap_cache_of(worker, kind), gtap_cache_slots(worker, kind))
                              : 0;
  return __builtin_expect(handle != 0, 1) ? handle : gtap_pool_take(gtap_pool_of(worker), bytes);
}

GTAP_INLINE void gtap_free(const gtap_turn *turn, uint32_t handle, uint32_t bytes) {
  gtap_pool_give(gtap_pool_of(turn->worker), handle, bytes);
}

GTAP_INLINE void gtap_retire(gtap_turn *turn, gtap_retired_block *use, uint32_t handle, uint32_t bytes) {
  if (!gtap_is_cached(turn->worker, bytes)) return gtap_free(turn, handle, bytes);
  gtap_poison(gtap_pool_address(handle), bytes);
  use->handle = handle;
  use->kind = gtap_heap_kind(turn->worker, bytes);
}

/* A converged warp makes the other calls. */

/* Before a batch: a block of each kind for every lane, if new memory has to be cut for them anyway. */
GTAP_INLINE void gtap_stock_heap(const gtap_worker *worker, uint32_t lanes) {
  if (gtap_heap_kinds(worker) == 0) return;
  const bool minds = gtap_lane() < gtap_heap_kinds(worker);
  uint32_t low = GTAP_BALLOT(minds && gtap_cache_of(worker, GTAP_HEAP_CACHE + gtap_lane())->size < lanes);
  GTAP_NO_UNROLL
  for (; __builtin_expect(low != 0, 0); low &= low - 1) {
    const uint32_t kind = GTAP_HEAP_CACHE + __ffs(low) - 1;
    const uint32_t size = gtap_refill_cache(worker, kind, *gtap_cache_of(worker, kind));
    __syncwarp();
    if (gtap_lane() == 0) gtap_cache_of(worker, kind)->size = size;
  }
  __syncwarp();
}

/* After a batch. */
GTAP_INLINE void gtap_collect_block(const gtap_worker *worker, gtap_retired_block block) {
  if (!block.handle) return;
  const uint32_t kind = gtap_heap_kinds(worker) == 1 ? (uint32_t)GTAP_HEAP_CACHE : block.kind;
  gtap_cache_state *const cache = gtap_cache_of(worker, kind + gtap_varying_zero());
  const uint32_t place = atomicAdd(&cache->size, 1u);
  if (__builtin_expect(place < cache->capacity, 1)) {
    gtap_cache_slots(worker, kind)[place] = block.handle;
  } else {
    atomicSub(&cache->size, 1u);
    gtap_pool_give(gtap_pool_of(worker), block.handle, gtap_cached_bytes(worker, kind));
  }
}

GTAP_INLINE void gtap_collect_retired(const gtap_worker *worker, const gtap_turn *turn) {
  if (gtap_heap_kinds(worker) == 0) return;
  gtap_collect_block(worker, turn->box);
  gtap_collect_block(worker, turn->heap_frame);
  gtap_reconverge();
}

/* Gives them back if the pool has little new memory left. */
GTAP_INLINE void gtap_flush_heap(const gtap_worker *worker) {
  if (gtap_heap_kinds(worker) == 0) return;
  if (!GTAP_ONCE(gtap_load64(&gtap_state.control->units_taken) >
                 gtap_usable_units(gtap_pool_of(worker)) / 8 * 7))
    return;
  GTAP_NO_UNROLL
  for (uint32_t kind = GTAP_HEAP_CACHE; kind < GTAP_HEAP_CACHE + gtap_heap_kinds(worker); kind++) {
    GTAP_NO_UNROLL
    for (uint32_t i = gtap_lane(); i < gtap_cache_of(worker, kind)->size; i += GTAP_WARP)
      gtap_pool_give(gtap_pool_of(worker), gtap_cache_slots(worker, kind)[i],
                     gtap_cached_bytes(worker, kind));
    __syncwarp();
    if (gtap_lane() == 0) gtap_cache_of(worker, kind)->size = 0;
    __syncwarp();
  }
}

#endif
