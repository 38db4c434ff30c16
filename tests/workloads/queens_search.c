/* Completes part-filled boards of every width by the workload's search and by plain recursion. Prints, for
 * each width, how many boards disagree. */
#include <stdio.h>

#include "../../workloads/queens/search.h"

enum { OPEN_ROWS = 11, BOARDS = 40 };

static Squares safe_on(Squares row, Board board) {
  return row & ~(board.columns | board.leftward | board.rightward);
}

static Count by_recursion(Squares row, Board board) {
  Count solutions = board.columns == row;
  for (Squares square = 1; square & row; square <<= 1) {
    if (square & safe_on(row, board)) solutions += by_recursion(row, with_queen(board, square));
  }
  return solutions;
}

int main(void) {
  unsigned random = 1;
  for (int n = OPEN_ROWS; n <= MAX_N; n++) {
    const Squares row = (1U << n) - 1;
    Count solutions = 0;
    int wrong = 0;
    for (int boards = 0; boards < BOARDS || solutions == 0; boards++) {
      Board board = {0, 0, 0};
      while (__builtin_popcount(board.columns) < n - OPEN_ROWS && safe_on(row, board)) {
        random = random * 1664525 + 1013904223;
        const Squares square = 1U << (random >> 16) % n;
        if (square & safe_on(row, board)) board = with_queen(board, square);
      }
      const Count expected = by_recursion(row, board);
      wrong += search_serially(row, board, safe_on(row, board)) != expected;
      solutions += expected;
    }
    printf("%d", wrong);
  }
  return 0;
}
