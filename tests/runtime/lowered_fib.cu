/* Fibonacci lowered by hand against runtime/gtap/abi/contract.h, with no help from the translator. */
#include <stdio.h>

#include "gtap_thread.cuh"

enum { FIRST_CHILD, SECOND_CHILD, ROOT, ROUTES };
enum { AFTER_CHILDREN = 1 };

static __device__ void deliver(const gtap_turn *turn, uint32_t result) {
  const uint32_t route = gtap_route(turn);
  if (route == ROOT)
    *(uint32_t *)gtap_root_result(sizeof result) = result;
  else
    ((uint32_t *)gtap_parent_frame(turn, gtap_parent_is_local(turn)))[route] = result;
}

template <uint32_t, bool Resuming>
GTAP_INLINE void gtap_dispatch(gtap_turn *turn) {
  if (Resuming) return deliver(turn, ((uint32_t *)turn->frame)[0] + ((uint32_t *)turn->frame)[1]);
  const uint32_t n = turn->arguments[0], first = n - 1, second = n - 2;
  if (n < 2) return deliver(turn, n);
  gtap_spawn(turn, FIRST_CHILD, 1, false, 0, &first, 1);
  gtap_spawn(turn, SECOND_CHILD, 0, false, 0, &second, 1);
  gtap_suspends(turn, AFTER_CHILDREN, 0);
}

GTAP_CONSTANT gtap_shape fib_shape(void) {
  gtap_needs needs = {};
  needs.routes = ROUTES;
  needs.functions = needs.resume_points = needs.argument_words = 1;
  needs.fan_out = 2;
  needs.joins = true;
  needs.result_bytes = needs.frame_alignment = sizeof(uint32_t);
  needs.frame_bytes = 2 * sizeof(uint32_t);
  return gtap_shape_for(needs);
}

static inline const gtap_shape *gtap_entry_shapes(uint32_t *count) {
  static const gtap_shape shape = fib_shape();
  *count = 1;
  return &shape;
}

GTAP_CONSTANT gtap_shape gtap_entry_shape(uint32_t) { return fib_shape(); }
GTAP_INLINE gtap_summary gtap_whole_file(void) { return gtap_summary_of(fib_shape()); }
GTAP_INLINE void gtap_copy_words(void *to, const void *from, uint32_t words) {
  gtap_copy_one_of<gtap_copied_sizes(fib_shape())>(to, from, words);
}
GTAP_INLINE bool gtap_starts_on_warp(uint32_t) { return false; }
GTAP_INLINE bool gtap_resumes_on_warp(uint32_t) { return false; }

static __device__ uint32_t answer;

static __global__ void kernel(uint32_t n) {
  alignas(16) __shared__ char memory[gtap_static_bytes(fib_shape())];
  gtap_worker worker;
  gtap_turn root;
  gtap_begin(&worker, &root, fib_shape(), memory);
  if (gtap_starts_root()) gtap_spawn(&root, ROOT, 0, false, 0, &n, 1);
  gtap_work<1>(&worker);
  if (gtap_stores_result(1)) answer = *(uint32_t *)gtap_root_result(sizeof answer);
  gtap_end();
}

int main(void) {
  uint32_t result = 0;
  if (gtap_initialize() || gtap_launch(kernel, 20) || gtap_synchronize()) return 1;
  cudaMemcpyFromSymbol(&result, answer, sizeof result);
  printf("%u\n", result);
  return gtap_finalize() != cudaSuccess;
}
