/* The relaxation of edges, which every method of a search shares. A vertex's label is its distance.
 *
 * A vertex's distance only falls, by atomicMin, and is always the length of some path. Whoever lowers it
 * must see to it that the vertex's edges are relaxed again. So once nothing is left to do, every distance is
 * the least, in whatever order the work was done. */
#ifndef FORKLIFT_GRAPHS_RELAXATION_H
#define FORKLIFT_GRAPHS_RELAXATION_H

#include "../harness/workload.h"

#if WEIGHTED
/* The bits of a double. Those of numbers from zero up are in the same order as the numbers. */
typedef Count Distance;
#else
typedef uint32_t Distance;
#endif
#define UNREACHED (~(Distance)0)

typedef Distance Label;
#include "frontier.h"

/* The outcome of one edge. If it lowered its target's distance, `onward` has all of the target's edges;
 * otherwise it has none. */
typedef struct {
  Edges onward;
  Distance distance;
} Step;

typedef struct {
  Step steps[EDGES_AT_ONCE];
  uint32_t visits; /* edges that there were */
} Relaxation;

DEVICE_INLINE Distance extended(Distance distance, double weight) {
  if (!WEIGHTED) return distance + 1;
  return (Distance)__double_as_longlong(__longlong_as_double((long long)distance) + weight);
}

/* Offers each neighbour a path through a vertex at `distance`.
 *
 * On a long, thin graph the time is that of the chain of accesses from one vertex to the next. So each loop
 * issues all of its accesses before any is used, and a target's own edges are looked up beside the atomic.
 * Where edges are many, most offers fail, and `looks_first` spares those the atomic and the look-up. */
DEVICE_INLINE Relaxation relax(Neighbours neighbours, Distance distance, bool looks_first) {
  Relaxation relaxation = {};
  Distance found[EDGES_AT_ONCE];
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    const int32_t target = neighbours.targets[i];
    relaxation.visits += target != NO_VERTEX;
    found[i] = target == NO_VERTEX ? 0 : UNREACHED;
    if (target != NO_VERTEX && looks_first) found[i] = recent_label(target);
  }
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    const Distance offer = relaxation.steps[i].distance = extended(distance, neighbours.weights[i]);
    if (offer >= found[i]) continue;
    relaxation.steps[i].onward = edges_of(neighbours.targets[i]);
    found[i] = atomicMin(&graph.label_of[neighbours.targets[i]], offer);
  }
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    if (relaxation.steps[i].distance >= found[i])
      relaxation.steps[i].onward.end = relaxation.steps[i].onward.first;
  }
  return relaxation;
}

__global__ void source_kernel(int32_t source) { append_edges(edges_of(source), 0); }

#endif
