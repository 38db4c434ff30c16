/* CUB's merge sort, the library's answer to cilksort, on the same keys and under the same check. */
#ifdef GTAP_BACKEND_CUDA
#include <cub/device/device_merge_sort.cuh>
#endif

#include "baselines/baseline.h"
#include "sorting/input.h"

#ifdef GTAP_BACKEND_CUDA
struct Ascending {
  __device__ bool operator()(Key first, Key second) const { return first < second; }
};

/* With no scratch space, CUB only says how much it needs. */
static cudaError_t sort_keys(const SortInput *input, void *scratch, size_t *scratch_bytes) {
  return cub::DeviceMergeSort::SortKeys(scratch, *scratch_bytes, input->space.keys, input->count,
                                        Ascending());
}
#else
static cudaError_t sort_keys(const SortInput *, void *, size_t *) { return cudaErrorNotSupported; }
#endif

void workload(void) {
  DESCRIBE("Baseline for cilksort: CUB's merge sort", 1);
  SortInput input = sort_input_parameters();
  require_cuda_backend("CUB");
  start_baseline();

  load_sort_input(&input);
  void *scratch = NULL;
  size_t scratch_bytes = 0;
  CUDA_CHECK(sort_keys(&input, NULL, &scratch_bytes));
  CUDA_CHECK(cudaMalloc(&scratch, scratch_bytes));
  while (next_run()) {
    restore_sort_input(&input);
    CUDA_CHECK(cudaMemset(scratch, 0, scratch_bytes));
    TIME(sort_keys(&input, scratch, &scratch_bytes));
    report_sort(&input);
  }
  CUDA_CHECK(cudaFree(scratch));
  free_sort_input(&input);
}
