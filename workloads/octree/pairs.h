/* The pairs of cells in a dual-tree traversal, and the test of an open pair's children. */
#ifndef FORKLIFT_OCTREE_PAIRS_H
#define FORKLIFT_OCTREE_PAIRS_H

#include "../harness/workload.h"
#include "octree.h"

/* Theta is in thousandths, so a difference of coordinates times theta fits in 31 bits, and tests are exact.
 */
enum { THETA_UNIT = 1000 };
/* The places of a list that a warp takes at once. */
enum { CHUNK_PAIRS = 2048 };
enum { WORKLIST_BLOCK_SIZE = 256, MOST_LEVELS = 2 * OCTREE_DEPTH + 1 };
enum { FAR, NEAR, LISTS };

static_assert(CHUNK_PAIRS >= WARP_LANES * OCTANTS, "a chunk must hold all that a warp appends at once");

typedef struct alignas(8) {
  uint32_t target, source;
} Pair;

/* A cell in one load, with all that the tests of its children need. Under x lies the set of octants that have
 * a child, and under y those whose child is a leaf. The half side is the lowest bit of z. */
typedef struct alignas(16) {
  uint32_t x_and_octants, y_and_leaves, z, first_child;
} PackedCell;

/* The unused end of a warp's latest chunk. Each has a cache line to itself. */
typedef struct alignas(128) {
  uint32_t first, length;
} Gap;

/* The pairs fill the first *taken places, in any order, except for the gaps. */
typedef struct {
  Pair *pairs;
  uint32_t *taken;
  Gap *gaps;
  uint32_t capacity, gap_count;
} List;

typedef struct {
  PackedCell *cells;
  int32_t theta;
} Input;

static __constant__ Input input;
static __constant__ List lists[LISTS];

/* The sets have a bit for each octant of the cell that was divided. */
typedef struct {
  uint32_t kept_cell, first_child;
  bool divides_target;
  uint32_t present, far, near, open;
} Children;

DEVICE_INLINE uint64_t square(int32_t value) { return (uint64_t)((int64_t)value * value); }

DEVICE_INLINE int32_t half_side_of(PackedCell cell) { return (int32_t)(cell.z & -cell.z); }

DEVICE_INLINE uint32_t octants_in(uint32_t word) { return word % (1 << OCTANTS); }

DEVICE_INLINE int32_t coordinate_in(uint32_t word) { return (int32_t)(word >> OCTANTS); }

DEVICE_INLINE bool is_leaf(PackedCell cell) { return octants_in(cell.x_and_octants) == 0; }

DEVICE_INLINE Children test_children(Pair pair) {
  const PackedCell target = input.cells[pair.target], source = input.cells[pair.source];
  const int32_t target_size = is_leaf(target) ? 0 : half_side_of(target),
                source_size = is_leaf(source) ? 0 : half_side_of(source);
  const bool divides_target = target_size >= source_size;
  const PackedCell divided = divides_target ? target : source, kept = divides_target ? source : target;

  /* A child's centre is a step from its parent's along each axis, so six squares give all eight distances. */
  const int32_t step = half_side_of(divided) >> 1;
  const int32_t x = coordinate_in(divided.x_and_octants) - coordinate_in(kept.x_and_octants),
                y = coordinate_in(divided.y_and_leaves) - coordinate_in(kept.y_and_leaves),
                z = (int32_t)divided.z - (int32_t)kept.z;
  const uint64_t along_x[] = {square((x - step) * input.theta), square((x + step) * input.theta)};
  const uint64_t along_y[] = {square((y - step) * input.theta), square((y + step) * input.theta)};
  const uint64_t along_z[] = {square((z - step) * input.theta), square((z + step) * input.theta)};
  const uint64_t radii_squared = 3 * square((step + half_side_of(kept)) * THETA_UNIT);
  uint32_t far = 0;
  UNROLL
  for (int octant = 0; octant < OCTANTS; octant++) {
    if (along_x[octant % 2] + along_y[octant / 2 % 2] + along_z[octant / 4] > radii_squared)
      far |= 1U << octant;
  }

  Children children;
  children.kept_cell = divides_target ? pair.source : pair.target;
  children.first_child = divided.first_child;
  children.divides_target = divides_target;
  children.present = octants_in(divided.x_and_octants);
  children.far = children.present & far;
  children.near = is_leaf(kept) ? octants_in(divided.y_and_leaves) & ~far : 0;
  children.open = children.present & ~(far | children.near);
  return children;
}

DEVICE_INLINE Pair pair_with(Children children, uint32_t child) {
  const Pair pair = {children.divides_target ? child : children.kept_cell,
                     children.divides_target ? children.kept_cell : child};
  return pair;
}

DEVICE_INLINE Pair child_pair(Children children, uint32_t octant_bit) {
  return pair_with(children, children.first_child + __popc(children.present & (octant_bit - 1)));
}

#endif
