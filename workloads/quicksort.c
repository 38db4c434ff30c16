/* Quicksort by loops and warp teams. The warps partition a long range together, a tile each, from one side of
 * the sort's space to the other. One warp sorts a short range in its registers.
 *
 * Keys equal to the pivot are not moved but written afresh, so no value is a pivot twice. A task owns its
 * range on both sides, and leaves it sorted on the keys' side. */
#include "harness/workload.h"
#include "sorting/input.h"

/* A tile is a square: as many keys in each lane's registers as there are lanes. */
enum { LANE_KEYS = WARP_LANES, WARP_KEYS = WARP_LANES * LANE_KEYS };

#if HAS_WARP_TEAMS

static __constant__ unsigned cutoff;

typedef struct {
  Key key[LANE_KEYS];
} Hand;

typedef struct {
  Count moved; /* lesser keys in the low half, and greater in the high, so that one atomic reserves both */
  unsigned first, count;
  Key pivot;
} Partition;

DEVICE_INLINE unsigned home_of(unsigned place) {
  return place < space.scratch ? place : place - space.scratch;
}
DEVICE_INLINE unsigned across_from(unsigned place) {
  return place < space.scratch ? place + space.scratch : place - space.scratch;
}

/* Neighbouring lanes read neighbouring keys. */
DEVICE_INLINE Hand load_tile(unsigned first, unsigned count, Key filler) {
  const unsigned lane = gtap_rank();
  const Key *const keys = space.keys + first + lane;
  Hand hand;
  UNROLL
  for (unsigned i = 0; i < LANE_KEYS; i++) {
    const unsigned offset = i * WARP_LANES;
    hand.key[i] = offset + lane < count ? keys[offset] : filler;
  }
  return hand;
}

/* Lesser keys fill the other side from the front, and greater keys from the back. */
DEVICE_INLINE void move_tile(Partition *partition, unsigned offset) {
  const unsigned lane = gtap_rank(), first = partition->first, count = partition->count;
  const Key pivot = partition->pivot;
  const Hand hand = load_tile(first + offset, count - offset, pivot);
  unsigned counts = 0;
  UNROLL
  for (int i = 0; i < LANE_KEYS; i++) counts += (hand.key[i] < pivot) + ((hand.key[i] > pivot) << 16);
  UNROLL
  for (int apart = 1; apart < WARP_LANES; apart *= 2) counts += __shfl_xor_sync(ALL_LANES, counts, apart);
  Count moved = 0;
  if (lane == 0) moved = atomicAdd(&partition->moved, (Count)(counts >> 16) << 32 | (counts & 0xffff));
  moved = __shfl_sync(ALL_LANES, moved, 0);

  const unsigned lanes_below = (1U << lane) - 1;
  unsigned front = across_from(first) + (unsigned)moved;
  unsigned back = across_from(first) + count - 1 - (unsigned)(moved >> 32);
  UNROLL
  for (int i = 0; i < LANE_KEYS; i++) {
    const Key key = hand.key[i];
    const unsigned less = __ballot_sync(ALL_LANES, key < pivot), more = __ballot_sync(ALL_LANES, key > pivot);
    const unsigned place =
        key < pivot ? front + __popc(less & lanes_below) : back - __popc(more & lanes_below);
    if (key != pivot) space.keys[place] = key;
    front += __popc(less);
    back -= __popc(more);
  }
}

/* A step of Batcher's bitonic network within a lane: orders the keys whose places differ by `mask`. */
DEVICE_INLINE Hand ordered_in_lane(Hand hand, int mask) {
  Hand next;
  UNROLL
  for (int i = 0; i < LANE_KEYS; i++) {
    const Key own = hand.key[i], other = hand.key[i ^ mask];
    next.key[i] = i < (i ^ mask) ? min(own, other) : max(own, other);
  }
  return next;
}

/* The same between the lanes that differ by `lane_mask`. */
DEVICE_INLINE Hand ordered_in_warp(Hand hand, int lane, int lane_mask, int mask) {
  Hand next;
  UNROLL
  for (int i = 0; i < LANE_KEYS; i++) {
    const Key own = hand.key[i], other = __shfl_xor_sync(ALL_LANES, hand.key[i ^ mask], lane_mask);
    next.key[i] = lane < (lane ^ lane_mask) ? min(own, other) : max(own, other);
  }
  return next;
}

/* Afterwards each lane's keys ascend, and follow those of the lane before. */
DEVICE_INLINE Hand sorted(Hand hand, int lane) {
  UNROLL
  for (int run = 2; run <= LANE_KEYS; run *= 2) {
    hand = ordered_in_lane(hand, run - 1);
    UNROLL
    for (int apart = LANE_KEYS / 4; apart > 0; apart /= 2) {
      if (apart <= run / 4) hand = ordered_in_lane(hand, apart);
    }
  }
  NO_UNROLL
  for (int lanes = 2; lanes <= WARP_LANES; lanes *= 2) {
    hand = ordered_in_warp(hand, lane, lanes - 1, LANE_KEYS - 1);
    NO_UNROLL
    for (int apart = lanes / 4; apart > 0; apart /= 2) hand = ordered_in_warp(hand, lane, apart, 0);
    UNROLL
    for (int apart = LANE_KEYS / 2; apart > 0; apart /= 2) hand = ordered_in_lane(hand, apart);
  }
  return hand;
}

