/* A workload that gives a wrong answer in a chosen run, to test what the harness makes of it. */
#include "harness/workload.h"

#pragma gtap function
__device__ int identity(int value) { return value; }

__global__ void ANY_BLOCK_SIZE identity_kernel(int value) {
#pragma gtap entry
  answer = identity(value);
}

void workload(void) {
  DESCRIBE("Returns 7, or 8 in a chosen run", 1);
  const long long wrong_run = integer_parameter("wrong_run", NONE, 1, 100, "counted from the first warm-up");
  path_parameter("label", "ignored");
  start_workload();

  for (int run = 1; next_run(); run++) {
    TIME(gtap_launch(identity_kernel, run == wrong_run ? 8 : 7));
    const Count result = fetch_answer();
    add_metric("run", run);
    add_rate("answers_per_second", 1);
    report_result(result, result == 7);
  }
}
