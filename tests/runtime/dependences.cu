// usage: dependences TASKS CELLS
// Random siblings that each read two cells and change a third, against the same steps in order on the host.
// Every thread of the root has cells and siblings of its own. In thread mode the root, and a third of the
// children, are teams.
#include <stdio.h>
#include <stdlib.h>
#include <vector>

#include "gtap.h"

#ifdef GTAP_MODE_BLOCK
#define TEAM_FUNCTION _Pragma("gtap function")
#else
#define TEAM_FUNCTION _Pragma("gtap function team(warp)")
#endif

enum { SPAWNERS = 3, SPAWNER_STRIDE = 13 };

struct Step {
  unsigned to, left, right;
};

static __host__ __device__ unsigned scrambled(unsigned bits) {
  bits = (bits ^ bits >> 15) * 2246822519u;
  return bits ^ bits >> 13;
}

static __host__ __device__ Step step_of(unsigned spawner, unsigned number, unsigned cells) {
  const unsigned seed = 3 * (number * SPAWNERS + spawner) + 1, first = spawner * cells;
  return {first + scrambled(seed) % cells, first + scrambled(seed + 1) % cells,
          first + scrambled(seed + 2) % cells};
}

static __host__ __device__ void take(unsigned *cells, Step step) {
  cells[step.to] = scrambled(cells[step.to] + 3 * cells[step.left] + 5 * cells[step.right] + 1);
}

#pragma gtap function
__device__ void by_one(unsigned *cells, Step step) {
  if (gtap_rank() == 0) take(cells, step);
}

#pragma gtap function
__device__ void by_grandchild(unsigned *cells, Step step) {
  if (gtap_rank() != 0) return;
#pragma gtap task
  by_one(cells, step);
}

TEAM_FUNCTION
__device__ unsigned by_last_of_team(unsigned *cells, Step step) {
  if (gtap_rank() == gtap_team_size() - 1) take(cells, step);
  return gtap_rank() + 1;
}

TEAM_FUNCTION
__device__ void spawn_all(unsigned *cells, unsigned *sums, unsigned tasks, unsigned count) {
  const unsigned spawner = gtap_rank() / SPAWNER_STRIDE;
  unsigned sum = 0;
  for (unsigned number = 0; number < tasks && gtap_rank() % SPAWNER_STRIDE == 0 && spawner < SPAWNERS;
       number++) {
    const Step step = step_of(spawner, number, count);
    if (number % 3 == 0) {
#pragma gtap task depend(in : cells[step.left], cells[step.right]) depend(inout : cells[step.to])
      by_one(cells, step);
    } else if (number % 3 == 1) {
#pragma gtap task depend(out : cells[step.to]) depend(in : cells[step.left], cells[step.right]) queue(1)
      by_grandchild(cells, step);
    } else {
#pragma gtap task depend(in : cells[step.left]) depend(inout : cells[step.to]) depend(in : cells[step.right])
      sum += by_last_of_team(cells, step);
    }
  }
#pragma gtap taskwait
  if (sum) sums[spawner] = sum;
}

__global__ void root(unsigned *cells, unsigned *sums, unsigned tasks, unsigned count) {
#pragma gtap entry
  spawn_all(cells, sums, tasks, count);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const unsigned tasks = strtoul(argv[1], NULL, 10), count = strtoul(argv[2], NULL, 10),
                 sums_at = SPAWNERS * count;
  std::vector<unsigned> expected(sums_at + SPAWNERS), found(expected);
  for (unsigned spawner = 0; spawner < SPAWNERS; spawner++) {
    for (unsigned number = 0; number < tasks; number++)
      take(expected.data(), step_of(spawner, number, count));
    /* A team gives each thread the result of the same rank. */
    expected[sums_at + spawner] = tasks / 3 * (spawner * SPAWNER_STRIDE + 1);
  }
  gtap_config config = {};
#ifdef GTAP_MODE_THREAD
  config.num_queues = 2;
#endif
  unsigned *cells = NULL;
  const size_t bytes = found.size() * sizeof(unsigned);
  if (gtap_initialize(config) || cudaMalloc(&cells, bytes) || cudaMemset(cells, 0, bytes)) return 1;
  if (gtap_launch(root, cells, cells + sums_at, tasks, count) || gtap_synchronize()) return 1;
  if (cudaMemcpy(found.data(), cells, bytes, cudaMemcpyDeviceToHost) || cudaFree(cells)) return 1;
  puts(found == expected ? "in order" : "wrong");
  return gtap_finalize() != cudaSuccess;
}
