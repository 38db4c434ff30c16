/* An N-Queens board, and the number of its solutions. */
#ifndef FORKLIFT_QUEENS_BOARD_H
#define FORKLIFT_QUEENS_BOARD_H

#include "../harness/team.h"

enum { MAX_N = 27 };

/* A set of squares in the next row, one bit for each column. */
typedef unsigned Squares;

/* What the queens placed so far attack: down the columns and down the two diagonals. */
typedef struct {
  Squares columns, leftward, rightward;
} Board;

/* A point that a search can go on from. */
typedef struct __align__(16) {
  Board board;
  Squares untried;
}
Choice;

DEVICE_INLINE __host__ Squares first_square(Squares squares) { return squares & -squares; }

DEVICE_INLINE __host__ Board with_queen(Board board, Squares square) {
  const Board next = {board.columns | square, (board.leftward | square) << 1,
                      (board.rightward | square) >> 1};
  return next;
}

/* Sequence A000170 of the On-Line Encyclopedia of Integer Sequences, from n = 0. */
/* clang-format off */
static const Count published_solutions[MAX_N + 1] = {
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
    666090624, 4968057848, 39029188884, 314666222712, 2691008701644, 24233937684440, 227514171973736,
    2207893435808352, 22317699616364044, 234907967154122528};
/* clang-format on */

#endif
