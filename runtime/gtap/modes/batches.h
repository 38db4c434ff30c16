/* Thread mode: one batch of up to 32 turns, all new or all resumed, so that the lanes run the same code.
 * A warp's speed is set by the latency of this code and not by its length: a branch costs as much as ten
 * instructions. So what the lanes do differently waits in registers until they have converged again. */
#ifndef GTAP_BATCHES_H
#define GTAP_BATCHES_H

#include "../abi/accumulate.h"
#include "../core/publishing.h"
#include "team_turns.h"

constexpr bool GTAP_RUNS_STREAKS = GTAP_USES(GTAP_STREAKS) && GTAP_ALLOWS_STREAKS;

/* `record` is the one that the task keeps if it waits. */
GTAP_INLINE gtap_turn gtap_new_turn(gtap_worker *worker, bool resuming, uint32_t record, uint64_t *result) {
  gtap_turn turn = {};
  turn.worker = worker;
  turn.resuming = resuming;
  turn.result = result;
  turn.own_link = record << worker->shape.route_bits;
  turn.frame = gtap_local_frame(worker, record);
  return turn;
}

/* Runs the turns, and returns the lanes whose tasks wait. If it is one turn `on_warp`, only lane 0 stays
 * active. */
template <uint32_t Entry, bool Resuming>
GTAP_INLINE uint32_t gtap_run_batch(gtap_worker *worker, gtap_turn *turn, bool *active, bool on_warp) {
  gtap_task held[GTAP_MOST_HELD_CHILDREN];
  turn->held = held;
  const bool may_spawn = !turn->resuming || worker->shape.needs.spawns_after_wait;
  if (may_spawn) gtap_prepare_to_spawn(turn);
  gtap_note_batch_start(worker);
  if (*active) gtap_dispatch<Entry, Resuming>(turn);
  gtap_reconverge();
  if (on_warp) {
    gtap_end_warp_turn(turn);
    *active = gtap_lane() == 0;
  }
  gtap_note_batch_end(worker, *active, turn->resuming);
  /* Next to the votes that place held children, which are often the same and then merge with it. */
  const uint32_t waiting = may_spawn && worker->shape.records ? GTAP_BALLOT(turn->waits_at != 0) : 0;
  if (!turn->resuming && GTAP_RUNS_STREAKS) {
    /* The lanes' polls may disagree. This one began a whole turn ago, so nobody waits for it. */
    worker->hint = worker->next_hint;
    worker->most_tasks =
        gtap_has_lone_stack(worker)
            ? gtap_most_private_tasks(gtap_high_water(worker, 0), GTAP_ANY(gtap_wants_parcels(worker->hint)))
            : gtap_most_minded_tasks(worker, worker->height);
    worker->next_hint = gtap_peek_own_queue(worker);
  }
  if (may_spawn)
    gtap_place_children(worker, turn);
  else
    gtap_check_queues(turn);
  gtap_collect_retired(worker, turn);
  turn->children -= turn->siblings;
  if (on_warp && worker->shape.records) turn->children = gtap_combined_in_warp(turn->children);
  if (on_warp) worker->most_tasks = 0;
  return waiting;
}

GTAP_INLINE void gtap_deliver_held_result(const gtap_turn *turn, bool local) {
  char *const frame = gtap_parent_frame(turn, local);
  const uint32_t(*const ends)[2] = turn->result_ends;
  if (ends[0][0]) ((uint32_t *)(frame + ends[0][0]))[-1] = (uint32_t)*turn->result;
  if (ends[0][1]) ((uint64_t *)(frame + ends[0][1]))[-1] = *turn->result;
  if (ends[1][0]) gtap_accumulate((uint32_t *)(frame + ends[1][0]) - 1, (uint32_t)*turn->result, local);
  if (ends[1][1] && *turn->result)
    gtap_accumulate((uint64_t *)(frame + ends[1][1]) - 1, *turn->result, local);
}

/* A task that waits counts its children in `record`, whose count is 0. One that completes joins a local
 * parent at once; for a parent in the pool it waits in the outbox, so that 32 share a fence. Every lane makes
 * the same one addition, which spares the warp a branch. */
