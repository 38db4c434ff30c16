/* Merge sort whose merges are not divided into tasks: one thread makes each in thread mode, and one block in
 * block mode. The last few merges are therefore most of the time, and show what a single worker can do. */

/* A thread for each chunk of a tile, since a lone block's latency bounds the sort. */
#if defined(GTAP_MODE_BLOCK) && !defined(GTAP_BLOCK_SIZE)
#define GTAP_BLOCK_SIZE 256
#endif

#include "harness/workload.h"
#include "sorting/input.h"
#include "sorting/leaves.h"

enum { RECURSIVE_QUEUE, LEAF_QUEUE, MERGE_QUEUE, QUEUE_COUNT };

#ifdef GTAP_MODE_BLOCK
enum { DEFAULT_CUTOFF = 4096 };
#else
enum { DEFAULT_CUTOFF = 128 };
#endif

static __constant__ unsigned cutoff;

DEVICE_INLINE int queue_for(unsigned length) { return length <= cutoff ? LEAF_QUEUE : RECURSIVE_QUEUE; }

/* Leaves the sorted keys on `side`. The halves go to the other side, so that no merge is copied back. */
#pragma gtap function
__device__ void mergesort(unsigned begin, unsigned end, unsigned side) {
  if (end - begin <= cutoff) {
    sort_leaf(begin, end, side);
    return;
  }
  if (is_leader()) {
    const unsigned middle = middle_of(begin, end);
#pragma gtap task queue(queue_for(middle - begin))
    mergesort(begin, middle, other_side(side));
#pragma gtap task queue(queue_for(end - middle))
    mergesort(middle, end, other_side(side));
  }
#pragma gtap taskwait queue(MERGE_QUEUE)
  const unsigned from = other_side(side) + begin;
  const unsigned to = other_side(side) + end;
  merge_leaf(merge_of(from, middle_of(from, to), to, side + begin));
}

__global__ void ANY_TEAM_SIZE mergesort_kernel(unsigned length) {
#pragma gtap entry
  mergesort(0, length, KEY_SIDE);
}

void workload(void) {
  DESCRIBE("Merge sort with one task for each merge: bound by the speed of a single worker", QUEUE_COUNT);
  SortInput input = sort_input_parameters();
  const unsigned chosen_cutoff = cutoff_parameter("cutoff", DEFAULT_CUTOFF, "most keys that one task sorts");
  start_workload();

  load_sort_input(&input);
  SET_ON_DEVICE(cutoff, chosen_cutoff);
  while (next_run()) {
    restore_sort_input(&input);
    TIME(gtap_launch(mergesort_kernel, input.padded_count));
    report_sort(&input);
  }
  free_sort_input(&input);
}
