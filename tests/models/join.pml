/* Promotion with join: records.h, promotion.h, batches.h, delivering.h and the loop of thread_worker.h.
 * join_trees.pml has the tasks. With SIBLINGS some spawn a sibling, and with TAIL_SUMS any may give its children away.
 *
 * No policy is modelled: a worker may run, publish or take any of the tasks within its reach, so its lists
 * and the queues are sets. A record bears its task's number, and each use checks that it is still there. */
#include "common.pml"
#include "join_trees.pml"

#ifndef WORKERS
#define WORKERS 3
#endif

#define HAS(set, task) ((set) & BIT(task))
#define EACH_TASK(task) for (task : 1 .. TASKS)

#define IN_POOL 128
#define IS_LOCAL(link) (!((link) & IN_POOL))
#define RECORD_OF(link) ((link) & ~IN_POOL)

PROPERTY runs_once, right_result, resumes_after_children, local_parent_waits, pool_record_exists,
         no_local_link_leaves, nothing_left;

typedef record { byte link, pending, frame, point }

record pool[TASKS + 1];
/* The link of a task on a stack, in a queue or in an outbox. Only the task's holder uses it. */
byte task_link[TASKS + 1] = IN_POOL;
byte published;
bool done;
/* Only the checks read these. */
byte started, completed, working = WORKERS;

hidden byte each, ancestor, children, given, new_link;

inline clear(entry) { entry.link = 0; entry.pending = 0; entry.frame = 0; entry.point = 0 }

inline choose_task(set) {
  if
  :: HAS(set, 1) -> task = 1
  :: HAS(set, 2) -> task = 2
  :: HAS(set, 3) -> task = 3
  :: HAS(set, 4) -> task = 4
  :: HAS(set, 5) -> task = 5
  :: HAS(set, 6) -> task = 6
  :: HAS(set, 7) -> task = 7
  fi;
  set = set & ~BIT(task)
}

/* Moves any part of one set to another. */
inline move_some(from, to) {
  do
  :: choose_task(from); to = to | BIT(task); task = 0
  :: break
  od
}

#include "promotion.pml"
#include "delivering.pml"
#include "siblings.pml"

#ifdef BUG_LAST_THOUGH_GIVING
#define IS_LAST_CHILD (own[ancestor].pending == 1)
#else
#define IS_LAST_CHILD (own[ancestor].pending == 1 && given == 0)
#endif

/* gtap_settle_batch, for a task that completes, and has `given` its parent so many children. */
inline complete(parent_link, result) {
  completed = completed | BIT(task);
  ancestor = RECORD_OF(parent_link);
  if
  :: IS_LOCAL(parent_link) ->
     CHECK(local_parent_waits, own[ancestor].pending > 0);
     own[ancestor].frame = own[ancestor].frame + result;
     if :: IS_LAST_CHILD -> ready = ready | BIT(ancestor) :: else fi;
     own[ancestor].pending = own[ancestor].pending + given - 1;
     task_link[task] = IN_POOL
  :: else ->
     CHECK(pool_record_exists, ancestor == 0 || pool[ancestor].link != 0);
     pool[ancestor].frame = pool[ancestor].frame + result;
     task_link[task] = parent_link;
     outbox = outbox | BIT(task)
  fi
}

/* A turn, with its only shared access: the addition of a result to a frame in the pool. */
inline run_turn() {
  children = CHILDREN(task, own[task].point);
  given = 0;
  EACH_TASK(each) {
    if
    :: HAS(children, each) && !gives -> task_link[each] = task; own[task].pending++
#ifdef TAIL_SUMS
    :: HAS(children, each) && gives -> task_link[each] = own[task].link; given++
#endif
    :: else
    fi
  }
  stack = stack | children;
  if
  :: children != 0 && !gives -> own[task].point++
  :: else -> complete(own[task].link, own[task].frame); clear(own[task])
  fi;
  task = 0; gives = false
}

#ifdef BUG_GIVEN_TO_POOL
#define MAY_GIVE (task != 1)
#else
#define MAY_GIVE IS_LOCAL(task_link[task])
#endif

/* gtap_begin_tail_sum also tests the route, so a task that may give its children away need not. */
inline first_turn() {
#ifdef TAIL_SUMS
  if :: MAY_GIVE -> gives = true :: skip fi;
#endif
  d_step {
    CHECK(runs_once, !HAS(started, task));
    started = started | BIT(task);
    own[task].link = task_link[task];
    own[task].frame = BIT(task);
    task_link[task] = IN_POOL;
    run_turn()
  }
}

inline enter() {
#ifdef SIBLINGS
  atomic { choose_task(stack) }
  spawn_sibling();
  atomic { first_turn() }
#else
  atomic { choose_task(stack); first_turn() }
#endif
}

inline resume() {
  choose_task(ready);
  d_step {
    CHECK(runs_once, !HAS(completed, task));
    CHECK(resumes_after_children, (OFFSPRING(task, own[task].point - 1) & ~completed) == 0);
    run_turn()
  }
}

#define IS_IDLE ((stack | ready | outbox) == 0)

active [WORKERS] proctype worker() {
  record own[TASKS + 1];
  byte stack = (_pid == 0 -> BIT(1) : 0), ready, outbox;
  byte task, handle, chain, leaving;
  bool gives;
  do
  :: atomic {
       if
       :: !IS_IDLE
       :: IS_IDLE && published != 0 -> choose_task(published); stack = BIT(task); task = 0
       :: IS_IDLE && done -> break
       fi;
       move_some(published, stack)
     }
     if
     :: enter()
     :: atomic { resume() }
     :: deliver()
     fi;
     atomic { if :: !IS_IDLE -> publish_surplus() :: skip fi }
  od;
  atomic {
    CHECK(right_result, pool[0].frame == ALL_TASKS);
    EACH_TASK(each) { CHECK(nothing_left, own[each].pending == 0 && pool[each].link == 0 && published == 0) }
    working--;
    ended = working == 0
  }
}
