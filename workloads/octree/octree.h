/* Points in a cube, and the octree over them, built on the host. All geometry is in integers.
 *
 * The cube is 2^OCTREE_DEPTH sites wide. A site is two units wide, so that every cell's centre is whole.
 * A cell with too many points has a child for each octant that holds any, unless it is a single site: points
 * that coincide stay together, however many they are. Bits 0, 1 and 2 of an octant say that it is the upper
 * half in x, y and z. Cells are numbered level by level, and siblings follow each other by octant. */
#ifndef FORKLIFT_OCTREE_OCTREE_H
#define FORKLIFT_OCTREE_OCTREE_H

#include <math.h>
#include <stdint.h>

#include "../harness/workload.h"

enum { OCTREE_DEPTH = 20, SITES_ACROSS = 1 << OCTREE_DEPTH, OCTANTS = 8 };

/* Cell 0 is twice as wide as the cube, and has the root as its only child. */
enum { ABOVE_ROOT, ROOT };

#define DISTRIBUTIONS "uniform|plummer|sphere|lattice|repeated|equal"
typedef enum { UNIFORM, PLUMMER, SPHERE, LATTICE, REPEATED, EQUAL } Distribution;

/* Plummer's model has no edge, so it is cut off at so many scale radii. */
enum { PLUMMER_RADII = 10, REPEATED_SITES = 256 };

typedef struct {
  uint32_t x, y, z;
} Site;

typedef struct {
  int32_t x, y, z, half_side;
  uint32_t first_child;
  uint8_t children, octants; /* how many, and a bit for each */
  uint32_t first_point, points;
} Cell;

typedef struct {
  Cell *cells;
  uint32_t count, leaves;
  int depth; /* of the deepest cell; the root's is 0 */
} Octree;

/* The finaliser of SplitMix64. */
static inline __host__ __device__ uint64_t scrambled(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
  return bits ^ bits >> 31;
}

static inline uint64_t random_bits(uint64_t *state) { return scrambled(*state += 0x9e3779b97f4a7c15ULL); }

/* From 0 up to, but not including, 1. */
static inline double random_fraction(uint64_t *state) { return (double)(random_bits(state) >> 11) * 0x1p-53; }

static inline Site uniform_site(uint64_t *state) {
  const uint64_t bits = random_bits(state);
  const Site site = {(uint32_t)(bits % SITES_ACROSS), (uint32_t)((bits >> OCTREE_DEPTH) % SITES_ACROSS),
                     (uint32_t)((bits >> 2 * OCTREE_DEPTH) % SITES_ACROSS)};
  return site;
}

/* The cube reaches from -1 to 1. */
static inline uint32_t site_at(double coordinate) {
  const double site = (coordinate + 1) / 2 * SITES_ACROSS;
  return site < SITES_ACROSS ? (uint32_t)site : SITES_ACROSS - 1;
}

static inline Site site_on_sphere(double radius, uint64_t *state) {
  const double height = 2 * random_fraction(state) - 1, angle = 2 * M_PI * random_fraction(state);
  const double ring = radius * sqrt(1 - height * height);
  const Site site = {site_at(ring * cos(angle)), site_at(ring * sin(angle)), site_at(radius * height)};
  return site;
}

/* The share of the mass within r scale radii is (r^2 / (1 + r^2))^(3/2). */
static inline double plummer_radius(uint64_t *state) {
  for (;;) {
    const double root = cbrt(random_fraction(state));
    if (root * root * (1 + PLUMMER_RADII * PLUMMER_RADII) < PLUMMER_RADII * PLUMMER_RADII) {
      return root / sqrt(1 - root * root) / PLUMMER_RADII;
    }
  }
}

/* Fills, row by row, the coarsest level of the tree that has a cell for each point. */
static inline Site lattice_site(uint32_t index, uint32_t points) {
  uint32_t side = 1;
  while (side * side * side < points) side *= 2;
  const uint32_t gap = SITES_ACROSS / side;
  const Site site = {index % side * gap, index / side % side * gap, index / side / side * gap};
  return site;
}

