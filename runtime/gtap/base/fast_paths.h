/* A switch for each fast path. A program gives the same results without any of them, so
 * -DGTAP_WITHOUT=GTAP_RECALL, or a sum of such names, shows what a path is worth. configs/ablation.conf
 * measures that. */
#ifndef GTAP_FAST_PATHS_H
#define GTAP_FAST_PATHS_H

/* ---- Spawning, in core/spawn.h and core/shape.h ---- */

/* Where no turn has over four children, they wait in registers, and a vote places them. */
#define GTAP_HELD_IN_REGISTERS (1 << 1)
/* Elsewhere a lane's first three wait in shared memory for that vote. */
#define GTAP_HELD_IN_SLOTS (1 << 2)
/* A counted loop takes all its children's places at once. */
#define GTAP_RESERVED_PLACES (1 << 3)
/* Tasks that write no memory start last first. Recursions tend to name their larger part first, and the
 * smaller needs less stack. */
#define GTAP_FREE_ORDER (1 << 4)

/* ---- Running, in modes/ ---- */

/* Batches follow each other with one test between them. */
#define GTAP_STREAKS (1 << 5)
/* So do narrow ones, if there is nothing to take back. */
#define GTAP_LOW_STREAKS (1 << 6)
/* A copy of the worker without EPAQ serves runs with one queue. */
#define GTAP_LONE_QUEUE_WORKER (1 << 7)
/* A lone completion brings a whole chain of ancestors back from the pool. */
#define GTAP_RECALL (1 << 8)

/* ---- Joining, in abi/results.h, core/shape.h, core/records.h and core/publishing.h ---- */

/* A scalar result waits in registers until the lanes have converged. */
#define GTAP_HELD_RESULTS (1 << 9)
/* An entry that reaches no wait has no records. */
#define GTAP_JOIN_FREE_WORKER (1 << 10)
/* A warp that is short of records narrows its batches before it promotes. */
#define GTAP_NARROW_BATCHES (1 << 11)
/* Only the ancestors of the tasks that leave are promoted. */
#define GTAP_PARTIAL_PROMOTION (1 << 12)
/* A task that only returns the sum of its children gives them to its parent, if that is in the warp and adds
 * its result. An entry with no other waits keeps few records. */
#define GTAP_TAIL_SUMS (1 << 13)

/* ---- Memory, in core/block_cache.h and core/heap.h ---- */

/* A worker keeps free records and parcels. */
#define GTAP_BLOCK_CACHE (1 << 14)
/* It cuts many new ones at once. */
#define GTAP_BULK_REFILL (1 << 15)
/* A warp keeps free heap frames and boxes too, of four sizes up to 2 KB. */
#define GTAP_HEAP_CACHES (1 << 16)

/* ---- Sharing, in policy/ ---- */

/* A few tasks are divided among idle warps before they run. */
#define GTAP_SPREADING (1 << 17)
/* A warp that took its last parcel back stops offering more. */
#define GTAP_UNWANTED_MARK (1 << 18)
/* Only the first warp on each hardware scheduler probes often. */
#define GTAP_IDLE_RANKS (1 << 19)

/* ---- Machine code, in base/platform_cuda.h ---- */

/* An aligned instruction merges a warp that a loop has split. */
#define GTAP_RECONVERGENCE (1 << 20)

/* ---- Loops and teams, in abi/teams.h, core/shape.h and core/worker.h ---- */

/* A leaf of a loop that reads a[i] before any branch asks for later elements early. */
#define GTAP_PREFETCHING (1 << 21)
/* An entry with ranges and no recursion has small stacks, so more warps and more L1 cache, and spreads over
 * all warps. */
#define GTAP_FLAT_LOOPS (1 << 22)
/* Tasks for a whole warp are shared from two on, in small parcels. */
#define GTAP_WARP_TASK_SHARING (1 << 23)

#define GTAP_EVERY_FAST_PATH ((1 << 24) - 2)

#ifndef GTAP_WITHOUT
#define GTAP_WITHOUT 0
#endif
#if (GTAP_WITHOUT) & ~GTAP_EVERY_FAST_PATH
#error "GTAP_WITHOUT takes names from gtap/base/fast_paths.h, as in -DGTAP_WITHOUT=GTAP_STREAKS+GTAP_RECALL"
#endif

#define GTAP_USES(path) ((GTAP_WITHOUT) / (path) % 2 == 0)

#endif
