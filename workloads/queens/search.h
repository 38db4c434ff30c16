/* N-Queens by backtracking in one thread. Each search is one flat loop with one placement a turn, so lanes at
 * different depths stay together, and it uses its stack only at a real fork. */
#ifndef FORKLIFT_QUEENS_SEARCH_H
#define FORKLIFT_QUEENS_SEARCH_H

#include "board.h"

enum { HALF_BITS = 16, HALF_MASK = 0xffff, REGISTER_FORKS = 2 };

/* A Choice on a board of at most 16 columns. It is empty if nothing is untried. */
typedef struct __align__(8) {
  unsigned untried_and_vacant, leftward_and_rightward;
}
NarrowChoice;

DEVICE_INLINE unsigned join_halves(unsigned high, unsigned low) { return (high << HALF_BITS) + low; }

/* Local memory serves a warp one line for each word and depth, and that sets the pace of a search. So forks
 * are packed, and the newest, which are soon taken up again, wait in registers. Sums stand for unions of
 * disjoint sets, since a GPU can add on two pipes and has one for logic. */
DEVICE_INLINE unsigned search_narrow_board(Squares whole_row, Board board, Squares untried) {
  NarrowChoice recent[REGISTER_FORKS] = {};
  NarrowChoice older[HALF_BITS];
  int older_count = 0;
  Squares vacant = whole_row & ~board.columns;
  Squares leftward = board.leftward;
  Squares rightward = board.rightward;
  unsigned solutions = 0;
  while (untried) {
    const Squares square = first_square(untried);
    const Squares others = untried - square;
    NarrowChoice fork = {join_halves(others, vacant), join_halves(leftward, rightward)};
    vacant -= square;
    leftward = (leftward + square) * 2;
    rightward = (rightward + square) / 2;
    untried = vacant & ~(leftward | rightward);
    if (!vacant) solutions++;
    if (untried && others) {
      if (recent[REGISTER_FORKS - 1].untried_and_vacant) older[older_count++] = recent[REGISTER_FORKS - 1];
      UNROLL
      for (int i = REGISTER_FORKS - 1; i > 0; i--) recent[i] = recent[i - 1];
      recent[0] = fork;
    }
    if (!untried && !others) {
      fork = recent[0];
      UNROLL
      for (int i = 1; i < REGISTER_FORKS; i++) recent[i - 1] = recent[i];
      recent[REGISTER_FORKS - 1].untried_and_vacant = 0;
    }
    if (!fork.untried_and_vacant && older_count > 0) fork = older[--older_count];
    if (!untried) {
      untried = fork.untried_and_vacant >> HALF_BITS;
      vacant = fork.untried_and_vacant & HALF_MASK;
      leftward = fork.leftward_and_rightward >> HALF_BITS;
      rightward = fork.leftward_and_rightward & HALF_MASK;
    }
  }
  return solutions;
}

DEVICE_INLINE Count search_wide_board(Squares whole_row, Board board, Squares untried) {
  Choice forks[MAX_N];
  int fork_count = 0;
  Count solutions = 0;
  while (untried) {
    const Board next = with_queen(board, first_square(untried));
    const Squares onward = whole_row & ~(next.columns | next.leftward | next.rightward);
    untried &= untried - 1;
    solutions += next.columns == whole_row;
    if (onward) {
      const Choice fork = {board, untried};
      if (untried) forks[fork_count++] = fork;
      board = next;
      untried = onward;
    } else if (!untried && fork_count > 0) {
      const Choice fork = forks[--fork_count];
      board = fork.board;
      untried = fork.untried;
    }
  }
  return solutions;
}

/* Counts the solutions that put the next queen on one of `untried`. A CPU is faster with its call stack. */
DEVICE_INLINE Count search_serially(Squares whole_row, Board board, Squares untried) {
#if GTAP_HAS_WORKERS
  return whole_row <= HALF_MASK ? search_narrow_board(whole_row, board, untried)
                                : search_wide_board(whole_row, board, untried);
#else
  Count solutions = 0;
  for (; untried; untried &= untried - 1) {
    const Board next = with_queen(board, first_square(untried));
    const Squares onward = whole_row & ~(next.columns | next.leftward | next.rightward);
    solutions += onward ? search_serially(whole_row, next, onward) : next.columns == whole_row;
  }
  return solutions;
#endif
}

#endif
