/* A launch: which blocks are resident, and which of them holds the baton. */
#define _GNU_SOURCE 1
#include <ctype.h>
#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "executor.h"

sim_launch gtap_sim_launch;
gtap_sim_counters gtap_sim_totals;
dim3 blockDim = {1, 1, 1}, gridDim = {1, 1, 1};

/* The first place belongs to the thread that launches. */
static sim_block places[MAX_RESIDENT_BLOCKS];
static uint64_t start_ordering, end_ordering, seed;

/* The next block to start is any of a window of the lowest-numbered ones that have not. */
enum { SHUFFLE_WINDOW = 8 };
static struct {
  uint64_t window[SHUFFLE_WINDOW], next, total;
  uint32_t size;
} unstarted;

UNWATCHED static void seed_generator(void) {
  const char *const text = getenv("GTAP_SIM_SEED");
  seed = 1;
  if (SIMULATING && text && *text) {
    char *end = NULL;
    errno = 0;
    seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno) {
      fprintf(stderr, "gtap: GTAP_SIM_SEED is '%s'; use a whole number from 0 to 2^64 - 1\n", text);
      exit(EXIT_FAILURE);
    }
  }
  gtap_sim_launch.random = seed * 0x9e3779b97f4a7c15u;
}

/* Gives the place the next block, if one is left. */
UNWATCHED static void admit_block(sim_block *place) {
  const uint32_t window_size = seed % 2 ? 1 : SHUFFLE_WINDOW;
  while (unstarted.size < window_size && unstarted.next < unstarted.total)
    unstarted.window[unstarted.size++] = unstarted.next++;
  place->occupied = unstarted.size > 0 && !gtap_sim_launch.failed;
  if (!place->occupied) return;
  const uint32_t chosen = random_below(unstarted.size);
  place->number = unstarted.window[chosen];
  place->wakes_at = 0;
  unstarted.window[chosen] = unstarted.window[--unstarted.size];
}

/* The baton is a bare futex, because ThreadSanitizer would take a semaphore for an ordering. */
UNWATCHED static void give_baton(sim_block *to) {
  __atomic_store_n(&to->has_baton, 1, __ATOMIC_RELEASE);
  syscall(SYS_futex, &to->has_baton, FUTEX_WAKE_PRIVATE, 1);
}

UNWATCHED static void await_baton(sim_block *place) {
  while (!__atomic_exchange_n(&place->has_baton, 0, __ATOMIC_ACQUIRE))
    syscall(SYS_futex, &place->has_baton, FUTEX_WAIT_PRIVATE, 0, NULL);
}

UNWATCHED static void pass_baton(sim_block *from, sim_block *to) {
  if (to == from) return;
  give_baton(to);
  await_baton(from);
}

/* A pass costs as much as hundreds of steps, so most quanta are long. The short ones find the races. */
UNWATCHED static uint32_t random_quantum(void) {
  return 1 + random_below(random_below(4) == 0 ? 2u << random_below(7) : 1024u << random_below(7));
}

/* Starts a quantum for a block with a thread to run, moving the clock on if all are asleep. With no
 * block left, the launching thread is next. */
UNWATCHED static sim_block *choose_place(void) {
  sim_launch *const launch = &gtap_sim_launch;
  uint64_t earliest = UINT64_MAX;
  for (int i = 0; i < MAX_RESIDENT_BLOCKS; i++)
    if (places[i].occupied && places[i].wakes_at < earliest) earliest = places[i].wakes_at;
  if (earliest == UINT64_MAX) return places;
  if (launch->steps < earliest) launch->steps = earliest;

  uint32_t runnable = 0;
  for (int i = 0; i < MAX_RESIDENT_BLOCKS; i++)
    if (places[i].occupied && places[i].wakes_at <= launch->steps) runnable |= 1u << i;
  uint32_t chosen;
  do chosen = random_below(MAX_RESIDENT_BLOCKS);
  while (!(runnable >> chosen & 1));
  launch->quantum_ends_at = launch->steps + random_quantum();
  return &places[chosen];
}

UNWATCHED void gtap_sim_offer_baton(sim_block *block) { pass_baton(block, choose_place()); }

/* Runs blocks in the place while there are any. Then it gives the baton up, and returns on getting it
 * back: the first place does when the launch is over, the others in a later launch. */
