/* A sparse matrix times a vector, in compressed rows and double precision. Tasks halve the work by entries,
 * so they share a long row, and taskloops divide the entries evenly. The baselines are a loop that gives each
 * row to one thread, and cuSPARSE. */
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

/* style=loop: a loop over spans of entries, and in each a loop over chunks, which a thread reads with 16-byte
 * loads. Rows may begin anywhere, so y starts at zero and each chunk adds its parts of rows atomically. */
enum { CHUNK_ENTRIES = 8, CHUNKS_PER_LANE = 4, SPAN_ENTRIES = 4096 };

/* The row that holds an entry, which is among rows `low` to `high`. */
DEVICE_INLINE unsigned row_of(unsigned entry, unsigned low, unsigned high) {
  while (low < high) {
    const unsigned middle = (low + high) / 2;
    if (row_start(middle + 1) <= entry) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/* The matrix is read once, so it streams past the caches, which keep x. */
DEVICE_INLINE void multiply_chunk(unsigned first, unsigned low_row, unsigned high_row) {
  double terms[CHUNK_ENTRIES];
  UNROLL
  for (unsigned i = 0; i < CHUNK_ENTRIES; i += 4) {
    const int4 columns = __ldcs((const int4 *)&operands.matrix.column_of[first + i]);
    const double2 *const values = (const double2 *)&operands.matrix.values[first + i];
    const double2 front = __ldcs(values), back = __ldcs(values + 1);
    terms[i] = front.x * operands.x[columns.x];
    terms[i + 1] = front.y * operands.x[columns.y];
    terms[i + 2] = back.x * operands.x[columns.z];
    terms[i + 3] = back.y * operands.x[columns.w];
  }
  unsigned row = row_of(first, low_row, high_row), row_end = row_start(row + 1);
  double sum = terms[0];
  UNROLL
  for (unsigned i = 1; i < CHUNK_ENTRIES; i++) {
    if (first + i == row_end) {
      atomicAdd(&operands.y[row], sum);
      sum = 0;
      const bool next_is_empty = row_start(row + 2) == row_end;
      row = next_is_empty ? row_of(row_end, row, high_row) : row + 1;
      row_end = row_start(row + 1);
    }
    sum += terms[i];
  }
  atomicAdd(&operands.y[row], sum);
}

#pragma gtap function
__device__ void multiply_span(unsigned first, unsigned end) {
  const unsigned last_row = operands.matrix.rows - 1;
  const unsigned low_row = row_of(first, 0, last_row), high_row = row_of(end - 1, 0, last_row);
#pragma gtap taskloop nogroup grainsize(CHUNKS_PER_LANE)
  for (unsigned entry = first; entry < end; entry += CHUNK_ENTRIES) multiply_chunk(entry, low_row, high_row);
}

#pragma gtap function
__device__ void multiply_by_loops(unsigned entries) {
  const unsigned in_chunks = entries - entries % CHUNK_ENTRIES;
#pragma gtap taskloop nogroup
  for (unsigned first = 0; first < in_chunks; first += SPAN_ENTRIES) {
#pragma gtap task
    multiply_span(first, min(first + SPAN_ENTRIES, in_chunks));
  }
#pragma gtap taskloop nogroup
  for (unsigned entry = in_chunks; entry < entries; entry++) {
    atomicAdd(&operands.y[row_of(entry, 0, operands.matrix.rows - 1)], term_of(entry));
  }
}

__global__ void taskloop_kernel(unsigned entries) {
#pragma gtap entry
  multiply_by_loops(entries);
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

static cudaError_t launch_taskloops(Operands placed) {
  const cudaError_t error = cudaMemsetAsync(placed.y, 0, sizeof(double) * placed.matrix.rows);
  return error != cudaSuccess ? error : gtap_launch(taskloop_kernel, (unsigned)placed.entries);
}

static void run_taskloops(const Product *product) {
  while (next_run()) {
    spoil_y(product);
    TIME(launch_taskloops(product->on_device));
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
  const bool by_taskloops = style_parameter();
  if (by_taskloops && (method != BY_TASKS || was_given("cutoff"))) {
    refuse_combination("style=loop has no other method and no cutoff; leave them out");
  }
  if (method == BY_CUSPARSE) open_cusparse();
  if (method != BY_TASKS && !GTAP_HAS_WORKERS) refuse_combination("the loops need the cuda or sim back end");
  start_workload();

  load_product(&product);
  if (by_taskloops) {
    run_taskloops(&product);
  } else if (method == BY_TASKS) {
    run_tasks(&product, chosen_cutoff);
  } else if (method == BY_CUSPARSE) {
    run_cusparse(&product);
  } else {
    run_loop(&product, (gtap_loop_policy)(method - BY_STATIC_LOOP));
  }
  free_product(&product);
}
