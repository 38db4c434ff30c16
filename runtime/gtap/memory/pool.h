/* The pool, from which records, parcels and heap frames come. Any thread may call it, converged or not.
 *
 * A block has the size of its class and is named by a handle, its offset in units; 0 names none. A free
 * block is in exactly one chain, and a chain is in a thread's magazines or in a depot. A thread holds
 * at most two chains of a size and hands a third to a depot, so blocks that drift from producers to
 * consumers come back. The second chain keeps a thread at the boundary from visiting a depot each time.
 *
 * A depot is a stack of chains behind a try-lock; whoever finds one locked tries another. Unlocking
 * releases the chain's links, and the last user's accesses, to the next thread that locks. */
#ifndef GTAP_POOL_H
#define GTAP_POOL_H

#include "scraps.h"

enum {
  GTAP_SMALLEST_BLOCK_SHIFT = 5,
  GTAP_SIZE_CLASSES = 50,
  /* Larger blocks go straight to the depots, so a thread never hoards much. */
  GTAP_MAGAZINE_CLASSES = 10,
  GTAP_SMALL_CLASSES = 3,
  GTAP_HEAD_ROOM = 32,
  /* A counted handle also holds a number from 1 to 32. */
  GTAP_COUNT_BITS = 5,
  GTAP_HANDLE_BITS = 32 - GTAP_COUNT_BITS,
  GTAP_DEPOT_LOCKED = 1,
  GTAP_DEPOTS_PROBED = 4,
  /* Others may take all that one scrapping yields. */
  GTAP_SCRAPPINGS = 2
};

typedef struct gtap_free_block {
  uint32_t rest_of_chain; /* counted */
  uint32_t next_chain;    /* counted; only in a depot */
} gtap_free_block;

/* One thread's way into the pool. */
typedef struct gtap_pool {
  uint32_t thread;
  uint32_t reserved_bytes; /* at the start of the pool */
  uint32_t most_units;     /* that a link can name */
} gtap_pool;

GTAP_INLINE uint32_t gtap_counted(uint32_t handle, uint32_t count) {
  return handle << GTAP_COUNT_BITS | (count - 1);
}
GTAP_INLINE uint32_t gtap_handle_of(uint32_t counted) { return counted >> GTAP_COUNT_BITS; }
GTAP_INLINE uint32_t gtap_count_of(uint32_t counted) { return counted % (1u << GTAP_COUNT_BITS) + 1; }

GTAP_INLINE char *gtap_pool_address(uint32_t handle) {
  return gtap_known_global(gtap_state.pool + ((size_t)handle << gtap_state.unit_shift));
}
GTAP_INLINE gtap_free_block *gtap_chain_head(uint32_t chain) {
  return (gtap_free_block *)gtap_pool_address(gtap_handle_of(chain));
}

/* The sizes are 32, 64 and 128, and then 256, 384, 512, 768 and so on with room for a head as well, since
 * what follows the head of a parcel or of a block's record is so often such a number. */
GTAP_CONSTANT uint32_t gtap_class_bytes(uint32_t size_class) {
  if (size_class < GTAP_SMALL_CLASSES) return 1u << GTAP_SMALLEST_BLOCK_SHIFT << size_class;
  const uint32_t step = size_class - GTAP_SMALL_CLASSES;
  return ((256 + step % 2 * 128) << step / 2) + GTAP_HEAD_ROOM;
}
GTAP_CONSTANT uint32_t gtap_size_class(uint32_t bytes) {
  if (bytes <= 128) return (bytes > 32) + (bytes > 64);
  const uint32_t last = gtap_larger(bytes - GTAP_HEAD_ROOM, 256) - 1, top_bit = 31 - __builtin_clz(last);
  return GTAP_SMALL_CLASSES + 2 * (top_bit - 7) + (last >> (top_bit - 1)) - 3;
}
GTAP_INLINE uint32_t gtap_chain_length(uint32_t size_class) {
  return size_class < GTAP_SMALL_CLASSES ? max(gtap_state.chain_units >> size_class, 1u) : 1;
}
GTAP_INLINE gtap_magazines *gtap_magazines_of(gtap_pool pool, uint32_t size_class) {
  return (gtap_magazines *)gtap_known_global(
      (char *)&gtap_state.magazines[size_class * gtap_state.threads + pool.thread]);
}
GTAP_INLINE uint32_t *gtap_depot(uint32_t size_class, uint32_t stripe) {
  return &gtap_state
              .depots[size_class * gtap_state.depot_stripes + (stripe & (gtap_state.depot_stripes - 1))];
}
GTAP_INLINE uint32_t gtap_some_stripe(gtap_pool pool) {
  return (pool.thread + gtap_cycles()) * 2654435761u >> 16;
}

