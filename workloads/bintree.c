/* A full binary tree whose nodes make random loads and arithmetic steps: regular work of adjustable grain. */
#include "trees/tasks.h"

enum { ARITY = 2, DEFAULT_DEPTH = 10, MAX_DEPTH = 31 };

static __device__ bool child_exists(Node child, unsigned parent_depth) {
  (void)child;
  (void)parent_depth;
  return true;
}

void workload(void) {
  DESCRIBE("A full binary tree of random loads and arithmetic: the grain that each mode needs", QUEUE_COUNT);
  run_tree(ARITY, DEFAULT_DEPTH, MAX_DEPTH);
}
