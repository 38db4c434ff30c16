/* A workload's graph: its parameters, and its way from a file or a generator to host memory.
 * The includer defines WEIGHTED: whether it needs the weights of edges. */
#ifndef FORKLIFT_GRAPHS_INPUT_H
#define FORKLIFT_GRAPHS_INPUT_H

#include "../harness/workload.h"
#include "../sparse/sparse.h"

enum { GRID_GRAPH, RMAT_GRAPH, BAND_GRAPH };

typedef struct {
  const char *path;
  int generator;
  Direction direction;
  int32_t side, scale, edge_factor, source;
  int64_t source_id; /* NONE unless it takes the place of `source` */
  uint64_t seed;
} GraphInput;

typedef struct {
  Sparse matrix;
  int32_t source;
  Reading reading; /* only of a file */
} LoadedGraph;

static inline void refuse_if_given(const char *name, const char *reason) {
  if (was_given(name)) refuse_combination("%s has no meaning %s", name, reason);
}

static inline GraphInput sourceless_graph_parameters(void) {
  GraphInput input = {};
  input.source_id = NONE;
  input.path = path_parameter("graph", "Matrix Market, an edge list, METIS, DIMACS or GTaP's; may be packed");
  input.direction = direction_parameter();
  input.generator =
      choice_parameter("gen", "grid|rmat|band", "without a file: a road-like grid, R-MAT, or an even band");
  input.side = (int32_t)integer_parameter("side", 40, 1, 23000, "a grid has side x side vertices");
  input.scale = (int32_t)integer_parameter("scale", 10, 1, 30, "R-MAT and a band have 2^scale vertices");
  input.edge_factor =
      (int32_t)integer_parameter("edge_factor", 16, 1, 1024, "their edges for each vertex, roughly");
  input.seed = (uint64_t)integer_parameter("seed", 1, 0, LLONG_MAX, "of the generator");
  if (!input.path && input.direction == DIRECTED) refuse_combination("a generated graph is undirected");
  if (input.path) {
    const char *const unused[] = {"gen", "side", "scale", "edge_factor", "seed"};
    for (size_t i = 0; i < sizeof unused / sizeof *unused; i++) refuse_if_given(unused[i], "with graph=FILE");
  } else if (input.generator == GRID_GRAPH) {
    refuse_if_given("scale", "without gen=rmat or gen=band");
    refuse_if_given("edge_factor", "without gen=rmat or gen=band");
  } else {
    refuse_if_given("side", input.generator == RMAT_GRAPH ? "with gen=rmat" : "with gen=band");
  }
  return input;
}

static inline GraphInput graph_parameters(void) {
  GraphInput input = sourceless_graph_parameters();
  input.source =
      (int32_t)integer_parameter("source", 0, 0, INT_MAX, "where the search starts, counted from 0");
  input.source_id = integer_parameter("source_id", NONE, 0, LLONG_MAX, "the same, as the file numbers it");
  if (input.source_id != NONE) refuse_if_given("source", "with source_id");
  if (!input.path && input.source_id != NONE)
    refuse_combination("source_id has no meaning without graph=FILE");
  return input;
}

static inline void reject_negative_weights(Sparse matrix, const char *name) {
  for (int32_t from = 0; from < matrix.rows; from++) {
    for (int32_t edge = matrix.row_starts[from]; edge < matrix.row_starts[from + 1]; edge++) {
      if (matrix.values[edge] >= 0) continue;
      reject_input("%s: the edge from vertex %d to %d, counted from 0, weighs %g; weights cannot be negative",
                   name, from, matrix.column_of[edge], matrix.values[edge]);
    }
  }
}

static inline LoadedGraph read_graph(const GraphInput *input) {
  const FileRequest request = {input->path, DUPLICATES_LIGHTEST, input->direction, !WEIGHTED};
  const SparseFile file = read_sparse_file(request);
  const int32_t source = input->source_id == NONE ? input->source : row_with_id(&file, input->source_id);
  if (source == NONE) {
    reject_input("source_id=%lld is no vertex of %s; source=0 is the one with the lowest id",
                 (long long)input->source_id, input->path);
  }
  free(file.numbering.ids);
  const LoadedGraph loaded = {file.matrix, source, file.reading};
  return loaded;
}

static inline LoadedGraph generate_graph(const GraphInput *input) {
  LoadedGraph loaded = {};
  loaded.matrix = input->generator == GRID_GRAPH ? generate_grid(input->side, input->seed)
                  : input->generator == RMAT_GRAPH
                      ? generate_rmat(input->scale, input->edge_factor, input->seed)
                      : generate_band(input->scale, input->edge_factor, input->seed);
  loaded.source = input->source;
  return loaded;
}

static inline const char *name_of_graph(const GraphInput *input) {
  return input->path ? input->path : "the generated graph";
}

static inline LoadedGraph load_square_matrix(const GraphInput *input) {
  const LoadedGraph loaded = input->path ? read_graph(input) : generate_graph(input);
  if (loaded.matrix.rows != loaded.matrix.columns) {
    reject_input("%s has %d rows and %d columns, but a graph's matrix is square", name_of_graph(input),
                 loaded.matrix.rows, loaded.matrix.columns);
  }
  return loaded;
}

static inline LoadedGraph load_graph(const GraphInput *input) {
  const LoadedGraph loaded = load_square_matrix(input);
  if (loaded.source >= loaded.matrix.rows) {
    reject_input("source=%d is no vertex of %s, which has %d, counted from 0", loaded.source,
                 name_of_graph(input), loaded.matrix.rows);
  }
  if (WEIGHTED) reject_negative_weights(loaded.matrix, name_of_graph(input));
  return loaded;
}

#endif
