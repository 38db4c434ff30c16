/* What taskloops, reducers and teams use: data to step through, lengths, operators and totals. */
enum { MOST_ITERATIONS = 1200, MOST_STRIDE = 3, TABLE_SIZE = MOST_ITERATIONS * MOST_STRIDE + 1 };

struct Node {
  const Node *next;
  Word value;
};
__device__ uint32_t table[TABLE_SIZE];
__device__ Node nodes[TABLE_SIZE];

static void fill_tables(void) {
  for (uint32_t i = 1; i < TABLE_SIZE; i++) {
    table[i] = i * i * 2654435761u;
    nodes[i] = {&nodes[i - 1], table[i]};
  }
}

/* Lengths gather at 0 and where a loop changes its form. Four iterations count as a task. */
__device__ int length_of(Word value, int most) {
  const int edges[] = {0, 1, 16, 17, 32, 33, 48, 49, 128, 129, 1024, 1025};
  const Word choice = mix(value, 4);
  const int edge = edges[choice / 4 % 12];
  const int length = choice % 4 == 0 && edge <= most ? edge : choice / 4 % (choice % 4 == 1 ? 4 : most + 1);
  if (gtap_rank() == 0) count_tasks(length / 4);
  return length;
}

__device__ Word rare_bit(Word value) { return value % 8 ? 0 : (Word)1 << value / 8 % 64; }

template <class T>
__device__ T times(T first, T second) {
  return first * second;
}
__device__ Pair joined(Pair first, Pair second) {
  return {first.narrow + second.narrow, first.wide ^ second.wide};
}
__device__ Bulk joined(Bulk first, Bulk second) {
  Bulk bulk = {first.narrow ^ second.narrow, first.wide + second.wide};
  bulk.padding[0] = first.padding[0] + second.padding[0];
  bulk.padding[8] = first.padding[8] ^ second.padding[8];
  return bulk;
}

__device__ Word team_sum(Word share) {
#ifndef SERIAL_ELISION
  for (int distance = 16; distance > 0; distance /= 2) share += __shfl_xor_sync(0xffffffff, share, distance);
#endif
  return share;
}

#ifdef WITH_REDUCERS
#pragma gtap reducer(+)
__device__ Word tally;
#pragma gtap reducer(min)
__device__ int64_t lowest;
#pragma gtap reducer(^)
__device__ uint16_t parity;
#pragma gtap reducer(joined, {0, 0})
__device__ Pair both;

static void reset_reducers(void) { tally = lowest = parity = 5, both = {6, 7}; }
static Word fold_reducers(void) { return mix(mix(tally, lowest), mix(parity, fold_Pair(both))); }
#else
static void reset_reducers(void) {}
static Word fold_reducers(void) { return 0; }
#endif
