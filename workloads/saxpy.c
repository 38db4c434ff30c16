/* y += a x, as one taskloop. */
#include "harness/device_array.h"

#pragma gtap function
__device__ void saxpy(int n, float a, const float *x, float *y) {
#pragma gtap taskloop
  for (int i = 0; i < n; i++) y[i] += a * x[i];
}

__global__ void saxpy_kernel(int n, float a, const float *x, float *y) {
#pragma gtap entry
  saxpy(n, a, x, y);
}

/* Every value is a small whole number, so nothing is rounded. */
static float first_x(int i) { return (float)(i % 1021); }
static float first_y(int i) { return (float)(i % 509); }

void workload(void) {
  DESCRIBE("y += a x as one taskloop: bound by memory", 1);
  const int n = (int)integer_parameter("n", 20000, 1, 2000000000, "the length of the vectors");
  start_workload();

  const float a = 3;
  const size_t bytes = n * sizeof(float);
  float *const values = (float *)resize_host_memory(NULL, bytes);
  for (int i = 0; i < n; i++) values[i] = first_x(i);
  float *const x = (float *)device_array(values, bytes), *const y = (float *)device_array(NULL, bytes);
  for (int i = 0; i < n; i++) values[i] = first_y(i);
  void *const original_y = device_array(values, bytes);
  while (next_run()) {
    CUDA_CHECK(cudaMemcpy(y, original_y, bytes, cudaMemcpyDeviceToDevice));
    CUDA_CHECK(cudaDeviceSynchronize());
    TIME(gtap_launch(saxpy_kernel, n, a, x, y));
    CUDA_CHECK(cudaMemcpy(values, y, bytes, cudaMemcpyDeviceToHost));
    Count sum = 0;
    bool correct = true;
    for (int i = 0; i < n; i++) {
      sum += (Count)values[i];
      correct &= values[i] == first_y(i) + a * first_x(i);
    }
    report_result(sum, correct);
  }
  free(values);
  CUDA_CHECK(cudaFree(original_y));
  CUDA_CHECK(cudaFree(y));
  CUDA_CHECK(cudaFree(x));
}
