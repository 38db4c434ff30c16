/* The tasks. A thread's task takes a few steps of a walk, and divides what is left between two children.
 * So only large trees become many tasks, with no estimate of their size, and no lane waits long for another.
 */
#ifndef FORKLIFT_CLIQUES_TASKS_H
#define FORKLIFT_CLIQUES_TASKS_H

#include "walks.h"

#pragma gtap reducer(+)
static __device__ Count cliques_found;

typedef struct {
  Walk rest;
  Count count;
} Progress;

/* Stops only where the clique holds all its members, since a task's arguments have no room for more. */
DEVICE_INLINE Progress take_turn(Walk walk) {
  uint16_t older[MOST_MEMBERS - HELD_MEMBERS];
  Word untried = 0;
  Count count = 0;
  for (int steps = problem.turn_steps; !is_over(walk) && (steps > 0 || walk.clique.depth > HELD_MEMBERS);) {
    count += take_step(&walk, &untried, older);
    steps -= steps > 0;
  }
  const Progress progress = {walk, count};
  return progress;
}

typedef struct {
  Walk upper, lower;
} Halves;

/* Halves the range of candidates of the shortest prefix that has one left. */
DEVICE_INLINE Halves halves_of(Walk walk) {
  Clique prefix = walk.clique;
  int end = walk.below;
  for (; walk.base < walk.clique.depth; walk.base++, walk.least = 0) {
    const Word through_next = walk.clique.newest >> (walk.clique.depth - walk.base - 1) * MEMBER_BITS;
    if ((uint16_t)through_next == walk.least) continue;
    end = (uint16_t)through_next;
    prefix.newest = through_next >> MEMBER_BITS;
    prefix.depth = walk.base;
    break;
  }
  const uint16_t middle = (uint16_t)((walk.least + end + 1) / 2);
  const Halves halves = {{walk.clique, walk.below, middle, walk.base},
                         {prefix, middle, walk.least, walk.base}};
  return halves;
}

#pragma gtap function
__device__ void search(Walk walk) {
  const Progress progress = take_turn(walk);
  cliques_found += progress.count;
  if (is_over(progress.rest)) return;
  const Halves halves = halves_of(progress.rest);
  if (!is_over(halves.upper)) {
#pragma gtap task
    search(halves.upper);
  }
#pragma gtap task
  search(halves.lower);
}

#pragma gtap function team(warp)
__device__ void search_leaves(Clique edge, int size) { cliques_found += count_leaves_together(edge, size); }

/* Neighbouring leaves of one edge are alike in size and read the same rows, so a team suits many of them. */
#pragma gtap function
__device__ void search_edges(uint32_t first, uint32_t end) {
#pragma gtap taskloop nogroup
  for (uint32_t place = first; place < end; place++) {
    const Clique edge = clique_of_edge(place);
    const int size = count_candidates(edge, NULL), missing = missing_from(edge);
    if (missing == 1) {
      cliques_found += size;
    } else if (missing <= 3 && size >= problem.team_from) {
#pragma gtap task
      search_leaves(edge, size);
    } else if (size >= missing) {
#pragma gtap task
      search(walk_of(edge));
    }
  }
}

#pragma gtap function team(warp)
__device__ void fill_some(uint32_t first, uint32_t end) { fill_rows(first, end); }

#pragma gtap function
__device__ void fill_all(uint32_t first, uint32_t end) {
#pragma gtap taskloop nogroup
  for (uint32_t place = first; place < end; place += WARP_LANES) {
#pragma gtap task
    fill_some(place, end);
  }
}

__global__ void fill_by_tasks(uint32_t first, uint32_t end) {
#pragma gtap entry
  fill_all(first, end);
}

__global__ void search_by_tasks(uint32_t first, uint32_t end) {
#pragma gtap entry
  search_edges(first, end);
}

#endif
