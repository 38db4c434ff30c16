/* Seeded matrices and graphs. Every random choice is a function of the seed and of what is being chosen, so
 * the result does not depend on how the cores share the work. */
#include <math.h>
#include <stdlib.h>

#include "entries.h"

typedef enum { FOR_ORDER, FOR_ENTRIES, FOR_EDGES, FOR_WEIGHTS } Purpose;

static uint64_t stream_for(uint64_t seed, Purpose purpose) { return scramble(scramble(seed) + purpose); }

static uint64_t draw(uint64_t stream, uint64_t index) {
  return scramble(stream + (index + 1) * 0x9e3779b97f4a7c15);
}

/* Uses the low 32 bits. */
static int32_t below(uint64_t bits, int32_t bound) { return (int32_t)((bits & UINT32_MAX) * bound >> 32); }

static double weight_from(uint64_t bits) { return 1 + below(bits >> 32, HEAVIEST_GENERATED); }

static void shuffle(int32_t *items, int32_t count, uint64_t seed) {
  const uint64_t stream = stream_for(seed, FOR_ORDER);
  for (int32_t i = count - 1; i > 0; i--) {
    const int32_t other = below(draw(stream, i), i + 1), item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}

static void require_room(const char *source, int64_t rows, int64_t entries, Symmetry symmetry) {
  const char *reason = why_too_large(rows, rows, entries, symmetry);
  if (reason) reject_input("%s: %s", source, reason);
}

typedef struct {
  Sparse matrix;
  uint64_t stream;
} RandomRows;

/* A row of n entries has one in each n-th of the columns, so they rise and never repeat without a sort. */
static void fill_rows(void *context, int64_t first_row, int64_t end_row) {
  const Sparse matrix = ((const RandomRows *)context)->matrix;
  const uint64_t stream = ((const RandomRows *)context)->stream;
  for (int64_t row = first_row; row < end_row; row++) {
    const int32_t start = matrix.row_starts[row], length = matrix.row_starts[row + 1] - start;
    if (length == 0) continue;
    const int32_t width = matrix.columns / length, wider_bands = matrix.columns % length;
    for (int32_t band = 0, band_start = 0; band < length; band++) {
      const uint64_t bits = draw(stream, start + band);
      const int32_t band_width = width + (band < wider_bands);
      matrix.column_of[start + band] = band_start + below(bits, band_width);
      matrix.values[start + band] = weight_from(bits);
      band_start += band_width;
    }
  }
}

/* The k-th longest row has floor(longest k^-exponent) entries. */
static Sparse random_rows(const char *source, int32_t rows, int32_t longest, double exponent, uint64_t seed) {
  require_room(source, rows, 0, GENERAL);
  int32_t *row_starts = resize_array(NULL, rows + 1, sizeof(int32_t)), *lengths = row_starts + 1;
  int64_t entries = 0;
  for (int32_t row = 0; row < rows; row++) {
    lengths[row] = (int32_t)fmin(rows, longest * pow(row + 1, -exponent));
    entries += lengths[row];
  }
  require_room(source, rows, entries, GENERAL);
  shuffle(lengths, rows, seed);
  row_starts[0] = 0;
  for (int32_t row = 0; row < rows; row++) row_starts[row + 1] += row_starts[row];

  RandomRows job = {{rows, rows, row_starts, resize_array(NULL, entries, sizeof(int32_t)),
                     resize_array(NULL, entries, sizeof(double))},
                    stream_for(seed, FOR_ENTRIES)};
  work_in_parts(rows, fill_rows, &job);
  return job.matrix;
}

Sparse generate_uniform(int32_t rows, int32_t row_length, uint64_t seed) {
  return random_rows("the uniform matrix", rows, row_length, 0, seed);
}

Sparse generate_power_law(int32_t rows, int32_t longest, uint64_t seed) {
  return random_rows("the power-law matrix", rows, longest, POWER_LAW_EXPONENT, seed);
}

static Entries undirected_graph(const char *source, int64_t vertices, int64_t most_edges) {
  require_room(source, vertices, most_edges, SYMMETRIC);
  Entry *list = resize_array(NULL, most_edges, sizeof(Entry));
  return (Entries){source, (int32_t)vertices, (int32_t)vertices, SYMMETRIC, .list = list};
}

/* The weight depends on the two ends alone, so an edge that is drawn often is no lighter for it. */
static Entry edge_between(int32_t one, int32_t other, uint64_t weights) {
  if (one == other) return (Entry){NONE, NONE, 0};
  const uint64_t ends = one < other ? (uint64_t)one << 32 | other : (uint64_t)other << 32 | one;
  return (Entry){one, other, weight_from(draw(weights, ends))};
}

typedef struct {
  Entry *edges;
  const int32_t *number_of;
  int32_t scale;
  uint64_t seed;
} Rmat;

/* Each bit of the two ends picks a quadrant, with the chances 0.57, 0.19, 0.19 and 0.05. */
static void draw_rmat_edges(void *context, int64_t first, int64_t end) {
  enum { CHOICE_BITS = 16, CHOICES_PER_DRAW = 4, ALL = 1 << CHOICE_BITS };
  enum { TOP_RIGHT = ALL * 57 / 100, BOTTOM_LEFT = ALL * 76 / 100, BOTTOM_RIGHT = ALL * 95 / 100 };
  const Rmat rmat = *(const Rmat *)context;
  const uint64_t edges = stream_for(rmat.seed, FOR_EDGES), weights = stream_for(rmat.seed, FOR_WEIGHTS);
  for (int64_t edge = first; edge < end; edge++) {
    int32_t from = 0, to = 0;
    uint64_t bits = 0;
    for (int level = 0; level < rmat.scale; level++, bits >>= CHOICE_BITS) {
      if (level % CHOICES_PER_DRAW == 0) bits = draw(edges, edge * rmat.scale + level);
      const uint64_t choice = bits % ALL;
      const int quadrant = (choice >= TOP_RIGHT) + (choice >= BOTTOM_LEFT) + (choice >= BOTTOM_RIGHT);
      from = from << 1 | quadrant >> 1;
      to = to << 1 | (quadrant & 1);
    }
    rmat.edges[edge] = edge_between(rmat.number_of[from], rmat.number_of[to], weights);
  }
}

Sparse generate_rmat(int32_t scale, int32_t edge_factor, uint64_t seed) {
  const int64_t vertices = (int64_t)1 << scale, draws = vertices * edge_factor;
  Entries graph = undirected_graph("the R-MAT graph", vertices, draws);
  int32_t *number_of = resize_array(NULL, vertices, sizeof(int32_t));
  for (int32_t vertex = 0; vertex < vertices; vertex++) number_of[vertex] = vertex;
  shuffle(number_of + 1, graph.rows - 1, seed);
  work_in_parts(draws, draw_rmat_edges, &(Rmat){graph.list, number_of, scale, seed});
  free(number_of);
  graph.count = draws;
  return compress_entries(graph, DUPLICATES_LIGHTEST);
}

/* Every vertex but the first has a road north or west, which connects the graph. Two in five have both, for a
 * mean degree of 2.8. */
Sparse generate_grid(int32_t side, uint64_t seed) {
  enum { NORTH_ONLY = 3, WEST_ONLY = 3, BOTH = 4 };
  const int64_t vertices = (int64_t)side * side;
  Entries graph = undirected_graph("the grid", vertices, 2 * vertices);
  const uint64_t edges = stream_for(seed, FOR_EDGES), weights = stream_for(seed, FOR_WEIGHTS);
  for (int32_t vertex = 1; vertex < vertices; vertex++) {
    const bool on_top = vertex < side, on_left = vertex % side == 0;
    const int32_t choice = below(draw(edges, vertex), NORTH_ONLY + BOTH + WEST_ONLY);
    if (on_left || (!on_top && choice < NORTH_ONLY + BOTH)) {
      graph.list[graph.count++] = edge_between(vertex, vertex - side, weights);
    }
    if (on_top || (!on_left && choice >= NORTH_ONLY)) {
      graph.list[graph.count++] = edge_between(vertex, vertex - 1, weights);
    }
  }
  return compress_entries(graph, DUPLICATES_LIGHTEST);
}

Sparse generate_band(int32_t scale, int32_t edge_factor, uint64_t seed) {
  const int64_t vertices = (int64_t)1 << scale, reach = (3 * edge_factor + 1) / 2;
  Entries graph = undirected_graph("the band", vertices, vertices * reach);
  const uint64_t edges = stream_for(seed, FOR_EDGES), weights = stream_for(seed, FOR_WEIGHTS);
  for (int32_t vertex = 0; vertex < vertices; vertex++) {
    for (int32_t gap = 1; gap <= reach && gap < vertices - vertex; gap++) {
      if (below(draw(edges, vertex * reach + gap), 3) == 0) continue;
      graph.list[graph.count++] = edge_between(vertex, vertex + gap, weights);
    }
  }
  return compress_entries(graph, DUPLICATES_LIGHTEST);
}
