/* Sparse matrices in host memory, read from a file or generated from a seed. A graph is a square matrix whose
 * entry (i, j) is an edge from i to j, with the value as its weight.
 * Bad input, and a matrix too large for memory, end the program through reject_input(). */
#ifndef FORKLIFT_SPARSE_H
#define FORKLIFT_SPARSE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Compressed sparse rows: row i holds the entries from row_starts[i] up to row_starts[i + 1], so there are
 * row_starts[rows] in all. Within a row the columns rise and none repeats. No pointer is NULL. */
typedef struct {
  int32_t rows, columns;
  int32_t *row_starts, *column_of;
  double *values;
} Sparse;

/* What becomes of several entries at one position. */
typedef enum { DUPLICATES_SUMMED, DUPLICATES_LIGHTEST } Duplicates;

/* DIRECTED takes each edge only the way that it is listed, and UNDIRECTED both ways. */
typedef enum { AS_FILE_SAYS, DIRECTED, UNDIRECTED } Direction;

typedef struct {
  const char *path;
  Duplicates duplicates;
  Direction direction;
  bool ignores_values; /* so a table need not make clear which of its columns holds them */
} FileRequest;

/* The ids that a file gives to the rows: ids[row], which rise, or else first_id + row. */
typedef struct {
  int64_t *ids, first_id;
} Numbering;

/* How a file was read. */
typedef struct {
  const char *format;
  char member[256]; /* its name in an archive, or empty */
  bool undirected, weighted;
  int32_t vertices, edges; /* NONE unless the matrix is square. An undirected edge counts once */
} Reading;

typedef struct {
  Sparse matrix;
  Numbering numbering; /* the caller frees its ids */
  Reading reading;
} SparseFile;

/* Reads a file or pipe, packed or not, in any format of docs/sparse.md. Values are finite but may be zero or
 * negative; a format without any gives 1. */
SparseFile read_sparse_file(FileRequest request);
/* The matrix alone, with the direction that the file gives it. */
Sparse read_sparse(const char *path, Duplicates duplicates);
/* NONE if no row has that id. */
int32_t row_with_id(const SparseFile *file, int64_t id);

/* Declares the parameter `direction`. */
Direction direction_parameter(void);
/* The reading must last until the run ends. */
void add_reading_metrics(const Reading *reading);

/* The generators give square matrices whose values are whole numbers from 1 to HEAVIEST_GENERATED.
 * The same arguments give the same matrix on every machine. */
enum { HEAVIEST_GENERATED = 255 };
#define POWER_LAW_EXPONENT 0.618

/* Every row has `row_length` entries, or `rows` if that is fewer, in random columns. */
Sparse generate_uniform(int32_t rows, int32_t row_length, uint64_t seed);
/* The k-th longest row has floor(longest k^-0.618) entries, at most `rows`, and the rows are shuffled. */
Sparse generate_power_law(int32_t rows, int32_t longest, uint64_t seed);
/* An undirected R-MAT graph with 2^scale vertices, from edge_factor * 2^scale draws with Graph500's
 * probabilities. Loops and repeats are dropped. Vertex 0 is the hub; the other numbers are shuffled. */
Sparse generate_rmat(int32_t scale, int32_t edge_factor, uint64_t seed);
/* A connected, undirected, road-like graph: side * side vertices, numbered row by row from a corner, with
 * some of a grid's edges missing. */
Sparse generate_grid(int32_t side, uint64_t seed);
/* An undirected graph that is equally dense everywhere, and rich in cliques. Each of 2^scale vertices is
 * joined to each of the next ceil(1.5 edge_factor) with a chance of 2 in 3. */
Sparse generate_band(int32_t scale, int32_t edge_factor, uint64_t seed);

void free_sparse(Sparse matrix);

#ifdef __cplusplus
}
#endif
#endif
