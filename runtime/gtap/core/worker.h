/* A worker's private state, in registers and shared memory, and the layout of the records and parcels that it
 * hands to other workers through the pool. In block mode the first warp of the block does the scheduling. */
#ifndef GTAP_WORKER_H
#define GTAP_WORKER_H

#include <type_traits>

#include "shape.h"

/* A link is record << route_bits | route. With this bit the record is a pool handle, and without it an
 * index into the warp's own records. The root's parent is handle 0. */
#define GTAP_IN_POOL 0x80000000u
#define GTAP_EVERY_THREAD 0xffffffffu

/* Apart from `spare` and what concerns a lane's own stack, each field is the same in all lanes. */
struct gtap_worker {
  gtap_shape shape;
  bool takes_part; /* false if there is no state or shared memory for it */
  char *memory;
  uint32_t queues, stacks, first_capacity;
  /* Hints of the public queue of this lane's stack; the next may not have arrived. */
  uint32_t hint, next_hint;
  /* During a streak: the height of this lane's stack, and that above which the streak ends. */
  uint32_t height, most_tasks;
  uint32_t frees, readies, outgoing; /* thread mode: the lengths of the lists in records.h */
  uint32_t spare;                    /* the record for the next task that waits, in this lane or block */
  uint32_t territory;                /* see spreading.h */
  bool met_warp_task;                /* as its last batch of new tasks, or in a parcel since */
  void *private_copies;              /* this thread's, of the reducers */
};

/* A waiting task in the pool; its frame, or in block mode one for each thread, follows.
 *
 * `pending` counts the children that have not completed. Whoever takes it to zero owns the record and
 * resumes it; nobody else touches it after their own decrement. The decrement releases a child's
 * writes, and the winner acquires them. */
typedef struct gtap_record {
  __align__(16) uint32_t link;
  uint32_t pending, resume, spawner;
} gtap_record;

/* Published tasks; they follow this head, in serial order. A queue holds the parcel's handle, counted. */
typedef struct gtap_parcel {
  /* In a spill chain: the parcel before, and the slots of this one that were claimed but not filled. */
  __align__(16) uint32_t older;
  uint32_t unused;
  uint32_t territory;
} gtap_parcel;

/* Left to itself, the compiler computes every address of the slow paths before the worker's loop, and
 * keeps each in a register. */
GTAP_INLINE void gtap_forget_constants(gtap_worker *worker) {
  worker->memory = gtap_opaque_shared(worker->memory);
}

GTAP_INLINE gtap_local_state *gtap_local_state_of(const gtap_worker *worker) {
  return (gtap_local_state *)worker->memory;
}
GTAP_INLINE bool gtap_has_one_queue(const gtap_worker *worker) {
  return !gtap_whole_file().uses_queues || worker->queues == 1;
}
GTAP_INLINE bool gtap_has_teams(const gtap_worker *worker) {
  return gtap_whole_file().has_teams && worker->shape.needs.has_teams;
}
GTAP_INLINE bool gtap_has_warp_tasks(const gtap_worker *worker) {
  return gtap_has_teams(worker) || (gtap_whole_file().has_ranges && worker->shape.needs.has_ranges);
}
/* A task for a whole warp is worth sharing alone, and tends to lie among others like it. */
GTAP_INLINE bool gtap_is_among_warp_tasks(const gtap_worker *worker) {
  return GTAP_USES(GTAP_WARP_TASK_SHARING) && GTAP_PARCEL_TASKS > 1 && gtap_has_warp_tasks(worker) &&
         worker->met_warp_task;
}
GTAP_INLINE void **gtap_private_copies_of(gtap_worker *worker) { return &worker->private_copies; }
GTAP_INLINE uint32_t gtap_index_of(const gtap_worker *worker) { return gtap_local_state_of(worker)->index; }

/* The threads of a worker. */
GTAP_INLINE uint32_t gtap_team_threads(void) {
  return GTAP_BLOCK_WORKERS ? gtap_block_threads() : (uint32_t)GTAP_WARP;
}
GTAP_INLINE uint32_t gtap_team_member(void) {
  return GTAP_BLOCK_WORKERS ? gtap_thread_in_block() : gtap_lane();
}

/* The root's results, one for each thread that runs it, take the start of the pool. */
GTAP_INLINE uint32_t gtap_root_bytes(const gtap_worker *worker) {
  return worker->shape.needs.result_bytes * (GTAP_BLOCK_WORKERS ? gtap_block_threads() : 1);
}

GTAP_INLINE gtap_pool gtap_pool_of(const gtap_worker *worker) {
  const gtap_pool pool = {gtap_index_of(worker) * gtap_team_threads() + gtap_team_member(),
                          gtap_root_bytes(worker), GTAP_IN_POOL >> worker->shape.route_bits};
  return pool;
}

static_assert(GTAP_BLOCK_ALIGNMENT == 1 << GTAP_SMALLEST_BLOCK_SHIFT, "blocks start at whole units");
GTAP_INLINE bool gtap_has_joins(const gtap_turn *turn) { return turn->worker->shape.needs.joins; }

/* A worker's place among those of the launch. */
typedef struct gtap_identity {
  uint32_t index, workers;
} gtap_identity;

GTAP_INLINE uint32_t gtap_record_of(const gtap_worker *worker, uint32_t link) {
  return (link & ~GTAP_IN_POOL) >> worker->shape.route_bits;
}
GTAP_INLINE uint32_t gtap_route_of(const gtap_worker *worker, uint32_t link) {
  return link & ((1u << worker->shape.route_bits) - 1);
}
GTAP_INLINE uint32_t gtap_argument_words(const gtap_turn *turn) {
  return turn->worker->shape.needs.argument_words;
}
GTAP_INLINE uint32_t gtap_route(const gtap_turn *turn) { return gtap_route_of(turn->worker, turn->link); }

GTAP_INLINE gtap_record *gtap_pool_record(uint32_t handle) {
  return (gtap_record *)gtap_pool_address(handle);
}
GTAP_INLINE char *gtap_pool_frame(const gtap_worker *worker, uint32_t handle, uint32_t thread) {
  return (char *)(gtap_pool_record(handle) + 1) + thread * worker->shape.frame_bytes;
}
GTAP_INLINE uint32_t gtap_record_bytes(const gtap_worker *worker) {
  return sizeof(gtap_record) + worker->shape.frame_bytes * (GTAP_BLOCK_WORKERS ? gtap_block_threads() : 1);
}

GTAP_INLINE uint32_t gtap_parcel_bytes(const gtap_worker *worker) {
  return sizeof(gtap_parcel) + GTAP_PARCEL_TASKS * worker->shape.task_words * 4;
}
GTAP_INLINE gtap_parcel *gtap_parcel_at(uint32_t handle) { return (gtap_parcel *)gtap_pool_address(handle); }
GTAP_INLINE uint32_t *gtap_parcel_task(const gtap_worker *worker, uint32_t handle, uint32_t index) {
  return (uint32_t *)(gtap_parcel_at(handle) + 1) + index * worker->shape.task_words;
}

/* Makes `turn` the first turn of a task that has been copied out of its stack. */
GTAP_INLINE void gtap_start_turn(gtap_turn *turn, const uint32_t *task) {
  const uint32_t header_words = turn->worker->shape.header_words;
  turn->link = header_words > 0 ? task[0] : turn->worker->shape.needs.spawned_route;
  turn->spawner = header_words > 1 ? task[1] : 0;
  turn->arguments = task + header_words;
}

#endif
