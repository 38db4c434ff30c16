/* The fast multipole method's dual-tree traversal: lists the far and the near pairs of an octree's cells.
 *
 * A pair is a target and a source, and the first is the root with itself. It is *far* if the radii of the
 * spheres round its cells add up to less than theta times the distance between their centres. Otherwise it is
 * *near* if both are leaves, and else *open*: the larger cell that is no leaf, or of equals the target, gives
 * way to each of its children. So every ordered pair of points lies in exactly one listed pair.
 *
 * In both methods a thread takes an open pair, tests all its children, lists the far and the near ones, and
 * passes on only the open ones: as tasks, or in the worklist of the next launch. */
#include "grid_steps/geometry.h"
#include "grid_steps/sharing.h"
#include "harness/device_array.h"
#include "octree/octree.h"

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

/* ---- Testing the children of an open pair ---- */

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

/* ---- Listing pairs. `lanes` are those of a warp that make a call together; on the CPU a thread is alone
 * ---- */

#if GTAP_HAS_WORKERS
DEVICE_INLINE uint32_t own_lane(void) { return threadIdx.x % WARP_LANES; }
DEVICE_INLINE uint32_t lanes_here(void) { return __activemask(); }
DEVICE_INLINE uint32_t vote(uint32_t lanes, bool yes) { return __ballot_sync(lanes, yes); }
DEVICE_INLINE uint32_t from_lane(uint32_t lanes, uint32_t lane, uint32_t value) {
  return __shfl_sync(lanes, value, lane);
}
#else
DEVICE_INLINE uint32_t own_lane(void) { return 0; }
DEVICE_INLINE uint32_t lanes_here(void) { return 1; }
DEVICE_INLINE uint32_t vote(uint32_t, bool yes) { return yes; }
DEVICE_INLINE uint32_t from_lane(uint32_t, uint32_t, uint32_t value) { return value; }
#endif

typedef struct {
  uint32_t lanes_with[OCTANTS], pairs;
} Votes;

DEVICE_INLINE Votes vote_on_octants(uint32_t lanes, uint32_t octants) {
  Votes votes;
  votes.pairs = 0;
  UNROLL
  for (int octant = 0; octant < OCTANTS; octant++) {
    votes.lanes_with[octant] = vote(lanes, octants & 1U << octant);
    votes.pairs += __popc(votes.lanes_with[octant]);
  }
  return votes;
}

/* Consecutive places from `first`, except that those from `end` on lie `jump` further. */
typedef struct {
  uint32_t first, end, jump;
} Places;

DEVICE_INLINE Places places_from(uint32_t first) {
  const Places places = {first, 0, 0};
  return places;
}

/* Given an `if`, nvcc moves the address's arithmetic behind a branch for each store. */
DEVICE_INLINE void store_if(uint32_t condition, Pair *place, Pair pair) {
#ifdef __CUDA_ARCH__
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.global.v2.u32 [%1], {%2, %3}; }"
               :
               : "r"(condition), "l"(__cvta_generic_to_global(place)), "r"(pair.target), "r"(pair.source));
#else
  if (condition) *place = pair;
#endif
}

/* Goes octant by octant, so that the lanes of each store write side by side. */
DEVICE_INLINE void store_pairs(Pair *pairs, Places places, Children children, uint32_t octants, Votes votes) {
  const uint32_t lanes_below = (1U << own_lane()) - 1;
  uint32_t child = children.first_child;
  UNROLL
  for (int octant = 0; octant < OCTANTS; octant++) {
    uint32_t place = places.first + __popc(votes.lanes_with[octant] & lanes_below);
    if (place >= places.end) place += places.jump;
    store_if(octants & 1U << octant, pairs + place, pair_with(children, child));
    places.first += __popc(votes.lanes_with[octant]);
    child += children.present >> octant & 1;
  }
}

/* Only a wrong traversal can exceed the capacity. It then overwrites pairs, and fails the check. */
DEVICE_INLINE uint32_t take_places(List list, uint32_t count) {
  return min(atomicAdd(list.taken, count), list.capacity - count);
}

/* A gap belongs to lane 0 of its warp, so it needs no atomic even if the warp has diverged. Any other thread
 * takes just the places that it needs. */
DEVICE_INLINE Places find_places(List list, uint32_t warp, uint32_t count) {
  if (own_lane() != 0 || warp >= list.gap_count) return places_from(take_places(list, count));
  Gap *const gap = &list.gaps[warp];
  uint32_t length = gap->length;
  Places places = {gap->first, gap->first + length, 0};
  if (count > length) {
    places.jump = take_places(list, CHUNK_PAIRS) - places.end;
    length += CHUNK_PAIRS;
  }
  gap->first = places.first + count + places.jump;
  gap->length = length - count;
  return places;
}

