/* N-Queens as one hand-written kernel with no tasks: the limit for nqueens. The host lists the ways to fill
 * the first rows, untimed, and each thread searches on from one of these prefixes after another. */
#include "baselines/baseline.h"
#include "harness/device_array.h"
#include "queens/board.h"

enum { BLOCK_THREADS = 128, PLACEMENTS_PER_CLAIM = 8, MAX_PREFIXES = 1 << 26 };

/* The columns beyond the board's edge start as taken, so a full board has every column. */
#define ALL_COLUMNS 0xffffffffU

DEVICE_INLINE __host__ Choice choice_on(Board board) {
  const Choice choice = {board, ~(board.columns | board.leftward | board.rightward)};
  return choice;
}

/* Blocks share the prefixes out in turn, and a block's threads claim its share as they run dry; one counter
 * for the whole grid would be contended. A thread's stack of forks is a column of `stacks`, whose
 * bottom has nothing untried: a thread that pops it has run dry. */
__global__ void __launch_bounds__(BLOCK_THREADS) search_kernel(const Choice *prefixes, unsigned count) {
  extern __shared__ Choice stacks[];
  __shared__ unsigned next_prefix;
  if (threadIdx.x == 0) next_prefix = blockIdx.x;
  __syncthreads();

  Choice now = {};
  Choice *const bottom = stacks + threadIdx.x;
  Choice *top = bottom;
  *bottom = now;
  Count solutions = 0;
  for (bool prefixes_remain = true; __any_sync(ALL_LANES, prefixes_remain);) {
    if (!now.untried && prefixes_remain) {
      const unsigned claimed = atomicAdd(&next_prefix, gridDim.x);
      prefixes_remain = claimed < count;
      if (prefixes_remain) now = prefixes[claimed];
      top = bottom + BLOCK_THREADS;
    }
    unsigned found = 0;
    UNROLL
    for (int placement = 0; placement < PLACEMENTS_PER_CLAIM; placement++) {
      if (!now.untried) break;
      const Choice next = choice_on(with_queen(now.board, first_square(now.untried)));
      now.untried &= now.untried - 1;
      found += next.board.columns == ALL_COLUMNS;
      if (next.untried && now.untried) {
        *top = now;
        top += BLOCK_THREADS;
      }
      if (next.untried) now = next;
      if (!now.untried) {
        top -= BLOCK_THREADS;
        now = *top;
      }
    }
    solutions += found;
  }
  if (solutions) atomicAdd(&answer, solutions);
}

typedef struct {
  Choice *choices;
  unsigned count, capacity;
} Prefixes;

/* Lists the boards with `rows` more queens on which a further one fits. */
static void list_prefixes(Prefixes *prefixes, Board board, int rows) {
  const Choice choice = choice_on(board);
  if (rows > 0) {
    for (Squares squares = choice.untried; squares; squares &= squares - 1) {
      list_prefixes(prefixes, with_queen(board, first_square(squares)), rows - 1);
    }
  } else if (choice.untried) {
    if (prefixes->count == MAX_PREFIXES) reject_input("more than %d prefixes; lower prefix", MAX_PREFIXES);
    if (prefixes->count == prefixes->capacity) {
      prefixes->capacity = prefixes->capacity ? 2 * prefixes->capacity : 1;
      prefixes->choices =
          (Choice *)resize_host_memory(prefixes->choices, sizeof(Choice) * prefixes->capacity);
    }
    prefixes->choices[prefixes->count++] = choice;
  }
}

/* Returns the prefixes of `rows` rows, in device memory. */
static Prefixes prefixes_on_device(int n, int rows) {
  const Board empty = {ALL_COLUMNS << n, 0, 0};
  Prefixes listed = {};
  list_prefixes(&listed, empty, rows);
  Prefixes copy = listed;
  copy.choices = (Choice *)device_array(listed.choices, sizeof(Choice) * listed.count);
  free(listed.choices);
  return copy;
}

static int resident_blocks(int stack_bytes) {
  int device = 0, multiprocessors = 0, blocks_each = 0;
  CUDA_CHECK(cudaGetDevice(&device));
  CUDA_CHECK(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device));
  CUDA_CHECK(cudaFuncSetAttribute(search_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, stack_bytes));
  CUDA_CHECK(
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks_each, search_kernel, BLOCK_THREADS, stack_bytes));
  return multiprocessors * blocks_each;
}

void workload(void) {
  DESCRIBE("Baseline for nqueens: a hand-written kernel that starts from prefixes made untimed on the host",
           1);
  const int n = (int)integer_parameter("n", 10, 1, MAX_N, "rows and columns of the board");
  const int prefix = (int)integer_parameter("prefix", 7, 0, MAX_N, "rows that the host fills, at most n - 1");
  start_baseline();

  const int host_rows = prefix < n ? prefix : n - 1;
  const Prefixes prefixes = prefixes_on_device(n, host_rows);
  /* A fork for each row but the last, which has one free column, and the stack's bottom. */
  const int stack_bytes = (n - host_rows) * BLOCK_THREADS * (int)sizeof(Choice);
  const int blocks = resident_blocks(stack_bytes);
  while (next_run()) {
    TIME((search_kernel<<<blocks, BLOCK_THREADS, stack_bytes>>>(prefixes.choices, prefixes.count),
          cudaGetLastError()));
    const Count result = fetch_answer();
    add_metric("prefixes", prefixes.count);
    report_result(result, result == published_solutions[n]);
  }
  CUDA_CHECK(cudaFree(prefixes.choices));
}