UNWATCHED static void serve(sim_block *place) {
  ANNOUNCE_ACQUIRE(&start_ordering);
  for (; place->occupied; admit_block(place)) gtap_sim_run_block(place);
  ANNOUNCE_RELEASE(&end_ordering);
  gtap_sim_offer_baton(place);
}

UNWATCHED static void *host_thread(void *place) {
  await_baton(place);
  for (;;) serve(place);
  return NULL;
}

/* Without the scheduler, the first thread of the grid runs a program's whole recursion on its stack. */
UNWATCHED static size_t stack_bytes(const sim_thread *thread) {
  return !SIMULATING && thread == places[0].threads ? (size_t)4 << 30 : THREAD_STACK_BYTES;
}

/* Stacks and host threads are made when first needed, and kept. */
UNWATCHED static bool equip(sim_block *place, uint32_t threads) {
  for (sim_thread *thread = place->threads; thread < place->threads + threads; thread++)
    if (!thread->fiber.stack && !gtap_fiber_allocate(&thread->fiber, stack_bytes(thread))) return false;
  if (place == places || place->has_host_thread) return true;
  pthread_t host;
  place->has_host_thread = pthread_create(&host, NULL, host_thread, place) == 0;
  return place->has_host_thread;
}

UNWATCHED static cudaError_t run_grid(dim3 grid, dim3 block, size_t dynamic_shared_bytes,
                                      void (*body)(const void *), const void *context) {
  const uint32_t threads = block.x * block.y * block.z;
  const uint64_t blocks = (uint64_t)grid.x * grid.y * grid.z;
  uint64_t resident = (uint64_t)MULTIPROCESSORS * gtap_cpu_blocks_per_multiprocessor(threads);
  if (resident > blocks) resident = blocks;
  for (uint64_t i = 0; i < resident; i++)
    if (!equip(&places[i], threads)) return cudaErrorLaunchOutOfResources;

  sim_launch *const launch = &gtap_sim_launch;
  launch->body = body;
  launch->context = context;
  launch->block_threads = threads;
  launch->block_warps = (threads + WARP_LANES - 1) / WARP_LANES;
  launch->dynamic_shared_bytes = (uint32_t)dynamic_shared_bytes;
  launch->failed = false;
  gridDim = grid;
  blockDim = block;
  gtap_sim_totals = (gtap_sim_counters){0};
  unstarted.next = unstarted.size = 0;
  unstarted.total = blocks;
  for (uint64_t i = 0; i < resident; i++) admit_block(&places[i]);

  ANNOUNCE_RELEASE(&start_ordering);
  gtap_sim_offer_baton(places);
  serve(places);
  ANNOUNCE_ACQUIRE(&end_ordering);
  /* As on a GPU, the launch succeeds and the calls after it report the failure. */
  if (launch->failed) gtap_cpu_set_sticky_error(cudaErrorLaunchFailure);
  return cudaSuccess;
}

UNWATCHED cudaError_t gtap_cpu_launch(dim3 grid, dim3 block, size_t dynamic_shared_bytes,
                                      void (*body)(const void *), const void *context) {
  static pthread_once_t seeded = PTHREAD_ONCE_INIT;
  static pthread_mutex_t one_launch = PTHREAD_MUTEX_INITIALIZER;
  if (current_thread()->warp) gtap_sim_fail("a kernel launches a kernel, which the CPU back ends cannot run");
  pthread_once(&seeded, seed_generator);
  pthread_mutex_lock(&one_launch);
  cudaError_t error = gtap_cpu_outcome(gtap_cpu_check_configuration(grid, block, dynamic_shared_bytes));
  if (error == cudaSuccess) error = run_grid(grid, block, dynamic_shared_bytes, body, context);
  pthread_mutex_unlock(&one_launch);
  return error == cudaSuccess ? error : gtap_cpu_outcome(error);
}

UNWATCHED uint64_t gtap_sim_steps(void) { return gtap_sim_launch.steps; }
UNWATCHED void gtap_sim_count(unsigned long long *counter, unsigned long long amount) { *counter += amount; }
UNWATCHED gtap_sim_counters gtap_sim_counts(void) { return gtap_sim_totals; }