DEVICE_INLINE void append(List list, uint32_t warp, uint32_t lanes, Children children, uint32_t octants) {
  if (!vote(lanes, octants != 0)) return;
  const Votes votes = vote_on_octants(lanes, octants);
  const uint32_t finder = __ffs(lanes) - 1;
  Places places = {0, 0, 0};
  if (own_lane() == finder) places = find_places(list, warp, votes.pairs);
  places.first = from_lane(lanes, finder, places.first);
  places.jump = from_lane(lanes, finder, places.jump);
  /* Most appends fit in the gap, and their stores need no test for its end. */
  if (places.jump == 0) return store_pairs(list.pairs, places_from(places.first), children, octants, votes);
  places.end = from_lane(lanes, finder, places.end);
  store_pairs(list.pairs, places, children, octants, votes);
}

DEVICE_INLINE void list_children(uint32_t warp, uint32_t lanes, Children children) {
  append(lists[FAR], warp, lanes, children, children.far);
  append(lists[NEAR], warp, lanes, children, children.near);
}

/* Its only child is the root with itself, which so needs no test of its own. */
DEVICE_INLINE Pair first_pair(void) {
  const Pair pair = {ABOVE_ROOT, ROOT};
  return pair;
}

/* ---- method=tasks ---- */

#pragma gtap function
__device__ void open_pair(Pair pair) {
  if (!is_leader()) return;
  const Children children = test_children(pair);
  list_children(gtap_worker_index(), lanes_here(), children);
  for (uint32_t open = children.open; open; open &= open - 1) {
#pragma gtap task
    open_pair(child_pair(children, open & -open));
  }
}

__global__ void traverse_kernel(void) {
#pragma gtap entry
  open_pair(first_pair());
}

/* ---- method=worklist ---- */

/* Level i reads pairs[i % 2], and appends to the other. Level 0 has only the first pair. */
typedef struct {
  Pair *pairs[2];
  uint32_t *sizes; /* of the level after each */
  int levels;
  Geometry geometry;
} Worklist;

/* The whole block calls this. It makes one atomic addition, and leaves no gap for the next level to skip. */
DEVICE_INLINE void queue_open_children(Pair *next, uint32_t *next_size, Children children) {
  __shared__ uint32_t of_warp[WARP_LANES];
  if (!__syncthreads_or(children.open != 0)) return;
  const uint32_t warp = threadIdx.x / WARP_LANES;
  const Votes votes = vote_on_octants(ALL_LANES, children.open);
  if (own_lane() == 0) of_warp[warp] = votes.pairs;
  __syncthreads();
  if (warp == 0) {
    const uint32_t pairs = own_lane() < blockDim.x / WARP_LANES ? of_warp[own_lane()] : 0;
    of_warp[own_lane()] = reserve_together(next_size, pairs);
  }
  __syncthreads();
  store_pairs(next, places_from(of_warp[warp]), children, children.open, votes);
}

/* Each thread loads its next pair before it works on this one. */
__global__ void ANY_BLOCK_SIZE level_kernel(const Pair *pairs, const uint32_t *size, Pair *next,
                                            uint32_t *next_size) {
  const size_t count = size ? *size : 1, stride = (size_t)gridDim.x * blockDim.x;
  size_t place = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  const uint32_t warp = (uint32_t)(place / WARP_LANES);
  Pair pair = size && place < count ? pairs[place] : first_pair();
  for (; place - threadIdx.x < count; place += stride) {
    const Pair following = place + stride < count ? pairs[place + stride] : pair;
    Children children = test_children(pair);
    if (place >= count) children.far = children.near = children.open = 0;
    list_children(warp, ALL_LANES, children);
    queue_open_children(next, next_size, children);
    pair = following;
  }
}

/* The tree's depth gives the number of levels, and sizes stay on the device, so the host never waits. */
static cudaError_t launch_levels(const Worklist *worklist) {
  for (int level = 0; level < worklist->levels; level++) {
    level_kernel<<<worklist->geometry.grid, worklist->geometry.block>>>(
        worklist->pairs[level % 2], level ? &worklist->sizes[level - 1] : NULL,
        worklist->pairs[(level + 1) % 2], &worklist->sizes[level]);
  }
  return cudaGetLastError();
}

/* ---- The check ---- */

/* Sums over a list's pairs, so their order does not matter. */
typedef struct {
  Count pairs, hash, point_pairs;
} Digest;

