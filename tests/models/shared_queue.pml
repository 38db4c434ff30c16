/* The shared queue: a stack, or with OLDEST_FIRST a queue. It has a slot for every parcel. */

byte shared_slots[PARCELS], shared_top, shared_head;
short shared_size;

inline shared_push() {
  atomic { first = shared_top; shared_top = shared_top + count }
#ifdef BUG_PUSH_WITH_A_STORE
  EACH_LANE(shared_slots[first + lane] = parcels[lane]);
#else
  EACH_LANE(shared_slots[first + lane] == 0 -> shared_slots[first + lane] = parcels[lane]);
#endif
  atomic { shared_size = shared_size + count; first = 0; forget_parcels() }
}

/* With the caller's look at the size, which says how many to ask for. */
inline shared_take() {
  if
  :: atomic { shared_size > 0 -> hint = MIN(shared_size, BATCH) }
     atomic { count = (shared_size > 0 -> MIN(shared_size, hint) : 0); shared_size = shared_size - hint }
#ifdef BUG_SHORTFALL_NOT_RETURNED
     hint = 0;
#else
     atomic { shared_size = shared_size + hint - count; hint = 0 }
#endif
     atomic {
       if
       :: count == 0
#ifdef OLDEST_FIRST
       :: else -> first = shared_head; shared_head = shared_head + count
#else
       :: else -> CHECK(top_in_range, shared_top >= count); shared_top = shared_top - count; first = shared_top
#endif
       fi
     }
     EACH_LANE(shared_slots[first + lane] != 0 ->
               parcels[lane] = shared_slots[first + lane]; shared_slots[first + lane] = 0);
     first = 0
  :: else
  fi
}
