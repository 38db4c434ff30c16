/* Unbalanced Tree Search (Olivier et al., LCPC 2006), as in UTS 2.1 with SHA-1: counts the nodes of a tree
 * that is never stored. A node's state is the hash of its parent's state and its own index; the state's
 * last 31 bits, its draw, and its depth decide how many children it has. */
#include <math.h>

#include "harness/device_array.h"
#include "harness/workload.h"
#include "hashing/sha1.h"

enum { INNER_QUEUE, LEAF_QUEUE, CONTINUATION_QUEUE, QUEUE_COUNT };
enum { BINOMIAL, GEOMETRIC, HYBRID, BALANCED };
enum { LINEAR, POWER_LAW, CYCLIC, FIXED };
enum { CHILD_CAP = 100, DRAW_BITS = 31, MAX_GEOMETRIC_DEPTHS = 100000 };
#define DRAW_LIMIT 0x80000000U

/* The original's flags t, b, r, a, d, q, m and f. */
typedef struct {
  int type;
  double branching;
  int seed, shape, depth;
  double fertility;
  int litter;
  double hybrid_fraction;
} Tree;

/* The sample trees of UTS 2.1 with their published sizes, after the default tree. */
#define TREE_NAMES "custom|T1|T2|T3|T4|T5|T1L|T2L|T3L|T1XL|T1XXL|T2XXL|T3XXL|T1WL|T2WL|T3WL"
static const struct {
  Tree tree;
  Count nodes;
} samples[] = {
    {{GEOMETRIC, 4, 0, LINEAR, 6, 0.234375, 4, 0.5}, 0},
    {{GEOMETRIC, 4, 19, FIXED, 10, 0.234375, 4, 0.5}, 4130071},
    {{GEOMETRIC, 6, 502, CYCLIC, 16, 0.234375, 4, 0.5}, 4117769},
    {{BINOMIAL, 2000, 42, LINEAR, 6, 0.124875, 8, 0.5}, 4112897},
    {{HYBRID, 6, 1, LINEAR, 16, 0.234375, 4, 0.5}, 4132453},
    {{GEOMETRIC, 4, 34, LINEAR, 20, 0.234375, 4, 0.5}, 4147582},
    {{GEOMETRIC, 4, 29, FIXED, 13, 0.234375, 4, 0.5}, 102181082},
    {{GEOMETRIC, 7, 220, CYCLIC, 23, 0.234375, 4, 0.5}, 96793510},
    {{BINOMIAL, 2000, 7, LINEAR, 6, 0.200014, 5, 0.5}, 111345631},
    {{GEOMETRIC, 4, 29, FIXED, 15, 0.234375, 4, 0.5}, 1635119272},
    {{GEOMETRIC, 4, 19, FIXED, 15, 0.234375, 4, 0.5}, 4230646601},
    {{BINOMIAL, 2000, 0, LINEAR, 6, 0.499999995, 2, 0.5}, 10612052303},
    {{BINOMIAL, 2000, 316, LINEAR, 6, 0.499995, 2, 0.5}, 2793220501},
    {{GEOMETRIC, 4, 19, FIXED, 18, 0.234375, 4, 0.5}, 270751679750},
    {{BINOMIAL, 2000, 559, LINEAR, 6, 0.4999999995, 2, 0.5}, 295393891003},
    {{BINOMIAL, 2000, 559, LINEAR, 6, 0.4999995, 2, 0.5}, 157063495159},
};

/* The geometric law at one depth. */
typedef struct {
  float children_per_halving;         /* of the draw's distance from DRAW_LIMIT */
  uint32_t least_draw[CHILD_CAP + 2]; /* that gives so many children: from 0 up to DRAW_LIMIT */
} Thresholds;

/* Every type of tree as three bands of depth, in integers alone: the last bit of a logarithm varies between
 * maths libraries, and one wrong floor would add or remove a whole subtree. */
typedef struct {
  int exact_below, exact_children;
  int geometric_below;
  const Thresholds *thresholds; /* for each depth */
  uint32_t fertile_draws;       /* deeper nodes with a draw below this have a litter */
  int litter;
  int leaf_depth; /* no node this deep has children */
  int hashes_per_node;
  uint32_t zero; /* unknown to the compiler, so that it cannot drop repeated hashes */
} Rules;

