/* The batched deque. Its word is a byte here: head << 4 | UNWANTED | size. The head starts at its highest
 * value, so that both it and the ring wrap. */
#define UNWANTED 8
#define SIZE(value) ((value) & 7)
#define SLOT(at) slots[(at) & (CAPACITY - 1)]

byte slots[CAPACITY];
byte word = 15 << 4;
local byte position = 15, room;

/* Leaves count as it is if there is no room, and else 0. */
inline deque_push() {
  if
  :: room < count ->
#ifdef BUG_ROOM_FROM_SIZE
     first = MIN(CAPACITY - SIZE(word), WARP)
#else
     do
     :: atomic { first < WARP && SLOT(position + first) == 0 -> first++ }
     :: else -> break
     od
#endif
  :: else -> first = room
  fi;
  if
  :: first < count -> first = 0
  :: else ->
     EACH_LANE(SLOT(position + lane) = parcels[lane]);
     atomic {
       word = word + count;
       position = position + count;
#ifdef BUG_ROOM_NOT_USED_UP
       room = first;
#else
       room = first - count;
#endif
       first = 0;
       forget_parcels()
     }
  fi
}

inline empty_slots(from) {
  EACH_LANE(parcels[lane] = SLOT(from + lane); SLOT(from + lane) = 0)
}

inline deque_pop() {
  hint = word;
  do
  :: atomic {
       count = MIN(SIZE(hint), BATCH);
       if
       :: count == 0 -> break
       :: count > 0 && word == hint -> word = (hint - count) | (count == SIZE(hint) -> UNWANTED : 0); break
       :: else -> hint = word; count = 0
       fi
     }
  od;
  hint = 0;
  empty_slots(position - count);
  atomic { position = position - count; room = room + count }
}

/* With the probe of gtap_try_steal, which asks an empty deque for parcels. */
inline deque_steal(most) {
  atomic { hint = word; count = MIN((SIZE(hint) + 1) / 2, most) }
#ifdef BUG_READ_BEFORE_CLAIM
  EACH_LANE(parcels[lane] = SLOT((hint >> 4) + lane));
#endif
  atomic {
    if
#ifdef BUG_ASK_WITH_A_STORE
    :: count == 0 && (hint & UNWANTED) -> word = hint & ~UNWANTED
#else
    :: count == 0 && (hint & UNWANTED) -> word = word & ~UNWANTED
#endif
    :: count > 0 && word == hint -> word = (hint + (count << 4) - count) & 255; first = hint >> 4
    :: else -> count = 0
    fi;
    hint = 0
  }
#ifdef BUG_READ_BEFORE_CLAIM
  EACH_LANE(SLOT(first + lane) = 0);
#else
  empty_slots(first);
#endif
  first = 0
}
