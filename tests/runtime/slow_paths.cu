/* Takes the scheduler's slow paths many times, in either mode, on the simulator with GTAP_TINY_STACKS.
 *
 * Tasks hand each other plain memory, down at each spawn and up at each join, so only the scheduler orders
 * those accesses. Each launch prints its result, and what the simulator saw happen. */
#include <stdio.h>

#include "gtap.h"

/* One turn spawns WIDTH children, which is more than a stack and a deque hold together. */
enum { WIDTH = GTAP_BLOCK_WORKERS ? 60 : 1200, HEIGHT = GTAP_BLOCK_WORKERS ? 6 : 11, CHAIN = 40 };
enum { NODES = 2 << HEIGHT };

static __device__ int down[NODES + WIDTH], up[NODES + WIDTH];
static __device__ int answer;
static __device__ uint32_t used_shared_queue;

static __device__ void visit(int node) {
  if (gtap_rank() != 0) return;
  up[node] = down[node];
  if (gtap_shared_peek(0)) gtap_store(&used_shared_queue, 1);
}

/* A local whose address escapes lives in the pool. */
#pragma gtap function
__device__ void chain(int length, int *links) {
  int below = 0;
  if (length > 1 && gtap_rank() == 0) {
#pragma gtap task
    chain(length - 1, &below);
  }
#pragma gtap taskwait
  if (gtap_rank() == 0) *links = below + 1;
}

#pragma gtap function
__device__ int tree(int node) {
  int nodes = 0;
  visit(node);
  if (2 * node >= NODES) return 0;
  for (int child = 2 * node; child <= 2 * node + 1 && gtap_rank() == 0; child++) {
    down[child] = 1;
#pragma gtap task queue(child % 2)
    nodes += tree(child);
  }
#pragma gtap taskwait
  return nodes + up[2 * node] + up[2 * node + 1];
}

#pragma gtap function
__device__ int joined(void) {
  int links = 0, nodes = 0;
  for (int leaf = NODES + gtap_rank(); leaf < NODES + WIDTH; leaf += gtap_team_size()) {
    down[leaf] = 1;
#pragma gtap task
    tree(leaf);
  }
#pragma gtap taskwait
  if (gtap_rank() == 0) {
#pragma gtap task
    chain(CHAIN, &links);
#pragma gtap task
    nodes = tree(1);
  }
#pragma gtap taskwait
  for (int leaf = NODES; leaf < NODES + WIDTH; leaf++) nodes += up[leaf];
  return nodes + links;
}

#pragma gtap function
__device__ void unjoined(int node) {
  visit(node);
  if (2 * node >= NODES) return;
  const int first = node == 0 ? NODES : 2 * node, children = node == 0 ? WIDTH : 2;
  for (int i = gtap_rank(); i < children + (node == 0); i += gtap_team_size()) {
    const int child = i < children ? first + i : 1;
    down[child] = 2;
#pragma gtap task
    unjoined(child);
  }
}

static __global__ void joined_kernel(void) {
  int total = 0;
#pragma gtap entry
  total = joined();
  if (blockIdx.x == 0 && threadIdx.x == 0) answer = total;
}

/* Only the credit orders the tasks' writes before this sum. */
static __global__ void unjoined_kernel(void) {
#pragma gtap entry
  unjoined(0);
  if (blockIdx.x != 0 || threadIdx.x != 0) return;
  answer = 0;
  for (int node = 1; node < NODES + WIDTH; node++) answer += up[node] == 2;
}

static bool launch(const char *name, void (*kernel)(void)) {
  used_shared_queue = 0;
  if (gtap_launch(kernel) || gtap_synchronize()) return false;
  const gtap_sim_counters counts = gtap_sim_counts();
  printf("%s %d: %llu steals, %llu promotions, shared queue %s\n", name, answer, counts.steals,
         counts.promotions, used_shared_queue ? "used" : "unused");
  return true;
}

/* Usage: slow_paths QUEUES */
int main(int argc, char **argv) {
  if (argc != 2) return 2;
  gtap_config config = {};
  config.grid_size = 3;
  config.block_size = 64;
#ifdef GTAP_MODE_THREAD
  config.num_queues = (int)strtol(argv[1], NULL, 10);
#endif
  if (gtap_initialize(config)) return 1;
  if (!launch("joined", joined_kernel) || !launch("unjoined", unjoined_kernel)) return 1;
  return gtap_finalize() != cudaSuccess;
}