static __constant__ Rules rules;

typedef struct {
  Digest state;
  int children;
} Node;

/* A logarithm gives a guess that is nearly always right, and the thresholds have the last word. */
DEVICE_INLINE int count_children(uint32_t draw, int depth) {
  if (depth < rules.exact_below) return rules.exact_children;
  if (depth >= rules.geometric_below) return draw < rules.fertile_draws ? rules.litter : 0;
  const Thresholds *thresholds = &rules.thresholds[depth];
  const float halvings = DRAW_BITS - __log2f((float)(DRAW_LIMIT - draw));
  int children = (int)fminf(fabsf(halvings) * thresholds->children_per_halving, CHILD_CAP);
  for (;;) {
    const int error =
        (draw < thresholds->least_draw[children]) - (draw >= thresholds->least_draw[children + 1]);
    if (error == 0) return children;
    children -= error;
  }
}

DEVICE_INLINE Digest root_state(uint32_t seed) {
  const uint32_t message[] = {0, 0, 0, 0, seed};
  return sha1(message, DIGEST_WORDS);
}

/* A task is as many siblings as its team has threads, counting down from `last_index`; a thread left without
 * a sibling gets a childless node. At depth 0, `parent` is the root's own state. */
DEVICE_INLINE bool has_own_node(int last_index) { return is_leader() || (int)gtap_rank() <= last_index; }

DEVICE_INLINE Node own_node(Digest parent, int last_index, int depth) {
  Node node = {parent, 0};
  if (!has_own_node(last_index)) return node;
  uint32_t message[] = {parent.word[0], parent.word[1], parent.word[2],
                        parent.word[3], parent.word[4], (uint32_t)(last_index - gtap_rank())};
  for (int hashes = rules.hashes_per_node; depth > 0;) {
    node.state = sha1(message, DIGEST_WORDS + 1);
    if (--hashes == 0) break;
    /* If any word seemed unchanged, the compiler would keep what follows from it in registers. */
    UNROLL
    for (int i = 0; i <= DIGEST_WORDS; i++) message[i] |= node.state.word[0] & rules.zero;
  }
  node.children = count_children(node.state.word[4] % DRAW_LIMIT, depth);
  return node;
}

DEVICE_INLINE int queue_for(int depth) { return depth < rules.leaf_depth ? INNER_QUEUE : LEAF_QUEUE; }

#pragma gtap function
__device__ Count count_nodes(Digest parent, int last_index, int depth) {
  const Node node = own_node(parent, last_index, depth);
  Count nodes = has_own_node(last_index);
  for (int last = node.children - 1; last >= 0; last -= (int)gtap_team_size()) {
#pragma gtap task queue(queue_for(depth + 1))
    nodes += count_nodes(node.state, last, depth + 1);
  }
#pragma gtap taskwait queue(CONTINUATION_QUEUE)
  return team_sum(nodes);
}

/* A parent counts its children, which spares the leaves an atomic addition each. */
#pragma gtap function
__device__ void tally_nodes(Digest parent, int last_index, int depth) {
  const Node node = own_node(parent, last_index, depth);
  add_to_answer((Count)node.children + (depth == 0 && is_leader()));
  for (int last = node.children - 1; last >= 0; last -= (int)gtap_team_size()) {
#pragma gtap task queue(queue_for(depth + 1))
    tally_nodes(node.state, last, depth + 1);
  }
}

__global__ void count_kernel(int seed) {
#pragma gtap entry
  answer = count_nodes(root_state(seed), 0, 0);
}

__global__ void tally_kernel(int seed) {
#pragma gtap entry
  tally_nodes(root_state(seed), 0, 0);
}

/* The definition, in floating point and on the host. The order of the operations is part of it. */

static bool is_geometric_at(const Tree *tree, int depth) {
  return tree->type == GEOMETRIC || (tree->type == HYBRID && depth < tree->hybrid_fraction * tree->depth);
}

