/* Cilksort: sorts four quarters in parallel, merges them in pairs into scratch space, and merges those back.
 * A merge is parallel too. It divides at the middle of its output, so that its halves take equally long. */
#include "harness/workload.h"
#include "sorting/input.h"
#include "sorting/leaves.h"

enum { RECURSIVE_QUEUE, LEAF_SORT_QUEUE, LEAF_MERGE_QUEUE, QUEUE_COUNT };

#ifdef GTAP_MODE_BLOCK
enum { DEFAULT_SORT_CUTOFF = 8192, DEFAULT_MERGE_CUTOFF = 32768 };
#else
enum { DEFAULT_SORT_CUTOFF = 256, DEFAULT_MERGE_CUTOFF = 512 };
#endif

typedef struct {
  unsigned sort, merge;
} Cutoffs;

static __constant__ Cutoffs cutoffs;

DEVICE_INLINE int sort_queue(unsigned length) {
  return length <= cutoffs.sort ? LEAF_SORT_QUEUE : RECURSIVE_QUEUE;
}

DEVICE_INLINE int merge_queue(unsigned length) {
  return length <= cutoffs.merge ? LEAF_MERGE_QUEUE : RECURSIVE_QUEUE;
}

/* It need not wait: a task completes only when its children have. */
#pragma gtap function
__device__ void cilkmerge(Merge merge) {
  const unsigned length = merge_length(merge);
  if (length <= cutoffs.merge) {
    merge_leaf(merge);
    return;
  }
  const unsigned half = half_of(length);
  const unsigned from_first = keys_from_first(space.keys, merge, half, SEARCH_LANES);
  if (is_leader()) {
#pragma gtap task queue(merge_queue(half))
    cilkmerge(merge_before(merge, half, from_first));
#pragma gtap task queue(merge_queue(length - half))
    cilkmerge(merge_after(merge, half, from_first));
  }
}

/* The cut between quarters is worked out afresh after each wait, so that a waiting task keeps two words. */
DEVICE_INLINE unsigned quarter_start(unsigned begin, unsigned end, int quarter) {
  const unsigned middle = middle_of(begin, end);
  switch (quarter) {
    case 0: return begin;
    case 1: return middle_of(begin, middle);
    case 2: return middle;
    case 3: return middle_of(middle, end);
    default: return end;
  }
}

#pragma gtap function
__device__ void cilksort(unsigned begin, unsigned end) {
  if (end - begin <= cutoffs.sort) {
    sort_leaf(begin, end, KEY_SIDE);
    return;
  }
  for (int quarter = 0; is_leader() && quarter < 4; quarter++) {
    const unsigned from = quarter_start(begin, end, quarter);
    const unsigned to = quarter_start(begin, end, quarter + 1);
#pragma gtap task queue(sort_queue(to - from))
    cilksort(from, to);
  }
#pragma gtap taskwait queue(RECURSIVE_QUEUE)
  for (int quarter = 0; is_leader() && quarter < 4; quarter += 2) {
    const unsigned from = quarter_start(begin, end, quarter);
    const unsigned to = quarter_start(begin, end, quarter + 2);
#pragma gtap task queue(merge_queue(to - from))
    cilkmerge(merge_of(from, middle_of(from, to), to, space.scratch + from));
  }
#pragma gtap taskwait queue(RECURSIVE_QUEUE)
  if (is_leader()) {
    const unsigned from = space.scratch + begin;
    const unsigned to = space.scratch + end;
#pragma gtap task queue(merge_queue(to - from))
    cilkmerge(merge_of(from, middle_of(from, to), to, begin));
  }
}

__global__ void cilksort_kernel(unsigned length) {
#pragma gtap entry
  cilksort(0, length);
}

void workload(void) {
  DESCRIBE("Cilksort: a merge sort whose merges are parallel too; bound by memory", QUEUE_COUNT);
  SortInput input = sort_input_parameters();
  Cutoffs chosen = {DEFAULT_SORT_CUTOFF, DEFAULT_MERGE_CUTOFF};
  const unsigned both = cutoff_parameter("cutoff", NONE, "sets both of the next two");
  if (both != (unsigned)NONE) chosen.sort = chosen.merge = both;
  chosen.sort = cutoff_parameter("sort_cutoff", chosen.sort, "most keys that one task sorts");
  chosen.merge = cutoff_parameter("merge_cutoff", chosen.merge, "most keys that one task merges");
  start_workload();

  load_sort_input(&input);
  SET_ON_DEVICE(cutoffs, chosen);
  while (next_run()) {
    restore_sort_input(&input);
    TIME(gtap_launch(cilksort_kernel, input.padded_count));
    report_sort(&input);
  }
  free_sort_input(&input);
}
