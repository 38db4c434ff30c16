/* Thread mode: tasks that a whole warp runs are batches of one. They share the stacks and the ready list with
 * the others, and a vote before each batch finds them. For joining, lane 0 stands for the team. A converged
 * warp makes each call. */
#ifndef GTAP_TEAM_TURNS_H
#define GTAP_TEAM_TURNS_H

#include "../abi/teams.h"
#include "../core/heap.h"
#include "../core/placing.h"
#include "../core/records.h"

/* A helper cannot see the turn, so it learns here whether its warp is a team. Nothing clears this memory
 * before a kernel's own code reads it, so a team leaves a mark that no other data is likely to equal. */
constexpr uint64_t GTAP_TEAM_MARK = 0x9d2c5680e7b1f3a5;
GTAP_INLINE uint64_t *gtap_team_mark(void) {
  __shared__ uint64_t marks[GTAP_WARP];
  return &marks[gtap_thread_in_block() / GTAP_WARP];
}
GTAP_INLINE void gtap_mark_team(bool is_team) {
  if (gtap_lane() == 0) *gtap_team_mark() = is_team ? GTAP_TEAM_MARK : 0;
  __syncwarp();
}
GTAP_INLINE bool gtap_is_in_team(void) {
  return gtap_whole_file().has_teams && *gtap_team_mark() == GTAP_TEAM_MARK;
}

/* The `active` lanes have taken the tasks of a stack from `base` up. If some are for a warp, either the
 * others run, or the topmost of those does, in all lanes; the rest go back. Returns whether it is one for a
 * warp. */
GTAP_INLINE bool gtap_choose_warp_task(gtap_worker *worker, uint32_t stack, uint32_t base, bool *active,
                                       uint32_t *task) {
  const bool is_for_warp = *active && gtap_starts_on_warp(gtap_route_of(worker, task[0]));
  const uint32_t for_warp = GTAP_BALLOT(is_for_warp);
  if (!for_warp) return false;
  const bool downwards = gtap_first_lane_is_top(worker);
  const bool runs_one = __popc(GTAP_BALLOT(*active) & ~for_warp) < GTAP_FEWEST_BEFORE_TEAMS;
  const uint32_t top = downwards ? __ffs((int)for_warp) - 1 : 31 - __clz((int)for_warp);
  const bool stays = runs_one ? *active && gtap_lane() != top : is_for_warp;
  const uint32_t staying = GTAP_BALLOT(stays),
                 lower = __popc(staying & (downwards ? gtap_lanes_above() : gtap_lanes_below()));
  __syncwarp();
  if (stays) gtap_copy_task(worker, gtap_stack_task(worker, stack, base + lower), task);
  if (gtap_minded_stack(worker) == stack) worker->height = base + __popc(staying);
  *active = runs_one || (*active && !stays);
  GTAP_UNROLL
  for (uint32_t i = 0; i < GTAP_MAX_TASK_WORDS; i++)
    if (i < worker->shape.task_words) task[i] = GTAP_FROM_LANE(runs_one ? top : gtap_lane(), task[i]);
  return runs_one;
}

/* Takes a team's record from among the newest 32 that are ready, if there is one. */
GTAP_INLINE bool gtap_take_ready_team(gtap_worker *worker, uint32_t *record) {
  const uint32_t count = min(worker->readies, (uint32_t)GTAP_WARP);
  uint16_t *const place = &gtap_ready_list(worker)[worker->readies - count + gtap_lane()];
  const uint32_t mine = gtap_lane() < count ? *place : 0;
  const uint32_t teams = GTAP_BALLOT(gtap_lane() < count &&
                                     gtap_resumes_on_warp(gtap_resumptions(worker)[mine] / GTAP_MAX_STACKS));
  if (!teams) return false;
  const uint32_t chosen = 31 - __clz((int)teams), newest = GTAP_FROM_LANE(count - 1, mine);
  *record = GTAP_FROM_LANE(chosen, mine);
  if (gtap_lane() == chosen) *place = (uint16_t)newest;
  worker->readies--;
  __syncwarp();
  return true;
}

/* Straight after the turn. */
GTAP_INLINE void gtap_end_warp_turn(gtap_turn *turn) {
  if (turn->runners == GTAP_TEAM_LANES) {
    gtap_mark_team(false);
    if (turn->waits_at != GTAP_FROM_LANE(0, turn->waits_at)) gtap_fail(GTAP_DIFFERENT_WAITS, 0);
    if (turn->team_frame && !turn->waits_at && gtap_lane() == 0)
      gtap_free(turn, turn->team_frame, turn->team_frame_bytes);
    gtap_reconverge();
  }
  if (gtap_lane() != 0) turn->waits_at = 0;
}

#endif