GTAP_INLINE void gtap_pool_open(gtap_pool pool) {
  const gtap_magazines none = {0, 0};
  for (uint32_t size_class = 0; size_class < GTAP_MAGAZINE_CLASSES; size_class++)
    *gtap_magazines_of(pool, size_class) = none;
}

/* Returns a chain, 0 if the depot is empty, or GTAP_DEPOT_LOCKED. */
GTAP_INLINE uint32_t gtap_depot_pop(uint32_t *depot) {
  const uint32_t seen = gtap_load(depot);
  if (seen <= GTAP_DEPOT_LOCKED) return seen;
  const uint32_t chain = gtap_swap_acquire(depot, GTAP_DEPOT_LOCKED);
  if (chain != GTAP_DEPOT_LOCKED) gtap_store_release(depot, chain ? gtap_chain_head(chain)->next_chain : 0);
  return chain;
}

GTAP_INLINE void gtap_depot_push(gtap_pool pool, uint32_t size_class, uint32_t chain) {
  for (uint32_t stripe = gtap_some_stripe(pool);; stripe++) {
    uint32_t *const depot = gtap_depot(size_class, stripe);
    const uint32_t top = gtap_swap_acquire(depot, GTAP_DEPOT_LOCKED);
    if (top == GTAP_DEPOT_LOCKED) continue;
    gtap_chain_head(chain)->next_chain = top;
    gtap_store_release(depot, chain);
    return;
  }
}

GTAP_INLINE uint32_t gtap_class_units(uint32_t size_class) {
  return ((gtap_class_bytes(size_class) - 1) >> gtap_state.unit_shift) + 1;
}

GTAP_INLINE uint32_t gtap_first_unit(gtap_pool pool) {
  return (pool.reserved_bytes >> gtap_state.unit_shift) + 1;
}
GTAP_INLINE uint32_t gtap_end_unit(gtap_pool pool) { return min(gtap_state.pool_units, pool.most_units); }
GTAP_INLINE uint32_t gtap_usable_units(gtap_pool pool) {
  return gtap_end_unit(pool) - min(gtap_first_unit(pool), gtap_end_unit(pool));
}

/* Returns the first of so many units that this launch has not used, or 0. */
GTAP_INLINE uint32_t gtap_cut_units(gtap_pool pool, uint32_t units) {
  const uint64_t first = gtap_first_unit(pool) + gtap_add64(&gtap_state.control->units_taken, units);
  if (first + units > gtap_end_unit(pool)) return 0;
  gtap_poison(gtap_pool_address((uint32_t)first), (size_t)units << gtap_state.unit_shift);
  return (uint32_t)first;
}

GTAP_INLINE uint32_t gtap_chain_of(uint32_t first, uint32_t units, uint32_t length) {
  uint32_t chain = 0;
  GTAP_NO_UNROLL
  for (uint32_t i = 0; first && i < length; i++) {
    const uint32_t longer = gtap_counted(first + i * units, i + 1);
    gtap_chain_head(longer)->rest_of_chain = chain;
    chain = longer;
  }
  return chain;
}

/* The last resort: a block made of scraps. A thread looks for those that there are from a random place on,
 * and then a few times turns all depots' blocks into scraps and looks again. It is one flat loop, since every
 * register and level of nesting here is lost to the worker's loop. */
