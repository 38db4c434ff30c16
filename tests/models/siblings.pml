/* gtap_count_sibling and a sibling's spawn, for join.pml. The count is a step of its own, before the rest of the first
 * turn. The sibling can go on the stack at once, since its worker does nothing else before the turn ends. */

inline count_sibling_in_pool(which) {
#ifdef BUG_SIBLING_NOT_ATOMIC
  chain = pool[which].pending;
  d_step { pool[which].pending = chain + 1; chain = 0 }
#else
  d_step { CHECK(pool_record_exists, pool[which].link != 0); pool[which].pending++ }
#endif
}

inline spawn_sibling() {
  if
  :: SIBLING(task) == 0
  :: else ->
     if
     :: d_step {
          IS_LOCAL(task_link[task]) -> CHECK(local_parent_waits, own[task_link[task]].pending > 0);
          own[task_link[task]].pending++
        }
     :: !IS_LOCAL(task_link[task]) -> count_sibling_in_pool(RECORD_OF(task_link[task]))
     fi;
     d_step { task_link[SIBLING(task)] = task_link[task]; stack = stack | BIT(SIBLING(task)) }
  fi
}
