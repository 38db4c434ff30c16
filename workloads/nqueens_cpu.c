/* N-Queens as it is written for a CPU: recursion over bit sets, and an OpenMP task for each queen in the
 * first rows. */
#include "baselines/baseline.h"
#include "queens/solutions.h"

static unsigned whole_row;

static Count count_solutions(unsigned columns, unsigned leftward, unsigned rightward) {
  if (columns == whole_row) return 1;
  Count solutions = 0;
  for (unsigned safe = whole_row & ~(columns | leftward | rightward); safe; safe &= safe - 1) {
    const unsigned square = safe & -safe;
    solutions += count_solutions(columns | square, (leftward | square) << 1, (rightward | square) >> 1);
  }
  return solutions;
}

static void tally_solutions(unsigned columns, unsigned leftward, unsigned rightward, int rows_with_tasks,
                            Count *total) {
  if (rows_with_tasks == 0 || columns == whole_row) {
    const Count solutions = count_solutions(columns, leftward, rightward);
    if (solutions == 0) return;
#pragma omp atomic
    *total += solutions;
    return;
  }
  for (unsigned safe = whole_row & ~(columns | leftward | rightward); safe; safe &= safe - 1) {
    const unsigned square = safe & -safe;
#pragma omp task
    tally_solutions(columns | square, (leftward | square) << 1, (rightward | square) >> 1,
                    rows_with_tasks - 1, total);
  }
}

static cudaError_t compute(int cutoff, Count *total) {
#pragma omp parallel
#pragma omp single
  tally_solutions(0, 0, 0, cutoff, total);
  return cudaSuccess;
}

void workload(void) {
  DESCRIBE("Baseline for nqueens on the CPU: plain C, or OpenMP written by hand", 1);
  const int n = (int)integer_parameter("n", 10, 1, MAX_N, "rows and columns of the board");
  const int cutoff = (int)integer_parameter("cutoff", 7, 0, MAX_N, "rows past it are searched serially");
  require_cpu_backend();
  start_baseline();

  whole_row = (1U << n) - 1;
  while (next_run()) {
    Count result = 0;
    TIME(compute(cutoff, &result));
    report_result(result, result == published_solutions[n]);
  }
}
