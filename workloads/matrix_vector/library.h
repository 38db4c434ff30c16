/* y = A x by cuSPARSE. */
#ifndef FORKLIFT_MATRIX_VECTOR_LIBRARY_H
#define FORKLIFT_MATRIX_VECTOR_LIBRARY_H

#include "operands.h"

#if defined(GTAP_BACKEND_CUDA) && __has_include(<cusparse.h>)

#include <cusparse.h>

#include "../harness/toolkit.h"

static inline void open_cusparse(void) { open_toolkit_library("cusparse", CUSPARSE_VER_MAJOR, "cuSPARSE"); }

/* The descriptors and the work space are made before the runs, as a solver would make them once. */
static inline void run_cusparse(const Product *product) {
  const Operands copy = product->on_device;
  const Sparse csr = copy.matrix;
  const double one = 1, zero = 0;
  cusparseHandle_t handle = NULL;
  cusparseSpMatDescr_t matrix = NULL;
  cusparseDnVecDescr_t x = NULL, y = NULL;
  size_t work_bytes = 0;
  TOOLKIT_CALL(cusparseCreate, &handle);
  TOOLKIT_CALL(cusparseCreateCsr, &matrix, csr.rows, csr.columns, copy.entries, csr.row_starts, csr.column_of,
               csr.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
  TOOLKIT_CALL(cusparseCreateDnVec, &x, csr.columns, copy.x, CUDA_R_64F);
  TOOLKIT_CALL(cusparseCreateDnVec, &y, csr.rows, copy.y, CUDA_R_64F);
  TOOLKIT_CALL(cusparseSpMV_bufferSize, handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one, matrix, x, &zero, y,
               CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, &work_bytes);
  void *work_space = device_array(NULL, work_bytes);
  decltype(&cusparseSpMV) const multiply = TOOLKIT_FUNCTION(cusparseSpMV);

  while (next_run()) {
    cusparseStatus_t status = CUSPARSE_STATUS_SUCCESS;
    spoil_y(product);
    TIME((status = multiply(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &one, matrix, x, &zero, y, CUDA_R_64F,
                            CUSPARSE_SPMV_ALG_DEFAULT, work_space),
          cudaSuccess));
    require_toolkit_success(status, "cusparseSpMV");
    report_product(product);
  }
  CUDA_CHECK(cudaFree(work_space));
  TOOLKIT_CALL(cusparseDestroyDnVec, x);
  TOOLKIT_CALL(cusparseDestroyDnVec, y);
  TOOLKIT_CALL(cusparseDestroySpMat, matrix);
  TOOLKIT_CALL(cusparseDestroy, handle);
}

#else

static inline void open_cusparse(void) {
  refuse_combination("method=cusparse needs the cuda back end and a CUDA Toolkit with cuSPARSE");
}

/* Never reached, since the refusal ends the program when the workload starts. */
static inline void run_cusparse(const Product *) { abort(); }

#endif
#endif