static double geometric_mean(const Tree *tree, int depth) {
  const double scale = tree->depth;
  if (depth == 0) return tree->branching;
  switch (tree->shape) {
    case LINEAR: return tree->branching * (1 - depth / scale);
    case POWER_LAW: return tree->branching * pow(depth, -log(tree->branching) / log(scale));
    case CYCLIC: return depth > 5 * scale ? 0 : pow(tree->branching, sin(2 * M_PI * depth / scale));
    default: return depth < scale ? tree->branching : 0;
  }
}

static int geometric_children(double mean, uint32_t draw) {
  if (mean <= 0) return 0;
  const double children = floor(log(1 - (double)draw / DRAW_LIMIT) / log(1 - 1 / (1 + mean)));
  return children < CHILD_CAP ? (int)children : CHILD_CAP;
}

static int capped_litter(const Tree *tree) { return tree->litter < CHILD_CAP ? tree->litter : CHILD_CAP; }

static int defined_children(const Tree *tree, uint32_t draw, int depth) {
  if (tree->type == BALANCED) return depth < tree->depth ? (int)tree->branching : 0;
  if (tree->type == BINOMIAL && depth == 0) return (int)tree->branching;
  if (is_geometric_at(tree, depth)) return geometric_children(geometric_mean(tree, depth), draw);
  return (double)draw / DRAW_LIMIT < tree->fertility ? capped_litter(tree) : 0;
}

/* A power-law tree has no last depth, so its table ends where the expected number of nodes, which bounds the
 * chance of there being any, falls below e^-200. Returns NONE if the table would be too long. */
static int count_geometric_depths(const Tree *tree) {
  double log_expected_nodes = 0;
  for (int depth = 0; depth <= MAX_GEOMETRIC_DEPTHS; depth++) {
    const double mean = geometric_mean(tree, depth);
    if (!is_geometric_at(tree, depth) || mean <= 0 || log_expected_nodes < -200) return depth;
    log_expected_nodes += log(mean);
  }
  return NONE;
}