static inline Site site_of_point(Distribution distribution, uint32_t index, uint32_t points, uint64_t seed) {
  const uint32_t draw = distribution == EQUAL ? 0 : distribution == REPEATED ? index % REPEATED_SITES : index;
  uint64_t state = scrambled(seed << 32 | draw);
  if (distribution == PLUMMER) return site_on_sphere(plummer_radius(&state), &state);
  if (distribution == SPHERE) return site_on_sphere(1, &state);
  return distribution == LATTICE ? lattice_site(index, points) : uniform_site(&state);
}

/* A cell's half side, in units, is its children's side in sites. */
static inline int octant_of(Site site, const Cell *cell) {
  const uint32_t bit = (uint32_t)cell->half_side / 2;
  return ((site.x & bit) != 0) + 2 * ((site.y & bit) != 0) + 4 * ((site.z & bit) != 0);
}

/* Sorts a cell's points by octant, and appends its children. */
static inline void divide_cell(Octree *tree, Cell *cell, Site *sites, Site *scratch) {
  Site *const own = sites + cell->first_point;
  uint32_t counts[OCTANTS] = {}, places[OCTANTS] = {};
  for (uint32_t i = 0; i < cell->points; i++) counts[octant_of(own[i], cell)]++;
  cell->first_child = tree->count;
  const int32_t half = cell->half_side / 2;
  for (int octant = 0; octant < OCTANTS; octant++) {
    if (octant > 0) places[octant] = places[octant - 1] + counts[octant - 1];
    if (counts[octant] == 0) continue;
    Cell child = {};
    child.x = cell->x + (octant & 1 ? half : -half);
    child.y = cell->y + (octant & 2 ? half : -half);
    child.z = cell->z + (octant & 4 ? half : -half);
    child.half_side = half;
    child.first_point = cell->first_point + places[octant];
    child.points = counts[octant];
    tree->cells[tree->count++] = child;
    cell->children++;
    cell->octants |= 1 << octant;
  }
  for (uint32_t i = 0; i < cell->points; i++) scratch[places[octant_of(own[i], cell)]++] = own[i];
  memcpy(own, scratch, sizeof(Site) * cell->points);
}

/* The caller frees the cells. */
static inline Octree build_octree(Distribution distribution, uint32_t points, uint32_t seed,
                                  uint32_t most_in_leaf) {
  Site *const sites = (Site *)resize_host_memory(NULL, 2 * sizeof(Site) * points);
  for (uint32_t i = 0; i < points; i++) sites[i] = site_of_point(distribution, i, points, seed);

  size_t capacity = 1024;
  Octree tree = {(Cell *)resize_host_memory(NULL, sizeof(Cell) * capacity), ROOT, 0, 0};
  const int32_t side = 2 * SITES_ACROSS;
  const Cell above_root = {side, side, side, side, 0, 0, 0, 0, points};
  tree.cells[ABOVE_ROOT] = above_root;
  for (uint32_t next = ABOVE_ROOT; next < tree.count; next++) {
    if (tree.count > INT32_MAX) reject_input("the octree has over 2^31 cells; raise leaf, or lower n");
    if ((size_t)tree.count + OCTANTS > capacity) {
      capacity *= 2;
      tree.cells = (Cell *)resize_host_memory(tree.cells, sizeof(Cell) * capacity);
    }
    Cell *const cell = &tree.cells[next];
    if (next == ABOVE_ROOT || (cell->points > most_in_leaf && cell->half_side > 1)) {
      divide_cell(&tree, cell, sites, sites + points);
    } else {
      tree.leaves++;
    }
  }
  while (SITES_ACROSS >> tree.depth > tree.cells[tree.count - 1].half_side) tree.depth++;
  free(sites);
  return tree;
}

#endif
