/* Range tasks, siblings, reducers, tail sums and teams, in either mode, on the simulator with
 * GTAP_TINY_STACKS.
 *
 * Iterations and tasks hand each other plain memory, so only the scheduler orders those accesses. Each launch
 * prints its results, and what the simulator saw happen. */
#include <stdio.h>

#include "gtap.h"

/* A range of COUNT is divided twice. A list of LINKS takes several siblings. */
enum { COUNT = 2200, LINKS = 300, HEIGHT = GTAP_BLOCK_WORKERS ? 7 : 11, NODES = 2 << HEIGHT, TEAMS = 31 };
/* The children of each link: enough that a warp has some to spare. */
enum { FAN = GTAP_BLOCK_WORKERS ? 1 : 4 };

struct item {
  const item *next;
  int index;
};
/* Too wide for a compare-and-swap. */
struct moments {
  long long first, second;
};

static item list[LINKS];
static __device__ int down[COUNT + NODES], up[COUNT + NODES];
static __device__ long long results[4];

static __device__ moments added(moments a, moments b) { return {a.first + b.first, a.second + b.second}; }

#pragma gtap reducer(+)
static __device__ long long tally;
#pragma gtap reducer(added, {0, 0})
static __device__ moments spread;

#pragma gtap function
__device__ int hand_up(int index) {
  if (gtap_rank() == 0) up[index] = down[index];
  return index;
}

#pragma gtap function
__device__ void counted(void) {
  int highest = -1;
  long long sum = 0;
  moments both = {0, 0};
#pragma gtap taskloop
  for (int i = 0; i < COUNT; i++) down[i] = i;
#pragma gtap taskloop reduction(max : highest) reduction(added, {0, 0} : both) grainsize(1) queue(1)
  for (const int *place = down + COUNT; place != down; place--) {
    const int value = place[-1];
    highest = max(highest, value);
    both = added(both, {value, value * value});
    down[value] = 1;
  }
#pragma gtap taskloop reduction(+ : sum)
  for (int i = 0; i < COUNT; i += 20) {
#pragma gtap task queue(i / 20 % 2)
    sum += hand_up(i);
  }
  if (gtap_rank() != 0) return;
  results[0] = highest, results[1] = both.first, results[2] = both.second, results[3] = sum;
  for (int i = 0; i < COUNT; i++) results[3] += up[i];
}

#pragma gtap function
__device__ void stepped(void) {
  int sum = 0, highest = -1;
#pragma gtap taskloop reduction(max : highest)
  for (const item *at = list; at; at = at->next) highest = max(highest, down[at->index] = at->index + 1);
#pragma gtap taskloop reduction(+ : sum) queue(1)
  for (const item *at = list; at; at = at->next) {
    down[at->index] *= 2;
    for (int child = 0; child < FAN; child++) {
#pragma gtap task
      sum += hand_up(at->index + child * LINKS);
    }
  }
  if (gtap_rank() != 0) return;
  results[0] = highest, results[1] = sum;
  for (int i = 0; i < LINKS; i++) results[2] += up[i];
}

#pragma gtap function
__device__ void tick(int index) {
  if (gtap_rank() != 0) return;
  up[index] = down[index];
  tally += index;
  spread = added(spread, {1, index});
}

#pragma gtap function
__device__ void unjoined(void) {
#pragma gtap taskloop nogroup queue(1)
  for (const item *at = list; at; at = at->next) {
    down[at->index] = 3;
#pragma gtap task
    tick(at->index);
  }
#pragma gtap taskloop nogroup grainsize(1)
  for (int i = LINKS; i < COUNT; i++) {
    up[i] = 3;
    tally += i;
  }
}

#pragma gtap function
__device__ int nodes_from(int node) {
  int nodes = 0;
  if (gtap_rank() == 0) up[node] = down[node];
  for (int child = 2 * node; child <= 2 * node + 1 && child < NODES && gtap_rank() == 0; child++) {
    down[child] = 4;
#pragma gtap task queue(child % 2)
    nodes += nodes_from(child);
  }
#pragma gtap taskwait
  return nodes + 1;
}

#pragma gtap function
__device__ void tail_sums(void) {
  int nodes = 0;
  if (gtap_rank() == 0) {
#pragma gtap task
    nodes = nodes_from(1);
  }
#pragma gtap taskwait
  if (gtap_rank() != 0) return;
  results[0] = nodes;
  for (int node = 2; node < NODES; node++) results[1] += up[node];
}

#ifdef GTAP_MODE_THREAD
#pragma gtap function
__device__ int lone_thread(int team);

/* Each lane has a child, and the first two a team below them. Returns the number of teams, and of lanes that
 * found what their child had written. */
#pragma gtap function team(warp)
__device__ int teams_from(int team) {
  const int index = team * 32 + gtap_rank();
  int below = 0, found = 0;
  down[index] = index;
#pragma gtap task queue(index % 2)
  hand_up(index);
  if (gtap_rank() < 2 && 2 * team <= TEAMS) {
#pragma gtap task
    below = lone_thread(2 * team + gtap_rank());
  }
#pragma gtap taskwait queue(team % 2)
#pragma gtap taskloop reduction(+ : found)
  for (int i = team * 32; i < team * 32 + 32; i++) found += up[i] == i;
  return 1 + found + below + __shfl_sync(0xffffffff, below, 1);
}

__device__ int lone_thread(int team) { return teams_from(team); }

static __global__ void teams_kernel(void) {
#pragma gtap entry
  results[0] = teams_from(1);
}
#endif

#define DEFINE_KERNEL(root) \
  static __global__ void root##_kernel(void) { _Pragma("gtap entry") root(); }
DEFINE_KERNEL(counted)
DEFINE_KERNEL(stepped)
DEFINE_KERNEL(tail_sums)

/* Only the credit orders the iterations' writes before this sum. */
static __global__ void unjoined_kernel(void) {
#pragma gtap entry
  unjoined();
  if (blockIdx.x != 0 || threadIdx.x != 0) return;
  for (int i = 0; i < COUNT; i++) results[0] += up[i];
}

static bool launch(const char *name, void (*kernel)(void)) {
  memset(results, 0, sizeof results);
  memset(up, 0, sizeof up);
  if (gtap_launch(kernel) || gtap_synchronize()) return false;
  if (kernel == unjoined_kernel) results[1] = tally, results[2] = spread.first, results[3] = spread.second;
  const gtap_sim_counters counts = gtap_sim_counts();
  printf("%s %lld %lld %lld %lld: %llu steals, %llu promotions\n", name, results[0], results[1], results[2],
         results[3], counts.steals, counts.promotions);
  return true;
}

/* Usage: loop_paths QUEUES */
int main(int argc, char **argv) {
  if (argc != 2) return 2;
  for (int i = 0; i < LINKS; i++) list[i] = {i + 1 < LINKS ? &list[i + 1] : NULL, i};
  gtap_config config = {};
  config.grid_size = 3;
  config.block_size = 64;
#ifdef GTAP_MODE_THREAD
  config.num_queues = (int)strtol(argv[1], NULL, 10);
#endif
  if (gtap_initialize(config)) return 1;
  if (!launch("counted", counted_kernel) || !launch("stepped", stepped_kernel)) return 1;
  if (!launch("unjoined", unjoined_kernel) || !launch("tail sums", tail_sums_kernel)) return 1;
#ifdef GTAP_MODE_THREAD
  if (!launch("teams", teams_kernel)) return 1;
#endif
  return gtap_finalize() != cudaSuccess;
}
