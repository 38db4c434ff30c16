/* A sparse matrix times a vector, in compressed rows and double precision. Tasks halve the work by entries,
 * so they share a long row. The baselines are a loop that gives each row to one thread, and cuSPARSE. */
#include "gtap_loop.h"
#include "harness/workload.h"
#include "matrix_vector/library.h"
#include "matrix_vector/operands.h"
#include "matrix_vector/stretches.h"

enum { SPLIT_QUEUE, LEAF_QUEUE, JOIN_QUEUE, QUEUE_COUNT };

/* The loops are in the order of gtap_loop_policy. */
enum { BY_TASKS, BY_STATIC_LOOP, BY_BLOCK_LOOP, BY_WARP_LOOP, BY_GRID_LOOP, BY_CUSPARSE };

#if defined(GTAP_MODE_BLOCK) || !GTAP_HAS_WORKERS
enum { DEFAULT_CUTOFF = 8192 };
#else
enum { DEFAULT_CUTOFF = 64 };
#endif

static __constant__ unsigned cutoff;

DEVICE_INLINE int queue_for(Place from, Place to) {
  return steps_between(from, to) <= cutoff ? LEAF_QUEUE : SPLIT_QUEUE;
}

/* Returns the stretch's carry, to the leader. The halves of a row meet at a join, so y needs no atomics and
 * no clearing, and its rounding does not depend on the schedule. */
#pragma gtap function
__device__ double multiply(Place from, Place to) {
  if (steps_between(from, to) <= cutoff) return multiply_stretch(from, to);
  const Place middle = halfway(from, to);
  const unsigned shared_row = middle.row;
  const bool finishes_shared_row = shared_row < to.row;
  double first_carry = 0, second_carry = 0;
  if (is_leader()) {
#pragma gtap task queue(queue_for(from, middle))
    first_carry = multiply(from, middle);
#pragma gtap task queue(queue_for(middle, to))
    second_carry = multiply(middle, to);
  }
#pragma gtap taskwait queue(JOIN_QUEUE)
  if (!finishes_shared_row) return first_carry + second_carry;
  if (is_leader()) operands.y[shared_row] += first_carry;
  return second_carry;
}

__global__ void tasks_kernel(Place start, Place end) {
#pragma gtap entry
  multiply(start, end);
}

__global__ void ANY_BLOCK_SIZE loop_kernel(gtap_loop rows) {
  GTAP_FOR(row, rows) {
    const unsigned end = row_start((unsigned)row + 1);
    double sum = 0;
    for (unsigned entry = row_start((unsigned)row); entry < end; entry++) sum += term_of(entry);
    operands.y[row] = sum;
  }
}

static void run_tasks(const Product *product, unsigned chosen_cutoff) {
  const Place start = {0, 0};
  const Place end = {(unsigned)product->on_device.matrix.rows, (unsigned)product->on_device.entries};
  SET_ON_DEVICE(cutoff, chosen_cutoff);
  while (next_run()) {
    spoil_y(product);
    TIME(gtap_launch(tasks_kernel, start, end));
    report_product(product);
  }
}

static void run_loop(const Product *product, gtap_loop_policy policy) {
  gtap_loop rows;
  CUDA_CHECK(gtap_loop_create(&rows, loop_kernel, policy, product->on_device.matrix.rows,
                              given_config.grid_size, given_config.block_size));
  while (next_run()) {
    spoil_y(product);
    TIME(gtap_loop_launch(loop_kernel, rows));
    report_product(product);
  }
  CUDA_CHECK(gtap_loop_destroy(rows));
}

void workload(void) {
  DESCRIBE("Sparse matrix times vector: tasks that share long rows, against loops and cuSPARSE", QUEUE_COUNT);
  Product product = product_parameters();
  const int method = choice_parameter("method", "tasks|static|block|warp|grid|cusparse",
                                      "fork-join, a loop over the rows with that policy, or cuSPARSE");
  const unsigned chosen_cutoff = (unsigned)integer_parameter(
      "cutoff", DEFAULT_CUTOFF, 1, INT_MAX, "most entries and rows that one task multiplies");
  if (method == BY_CUSPARSE) open_cusparse();
  if (method != BY_TASKS && !GTAP_HAS_WORKERS) refuse_combination("the loops need the cuda or sim back end");
  start_workload();

  load_product(&product);
  if (method == BY_TASKS) {
    run_tasks(&product, chosen_cutoff);
  } else if (method == BY_CUSPARSE) {
    run_cusparse(&product);
  } else {
    run_loop(&product, (gtap_loop_policy)(method - BY_STATIC_LOOP));
  }
  free_product(&product);
}