static inline __host__ __device__ Count hash_of(uint32_t target, uint32_t source) {
  return scrambled((uint64_t)target << 32 | source);
}

typedef struct {
  const Cell *cells;
  uint64_t theta_squared;
  Count most_pairs;    /* the traversal gives up beyond them */
  Digest lists[LISTS]; /* without point_pairs, whose sum is known */
  Count open_at[MOST_LEVELS];
} Reference;

static void open_serially(Reference *reference, uint32_t target, uint32_t source, int level);

static inline __attribute__((always_inline)) void visit_serially(Reference *reference, uint32_t target,
                                                                 const Cell *a, uint32_t source,
                                                                 const Cell *b, int level) {
  const int64_t x = a->x - b->x, y = a->y - b->y, z = a->z - b->z;
  const uint64_t half_sides = (uint64_t)(a->half_side + b->half_side) * THETA_UNIT;
  const bool is_far =
      3 * half_sides * half_sides < reference->theta_squared * (uint64_t)(x * x + y * y + z * z);
  if ((a->children || b->children) && !is_far) return open_serially(reference, target, source, level + 1);
  Digest *const digest = &reference->lists[is_far ? FAR : NEAR];
  digest->pairs++;
  digest->hash += hash_of(target, source);
}

static void open_serially(Reference *reference, uint32_t target, uint32_t source, int level) {
  if (reference->lists[FAR].pairs + reference->lists[NEAR].pairs > reference->most_pairs) return;
  reference->open_at[level]++;
  const Cell *const all = reference->cells, a = all[target], b = all[source];
  if (a.children && (!b.children || a.half_side >= b.half_side)) {
    for (uint32_t child = a.first_child; child < a.first_child + a.children; child++) {
      visit_serially(reference, child, &all[child], source, &b, level);
    }
  } else {
    for (uint32_t child = b.first_child; child < b.first_child + b.children; child++) {
      visit_serially(reference, target, &a, child, &all[child], level);
    }
  }
}

/* Of every so many places from `first`. An empty place names no cell. */
static inline __host__ __device__ Digest digest_places(List list, const uint32_t *points_in, uint32_t cells,
                                                       size_t first, size_t stride) {
  Digest digest = {0, 0, 0};
  const size_t taken = min(*list.taken, list.capacity);
  for (size_t place = first; place < taken; place += stride) {
    const Pair pair = list.pairs[place];
    if (pair.target >= cells || pair.source >= cells) continue;
    digest.pairs++;
    digest.hash += hash_of(pair.target, pair.source);
    digest.point_pairs += (Count)points_in[pair.target] * points_in[pair.source];
  }
  return digest;
}

/* Lists are too long to fetch after every run, so the device reads them back. */
__global__ void ANY_BLOCK_SIZE digest_kernel(List list, const uint32_t *points_in, uint32_t cells,
                                             Digest *total) {
  const Digest own = digest_places(list, points_in, cells, (size_t)blockIdx.x * blockDim.x + threadIdx.x,
                                   (size_t)gridDim.x * blockDim.x);
  atomicAdd(&total->pairs, own.pairs);
  atomicAdd(&total->hash, own.hash);
  atomicAdd(&total->point_pairs, own.point_pairs);
}

/* ---- The host ---- */

typedef struct {
  Octree tree;
  Reference reference;
  bool by_tasks;
  /* These point to device memory. */
  Input input;
  uint32_t *points_in;
  List lists[LISTS];
  Worklist worklist;
  Digest *digest;
} Traversal;

static void place_cells(Traversal *traversal) {
  const Octree tree = traversal->tree;
  PackedCell *const packed = (PackedCell *)resize_host_memory(NULL, sizeof(PackedCell) * tree.count);
  uint32_t *const points_in = (uint32_t *)resize_host_memory(NULL, sizeof(uint32_t) * tree.count);
  for (uint32_t i = 0; i < tree.count; i++) {
    const Cell cell = tree.cells[i];
    uint32_t leaf_octants = 0, child = cell.first_child;
    for (uint32_t rest = cell.octants; rest; rest &= rest - 1) {
      if (tree.cells[child++].children == 0) leaf_octants |= rest & -rest;
    }
    packed[i] = {(uint32_t)cell.x << OCTANTS | cell.octants, (uint32_t)cell.y << OCTANTS | leaf_octants,
                 (uint32_t)cell.z, cell.first_child};
    points_in[i] = cell.points;
  }
  traversal->input.cells = (PackedCell *)device_array(packed, sizeof(PackedCell) * tree.count);
  traversal->points_in = (uint32_t *)device_array(points_in, sizeof(uint32_t) * tree.count);
  SET_ON_DEVICE(input, traversal->input);
  free(packed);
  free(points_in);
}

