/* The matrix that cholesky factors, and the check of its factor.
 *
 * With random u and v, and s the running sum of v's squares, A(i, j) = u(i) u(j) s(min(i, j)). Its factor is
 * known without factoring: L(i, j) = u(i) v(j). Every entry of that is at least 1, so any step that is left
 * out, or taken too early, shows. */
#ifndef FORKLIFT_FACTORING_MATRIX_H
#define FORKLIFT_FACTORING_MATRIX_H

#include <math.h>

#include "../harness/device_array.h"

/* Strips of rows lie one after another, each by columns. One strip of all rows is LAPACK's layout. */
typedef struct {
  double *entries;
  int size, strip_rows;
} Matrix;

typedef struct {
  double u, v, s;
} Generator;

typedef struct {
  int n; /* the result and the check concern so many rows; the matrix may have more */
  Matrix matrix;
  Generator *generators;
  double *diagonal;
} Problem;

/* Strips that lay a power of two apart would compete for the same sets of a cache. */
enum { STRIP_PADDING = 2 };

static __host__ __device__ __forceinline__ size_t place_in(Matrix matrix, int row, int column) {
  const size_t strip = (unsigned)row / (unsigned)matrix.strip_rows;
  return (strip * (matrix.size + STRIP_PADDING) + column) * matrix.strip_rows +
         (unsigned)row % (unsigned)matrix.strip_rows;
}

/* A block takes some columns. */
__global__ void fill_kernel(Problem problem) {
  for (int column = (int)blockIdx.x; column < problem.matrix.size; column += (int)gridDim.x) {
    for (int row = (int)threadIdx.x; row < problem.matrix.size; row += (int)blockDim.x) {
      const Generator *const of = problem.generators;
      problem.matrix.entries[place_in(problem.matrix, row, column)] =
          of[row].u * of[column].u * of[min(row, column)].s;
    }
  }
}

/* Counts the wrong entries. Rounding leaves errors below 10^-8 at the largest sizes. */
__global__ void check_kernel(Problem problem) {
  for (int column = (int)blockIdx.x; column < problem.n; column += (int)gridDim.x) {
    for (int row = column + (int)threadIdx.x; row < problem.n; row += (int)blockDim.x) {
      const double found = problem.matrix.entries[place_in(problem.matrix, row, column)];
      add_to_answer(!(fabs(found - problem.generators[row].u * problem.generators[column].v) < 1e-5));
      if (row == column) problem.diagonal[row] = found;
    }
  }
}

/* From 1 up to 2, by the minimal standard generator. */
static inline double next_factor(Count *state) {
  *state = *state * 48271 % 2147483647;
  return 1 + (double)*state / 2147483647;
}

static inline Problem make_problem(int n, int size, int strip_rows) {
  Generator *const generators = (Generator *)resize_host_memory(NULL, sizeof(Generator) * size);
  Count state = 1;
  for (int i = 0; i < size; i++) {
    const double u = next_factor(&state), v = next_factor(&state);
    generators[i] = Generator{u, v, (i ? generators[i - 1].s : 0) + v * v};
  }
  Problem problem = {n, {NULL, size, strip_rows}, NULL, NULL};
  problem.matrix.entries = (double *)device_array(NULL, sizeof(double) * place_in(problem.matrix, size, 0));
  problem.generators = (Generator *)device_array(generators, sizeof(Generator) * size);
  problem.diagonal = (double *)device_array(NULL, sizeof(double) * n);
  free(generators);
  return problem;
}

static inline void launch_by_columns(void (*kernel)(Problem), const Problem *problem) {
  kernel<<<problem->matrix.size / 8 + 1, 128>>>(*problem);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaDeviceSynchronize());
}

static inline void restore_matrix(const Problem *problem) { launch_by_columns(fill_kernel, problem); }

static inline void report_factor(const Problem *problem) {
  const double n = problem->n;
  double *const diagonal = (double *)resize_host_memory(NULL, sizeof(double) * problem->n);
  launch_by_columns(check_kernel, problem);
  CUDA_CHECK(cudaMemcpy(diagonal, problem->diagonal, sizeof(double) * problem->n, cudaMemcpyDeviceToHost));
  double log_determinant = 0;
  for (int i = 0; i < problem->n; i++) log_determinant += 2 * log(diagonal[i]);
  free(diagonal);
  add_rate("flops_per_second", n * n * n / 3);
  report_real_result(log_determinant, fetch_answer() == 0);
}

static inline void free_problem(const Problem *problem) {
  CUDA_CHECK(cudaFree(problem->diagonal));
  CUDA_CHECK(cudaFree(problem->generators));
  CUDA_CHECK(cudaFree(problem->matrix.entries));
}

#endif