/* Bisects, since a larger draw never gives fewer children. Returns DRAW_LIMIT if no draw gives enough. */
static uint32_t least_draw_giving(int children, double mean) {
  uint32_t high = DRAW_LIMIT;
  uint32_t low = geometric_children(mean, high - 1) < children ? high : 0;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    if (geometric_children(mean, middle) < children) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static Thresholds *upload_thresholds(const Tree *tree, int depths) {
  if (depths <= 0) return NULL;
  const size_t bytes = sizeof(Thresholds) * depths;
  Thresholds *table = (Thresholds *)resize_host_memory(NULL, bytes);
  for (int depth = 0; depth < depths; depth++) {
    const double mean = geometric_mean(tree, depth);
    table[depth].children_per_halving = (float)(1 / log2(1 + 1 / mean));
    for (int children = 0; children <= CHILD_CAP + 1; children++) {
      table[depth].least_draw[children] = least_draw_giving(children, mean);
    }
  }
  Thresholds *on_device = (Thresholds *)device_array(table, bytes);
  free(table);
  return on_device;
}

static Rules rules_of(const Tree *tree, int hashes_per_node) {
  Rules result = {};
  result.exact_below = tree->type == BALANCED ? tree->depth : tree->type == BINOMIAL;
  result.exact_children = (int)tree->branching;
  result.geometric_below = count_geometric_depths(tree);
  result.thresholds = upload_thresholds(tree, result.geometric_below);
  result.leaf_depth = result.exact_below + result.geometric_below;
  /* A hybrid tree can die out before it turns binomial. */
  if (tree->type != BALANCED && !is_geometric_at(tree, result.geometric_below)) {
    result.fertile_draws = (uint32_t)ceil(tree->fertility * DRAW_LIMIT);
    result.litter = capped_litter(tree);
    result.leaf_depth = INT_MAX;
  }
  result.hashes_per_node = hashes_per_node > 1 ? hashes_per_node : 1;
  return result;
}

/* Depth first, with the path on the heap: binomial trees can be a million deep. */
static Count count_serially(const Tree *tree) {
  uint32_t message[DIGEST_WORDS + 1] = {0, 0, 0, 0, (uint32_t)tree->seed, 0};
  Digest state = reference_sha1(message, DIGEST_WORDS);
  Node *path = NULL; /* `children` counts those not yet visited */
  size_t capacity = 0;
  Count nodes = 0;
  for (int depth = 0; depth >= 0; nodes++) {
    if ((size_t)depth == capacity) {
      capacity = 2 * capacity + 1;
      path = (Node *)resize_host_memory(path, capacity * sizeof *path);
    }
    path[depth].state = state;
    path[depth].children = defined_children(tree, state.word[4] % DRAW_LIMIT, depth);
    while (depth >= 0 && path[depth].children == 0) depth--;
    if (depth >= 0) {
      memcpy(message, &path[depth].state, sizeof state);
      message[DIGEST_WORDS] = --path[depth++].children;
      state = reference_sha1(message, DIGEST_WORDS + 1);
    }
  }
  free(path);
  return nodes;
}

static bool same_tree(const Tree *one, const Tree *other) {
  return one->type == other->type && one->branching == other->branching && one->seed == other->seed &&
         one->shape == other->shape && one->depth == other->depth && one->fertility == other->fertility &&
         one->litter == other->litter && one->hybrid_fraction == other->hybrid_fraction;
}

static Count expected_nodes(const Tree *tree) {
  for (size_t i = 1; i < sizeof samples / sizeof *samples; i++) {
    if (same_tree(tree, &samples[i].tree)) return samples[i].nodes;
  }
  return count_serially(tree);
}

static Tree tree_parameters(void) {
  const int sample =
      choice_parameter("tree", TREE_NAMES, "a published tree, or the one that t to f describe");
  Tree tree = samples[sample].tree;
  tree.type = (int)integer_parameter("t", tree.type, 0, 3, "0 binomial; 1 geometric; 2 hybrid; 3 balanced");
  tree.branching = real_parameter("b", tree.branching, 1e-9, 1e9, "branching at the root");
  tree.seed = (int)integer_parameter("r", tree.seed, 0, INT_MAX, "seed of the root");
  tree.shape =
      (int)integer_parameter("a", tree.shape, 0, 3, "shape: 0 linear; 1 power law; 2 cyclic; 3 fixed");
  tree.depth = (int)integer_parameter("d", tree.depth, 1, 1000000000, "depth scale");
  tree.fertility = real_parameter("q", tree.fertility, 0, 1, "chance that a binomial node has children");
  tree.litter = (int)integer_parameter("m", tree.litter, 0, INT_MAX, "children of such a node");
  tree.hybrid_fraction = real_parameter("f", tree.hybrid_fraction, 0, 1e9, "hybrids turn binomial at f * d");

  if (sample > 0 && !same_tree(&tree, &samples[sample].tree)) {
    refuse_combination("a published tree fixes t, b, r, a, d, q, m and f; give either tree or those");
  } else if (is_geometric_at(&tree, 1) && tree.shape == POWER_LAW &&
             (tree.depth < 2 || tree.branching <= 1)) {
    refuse_combination("the power-law shape a=1 decays only if d is at least 2 and b is above 1");
  } else if (count_geometric_depths(&tree) == NONE) {
    refuse_combination("the geometric part of this tree could be over %d deep; lower d",
                       MAX_GEOMETRIC_DEPTHS);
  }
  return tree;
}

void workload(void) {
  DESCRIBE("Unbalanced Tree Search: load balancing on trees grown from SHA-1", QUEUE_COUNT);
  const Tree tree = tree_parameters();
  const int hashes_per_node =
      (int)integer_parameter("g", 1, 0, INT_MAX, "times each node's hash is computed");
  const bool join = join_parameter();
  start_workload();

  const Rules tree_rules = rules_of(&tree, hashes_per_node);
  SET_ON_DEVICE(rules, tree_rules);
  Count expected = 0;
  while (next_run()) {
    TIME(join ? gtap_launch(count_kernel, tree.seed) : gtap_launch(tally_kernel, tree.seed));
    const Count nodes = fetch_answer();
    /* Only now, so that an infinite tree meets the memory budget and not the serial search. */
    if (expected == 0) expected = expected_nodes(&tree);
    add_rate("nodes_per_second", (double)nodes);
    report_result(nodes, nodes == expected);
  }
  CUDA_CHECK(cudaFree((void *)tree_rules.thresholds));
}
