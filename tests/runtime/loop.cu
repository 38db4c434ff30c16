/* usage: loop POLICY ITERATIONS GRID BLOCK, with the policy as a number.
 * Prints how many iterations ran exactly once in each of two launches. */
#include <stdlib.h>

#include "gtap_loop.h"

/* Bodies of uneven length, with `continue` and an inner loop. Where the policy allows a second loop, that one
 * takes the even iterations. */
__global__ void visit(gtap_loop loop, unsigned *visits, unsigned amount) {
  const bool runs_twice = loop.policy != GTAP_LOOP_GRID;
  GTAP_FOR(index, loop) {
    if (runs_twice && index % 2 == 0) continue;
    for (unsigned turn = 0; turn < index % 5; turn++) atomicAdd(&visits[index], 0U);
    atomicAdd(&visits[index], amount);
  }
  if (!runs_twice) return;
  GTAP_FOR(index, loop) atomicAdd(&visits[index], index % 2 == 0 ? amount : 0);
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  const uint64_t iterations = strtoull(argv[2], NULL, 10);
  gtap_loop loop;
  if (gtap_loop_create(&loop, visit, (gtap_loop_policy)atoi(argv[1]), iterations, atoi(argv[3]),
                       atoi(argv[4])))
    return 3;

  /* The places past the end must stay 0. */
  enum { GUARD = 2048, FIRST = 1, SECOND = 1000 };
  const size_t bytes = (iterations + GUARD) * sizeof(unsigned);
  unsigned *visits = NULL;
  if (cudaMalloc(&visits, bytes) || cudaMemset(visits, 0, bytes)) return 1;
  if (gtap_loop_launch(visit, loop, visits, FIRST) || gtap_loop_launch(visit, loop, visits, SECOND)) return 1;
  unsigned *fetched = (unsigned *)calloc(1, bytes);
  const cudaError_t error = cudaMemcpy(fetched, visits, bytes, cudaMemcpyDeviceToHost);
  unsigned once = 0, wrong = 0;
  for (uint64_t index = 0; index < iterations + GUARD; index++) {
    once += fetched[index] == FIRST + SECOND;
    wrong += fetched[index] != (index < iterations ? FIRST + SECOND : 0);
  }
  free(fetched);
  printf("%u once, %u wrong\n", once, wrong);
  return error || cudaFree(visits) || gtap_loop_destroy(loop);
}
