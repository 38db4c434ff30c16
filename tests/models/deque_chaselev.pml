/* The Chase-Lev deque. Its two ends share a word, so one step may read both. */
#define SLOT(at) slots[(at) & (CAPACITY - 1)]

byte slots[CAPACITY];
byte top = 1, bottom = 1;

/* Leaves count as it is if there is no room, and else 0. */
inline deque_push() {
  if
  :: bottom + count - top > CAPACITY
  :: else ->
     EACH_LANE(SLOT(bottom + lane) = parcels[lane]);
     atomic { bottom = bottom + count; forget_parcels() }
  fi
}

/* gtap_deque_raise_top, which retries for as long as only bottom has changed. */
inline claim_oldest() {
  atomic {
    if
    :: top == first -> top++; count++
    :: else -> parcels[count] = 0
    fi;
    first = 0
  }
}

inline deque_pop() {
  byte old_bottom;
  atomic { old_bottom = bottom; hint = (bottom > top -> MIN(bottom - top, BATCH) : 0) }
  do
  :: atomic { count < hint -> bottom--; first = top }
     if
#ifdef BUG_LAST_POP_UNCONTESTED
     :: bottom >= first -> count++
#else
     :: bottom > first -> count++
#endif
     :: else ->
        if :: bottom == first -> claim_oldest() :: else fi;
        bottom++;
        break
     fi
  :: else -> break
  od;
  atomic { hint = 0; first = 0 }
  EACH_LANE(parcels[lane] = SLOT(old_bottom - count + lane));
  old_bottom = 0
}

inline deque_steal(most) {
  hint = (bottom > top -> MIN((bottom - top + 1) / 2, most) : 0);
  do
  :: atomic { count < hint && bottom > top -> first = top }
     atomic { parcels[count] = SLOT(first); lane = count }
     claim_oldest();
     if :: count == lane -> break :: else fi
  :: else -> break
  od;
  atomic { hint = 0; lane = 0 }
}
