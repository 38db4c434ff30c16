/* Skynet: adds the numbers of the leaves of a tree with ten children a node. Every node is a task. */
#include "harness/workload.h"

#pragma gtap function
__device__ Count sum_leaves(unsigned first, unsigned leaves) {
  if (leaves == 1) return first;
  const unsigned each = leaves / 10;
  Count sum = 0;
#pragma gtap taskloop reduction(+ : sum)
  for (unsigned child = 0; child < 10; child++) {
#pragma gtap task
    sum += sum_leaves(first + child * each, each);
  }
  return sum;
}

#pragma gtap reducer(+)
static __device__ Count leaf_sum;

#pragma gtap function
__device__ void tally_leaves(unsigned first, unsigned leaves) {
  if (leaves == 1) {
    if (is_leader()) leaf_sum += first;
    return;
  }
  const unsigned each = leaves / 10;
#pragma gtap taskloop nogroup
  for (unsigned child = 0; child < 10; child++) {
#pragma gtap task
    tally_leaves(first + child * each, each);
  }
}

__global__ void sum_kernel(unsigned leaves) {
#pragma gtap entry
  answer = sum_leaves(0, leaves);
}

__global__ void tally_kernel(unsigned leaves) {
#pragma gtap entry
  tally_leaves(0, leaves);
}

void workload(void) {
  DESCRIBE("Skynet: a tree with ten children a node, as loops with a reduction or a reducer", 1);
  const unsigned leaves = (unsigned)integer_parameter("leaves", 10000, 1, 1000000000, "a power of ten");
  unsigned rest = leaves;
  while (rest % 10 == 0) rest /= 10;
  if (rest != 1) reject_input("leaves is %u; give a power of ten", leaves);
  const bool join = join_parameter();
  start_workload();

  while (next_run()) {
    Count sum = 0;
    SET_ON_DEVICE(leaf_sum, sum);
    TIME(join ? gtap_launch(sum_kernel, leaves) : gtap_launch(tally_kernel, leaves));
    GET_FROM_DEVICE(sum, leaf_sum);
    sum += fetch_answer();
    report_result(sum, sum == (Count)leaves * (leaves - 1) / 2);
  }
}