static uint32_t resident_warps(void) {
  int device = 0, multiprocessors = 0, threads = 0;
  CUDA_CHECK(cudaGetDevice(&device));
  CUDA_CHECK(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device));
  CUDA_CHECK(cudaDeviceGetAttribute(&threads, cudaDevAttrMaxThreadsPerMultiProcessor, device));
  return (uint32_t)(multiprocessors * threads / WARP_LANES);
}

/* Runs the serial traversal, whose counts give every list just the room that it needs. */
static void place_lists(Traversal *traversal, long long most_megabytes) {
  size_t bytes = 0, total_bytes = 0;
  CUDA_CHECK(cudaMemGetInfo(&bytes, &total_bytes));
  if (most_megabytes != NONE) bytes = min(bytes, (size_t)most_megabytes * 1000000);
  Reference *const reference = &traversal->reference;
  reference->most_pairs = min(bytes / sizeof(Pair), (size_t)LISTS * UINT32_MAX);
  const Cell *const root = &traversal->tree.cells[ROOT];
  visit_serially(reference, ROOT, root, ROOT, root, 0);

  const uint32_t warps = resident_warps();
  Count lengths[LISTS], widest[2] = {0, 0};
  for (int list = 0; list < LISTS; list++) {
    lengths[list] = reference->lists[list].pairs + (Count)warps * CHUNK_PAIRS;
  }
  for (int level = 0; level < MOST_LEVELS && !traversal->by_tasks; level++) {
    widest[level % 2] = max(widest[level % 2], reference->open_at[level]);
  }
  const char *const remedy = "raise theta or leaf, or lower n";
  if (lengths[FAR] + lengths[NEAR] + widest[0] + widest[1] > bytes / sizeof(Pair)) {
    reject_input("the lists of pairs do not fit in %zu MB of device memory; %s", bytes / 1000000, remedy);
  }
  if (max(max(lengths[FAR], lengths[NEAR]), max(widest[0], widest[1])) > UINT32_MAX) {
    reject_input("a list of pairs needs 2^32 places or more; %s", remedy);
  }

  for (int list = 0; list < LISTS; list++) {
    traversal->lists[list] = {(Pair *)device_array(NULL, sizeof(Pair) * lengths[list]),
                              (uint32_t *)device_array(NULL, sizeof(uint32_t)),
                              (Gap *)device_array(NULL, sizeof(Gap) * warps), (uint32_t)lengths[list], warps};
  }
  SET_ON_DEVICE(lists, traversal->lists);
  Worklist *const worklist = &traversal->worklist;
  for (int i = 0; i < 2; i++) worklist->pairs[i] = (Pair *)device_array(NULL, sizeof(Pair) * widest[i]);
  worklist->sizes = (uint32_t *)device_array(NULL, sizeof(uint32_t) * MOST_LEVELS);
  traversal->digest = (Digest *)device_array(NULL, sizeof(Digest));
}

/* The pairs are erased for the check alone, so that an earlier run's cannot pass it. */
static void clear_lists(const Traversal *traversal) {
  for (int i = 0; i < LISTS; i++) {
    const List list = traversal->lists[i];
    CUDA_CHECK(cudaMemset(list.pairs, 0xff, sizeof(Pair) * list.capacity));
    CUDA_CHECK(cudaMemset(list.taken, 0, sizeof(uint32_t)));
    CUDA_CHECK(cudaMemset(list.gaps, 0, sizeof(Gap) * list.gap_count));
  }
  CUDA_CHECK(cudaMemset(traversal->worklist.sizes, 0, sizeof(uint32_t) * MOST_LEVELS));
  CUDA_CHECK(cudaDeviceSynchronize());
}

static Digest digest_of(const Traversal *traversal, List list) {
  /* The CPU baselines have the lists in their own memory. */
  if (!GTAP_HAS_WORKERS) return digest_places(list, traversal->points_in, traversal->tree.count, 0, 1);
  Digest digest;
  const Geometry geometry = fit_geometry((const void *)digest_kernel, 0, 1);
  CUDA_CHECK(cudaMemset(traversal->digest, 0, sizeof digest));
  digest_kernel<<<geometry.resident, geometry.block>>>(list, traversal->points_in, traversal->tree.count,
                                                       traversal->digest);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(&digest, traversal->digest, sizeof digest, cudaMemcpyDeviceToHost));
  return digest;
}

