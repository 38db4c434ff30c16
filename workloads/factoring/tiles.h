/* The arithmetic on tiles, which the tasks and the graph's kernels share. A tile is made of blocks of 32 by
 * 32, each a warp's work, and a block of patches that each fit in a thread's registers. Rows and columns are
 * counted in the whole matrix. */
#ifndef FORKLIFT_FACTORING_TILES_H
#define FORKLIFT_FACTORING_TILES_H

#include "matrix.h"

enum {
  BLOCK = 32,
  /* A patch is as high as a strip, so a thread reads both of its operands in order. */
  PATCH_ROWS = 8,
  PATCH_COLUMNS = 4,
  PATCH_PAIRS = PATCH_ROWS / 2 * PATCH_COLUMNS,
  BLOCK_PATCHES = BLOCK / PATCH_ROWS * BLOCK / PATCH_COLUMNS
};

typedef struct {
  double *entries;
  int size, tile;
} Tiling;

static __constant__ Tiling tiling;

/* For what is long, and needs most of a thread's registers. */
#define OUT_OF_LINE static __device__ __noinline__

/* The threads that work on one row of blocks. */
typedef struct {
  int rank, size;
} Crew;

DEVICE_INLINE void crew_barrier(void) {
#if HAS_WARP_TEAMS
  __syncwarp();
#else
  team_barrier();
#endif
}

DEVICE_INLINE double *at(int row, int column) {
  return &tiling.entries[place_in(Matrix{NULL, tiling.size, PATCH_ROWS}, row, column)];
}

static __host__ __device__ __forceinline__ int end_of_tile(Tiling of, int first) {
  return first + of.tile < of.size ? first + of.tile : of.size;
}

/* Subtracts from a patch of a block the products of the finished columns from `first` up to `end`. */
OUT_OF_LINE void update_patch(int patch, int block_row, int block_column, int first, int end) {
  const int row = block_row + patch % (BLOCK / PATCH_ROWS) * PATCH_ROWS,
            column = block_column + patch / (BLOCK / PATCH_ROWS) * PATCH_COLUMNS;
  const double2 *left = (const double2 *)at(row, first), *right = (const double2 *)at(column, first);
  double2 *const patch_pairs = (double2 *)at(row, column), sums[PATCH_PAIRS];
  UNROLL
  for (int i = 0; i < PATCH_PAIRS; i++) sums[i] = patch_pairs[i];
  UNROLL_TWICE
  for (int k = first; k < end; k++, left += PATCH_ROWS / 2, right += PATCH_ROWS / 2) {
    UNROLL
    for (int i = 0; i < PATCH_ROWS / 2; i++) {
      const double2 of_rows = left[i];
      UNROLL
      for (int j = 0; j < PATCH_COLUMNS; j++) {
        const double2 of_columns = right[j / 2];
        sums[j * PATCH_ROWS / 2 + i].x -= of_rows.x * (j % 2 ? of_columns.y : of_columns.x);
        sums[j * PATCH_ROWS / 2 + i].y -= of_rows.y * (j % 2 ? of_columns.y : of_columns.x);
      }
    }
  }
  UNROLL
  for (int i = 0; i < PATCH_PAIRS; i++) patch_pairs[i] = sums[i];
}

static __host__ __device__ __forceinline__ int patches_of_tile(Tiling of, int row, int column) {
  return (end_of_tile(of, row) - row) / BLOCK * ((end_of_tile(of, column) - column) / BLOCK) * BLOCK_PATCHES;
}

/* One of those, for the columns of the tiles that start at `first`. */
DEVICE_INLINE void update_tile_patch(int patch, int row, int column, int first) {
  const int block = patch / BLOCK_PATCHES, blocks_across = (end_of_tile(tiling, column) - column) / BLOCK;
  const int block_row = row + block / blocks_across * BLOCK,
            block_column = column + block % blocks_across * BLOCK;
  if (block_row >= block_column)
    update_patch(patch % BLOCK_PATCHES, block_row, block_column, first, first + tiling.tile);
}

/* Divides a row by the factor of the diagonal block at `first`. */
OUT_OF_LINE void solve_row(int row, int first) {
  double solved[BLOCK];
  UNROLL
  for (int j = 0; j < BLOCK; j++) solved[j] = at(row, first)[j * PATCH_ROWS];
  UNROLL
  for (int j = 0; j < BLOCK; j++) {
    const double *const factor_row = at(first + j, first);
    UNROLL
    for (int k = 0; k < j; k++) solved[j] -= solved[k] * factor_row[k * PATCH_ROWS];
    solved[j] *= 1 / factor_row[j * PATCH_ROWS];
  }
  UNROLL
  for (int j = 0; j < BLOCK; j++) at(row, first)[j * PATCH_ROWS] = solved[j];
}

/* An entry of a diagonal block, less the products of the block's earlier columns. */
DEVICE_INLINE double remainder_at(int row, int column, int first) {
  const double *const left = at(row, first), *const right = at(column, first);
  double remainder = *at(row, column);
  for (int k = 0; k < column - first; k++) remainder -= left[k * PATCH_ROWS] * right[k * PATCH_ROWS];
  return remainder;
}

/* Each thread works a column's pivot out for itself, so the diagonal is written last. */
DEVICE_INLINE void factor_block(Crew crew, int first) {
  NO_UNROLL
  for (int column = first; column < first + BLOCK; column++) {
    for (int row = column + 1 + crew.rank; row < first + BLOCK; row += crew.size)
      *at(row, column) = remainder_at(row, column, first) / sqrt(remainder_at(column, column, first));
    crew_barrier();
  }
  for (int row = first + crew.rank; row < first + BLOCK; row += crew.size)
    *at(row, row) = sqrt(remainder_at(row, row, first));
}

/* Finishes a row of blocks in the columns `from` up to `to` of the tile that starts at column `first`, which
 * earlier tiles have updated. If the row's diagonal block comes next in that tile, it is factored too. */
DEVICE_INLINE void finish_blocks(Crew crew, int row, int first, int from, int to) {
  const int end = row == to && row < end_of_tile(tiling, first) ? to + BLOCK : to;
  for (int column = from; column < end; column += BLOCK) {
    for (int patch = crew.rank; patch < BLOCK_PATCHES; patch += crew.size)
      update_patch(patch, row, column, first, column);
    crew_barrier();
    if (column == row) return factor_block(crew, row);
    for (int offset = crew.rank; offset < BLOCK; offset += crew.size) solve_row(row + offset, column);
    crew_barrier();
  }
}

#endif
