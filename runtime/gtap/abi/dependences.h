/* Dependences between siblings, on the back ends that have workers. Only translated code uses this;
 * codegen/dependences.awk shows how.
 *
 * Children start only after their parent's turn, so the thread that spawns them builds their graph alone. It
 * lies in the pool, and lasts until the parent's wait is over. A spawn with dependences only fills a *node*.
 * A small task, its *gate*, is spawned in its place once the node has no predecessor left. The gate spawns
 * the child, waits for it, and counts its successors down. It spawns the gates of those that reach zero as
 * its own siblings, before it completes, so the parent's count stays above zero for as long as a node is
 * left. The decrement releases a child's writes, and the last one acquires them all. */
#ifndef GTAP_DEPENDENCES_H
#define GTAP_DEPENDENCES_H

#include "../base/state.h"
#include "accesses.h"
#include "lifetimes.h"

typedef struct gtap_edge {
  struct gtap_edge *next;
  struct gtap_node *node;
} gtap_edge;

/* The child's arguments follow, and then room for the edges that its accesses can cause. */
typedef struct gtap_node {
  uint32_t predecessors, pending;
  gtap_edge *first_edge, *last_edge; /* to its successors, in the order of their spawns */
  int64_t queue;
  uint32_t route, spawner;
} gtap_node;

/* The last node that named an address for writing, and those that have named it for reading since. */
typedef struct gtap_location {
  const volatile void *address;
  gtap_node *writer;
  gtap_edge *readers;
} gtap_location;

/* One thread's, for one turn. The table is hashed, and at most half full. */
typedef struct gtap_graph {
  gtap_location *table;
  uint32_t capacity, locations;
  char *free;
  uint32_t free_bytes, nodes;
  gtap_node *newest;
} gtap_graph;

enum {
  GTAP_FEWEST_LOCATIONS = 16,
  GTAP_MOST_LOCATIONS = 1 << 26,
  /* A new block has so much more room for each earlier node, up to a limit. */
  GTAP_GRAPH_GROWTH = 128,
  GTAP_MOST_GROWING_NODES = 256
};

GTAP_INLINE bool gtap_is_named(const gtap_location *location) {
  return location->writer || location->readers;
}

GTAP_INLINE gtap_location *gtap_locate(const gtap_graph &graph, const volatile void *address) {
  for (uint32_t place = (uint32_t)((uintptr_t)address * 0x9e3779b97f4a7c15 >> 32);; place++) {
    gtap_location *const location = &graph.table[place & (graph.capacity - 1)];
    if (!gtap_is_named(location) || location->address == address) return location;
  }
}

GTAP_INLINE void gtap_move_table(gtap_graph &graph, gtap_location *table, uint32_t capacity) {
  const gtap_graph old = graph;
  graph.table = table;
  graph.capacity = capacity;
  for (uint32_t i = 0; i < capacity; i++) table[i] = {};
  for (uint32_t i = 0; i < old.capacity; i++)
    if (gtap_is_named(&old.table[i])) *gtap_locate(graph, old.table[i].address) = old.table[i];
}

/* A node's edges are all added at its spawn, so a repeated one would follow itself. */
GTAP_INLINE void gtap_add_edge(gtap_node *from, gtap_node *to, gtap_edge *edge) {
  if (!from || from == to || (from->last_edge && from->last_edge->node == to)) return;
  *edge = {nullptr, to};
  (from->last_edge ? from->last_edge->next : from->first_edge) = edge;
  from->last_edge = edge;
  to->predecessors++;
}

/* Takes two edges: one from the writer, and one that lists a reader until it leads from there to the next
 * writer. The readers come after the writer, so a node that follows them needs no edge from it. */
GTAP_INLINE void gtap_add_access(gtap_graph &graph, gtap_access access, gtap_edge *edges) {
  gtap_location *const place = gtap_locate(graph, access.address);
  const gtap_location before = *place;
  graph.locations += !gtap_is_named(&before);
  if (!access.writes || !before.readers) gtap_add_edge(before.writer, graph.newest, &edges[0]);
  if (!access.writes) {
    edges[1] = {before.readers, graph.newest};
    *place = {access.address, before.writer, &edges[1]};
    return;
  }
  for (gtap_edge *reader = before.readers; reader;) {
    const gtap_edge listed = *reader;
    gtap_add_edge(listed.node, graph.newest, reader);
    reader = listed.next;
  }
  *place = {access.address, graph.newest, nullptr};
}

