/* Sparse matrices in host memory, read from a file or generated from a seed. A graph is a square matrix whose
 * entry (i, j) is an edge from i to j, with the value as its weight.
 * Bad input, and a matrix too large for memory, end the program through reject_input(). */
#ifndef FORKLIFT_SPARSE_H
#define FORKLIFT_SPARSE_H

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

/* Reads Matrix Market, an edge list, DIMACS .gr, or the original GTaP's binary graph or matrix, and tells
 * them apart by content. Values are finite but may be zero or negative; a format without any gives 1. */
Sparse read_sparse(const char *path, Duplicates duplicates);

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

void free_sparse(Sparse matrix);

#ifdef __cplusplus
}
#endif
#endif
