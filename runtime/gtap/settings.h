/* Compile-time choices, their defaults, and the policy constants that follow from them. */
#ifndef GTAP_SETTINGS_H
#define GTAP_SETTINGS_H

#if defined(GTAP_BACKEND_CUDA) || defined(GTAP_BACKEND_SIM)
#define GTAP_HAS_WORKERS 1
#elif defined(GTAP_BACKEND_OPENMP) || defined(GTAP_BACKEND_SERIAL)
#define GTAP_HAS_WORKERS 0
#else
#error "this file has GTaP directives, which the compiler alone would ignore; build it with gtapcc"
#endif

#if !defined(GTAP_MODE_THREAD) && !defined(GTAP_MODE_BLOCK)
#define GTAP_MODE_THREAD 1
#endif
#ifdef GTAP_MODE_BLOCK
#define GTAP_BLOCK_WORKERS 1
#else
#define GTAP_BLOCK_WORKERS 0
#endif
#if GTAP_BLOCK_WORKERS && !GTAP_HAS_WORKERS
#error "block mode needs threads that run together; use --backend cuda or --backend sim"
#endif

#define GTAP_SCHEDULER_LAZY 1
#define GTAP_SCHEDULER_STEAL 2
#define GTAP_SCHEDULER_CHASELEV 3
#define GTAP_SCHEDULER_GLOBAL 4
#ifndef GTAP_SCHEDULER
#define GTAP_SCHEDULER GTAP_SCHEDULER_LAZY
#endif
#if GTAP_BLOCK_WORKERS && GTAP_SCHEDULER == GTAP_SCHEDULER_CHASELEV
#error "the chaselev scheduler is for thread mode; in block mode use lazy, steal or global"
#endif

#if defined(PROFILE) || defined(GTAP_ENABLE_PROFILING)
#define GTAP_PROFILING 1
#else
#define GTAP_PROFILING 0
#endif
#ifndef MAX_PROFILE_DATA
#define MAX_PROFILE_DATA 30000
#endif

/* gtap_launch follows GTAP_GRID_SIZE only if the program chose it; zero asks for a full device. */
#ifdef GTAP_GRID_SIZE
#define GTAP_CHOSEN_GRID_SIZE (GTAP_GRID_SIZE)
#else
#define GTAP_CHOSEN_GRID_SIZE 0
#ifdef GTAP_BACKEND_CUDA
#define GTAP_GRID_SIZE 4096
#else
#define GTAP_GRID_SIZE 8
#endif
#endif
/* Any block size must launch, unless the program has chosen one that leaves room for more registers. */
#ifdef GTAP_BLOCK_SIZE
#define GTAP_ENTRY_BOUNDS __launch_bounds__((GTAP_BLOCK_SIZE) > 512 ? 1024 : 512)
#else
#define GTAP_ENTRY_BOUNDS __launch_bounds__(1024)
#if GTAP_BLOCK_WORKERS
#define GTAP_BLOCK_SIZE 128
#else
#define GTAP_BLOCK_SIZE 32
#endif
#endif
#ifndef GTAP_NUM_QUEUES
#define GTAP_NUM_QUEUES 1
#endif

#ifdef GTAP_FIRST_IN_FIRST_OUT
#define GTAP_OLDEST_FIRST 1
#else
#define GTAP_OLDEST_FIRST 0
#endif

enum {
  GTAP_WARP = 32,
  /* EPAQ queues beyond this many share stacks. */
  GTAP_MAX_STACKS = 8,
  /* An eager scheduler publishes every task; the lazy one keeps what nobody asks for. */
  GTAP_EAGER = GTAP_SCHEDULER != GTAP_SCHEDULER_LAZY,
  GTAP_HAS_DEQUES = GTAP_SCHEDULER != GTAP_SCHEDULER_GLOBAL,
  /* Tasks that a worker runs at once. */
  GTAP_BATCH = GTAP_BLOCK_WORKERS ? 1 : GTAP_WARP,
  /* Tasks that travel under one queue entry. */
  GTAP_PARCEL_TASKS = GTAP_EAGER ? 1 : GTAP_BATCH,
  GTAP_BATCH_PARCELS = GTAP_BATCH / GTAP_PARCEL_TASKS
};

#endif