/* The number of pairs as a reader of the list would find it. */
static Count length_of(List list) {
  uint32_t length = 0;
  CUDA_CHECK(cudaMemcpy(&length, list.taken, sizeof length, cudaMemcpyDeviceToHost));
  char *const gaps = (char *)resize_host_memory(NULL, sizeof(Gap) * list.gap_count);
  CUDA_CHECK(cudaMemcpy(gaps, list.gaps, sizeof(Gap) * list.gap_count, cudaMemcpyDeviceToHost));
  for (uint32_t i = 0; i < list.gap_count; i++) {
    Gap gap;
    memcpy(&gap, gaps + sizeof gap * i, sizeof gap);
    length -= gap.length;
  }
  free(gaps);
  return length;
}

static void report_lists(const Traversal *traversal) {
  Digest found[LISTS];
  bool correct = true;
  for (int list = 0; list < LISTS; list++) {
    found[list] = digest_of(traversal, traversal->lists[list]);
    const Digest expected = traversal->reference.lists[list];
    correct = correct && found[list].pairs == expected.pairs && found[list].hash == expected.hash &&
              length_of(traversal->lists[list]) == expected.pairs;
  }
  const Count points = traversal->tree.cells[ROOT].points, pairs = found[FAR].pairs + found[NEAR].pairs;
  const Count point_pairs = found[FAR].point_pairs + found[NEAR].point_pairs;
  add_metric("far_pairs", (double)found[FAR].pairs);
  add_metric("near_pairs", (double)found[NEAR].pairs);
  add_metric("point_pairs", (double)point_pairs);
  add_metric("cells", traversal->tree.count - ROOT);
  add_metric("leaves", traversal->tree.leaves);
  add_metric("depth", traversal->tree.depth);
  add_rate("pairs_per_second", (double)pairs);
  report_result(pairs, correct && point_pairs == points * points);
}

static void free_traversal(const Traversal *traversal) {
  for (int list = 0; list < LISTS; list++) {
    CUDA_CHECK(cudaFree(traversal->lists[list].pairs));
    CUDA_CHECK(cudaFree(traversal->lists[list].taken));
    CUDA_CHECK(cudaFree(traversal->lists[list].gaps));
  }
  for (int i = 0; i < 2; i++) CUDA_CHECK(cudaFree(traversal->worklist.pairs[i]));
  CUDA_CHECK(cudaFree(traversal->worklist.sizes));
  CUDA_CHECK(cudaFree(traversal->digest));
  CUDA_CHECK(cudaFree(traversal->points_in));
  CUDA_CHECK(cudaFree(traversal->input.cells));
  free(traversal->tree.cells);
}

void workload(void) {
  DESCRIBE("The fast multipole method's dual-tree traversal, by tasks or by a worklist for each level", 1);
  const uint32_t n = (uint32_t)integer_parameter("n", 10000, 1, 1000000000, "points");
  const int32_t thousandths = (int32_t)lround(
      THETA_UNIT * real_parameter("theta", 0.5, 0, 1, "the opening angle, rounded to thousandths"));
  const uint32_t leaf = (uint32_t)integer_parameter("leaf", 128, 1, 1000000000, "most points in a leaf");
  const Distribution distribution = (Distribution)choice_parameter("dist", DISTRIBUTIONS, "of the points");
  const uint32_t seed = (uint32_t)integer_parameter("seed", 1, 0, UINT32_MAX, "picks the points");
  const long long megabytes =
      integer_parameter("memory", NONE, 1, 1000000000, "most MB for the lists; none is all that is free");
  Traversal traversal = {};
  traversal.by_tasks = choice_parameter("method", "tasks|worklist", "what holds the open pairs") == 0;
  if (!traversal.by_tasks) require_resident_blocks("method=worklist");
  start_runs(traversal.by_tasks);

  traversal.tree = build_octree(distribution, n, seed, leaf);
  traversal.reference.cells = traversal.tree.cells;
  traversal.reference.theta_squared = (uint64_t)thousandths * thousandths;
  traversal.input.theta = thousandths;
  place_cells(&traversal);
  place_lists(&traversal, megabytes);
  if (!traversal.by_tasks) {
    if (!given_config.block_size) given_config.block_size = WORKLIST_BLOCK_SIZE;
    traversal.worklist.geometry = fit_geometry((const void *)level_kernel, 0, 1);
    traversal.worklist.levels = 2 * traversal.tree.depth + 1;
  }
  while (next_run()) {
    clear_lists(&traversal);
    TIME(traversal.by_tasks ? gtap_launch(traverse_kernel) : launch_levels(&traversal.worklist));
    report_lists(&traversal);
  }
  free_traversal(&traversal);
}
