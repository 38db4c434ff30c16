/* Compile-time choices, and their defaults. */
#ifndef GTAP_SETTINGS_H
#define GTAP_SETTINGS_H

#include "fast_paths.h"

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
#ifdef GTAP_BLOCK_SIZE
#define GTAP_LARGEST_BLOCK (GTAP_BLOCK_SIZE)
#else
#define GTAP_BLOCK_SIZE_IS_FREE
#define GTAP_LARGEST_BLOCK 1024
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
  GTAP_STACK_BITS = 3,
  GTAP_MAX_STACKS = 1 << GTAP_STACK_BITS,
  /* Tasks that a worker runs at once. */
  GTAP_BATCH = GTAP_BLOCK_WORKERS ? 1 : GTAP_WARP
};

#endif
