/* The host's side of a sort: the parameters n, dist and file, the keys, and the verdict on the output. */
#ifndef FORKLIFT_SORTING_INPUT_H
#define FORKLIFT_SORTING_INPUT_H

#include <errno.h>
#include <sys/stat.h>

#include "../harness/workload.h"
#include "check.h"
#include "leaves.h"

/* Positions in the keys and the scratch space together must fit 32 bits. */
enum { MAX_KEYS = 2000000000 };
enum { RANDOM, REPEATED, SORTED, REVERSED, EQUAL };

typedef struct {
  unsigned count, padded_count;
  int distribution;
  const char *path;
  FILE *file;
  Key *unsorted_on_device;
  SortSpace space;
  Count fingerprint;
} SortInput;

/* The original GTaP's format: a 64-bit count, then that many 32-bit keys, in native byte order. */
static inline void open_key_file(SortInput *input) {
  struct stat status;
  if (stat(input->path, &status) != 0) reject_input("%s: %s", input->path, strerror(errno));
  if (!S_ISREG(status.st_mode)) reject_input("%s: not a regular file", input->path);
  input->file = fopen(input->path, "rb");
  if (!input->file) reject_input("%s: %s", input->path, strerror(errno));
  Count count = 0;
  if (fread(&count, sizeof count, 1, input->file) != 1) {
    reject_input("%s: too short to hold the 8-byte count of keys", input->path);
  }
  const Count key_bytes = status.st_size - sizeof count;
  if (key_bytes % sizeof(Key) != 0 || key_bytes / sizeof(Key) != count) {
    reject_input(
        "%s: the header promises %llu keys but %llu bytes follow; expected a binary 64-bit count and "
        "then 32-bit keys",
        input->path, count, key_bytes);
  }
  if (count > MAX_KEYS) reject_input("%s: holds %llu keys; the limit is %d", input->path, count, MAX_KEYS);
  input->count = (unsigned)count;
}

static inline SortInput sort_input_parameters(void) {
  SortInput input = {};
  input.count = (unsigned)integer_parameter("n", 200000, 0, MAX_KEYS, "number of 32-bit keys");
  input.distribution =
      choice_parameter("dist", "random|repeated|sorted|reversed|equal", "pattern of the keys");
  input.path = path_parameter("file", "binary keys to sort in place of n and dist");
  if (input.path) {
    open_key_file(&input);
    if (was_given("n") || was_given("dist")) refuse_combination("file fixes the keys; leave out n and dist");
  }
  return input;
}

static inline unsigned cutoff_parameter(const char *name, long long fallback, const char *help) {
  return (unsigned)integer_parameter(name, fallback, CHUNK_KEYS, MAX_KEYS, help);
}

/* `random` is the original GTaP's sequence, which never repeats a key; `repeated` has 256 values. */
static inline void generate_keys(Key *keys, unsigned count, int distribution) {
  uint32_t state = 123456789;
  for (unsigned i = 0; i < count; i++) {
    state = state * 1103515245 + 12345;
    switch (distribution) {
      case RANDOM: keys[i] = (Key)(state ^ 0x80000000); break;
      case REPEATED: keys[i] = (Key)(state >> 24); break;
      case SORTED: keys[i] = (Key)(i + 1); break;
      case REVERSED: keys[i] = (Key)(count - i); break;
      default: keys[i] = 1;
    }
  }
}

static inline size_t padded_bytes(const SortInput *input) { return sizeof(Key) * input->padded_count; }

/* Makes or reads the keys and allocates the sort's space. The padding keys sort last. */
static inline void load_sort_input(SortInput *input) {
  const unsigned chunks = input->count ? (input->count + CHUNK_KEYS - 1) / CHUNK_KEYS : 1;
  input->padded_count = input->space.scratch = chunks * CHUNK_KEYS;
  CUDA_CHECK(cudaMalloc((void **)&input->space.keys, 2 * padded_bytes(input)));
  CUDA_CHECK(cudaMalloc((void **)&input->unsorted_on_device, padded_bytes(input)));
  SET_ON_DEVICE(space, input->space);

  Key *keys = (Key *)resize_host_memory(NULL, padded_bytes(input));
  if (input->file) {
    if (fread(keys, sizeof(Key), input->count, input->file) != input->count) {
      reject_input("%s: could not read all %u keys", input->path, input->count);
    }
    fclose(input->file);
  } else {
    generate_keys(keys, input->count, input->distribution);
  }
  for (unsigned i = input->count; i < input->padded_count; i++) keys[i] = INT_MAX;
  input->fingerprint = sum_keys(keys, input->count, 0, 1).fingerprint;
  CUDA_CHECK(cudaMemcpy(input->unsorted_on_device, keys, padded_bytes(input), cudaMemcpyHostToDevice));
  free(keys);
}

/* Also wipes the scratch space, where the last run's sorted keys could hide a merge that never ran. */
static inline void restore_sort_input(const SortInput *input) {
  Key *keys = input->space.keys;
  CUDA_CHECK(cudaMemcpy(keys, input->unsorted_on_device, padded_bytes(input), cudaMemcpyDeviceToDevice));
  CUDA_CHECK(cudaMemset(keys + input->space.scratch, 0, padded_bytes(input)));
}

/* The output is right if it ascends and holds the input's keys. */
static inline void report_sort(const SortInput *input) {
  const KeySums sums = sum_device_keys(input->space.keys, input->count);
  add_rate("keys_per_second", input->count);
  report_result(sums.checksum, sums.descents == 0 && sums.fingerprint == input->fingerprint);
}

static inline void free_sort_input(const SortInput *input) {
  CUDA_CHECK(cudaFree(input->space.keys));
  CUDA_CHECK(cudaFree(input->unsorted_on_device));
}

#endif