/* Key i of lane j becomes key j of lane i, so that neighbouring lanes can write neighbouring keys. */
DEVICE_INLINE Hand transposed(Hand hand, int lane) {
  UNROLL
  for (int bit = 1; bit < WARP_LANES; bit *= 2) {
    UNROLL
    for (int i = 0; i < LANE_KEYS; i++) {
      if (i & bit) continue;
      const Key low = hand.key[i], high = hand.key[i | bit];
      const Key received = __shfl_xor_sync(ALL_LANES, lane & bit ? low : high, bit);
      hand.key[i] = lane & bit ? received : low;
      hand.key[i | bit] = lane & bit ? high : received;
    }
  }
  return hand;
}

DEVICE_INLINE void sort_tile(unsigned first, unsigned count) {
  const int lane = gtap_rank();
  const Hand hand = transposed(sorted(load_tile(first, count, INT_MAX), lane), lane);
  Key *const keys = space.keys + home_of(first) + lane;
  UNROLL
  for (unsigned i = 0; i < LANE_KEYS; i++) {
    const unsigned offset = i * WARP_LANES;
    if (offset + lane < count) keys[offset] = hand.key[i];
  }
}

DEVICE_INLINE Key median(Key one, Key two, Key three) {
  return max(min(one, two), min(max(one, two), three));
}

/* Places are scrambled, so that no regular pattern of keys gives bad pivots. */
DEVICE_INLINE Key sample(unsigned first, unsigned count, unsigned draw) {
  unsigned bits = (first + count + draw) * 0x9e3779b9;
  bits = (bits ^ bits >> 15) * 0x85ebca6b;
  return space.keys[first + __umulhi(bits, count)];
}

/* The median of three medians of three medians of three keys. */
DEVICE_INLINE Key choose_pivot(unsigned first, unsigned count) {
  enum { SAMPLES = 27 };
  Key keys[SAMPLES];
  UNROLL
  for (int i = 0; i < SAMPLES; i++) keys[i] = sample(first, count, i);
  UNROLL
  for (int left = SAMPLES / 3; left > 0; left /= 3) {
    UNROLL
    for (int i = 0; i < SAMPLES / 3; i++) {
      if (i < left) keys[i] = median(keys[i], keys[i + left], keys[i + 2 * left]);
    }
  }
  return keys[0];
}

#pragma gtap function team(warp)
__device__ void partition_tile(Partition *partition, unsigned offset) { move_tile(partition, offset); }

#pragma gtap function team(warp)
__device__ void sort_short(unsigned first, unsigned count) { sort_tile(first, count); }

#pragma gtap function
__device__ void quicksort(unsigned first, unsigned count) {
  if (count <= cutoff) {
    if (count == 0) return;
#pragma gtap task
    sort_short(first, count);
    return;
  }
  Partition partition = {0, first, count, choose_pivot(first, count)};
#pragma gtap taskloop shared(partition)
  for (unsigned offset = 0; offset < count; offset += WARP_KEYS) {
#pragma gtap task
    partition_tile(&partition, offset);
  }
  const unsigned less = (unsigned)partition.moved, more = (unsigned)(partition.moved >> 32);
#pragma gtap task
  quicksort(across_from(first), less);
#pragma gtap task
  quicksort(across_from(first) + count - more, more);
  const Key pivot = partition.pivot;
  const unsigned end = home_of(first) + count - more;
#pragma gtap taskloop nogroup
  for (unsigned place = home_of(first) + less; place < end; place++) space.keys[place] = pivot;
}

__global__ void quicksort_kernel(unsigned count) {
#pragma gtap entry
  quicksort(0, count);
}

#endif

void workload(void) {
  DESCRIBE("Quicksort: warps partition long ranges together, and sort short ones in registers", 1);
  SortInput input = sort_input_parameters();
  const unsigned given_cutoff = (unsigned)integer_parameter("cutoff", WARP_KEYS, 1, INT_MAX,
                                                            "most keys that one warp sorts, up to a tile");
  const unsigned chosen_cutoff = given_cutoff < WARP_KEYS ? given_cutoff : (unsigned)WARP_KEYS;
  require_warp_teams();
  start_workload();

  load_sort_input(&input);
#if HAS_WARP_TEAMS
  SET_ON_DEVICE(cutoff, chosen_cutoff);
  while (next_run()) {
    restore_sort_input(&input);
    TIME(gtap_launch(quicksort_kernel, input.count));
    report_sort(&input);
  }
#else
  (void)chosen_cutoff;
#endif
  free_sort_input(&input);
}
