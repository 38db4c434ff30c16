/* A sort that only overwrites the first key, to test the check of a sort's output. */
#include "harness/workload.h"
#include "sorting/input.h"

#pragma gtap function
__device__ void overwrite_first(Key key) {
  if (key != NONE) space.keys[0] = key;
}

__global__ void ANY_BLOCK_SIZE overwrite_kernel(Key key) {
#pragma gtap entry
  overwrite_first(key);
}

void workload(void) {
  DESCRIBE("Leaves the keys in their order", 1);
  SortInput input = sort_input_parameters();
  const Key first_key = (Key)integer_parameter("first_key", NONE, 0, 9, "replaces the first key");
  start_workload();

  load_sort_input(&input);
  while (next_run()) {
    restore_sort_input(&input);
    TIME(gtap_launch(overwrite_kernel, first_key));
    report_sort(&input);
  }
  free_sort_input(&input);
}
