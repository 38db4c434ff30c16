/* Takes the fast paths that slow_paths.cu cannot, on the simulator with stacks of their real size: two
 * children that wait in registers, a counted loop of them after two that wait in slots, heap frames, and a
 * tree that never joins. Tasks hand each other plain memory, so only the scheduler orders those accesses.
 * Each launch counts the nodes below its root: 2^12 - 2, or 5 + 25 + ... + 5^5. */
#include <stdio.h>

#include "gtap.h"

enum { NODES = 1 << 12, FAN_OUT = 5, LEVELS = 5 };

static __device__ int down[NODES], up[NODES];
static __device__ int answer;

#pragma gtap function
__device__ int pair(int node) {
  up[node] = down[node];
  if (2 * node >= NODES) return 0;
  down[2 * node] = down[2 * node + 1] = 1;
  int left, right;
#pragma gtap task
  left = pair(2 * node);
#pragma gtap task
  right = pair(2 * node + 1);
#pragma gtap taskwait
  return left + right + up[2 * node] + up[2 * node + 1];
}

#pragma gtap function
__device__ int fan(int node, int level) {
  up[node] = down[node];
  if (level == LEVELS) return 0;
  int nodes = 0, first[2];
  for (int i = 1; i <= FAN_OUT; i++) down[FAN_OUT * node + i] = 1;
#pragma gtap task
  first[0] = fan(FAN_OUT * node + 1, level + 1);
#pragma gtap task
  first[1] = fan(FAN_OUT * node + 2, level + 1);
  for (int i = 3; i <= FAN_OUT; i++) {
#pragma gtap task queue(0)
    nodes += fan(FAN_OUT * node + i, level + 1);
  }
#pragma gtap taskwait
  for (int i = 1; i <= FAN_OUT; i++) nodes += up[FAN_OUT * node + i];
  return nodes + first[0] + first[1];
}

/* Each odd node is visited twice in a row, so that a task has no child, one or two. */
#pragma gtap function
__device__ int summed(int node, bool again) {
  int visits = 0;
  if (again) {
#pragma gtap task
    visits += summed(node, false);
  }
  for (int child = 2 * node; !again && child <= 2 * node + 1 && child < NODES; child++) {
#pragma gtap task
    visits += summed(child, child % 2);
  }
#pragma gtap taskwait
  return visits + 1;
}

#pragma gtap function
__device__ void unjoined(int node) {
  up[node] = down[node];
  if (2 * node >= NODES) return;
  down[2 * node] = down[2 * node + 1] = 2;
#pragma gtap task
  unjoined(2 * node);
#pragma gtap task
  unjoined(2 * node + 1);
}

static __global__ void pair_kernel(void) {
#pragma gtap entry
  answer = pair(1);
}

static __global__ void fan_kernel(void) {
#pragma gtap entry
  answer = fan(0, 0);
}

static __global__ void summed_kernel(void) {
#pragma gtap entry
  answer = summed(1, true);
}

static __global__ void unjoined_kernel(void) {
#pragma gtap entry
  unjoined(1);
  if (blockIdx.x != 0 || threadIdx.x != 0) return;
  answer = 0;
  for (int node = 1; node < NODES; node++) answer += up[node] == 2;
}

/* Under some schedules one warp finishes a launch alone. */
static unsigned long long steals;

static bool launch(void (*kernel)(void)) {
  if (gtap_launch(kernel) || gtap_synchronize()) return false;
  printf("%d\n", answer);
  steals += gtap_sim_counts().steals;
  return true;
}

int main(void) {
  gtap_config config = {};
  config.grid_size = 3;
  config.block_size = 64;
  if (gtap_initialize(config)) return 1;
  if (!launch(pair_kernel) || !launch(fan_kernel) || !launch(summed_kernel) || !launch(unjoined_kernel))
    return 1;
  puts(steals ? "with steals" : "no steal");
  return gtap_finalize() != cudaSuccess;
}
