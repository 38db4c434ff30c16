/* The fast multipole method's dual-tree traversal: lists the far and the near pairs of an octree's cells.
 *
 * A pair is a target and a source, and the first is the root with itself. It is *far* if the radii of the
 * spheres round its cells add up to less than theta times the distance between their centres. Otherwise it is
 * *near* if both are leaves, and else *open*: the larger cell that is no leaf, or of equals the target, gives
 * way to each of its children. So every ordered pair of points lies in exactly one listed pair.
 *
 * In both methods a thread takes an open pair, tests all its children, lists the far and the near ones, and
 * passes on only the open ones: as tasks, or in the worklist of the next launch. */
#include "harness/device_array.h"
#include "octree/check.h"
#include "octree/listing.h"
#include "octree/worklist.h"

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
