/* A tree's checksum without tasks: level by level, with a thread for each node. It runs where the workload
 * does, so it takes about as long as one run. */
#ifndef FORKLIFT_TREES_CHECK_H
#define FORKLIFT_TREES_CHECK_H

#include "definition.h"

/* A level is taken a slice at a time, which bounds the memory however wide the tree is. */
enum { SLICE_NODES = 1 << 20, CHECK_BLOCK_SIZE = 128 };

typedef struct {
  const Node *nodes;
  unsigned count, depth;
  Node *children;
} Slice;

typedef struct {
  Count checksum, nodes;
} Totals;

static __device__ Count slice_checksum;
static __device__ unsigned slice_children;

/* Lists the children of a slice's node, and returns what the node itself adds. */
WIDE_VECTORS DEVICE_INLINE Count expand_node(Slice slice, unsigned position) {
  const Node node = slice.nodes[position];
  for (unsigned index = 0; slice.depth < tree.depth && index < tree.arity; index++) {
    const Node child = child_of(node, index);
    if (child_exists(child, slice.depth)) slice.children[atomicAdd(&slice_children, 1U)] = child;
  }
  Count sum = 1;
  for (unsigned load = 0, loads = loads_of(node); load < loads; load++) sum += load_term(node, load);
  for (unsigned step = 0, steps = steps_of(node); step < steps; step++) sum += step_term(node, step);
  return sum;
}

#ifdef GTAP_BACKEND_OPENMP

/* This back end would run a plain kernel on one core. */
static inline void check_slice(Slice slice) {
#pragma omp parallel for reduction(+ : slice_checksum)
  for (unsigned position = 0; position < slice.count; position++) {
    slice_checksum += expand_node(slice, position);
  }
}

#else

static __global__ void check_kernel(Slice slice) {
  const unsigned position = blockIdx.x * blockDim.x + threadIdx.x;
  if (position < slice.count) atomicAdd(&slice_checksum, expand_node(slice, position));
}

static inline void check_slice(Slice slice) {
  void *arguments[] = {&slice};
  const unsigned blocks = (slice.count + CHECK_BLOCK_SIZE - 1) / CHECK_BLOCK_SIZE;
  CUDA_CHECK(cudaLaunchKernel(check_kernel, blocks, CHECK_BLOCK_SIZE, arguments));
}

#endif

/* Adds the subtrees of `count` nodes of one depth, which are in device memory. */
static inline void add_subtrees(Totals *totals, const Node *nodes, unsigned count, unsigned depth,
                                unsigned arity) {
  if (count == 0) return;
  const unsigned widest = count < SLICE_NODES ? count : (unsigned)SLICE_NODES;
  Node *children = NULL;
  CUDA_CHECK(cudaMalloc((void **)&children, sizeof(Node) * arity * widest));
  for (unsigned first = 0; first < count; first += widest) {
    const Slice slice = {nodes + first, count - first < widest ? count - first : widest, depth, children};
    unsigned child_count = 0;
    SET_ON_DEVICE(slice_children, child_count);
    SET_ON_DEVICE(slice_checksum, totals->checksum);
    check_slice(slice);
    CUDA_CHECK(cudaMemcpyFromSymbol(&child_count, slice_children, sizeof child_count));
    CUDA_CHECK(cudaMemcpyFromSymbol(&totals->checksum, slice_checksum, sizeof totals->checksum));
    totals->nodes += slice.count;
    add_subtrees(totals, children, child_count, depth + 1, arity);
  }
  CUDA_CHECK(cudaFree(children));
}

static inline Totals expected_totals(unsigned arity) {
  Totals totals = {0, 0};
  Node *root = NULL;
  CUDA_CHECK(cudaMalloc((void **)&root, sizeof *root));
  CUDA_CHECK(cudaMemset(root, ROOT, sizeof *root));
  add_subtrees(&totals, root, 1, 0, arity);
  CUDA_CHECK(cudaFree(root));
  return totals;
}

#endif