/* Makes a node, or returns false with the size of the block that the graph needs in `free_bytes`. Out of
 * line, since nvcc takes minutes over a few copies. */
GTAP_COLD bool gtap_try_node(gtap_graph &graph, uint32_t argument_words, const gtap_access *accesses,
                             uint32_t count) {
  const uint32_t edges_at = sizeof(gtap_node) + gtap_round_up(argument_words * 4, alignof(gtap_edge)),
                 table_at = edges_at + 2 * sizeof(gtap_edge) * count;
  uint32_t capacity = max(graph.capacity, (uint32_t)GTAP_FEWEST_LOCATIONS);
  while (capacity < 2 * (graph.locations + count)) capacity *= 2;
  if (capacity > GTAP_MOST_LOCATIONS) gtap_fail(GTAP_OUT_OF_MEMORY, 0);
  const uint32_t bytes = table_at + (capacity > graph.capacity ? capacity * sizeof(gtap_location) : 0);
  if (bytes > graph.free_bytes) {
    graph.free_bytes = bytes + min(graph.nodes + 1, (uint32_t)GTAP_MOST_GROWING_NODES) * GTAP_GRAPH_GROWTH;
    return false;
  }
  char *const memory = graph.free;
  graph.free += bytes;
  graph.free_bytes -= bytes;
  if (bytes > table_at) gtap_move_table(graph, (gtap_location *)(memory + table_at), capacity);
  graph.nodes++;
  graph.newest = (gtap_node *)memory;
  *graph.newest = {};
  for (uint32_t i = 0; i < count; i++)
    gtap_add_access(graph, accesses[i], (gtap_edge *)(memory + edges_at) + 2 * i);
  graph.newest->pending = graph.newest->predecessors;
  return true;
}

/* Makes the node of the spawn that follows. */
template <class... Accesses>
GTAP_INLINE void gtap_add_node(gtap_turn *turn, uint32_t heap_frame, gtap_graph &graph,
                               Accesses... accesses) {
  const gtap_access listed[] = {accesses...};
  while (!gtap_try_node(graph, gtap_argument_words(turn), listed, sizeof...(accesses)))
    graph.free = gtap_aligned_address(
        gtap_extension_for(turn, heap_frame, 0, graph.free_bytes + alignof(gtap_node)), alignof(gtap_node));
}

/* Takes the place of gtap_spawn. */
GTAP_INLINE void gtap_fill_node(gtap_node *node, uint32_t route, int64_t queue, const uint32_t *arguments,
                                uint32_t words) {
  node->route = route;
  node->queue = queue;
  node->spawner = gtap_thread_in_block();
  memcpy(node + 1, arguments, words * sizeof *arguments);
}

GTAP_INLINE gtap_node *gtap_newest(const gtap_graph &graph) { return graph.newest; }
GTAP_INLINE bool gtap_newest_is_ready(const gtap_graph &graph) { return graph.newest->predecessors == 0; }

/* A gate's steps. In block mode the child's result is that of the thread that spawned it, which therefore
 * does so again, and does all the rest. */

GTAP_INLINE bool gtap_keeps_gate(const void *gated) {
  return !GTAP_BLOCK_WORKERS || gtap_thread_in_block() == ((const gtap_node *)gated)->spawner;
}

GTAP_INLINE void gtap_open_gate(gtap_turn *turn, const void *gated) {
  const gtap_node *const node = (const gtap_node *)gated;
  if (gtap_keeps_gate(node))
    gtap_spawn(turn, node->route & INT32_MAX /* never a sibling */, 0, false, node->queue,
               (const uint32_t *)(node + 1), gtap_argument_words(turn));
}

GTAP_INLINE const void *gtap_first_edge(const void *gated) {
  return gtap_keeps_gate(gated) ? ((const gtap_node *)gated)->first_edge : nullptr;
}
GTAP_INLINE const void *gtap_next_edge(const void *edge) { return ((const gtap_edge *)edge)->next; }
GTAP_INLINE gtap_node *gtap_successor(const void *edge) { return ((const gtap_edge *)edge)->node; }

/* Whether the successor is now ready. With one predecessor, the spawn of its gate orders all. */
GTAP_INLINE bool gtap_count_down(const void *edge) {
  gtap_node *const node = gtap_successor(edge);
  return node->predecessors == 1 || gtap_add_acq_rel(&node->pending, -1u) == 1;
}

#endif
