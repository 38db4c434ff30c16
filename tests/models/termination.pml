/* Termination by credit, in a program without joins: termination.h, and gtap_seek_work of finding.h.
 *
 * Tasks spawn any tree of up to TASKS. Workers publish and take any number of parcels at any time that the
 * real loop could. queue.pml shows that a queue hands out each parcel once, so the queues are one count. */
#include "common.pml"

#ifndef WORKERS
#define WORKERS 3
#endif
#ifndef TASKS
#define TASKS 5
#endif
#define MOST_PARCELS 2
/* The least that covers a push, so that workers draw again and again. */
#define CREDIT_DRAW MOST_PARCELS

PROPERTY no_early_end, finished_once, every_task_ran;

mtype = { FRESH, RUNNING, DONE };
mtype phase = FRESH;
short global_credit;
byte published;
/* Only the checks read these. */
byte unspawned = TASKS - 1, unfinished = 1, working = WORKERS;

inline choose_count(available) {
  if :: count = 1 :: count = MIN(available, MOST_PARCELS) fi
}

inline credit_parcels() {
  atomic {
    if
#ifdef BUG_LAST_CREDIT_SPENT
    :: credit < count ->
#else
    :: credit <= count ->
#endif
       global_credit = global_credit + CREDIT_DRAW; credit = credit + CREDIT_DRAW
    :: else
    fi;
    credit = credit - count
  }
}

inline publish() {
  atomic { choose_count(height); height = height - count }
#ifdef BUG_PUSH_BEFORE_CREDIT
  published = published + count;
  credit_parcels();
  count = 0
#else
  credit_parcels();
  atomic { published = published + count; count = 0 }
#endif
}

inline take_parcels() {
  atomic {
    published > 0 -> choose_count(published);
    published = published - count;
    height = height + count;
#ifdef BUG_ONE_CREDIT_FOR_A_BATCH
    credit++;
#else
    credit = credit + count;
#endif
    count = 0
  }
}

inline pay_back_credit() {
  atomic { last = credit > 0 && global_credit == credit - 1; global_credit = global_credit - credit; credit = 0 }
  if
  :: atomic {
       last -> CHECK(no_early_end, unfinished == 0); CHECK(finished_once, phase == RUNNING);
       phase = DONE; last = false
     }
  :: else
  fi
}

inline run_task() {
  atomic {
    if :: count = 0 :: choose_count(unspawned); count = MIN(count, unspawned) fi;
    unspawned = unspawned - count;
    unfinished = unfinished + count - 1;
    height = height + count - 1;
    count = 0
  }
}

active [WORKERS] proctype worker() {
  byte height, credit, count;
  bool last;
  if :: atomic { _pid == 0 -> phase = RUNNING; height = 1; credit = 1 } :: else fi;
  do
  :: if :: height > 0 -> publish() :: skip fi;
     if :: take_parcels() :: skip fi;
     if
     :: height == 0 ->
        pay_back_credit();
        do
        :: take_parcels(); break
        :: phase == DONE -> goto leave
        :: phase == FRESH -> goto leave /* out of patience */
        :: phase != DONE && published == 0 -> skip /* a miss */
        od
     :: else
     fi;
     run_task()
  od;
leave:
  atomic {
    working--;
    CHECK(every_task_ran, working > 0 || (unfinished == 0 && phase == DONE));
    ended = working == 0
  }
}
