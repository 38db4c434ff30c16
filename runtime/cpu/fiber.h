/* Fibers: stacks, and switching between them on one host thread. */
#ifndef GTAP_CPU_FIBER_H
#define GTAP_CPU_FIBER_H

#include <stdbool.h>
#include <stddef.h>

#include "sanitizers.h"

typedef struct gtap_fiber {
  void *stack_pointer; /* while switched out */
  char *stack;
  size_t stack_bytes;
  void *sanitizer_state;
} gtap_fiber;

/* Lets the fiber stand for the calling host thread's own stack. */
void gtap_fiber_adopt_thread(gtap_fiber *fiber);
/* Gives the fiber a stack for good. False if there is no address space for it. */
bool gtap_fiber_allocate(gtap_fiber *fiber, size_t bytes);
/* The next switch to the fiber calls `entry`, which calls gtap_fiber_arrive first and never returns. */
void gtap_fiber_restart(gtap_fiber *fiber, void (*entry)(void));
/* For a fiber that was left inside the program's code: releases its accesses at `address`, and has the
 * sanitizers forget its frames. */
void gtap_fiber_abandon(gtap_fiber *fiber, void *address);

void gtap_fiber_swap_stacks(void **save, void *resume);

#if WITH_ASAN || WITH_TSAN
void gtap_fiber_depart(gtap_fiber *from, gtap_fiber *to);
void gtap_fiber_arrive(gtap_fiber *fiber);
#else
#define gtap_fiber_depart(from, to) (void)0
#define gtap_fiber_arrive(fiber) (void)0
#endif

UNWATCHED static inline void gtap_fiber_switch(gtap_fiber *from, gtap_fiber *to) {
  gtap_fiber_depart(from, to);
  gtap_fiber_swap_stacks(&from->stack_pointer, to->stack_pointer);
  gtap_fiber_arrive(from);
}

#endif
