/* A ternary tree that thins out with depth, with the same work at each node as bintree. */
#include "trees/tasks.h"

enum { ARITY = 3, DEFAULT_DEPTH = 12, MAX_DEPTH = 48 };

/* True with probability 1 - parent_depth / tree.depth. */
static __device__ bool child_exists(Node child, unsigned parent_depth) {
  return __umulhi(draw(child, parent_depth), tree.depth) >= parent_depth;
}

void workload(void) {
  DESCRIBE("A pruned ternary tree of random loads and arithmetic: irregular work", QUEUE_COUNT);
  run_tree(ARITY, DEFAULT_DEPTH, MAX_DEPTH);
}
