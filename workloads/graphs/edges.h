/* A graph on the device, and the relaxation of its edges, which every method shares.
 *
 * A vertex's distance only falls, by atomicMin, and is always the length of some path. Whoever lowers it
 * must see to it that the vertex's edges are relaxed again. So once nothing is left to do, every distance is
 * the least, in whatever order the work was done. WEIGHTED says whether edges have weights. */
#ifndef FORKLIFT_GRAPHS_EDGES_H
#define FORKLIFT_GRAPHS_EDGES_H

#include "../harness/workload.h"

#if WEIGHTED
/* The bits of a double. Those of numbers from zero up are in the same order as the numbers. */
typedef Count Distance;
#else
typedef uint32_t Distance;
#endif
#define UNREACHED (~(Distance)0)

typedef struct {
  const uint32_t *first_edge; /* of each vertex, and one more */
  const int32_t *target_of;
  const double *weight_of;
  Distance *distance_of;
  uint32_t split; /* the most edges in a piece of work */
} Graph;
static __constant__ Graph graph;

/* Some of the edges that leave a vertex. */
typedef struct {
  int32_t vertex;
  uint32_t first, end;
} Edges;

/* The outcome of one edge. If it lowered its target's distance, `onward` has all of the target's edges;
 * otherwise it has none. */
typedef struct {
  Edges onward;
  Distance distance;
} Step;

enum { EDGES_AT_ONCE = 4, FEW_EDGES = 8, NO_VERTEX = -1 };
typedef struct {
  Step steps[EDGES_AT_ONCE];
  uint32_t visits; /* edges that there were */
} Relaxation;

DEVICE_INLINE uint32_t count_of(Edges edges) { return edges.end - edges.first; }

DEVICE_INLINE Edges part_of(Edges edges, uint32_t offset, uint32_t length) {
  const uint32_t first = edges.first + offset;
  const Edges part = {edges.vertex, first, min(first + length, edges.end)};
  return part;
}

DEVICE_INLINE Edges edges_of(int32_t vertex) {
  const Edges edges = {vertex, graph.first_edge[vertex], graph.first_edge[vertex + 1]};
  return edges;
}

/* A distance that the vertex has had in this launch. It may have fallen since. */
DEVICE_INLINE Distance recent_distance(int32_t vertex) {
#ifdef GTAP_BACKEND_CUDA
  return load_L2(&graph.distance_of[vertex]);
#else
  return __atomic_load_n(&graph.distance_of[vertex], __ATOMIC_RELAXED);
#endif
}

DEVICE_INLINE Distance extended(Distance distance, double weight) {
  if (!WEIGHTED) return distance + 1;
  return (Distance)__double_as_longlong(__longlong_as_double((long long)distance) + weight);
}

/* The far ends of edges `first`, `first + stride` and so on, and the weights of the ways there. */
typedef struct {
  int32_t targets[EDGES_AT_ONCE];
  double weights[EDGES_AT_ONCE];
} Neighbours;

DEVICE_INLINE Neighbours load_neighbours(uint32_t first, uint32_t end, uint32_t stride) {
  Neighbours neighbours;
  UNROLL
  for (uint32_t i = 0; i < EDGES_AT_ONCE; i++) {
    const uint32_t edge = first + i * stride;
    neighbours.targets[i] = edge < end ? graph.target_of[edge] : (int32_t)NO_VERTEX;
    neighbours.weights[i] = WEIGHTED && edge < end ? graph.weight_of[edge] : 0;
  }
  return neighbours;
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
    if (target != NO_VERTEX && looks_first) found[i] = recent_distance(target);
  }
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    const Distance offer = relaxation.steps[i].distance = extended(distance, neighbours.weights[i]);
    if (offer >= found[i]) continue;
    relaxation.steps[i].onward = edges_of(neighbours.targets[i]);
    found[i] = atomicMin(&graph.distance_of[neighbours.targets[i]], offer);
  }
  UNROLL
  for (int i = 0; i < EDGES_AT_ONCE; i++) {
    if (relaxation.steps[i].distance >= found[i])
      relaxation.steps[i].onward.end = relaxation.steps[i].onward.first;
  }
  return relaxation;
}

#endif
