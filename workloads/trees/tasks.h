/* The tasks, parameters and runs of a synthetic tree. Every node is a task, which works after its join. */
#ifndef FORKLIFT_TREES_TASKS_H
#define FORKLIFT_TREES_TASKS_H

/* A node has work for few threads, and small blocks overlap more of their scheduling with others' loads. */
#if defined(GTAP_MODE_BLOCK) && !defined(GTAP_BLOCK_SIZE)
#define GTAP_BLOCK_SIZE 32
#endif

#include "check.h"
#include "definition.h"

enum { QUEUE_COUNT = KIND_COUNT, MAX_TERMS = 1000000000, WIDEST_ROUND = 16, SHARED_PERCENT = 70 };
typedef enum { LOAD, STEP } Term;

/* This thread's share of a node's `count` loads or steps. A round has no branch inside, so that all of its
 * loads are in flight together; narrower rounds take what is left. */
DEVICE_INLINE Count share_of(Term term, Node node, unsigned count) {
  const unsigned stride = gtap_team_size();
  unsigned next = gtap_rank();
  Count sum = 0;
  UNROLL
  for (unsigned width = WIDEST_ROUND; width > 0; width /= 2) {
    NO_UNROLL
    for (; next + (width - 1) * stride < count; next += width * stride) {
      UNROLL
      for (unsigned i = 0; i < width; i++) {
        sum += term == LOAD ? load_term(node, next + i * stride) : step_term(node, next + i * stride);
      }
    }
  }
  return sum;
}

WIDE_VECTORS DEVICE_INLINE Count work_share(Node node) {
  return share_of(LOAD, node, loads_of(node)) + share_of(STEP, node, steps_of(node));
}

/* A bit for each child that exists. */
DEVICE_INLINE unsigned children_of(Node node, unsigned depth) {
  unsigned children = 0;
  for (unsigned index = 0; depth < tree.depth && index < tree.arity; index++) {
    if (child_exists(child_of(node, index), depth)) children |= 1U << index;
  }
  return children;
}

/* Every thread of the team works out the children, so that a leaf skips the wait. */
#pragma gtap function
__device__ Count sum_subtree(Node node, unsigned depth) {
  Count below = 0;
  unsigned children = children_of(node, depth);
  if (children) {
    for (; is_leader() && children; children &= children - 1) {
      const Node child = child_of(node, __ffs((int)children) - 1);
#pragma gtap task queue(kind_of(child))
      below += sum_subtree(child, depth + 1);
    }
#pragma gtap taskwait queue(kind_of(node))
  }
  return below + 1 + team_sum(work_share(node));
}

/* In block mode only the leader has the sum of the children, and it stores its result last. */
__global__ void ANY_TEAM_SIZE tree_kernel(void) {
#pragma gtap entry
  answer = sum_subtree(ROOT, 0);
}

static inline void run_tree(unsigned arity, int default_depth, int max_depth) {
  Tree chosen = {};
  chosen.arity = arity;
  chosen.depth = (unsigned)integer_parameter("depth", default_depth, 0, max_depth, "depth of the last level");
  chosen.loads = (unsigned)integer_parameter("mem", 256, 0, MAX_TERMS, "random loads at each node");
  chosen.steps = (unsigned)integer_parameter("compute", 256, 0, MAX_TERMS, "hash-and-FMA steps at each node");
  chosen.mixed = choice_parameter("work", "uniform|mixed", "mixed: a node does loads, steps or both") == 1;
  start_workload();

#if defined(GTAP_BACKEND_CUDA) && defined(GTAP_MODE_THREAD)
  /* Loads in flight need room in L1, and steps need many warps, whose shared memory is taken from it. */
  CUDA_CHECK(
      cudaFuncSetAttribute(tree_kernel, cudaFuncAttributePreferredSharedMemoryCarveout, SHARED_PERCENT));
#endif
  SET_ON_DEVICE(tree, chosen);
  fill_table();
  const Totals expected = expected_totals(arity);
  while (next_run()) {
    TIME(gtap_launch(tree_kernel));
    const Count checksum = fetch_answer();
    add_metric("nodes", (double)expected.nodes);
    add_rate("nodes_per_second", (double)expected.nodes);
    report_result(checksum, checksum == expected.checksum);
  }
}

#endif
