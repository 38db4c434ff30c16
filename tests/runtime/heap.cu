/* Heap frames and boxes. Each level of a chain keeps an array across its wait and checks it afterwards, so
 * two blocks that overlap give a wrong count. The phases of a launch each fill most of a 2 MB budget, with
 * blocks of another size. A tree then uses more sizes than a warp caches, and boxes. */
#include <stdio.h>

#include <initializer_list>

#include "gtap.h"

enum { PHASE_BYTES = 900000, SMALL = 28, MEDIUM = 200, LARGE = 5000 };

static __device__ int answer;

static __device__ void fill(int *words, int count, int mark) {
  for (int i = 0; i < count; i += count - 1) words[i] = mark;
}
static __device__ int is_intact(int *words, int count, int mark) {
  const bool intact = words[0] == mark && words[count - 1] == mark;
  words[0] = 0;
  return intact;
}

#define CHAIN(name, count)                                                   \
  _Pragma("gtap function") __device__ int name(int levels) {                 \
    if (levels == 0) return 0;                                               \
    int words[count], below;                                                 \
    fill(words, count, levels);                                              \
    _Pragma("gtap task") below = name(levels - 1);                           \
    _Pragma("gtap taskwait") return below + is_intact(words, count, levels); \
  }
CHAIN(tiny, 2)
CHAIN(small, SMALL)
CHAIN(medium, MEDIUM)
CHAIN(large, LARGE)
CHAIN(other, 60)

#pragma gtap function
__device__ int phases(void) {
  int levels = 0;
#pragma gtap task
  levels += small(PHASE_BYTES / 4 / SMALL);
#pragma gtap taskwait
#pragma gtap task
  levels += large(PHASE_BYTES / 4 / LARGE);
#pragma gtap taskwait
#pragma gtap task
  levels += medium(PHASE_BYTES / 4 / MEDIUM);
#pragma gtap taskwait
  return levels;
}

struct Path {
  int turns[90];
};

#pragma gtap function
__device__ int tree(Path path, int depth) {
  int count = 0;
  for (int level = 0; level < depth; level++)
    if (path.turns[level] != path.turns[89 - level]) return -1000;
  for (int turn = 0; turn < 3 && depth < 5; turn++) {
    path.turns[depth] = path.turns[89 - depth] = turn;
#pragma gtap task
    count += tree(path, depth + 1);
  }
#pragma gtap task
  count += tiny(1);
#pragma gtap task
  count += small(1);
#pragma gtap task
  count += medium(1);
#pragma gtap task
  count += other(1);
#pragma gtap taskwait
  return count;
}

static __global__ void phases_kernel(void) {
#pragma gtap entry
  answer = phases();
}

static __global__ void tree_kernel(void) {
#pragma gtap entry
  answer = tree(Path{}, 0);
}

int main(void) {
  gtap_config config = {};
  config.grid_size = 2;
  config.max_task_memory_bytes = 2 << 20;
  if (gtap_initialize(config)) return 1;
  for (void (*const kernel)(void) : {phases_kernel, tree_kernel, phases_kernel}) {
    int got = 0;
    if (gtap_launch(kernel) || gtap_synchronize()) return 1;
    cudaMemcpyFromSymbol(&got, answer, sizeof got);
    printf("%d\n", got);
  }
  return gtap_finalize() != cudaSuccess;
}