GTAP_INLINE void gtap_settle_batch(gtap_worker *worker, const gtap_turn *turn, bool active, uint32_t record) {
  const bool waits = turn->waits_at != 0;
  if (waits && !turn->resuming) gtap_links(worker)[record] = turn->link;
  if (waits && gtap_marks_resumption(worker))
    gtap_resumptions(worker)[record] = (uint16_t)(turn->waits_at * GTAP_MAX_STACKS + turn->waits_in_stack);

  const uint32_t link = turn->link, local_links = worker->shape.records << worker->shape.route_bits;
  const bool completes = active && !waits, local = link < local_links;
  if (local) gtap_deliver_held_result(turn, true);
  /* Many lanes may have one parent, so one that leaves it as many children as before keeps out of the queue.
   */
  const uint32_t given = turn->gives_children_away ? turn->children : 0;
  const bool counts = completes && local && given != 1;
  const uint32_t counted = counts ? link >> worker->shape.route_bits : record;
  const uint32_t change = counts ? given - 1 : waits ? turn->children : 0;
  const uint32_t pending = atomicAdd(&gtap_pending(worker)[counted], change);
  GTAP_ASSERT(counts ? (int32_t)pending > 0 : !waits || pending == 0);
  const bool last = (pending == 1 && given == 0) || (gtap_has_teams(worker) && waits && turn->children == 0);
  if (__builtin_expect(GTAP_ANY((completes || turn->holds_result ? link : 0) >= local_links), 0)) {
    if (!local) gtap_deliver_held_result(turn, false);
    const bool is_root = !local && gtap_record_of(worker, link) == 0;
    if (is_root && turn->holds_result) *(uint64_t *)gtap_root_result(sizeof(uint64_t)) = *turn->result;
    const uint32_t outbox_place = gtap_append(completes && !local, &worker->outgoing);
    if (completes && !local) gtap_outbox(worker)[outbox_place] = link;
  }
  const uint32_t ready_place = gtap_append(last, &worker->readies);
  GTAP_ASSERT(worker->readies <= GTAP_READY_CAPACITY && worker->outgoing <= GTAP_OUTBOX_CAPACITY);
  if (last) gtap_ready_list(worker)[ready_place] = (uint16_t)counted;
}

/* Every lane has a spare record, since a child's link must name it before anyone knows who will wait. */
template <uint32_t Entry>
GTAP_INLINE void gtap_enter_batch(gtap_worker *worker, uint32_t stack, uint32_t height) {
  GTAP_ASSERT(height <= gtap_capacity_of(worker, stack));
  const uint32_t count = min(height, gtap_batch_width(worker));
  bool active = gtap_lane() < count;
  const uint32_t place = gtap_first_lane_is_top(worker) ? max((int32_t)(height - 1 - gtap_lane()), 0)
                                                        : height - count + gtap_lane();
  if (gtap_minded_stack(worker) == stack) worker->height = height - count;
  __align__(16) uint32_t task[GTAP_MAX_TASK_WORDS];
  gtap_copy_task(worker, task, gtap_stack_task(worker, stack, place));
  if (!GTAP_RUNS_STREAKS && GTAP_POLLS_EACH_BATCH) gtap_poll_own_queue(worker);
  const bool on_warp =
      gtap_has_warp_tasks(worker) && gtap_choose_warp_task(worker, stack, height - count, &active, task);
  worker->met_warp_task = on_warp;
  gtap_stock_heap(worker, on_warp ? (uint32_t)GTAP_WARP : count);
  uint64_t result;
  gtap_turn turn = gtap_new_turn(worker, false, worker->spare, &result);
  if (on_warp) turn.own_link = GTAP_FROM_LANE(0, turn.own_link);
  gtap_start_turn(&turn, task);
  const uint32_t waiting = gtap_run_batch<Entry, false>(worker, &turn, &active, on_warp);
  if (worker->shape.records) {
    const uint32_t record = worker->spare;
    gtap_take_records(worker, turn.waits_at != 0, waiting, &worker->spare);
    gtap_settle_batch(worker, &turn, active, record);
  }
  __syncwarp();
}

/* Of the newest 32 ready tasks, resumes a team, or those that named the same queue as the oldest of them. */
template <uint32_t Entry>
GTAP_INLINE void gtap_resume_batch(gtap_worker *worker) {
  uint32_t record = worker->spare;
  const bool on_warp = gtap_has_teams(worker) && gtap_take_ready_team(worker, &record);
  const uint32_t count = on_warp ? 0 : min(worker->readies, (uint32_t)GTAP_WARP);
  worker->readies -= count;
  if (gtap_lane() < count) record = gtap_ready_list(worker)[worker->readies + gtap_lane()];
  bool active = on_warp || gtap_lane() < count;
  const uint32_t resumption = gtap_marks_resumption(worker) ? gtap_resumptions(worker)[record] : 0;
  if (!gtap_has_one_queue(worker)) {
    const uint32_t stack = resumption % GTAP_MAX_STACKS, chosen = GTAP_FROM_LANE(0, stack);
    const bool stays = active && stack != chosen;
    active = active && !stays;
    __syncwarp();
    const uint32_t place = gtap_append(stays, &worker->readies);
    if (stays) gtap_ready_list(worker)[place] = (uint16_t)record;
  }
  uint64_t result;
  gtap_turn turn = gtap_new_turn(worker, true, record, &result);
  turn.link = gtap_links(worker)[record];
  turn.point = resumption / GTAP_MAX_STACKS;
  gtap_run_batch<Entry, true>(worker, &turn, &active, on_warp);
  if (on_warp && !active) record = worker->spare;
  if (!gtap_has_one_queue(worker) || worker->shape.needs.spawns_after_wait) {
    gtap_free_records(worker, active && !turn.waits_at, record);
  } else {
    if (active) gtap_free_list(worker)[worker->frees + gtap_lane()] = (uint16_t)record;
    worker->frees += count;
  }
  gtap_settle_batch(worker, &turn, active, record);
  __syncwarp();
}

#endif
