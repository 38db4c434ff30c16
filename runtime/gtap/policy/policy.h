/* The scheduler in use. Each is a file that includes, in this order, one of each of these parts:
 *
 *   a deque             ../queues/deque_batched.h, ../queues/deque_chaselev.h
 *   when to publish     publish_on_demand.h, publish_eagerly.h
 *   whom to rob         random_victim.h
 *   where tasks go      own_deques.h; or one_queue.h, which needs no deque and no victim
 *
 * Parts of one kind define the same names, and the first listed explains them. */
#ifndef GTAP_POLICY_H
#define GTAP_POLICY_H

#include "../base/state.h"

#ifndef GTAP_POLICY
#define GTAP_POLICY "lazy.h"
#endif
#include GTAP_POLICY

/* A worker takes published tasks back rather than run a batch smaller than this. */
enum { GTAP_REFILL_BELOW = GTAP_BLOCK_WORKERS ? 1 : 16 };

/* Fewer thread tasks than this wait for more, while the tasks for a whole warp that lie among them run. */
enum { GTAP_FEWEST_BEFORE_TEAMS = 16 };

/* A worker shares tasks for a whole warp in up to so many parts, since each is worth a thief of its own. */
enum { GTAP_WARP_TASK_PARTS = 8 };

/* Flat loops, which have no recursion, keep few tasks and often wait for memory. So they gain more from warps
 * and from the L1 cache than from room for tasks, and want all warps early. */
enum { GTAP_FLAT_STACK_TASKS = 128, GTAP_HIGHEST_FLAT_RANK = 1 };

/* A block runs one task at a time, so its stack is short. */
enum { GTAP_BLOCK_STACK_TASKS = 64 };

/* EPAQ's stacks after the first are run as soon as they hold a batch, so they need room for little more than
 * the next batch's children. `growth` is the most that a batch adds to a stack, beyond the tasks that it
 * takes. */
GTAP_CONSTANT uint32_t gtap_further_stack_tasks(uint32_t growth) { return growth + 2 * GTAP_WARP; }

/* Spreading; see core/spreading.h. It takes some microseconds, so only a much longer batch calls for it.
 * Thieves take a deque's parcels one after another, so tasks are divided into a few parts at a time. */
enum { GTAP_LONG_BATCH_CYCLES = 1 << 16, GTAP_MOST_PARTS = 16 };

/* Narrow batches gain only while the warps do not compete for issue slots, which half of them already fill.
 */
GTAP_INLINE uint32_t gtap_fair_territory(uint32_t workers, uint32_t busy, bool is_flat) {
  return workers / (is_flat ? 1 : 2) / busy;
}

constexpr bool GTAP_POLLS_EACH_BATCH = GTAP_SURPLUS_NEEDS_HINT || GTAP_OTHERS_FILL_OWN_QUEUE;

/* Chooses among EPAQ's stacks, which hold `tasks` each. By the paper's convention, low queues make work and
 * high ones use it up: so the highest that fills a batch, or else the lowest that has any. */
GTAP_INLINE uint32_t gtap_preferred_stack(uint32_t tasks) {
  const uint32_t full = GTAP_BALLOT(tasks >= GTAP_BATCH), any = GTAP_BALLOT(tasks > 0);
  return 31 - __clz((int)((full ? full : any & -any) | 1));
}

#endif
