/* Scraps: free units of the pool that belong to no size, as a bit for each. Once the pool has no new memory,
 * free blocks of every size are turned into scraps, and neighbouring scraps make blocks of any size. Any
 * thread may call these. Whoever clears a bit owns its unit; the fences hand the last user's accesses on. */
#ifndef GTAP_SCRAPS_H
#define GTAP_SCRAPS_H

#include "../base/state.h"

/* Each step below deals with one word, so that its caller needs only one loop. */
typedef struct gtap_units {
  uint32_t first, end;
} gtap_units;

/* The bits of the units' first word. */
GTAP_INLINE uint32_t gtap_scrap_mask(gtap_units units) {
  return (UINT32_MAX >> (32 - min(units.end - units.first, 32u))) << units.first % 32;
}

GTAP_INLINE void gtap_add_some_scraps(gtap_units *units) {
  atomicOr(&gtap_state.scraps[units->first / 32], gtap_scrap_mask(*units));
  units->first = (units->first | 31) + 1;
}

/* Lengthens the run that a thread has `claimed` towards `length` units. If one is missing it starts anew
 * further on, and leaves what it had in `unwanted`. */
GTAP_INLINE void gtap_claim_some_scraps(gtap_units *claimed, uint32_t length, gtap_units *unwanted) {
  uint32_t *const word = &gtap_state.scraps[claimed->end / 32];
  const uint32_t mask = gtap_scrap_mask({claimed->end, claimed->first + length});
  uint32_t bits = gtap_load(word);
  if ((bits & mask) == mask) {
    bits = atomicAnd(word, ~mask);
    atomicOr(word, (bits & mask) == mask ? 0 : bits & mask);
  }
  if ((bits & mask) == mask) {
    claimed->end += __popc(mask);
  } else {
    const uint32_t past_missing = 32 - __clz((int)(mask & ~bits));
    *unwanted = *claimed;
    claimed->first = claimed->end = claimed->end / 32 * 32 + (bits >> (past_missing - 1) ? past_missing : 32);
  }
}

/* Few launches make scraps, so the host clears none: the first warp of the next launch does, if the word
 * before them is set. */
GTAP_INLINE uint32_t *gtap_has_scraps(void) { return gtap_state.scraps - 1; }

GTAP_INLINE void gtap_clear_scraps(void) {
  if (!GTAP_ONCE(gtap_swap(gtap_has_scraps(), 0))) return;
  GTAP_NO_UNROLL
  for (uint32_t word = gtap_lane(); word * 32 < gtap_state.pool_units; word += GTAP_WARP)
    gtap_state.scraps[word] = 0;
}

#endif
