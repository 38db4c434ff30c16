/* SHA-1 (FIPS 180-4) of a message that is a few whole big-endian words, and so fits one block.
 * There are two versions that share no code: tasks use the first, and checks the second. */
#ifndef FORKLIFT_SHA1_H
#define FORKLIFT_SHA1_H

#include "../harness/team.h"

enum { DIGEST_WORDS = 5, SHA1_BLOCK_WORDS = 16, SHA1_ROUNDS = 80 };

typedef struct {
  uint32_t word[DIGEST_WORDS];
} Digest;

DEVICE_INLINE uint32_t rotate_left(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

/* The hash is bound by the GPU's logic pipe, which also adds, while the multiplier's pipe is idle. A factor
 * that the compiler cannot see moves an addition there. Assembly keeps the order of a round's additions, so
 * that only the last waits for the round before. */
#ifdef __CUDACC__
static __constant__ uint32_t hidden_one = 1;
#endif

DEVICE_INLINE uint32_t add_by_multiplier(uint32_t left, uint32_t right) {
#ifdef __CUDA_ARCH__
  uint32_t sum;
  asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(sum) : "r"(left), "r"(hidden_one), "r"(right));
  return sum;
#else
  return left + right;
#endif
}

DEVICE_INLINE uint32_t sha1_function(int round, uint32_t b, uint32_t c, uint32_t d) {
  if (round < 20) return d ^ (b & (c ^ d));
  if (round >= 40 && round < 60) return (b & c) | (d & (b | c));
  return b ^ c ^ d;
}

DEVICE_INLINE uint32_t sha1_constant(int round) {
  return round < 20 ? 0x5a827999 : round < 40 ? 0x6ed9eba1 : round < 60 ? 0x8f1bbcdc : 0xca62c1d6;
}

/* Squaring the schedule's recurrence doubles its distances and its rotation. Where the squared form reaches
 * back to the padding's zeros it has three terms or fewer, which a GPU combines in one instruction. */
DEVICE_INLINE uint32_t sha1_expand(const uint32_t *schedule, int round, int length) {
  const int oldest = round - 2 * SHA1_BLOCK_WORDS;
  const int scale = oldest >= 0 && oldest < SHA1_BLOCK_WORDS - 1 && oldest + 4 > length ? 2 : 1;
  return rotate_left(schedule[round - 3 * scale] ^ schedule[round - 8 * scale] ^
                         schedule[round - 14 * scale] ^ schedule[round - 16 * scale],
                     scale);
}

/* `length` is a constant of at most 13. Unrolled, the schedule stays in registers and its zeros fold away. */
DEVICE_INLINE Digest sha1(const uint32_t *message, int length) {
  const Digest initial = {{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};
  uint32_t schedule[SHA1_ROUNDS];
  uint32_t a = initial.word[0];
  uint32_t b = initial.word[1];
  uint32_t c = initial.word[2];
  uint32_t d = initial.word[3];
  uint32_t e = initial.word[4];
  UNROLL
  for (int round = 0; round < SHA1_ROUNDS; round++) {
    if (round < length) {
      schedule[round] = message[round];
    } else if (round < SHA1_BLOCK_WORDS - 1) {
      schedule[round] = round == length ? 0x80000000 : 0;
    } else if (round < SHA1_BLOCK_WORDS) {
      schedule[round] = 32 * length;
    } else {
      schedule[round] = sha1_expand(schedule, round, length);
    }
    /* In the first rounds many terms are constants, which plain sums let the compiler fold. */
    const uint32_t keyed = schedule[round] + sha1_constant(round);
    const uint32_t early = round < DIGEST_WORDS ? e + keyed : add_by_multiplier(e, keyed);
    const uint32_t mixed = add_by_multiplier(sha1_function(round, b, c, d), early) + rotate_left(a, 5);
    e = d;
    d = c;
    c = rotate_left(b, 30);
    b = a;
    a = mixed;
  }
  const Digest digest = {{a + initial.word[0], b + initial.word[1], c + initial.word[2], d + initial.word[3],
                          e + initial.word[4]}};
  return digest;
}

static inline Digest reference_sha1(const uint32_t *message, int length) {
  static const uint32_t round_constants[] = {0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};
  uint32_t schedule[SHA1_ROUNDS] = {0};
  for (int i = 0; i < length; i++) schedule[i] = message[i];
  schedule[length] = 1U << 31;
  schedule[SHA1_BLOCK_WORDS - 1] = 32 * length;
  for (int t = SHA1_BLOCK_WORDS; t < SHA1_ROUNDS; t++) {
    const uint32_t word = schedule[t - 3] ^ schedule[t - 8] ^ schedule[t - 14] ^ schedule[t - 16];
    schedule[t] = word << 1 | word >> 31;
  }
  Digest digest = {{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};
  Digest state = digest;
  for (int t = 0; t < SHA1_ROUNDS; t++) {
    const uint32_t a = state.word[0];
    const uint32_t x = state.word[1];
    const uint32_t y = state.word[2];
    const uint32_t z = state.word[3];
    const uint32_t functions[] = {(x & y) ^ (~x & z), x ^ y ^ z, (x & y) ^ (x & z) ^ (y & z), x ^ y ^ z};
    const uint32_t sum = functions[t / 20] + round_constants[t / 20] + state.word[4] + schedule[t];
    const Digest next = {{sum + (a << 5 | a >> 27), a, x << 30 | x >> 2, y, z}};
    state = next;
  }
  for (int i = 0; i < DIGEST_WORDS; i++) digest.word[i] += state.word[i];
  return digest;
}

#endif
