/* Spreading: how a few tasks reach many workers before anyone knows whether they are long. A running batch
 * cannot be divided, so by the time that it proves long it is too late.
 *
 * A worker's *territory* is the number of workers that its tasks may take at once. As soon as it has two
 * tasks it divides them among parcels, and its territory with them. So the cost is bounded, whatever the
 * tree: a territory of n makes fewer than n parcels, about log n of them on any path. The root gets a
 * territory, and so does a worker that has run a long batch; the policy says how large. A converged warp
 * makes each call. */
#ifndef GTAP_SPREADING_H
#define GTAP_SPREADING_H

#include "stacks.h"

enum {
  /* What is left of a territory that has been divided. Its parcels wait for thieves while the worker has
     tasks. */
  GTAP_DIVIDED = 1,
  /* To be worked out when the worker next has tasks to divide. */
  GTAP_UNCOUNTED_TERRITORY = 1 << 30
};

/* How the tasks that leave a worker are packed. */
typedef struct gtap_division {
  uint32_t parcel_shift;  /* a parcel from a stack holds 2 to this power */
  uint32_t territory, of; /* so much goes with so many tasks */
} gtap_division;

GTAP_INLINE bool gtap_has_territory(const gtap_worker *worker) {
  return GTAP_SPREADS && worker->territory > GTAP_DIVIDED;
}

GTAP_INLINE uint32_t gtap_territory_for(gtap_division division, uint32_t tasks) {
  const uint32_t territory = division.territory * tasks / division.of;
  return territory > GTAP_DIVIDED ? territory : 0;
}

/* A worker that steals is busy until it next finds nothing. Worker 0 starts so, and is not counted. */
GTAP_INLINE void gtap_count_busy(int32_t change) {
  if (GTAP_SPREADS && gtap_lane() == 0) atomicAdd(&gtap_state.control->busy, (uint32_t)change);
}

GTAP_INLINE uint32_t gtap_busy_workers(void) {
  return max((int32_t)GTAP_ONCE(gtap_load(&gtap_state.control->busy)) + 1, 1);
}

GTAP_INLINE void gtap_time_batch(gtap_worker *worker, uint32_t began) {
  if (GTAP_SPREADS && GTAP_ANY(gtap_cycles() - began > GTAP_LONG_BATCH_CYCLES))
    worker->territory = GTAP_UNCOUNTED_TERRITORY;
}

GTAP_INLINE void gtap_inherit_territory(gtap_worker *worker, uint32_t territory) {
  if (GTAP_SPREADS) worker->territory = (gtap_has_territory(worker) ? worker->territory : 0) + territory;
}

/* Divides the worker's territory among its tasks, and raises the `surplus` of this lane's stack to match. The
 * worker keeps the top of its lowest stack. */
GTAP_INLINE gtap_division gtap_divide_tasks(gtap_worker *worker, gtap_stack_state minded, uint32_t *surplus) {
  gtap_division division = {(uint32_t)__ffs(GTAP_PARCEL_TASKS) - 1, 0, 1};
  if (!GTAP_SPREADS) return division;
  uint32_t territory = worker->territory, tasks = 0;
  worker->territory = 0;
  if (territory >= GTAP_UNCOUNTED_TERRITORY)
    territory = gtap_fair_territory(gtap_local_state_of(worker)->workers, gtap_busy_workers(),
                                    worker->shape.needs.is_flat);
  if (territory <= GTAP_DIVIDED) return division;
  for (uint32_t stack = 0; stack < worker->stacks; stack++)
    tasks += GTAP_FROM_LANE(stack, minded.height + minded.spilled_parcels * GTAP_PARCEL_TASKS);
  division.territory = territory;
  division.of = max(tasks, 1u);
  const uint32_t part = (division.of - 1) / min(territory, (uint32_t)GTAP_MOST_PARTS) + 1;
  division.parcel_shift = min(32u - __clz((int)part - 1), division.parcel_shift);
  const uint32_t kept = max(1u << division.parcel_shift, tasks / territory);
  const bool keeps = gtap_has_one_queue(worker) || (GTAP_BALLOT(minded.height > 0) & gtap_lanes_below()) == 0;
  *surplus = max(*surplus, minded.height - (keeps ? min(kept, minded.height) : 0));
  worker->territory = max(gtap_territory_for(division, min(kept, division.of)), (uint32_t)GTAP_DIVIDED);
  return division;
}

/* A few tasks that are shared, and are probably for a whole warp, need no territory to go in small parcels.
 * The worker keeps one parcel's worth. */
GTAP_INLINE void gtap_divide_warp_tasks(gtap_stack_state minded, uint32_t *surplus, gtap_division *division) {
  const uint32_t sharing = GTAP_BALLOT(*surplus > 0 && minded.height <= GTAP_WARP);
  if (!sharing) return;
  const uint32_t height = GTAP_FROM_LANE(__ffs((int)sharing) - 1, minded.height);
  const uint32_t shift = 32u - __clz((int)((height - 1) / GTAP_WARP_TASK_PARTS));
  division->parcel_shift = min(shift, division->parcel_shift);
  if (*surplus > 0 && minded.height == height) *surplus = max(*surplus, height - (1u << shift));
}

#endif