GTAP_INLINE uint32_t gtap_block_of_scraps(uint32_t size_class, uint32_t random) {
  const uint32_t length = gtap_class_units(size_class), start = __umulhi(random << 16, gtap_state.pool_units);
  gtap_units claimed = {start, start}, unwanted = {0, 0};
  GTAP_NO_UNROLL
  for (uint32_t attempt = 0, depots = 0, chain = 0; claimed.end - claimed.first < length;) {
    if (unwanted.first < unwanted.end) {
      gtap_add_some_scraps(&unwanted);
    } else if (chain > GTAP_DEPOT_LOCKED) {
      unwanted = {gtap_handle_of(chain),
                  gtap_handle_of(chain) + gtap_class_units(depots % GTAP_SIZE_CLASSES)};
      chain = gtap_count_of(chain) > 1 ? gtap_chain_head(chain)->rest_of_chain : 0;
      __threadfence();
    } else if (depots > 0) {
      chain = gtap_depot_pop(gtap_depot(depots % GTAP_SIZE_CLASSES, random + depots / GTAP_SIZE_CLASSES));
      depots -= chain == 0;
    } else if (claimed.end < gtap_state.pool_units) {
      gtap_claim_some_scraps(&claimed, length, &unwanted);
    } else {
      if (++attempt > GTAP_SCRAPPINGS) gtap_fail(GTAP_OUT_OF_MEMORY, 0);
      gtap_store(gtap_has_scraps(), 1);
      depots = GTAP_SIZE_CLASSES * gtap_state.depot_stripes;
      unwanted = claimed;
      claimed = {0, 0};
    }
  }
  __threadfence();
  return gtap_counted(claimed.first, 1);
}

/* A few depots, then new memory, then every depot. A miss must mean that little is free: after a single
 * probe, free chains would pile up as the square root of the run's length. */
GTAP_INLINE uint32_t gtap_find_chain(gtap_pool pool, uint32_t size_class, uint32_t length) {
  const uint32_t first_stripe = gtap_some_stripe(pool), units = gtap_class_units(size_class);
  GTAP_NO_UNROLL
  for (uint32_t empty = 0; empty < gtap_state.depot_stripes + GTAP_DEPOTS_PROBED;) {
    uint32_t chain = gtap_depot_pop(gtap_depot(size_class, first_stripe + empty));
    if (chain == 0 && ++empty == GTAP_DEPOTS_PROBED)
      chain = gtap_chain_of(gtap_cut_units(pool, length * units), units, length);
    if (chain > GTAP_DEPOT_LOCKED) return chain;
  }
  return gtap_block_of_scraps(size_class, first_stripe);
}

/* `ahead` is how many more such blocks the thread expects to take. */
GTAP_INLINE uint32_t gtap_take_block(gtap_pool pool, uint32_t bytes, uint32_t ahead) {
  const uint32_t size_class = gtap_size_class(bytes);
  const bool cached = size_class < GTAP_MAGAZINE_CLASSES;
  gtap_magazines held = {0, 0};
  if (cached) held = *gtap_magazines_of(pool, size_class);
  uint32_t chain = held.open;
  if (!chain) {
    const uint32_t length =
        max(gtap_chain_length(size_class), cached ? min(ahead, 1u << GTAP_COUNT_BITS) : 0);
    chain = held.full ? held.full : gtap_find_chain(pool, size_class, length);
    held.full = 0;
  }
  held.open = gtap_count_of(chain) > 1 ? gtap_chain_head(chain)->rest_of_chain : 0;
  if (cached) *gtap_magazines_of(pool, size_class) = held;
  return gtap_handle_of(chain);
}

GTAP_COLD uint32_t gtap_pool_take(gtap_pool pool, uint32_t bytes) { return gtap_take_block(pool, bytes, 0); }

/* Every access to the block must happen before this. */
GTAP_COLD void gtap_pool_give(gtap_pool pool, uint32_t handle, uint32_t bytes) {
  const uint32_t size_class = gtap_size_class(bytes);
  gtap_poison(gtap_pool_address(handle), bytes);
  uint32_t surplus = gtap_counted(handle, 1);
  if (size_class < GTAP_MAGAZINE_CLASSES) {
    gtap_magazines held = *gtap_magazines_of(pool, size_class);
    surplus = 0;
    if (held.open && gtap_count_of(held.open) >= gtap_chain_length(size_class)) {
      surplus = held.full;
      held.full = held.open;
      held.open = 0;
    }
    ((gtap_free_block *)gtap_pool_address(handle))->rest_of_chain = held.open;
    held.open = gtap_counted(handle, held.open ? gtap_count_of(held.open) + 1 : 1);
    *gtap_magazines_of(pool, size_class) = held;
  }
  if (surplus) gtap_depot_push(pool, size_class, surplus);
}

#endif
