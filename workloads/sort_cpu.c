/* Mergesort and cilksort as they are written for a CPU, with OpenMP tasks above a cutoff, on the same keys
 * and under the same check as the workloads of those names. */
#include "baselines/baseline.h"
#include "sorting/input.h"

enum { INSERTION_KEYS = 16 };

static unsigned cutoff;

static void insertion_sort(const Key *from, Key *to, size_t length) {
  for (size_t i = 0; i < length; i++) {
    const Key key = from[i];
    size_t place = i;
    for (; place > 0 && to[place - 1] > key; place--) to[place] = to[place - 1];
    to[place] = key;
  }
}

/* Random keys defeat branch prediction, so the loop does not branch on them. */
static void merge(const Key *first, const Key *first_end, const Key *second, const Key *second_end, Key *to) {
  while (first < first_end && second < second_end) {
    const bool from_second = *second < *first;
    *to++ = from_second ? *second : *first;
    first += !from_second;
    second += from_second;
  }
  memcpy(to, first, sizeof(Key) * (first_end - first));
  memcpy(to + (first_end - first), second, sizeof(Key) * (second_end - second));
}

/* Leaves the sorted keys in `scratch` if `to_scratch`, and else in place. */
static void sort_serially(Key *keys, Key *scratch, size_t length, bool to_scratch) {
  Key *const to = to_scratch ? scratch : keys;
  const Key *const from = to_scratch ? keys : scratch;
  const size_t half = length / 2;
  if (length <= INSERTION_KEYS) {
    insertion_sort(keys, to, length);
    return;
  }
  sort_serially(keys, scratch, half, !to_scratch);
  sort_serially(keys + half, scratch + half, length - half, !to_scratch);
  merge(from, from + half, from + half, from + length, to);
}

static void mergesort(Key *keys, Key *scratch, size_t length, bool to_scratch) {
  const Key *const from = to_scratch ? keys : scratch;
  const size_t half = length / 2;
  if (length <= cutoff) {
    sort_serially(keys, scratch, length, to_scratch);
    return;
  }
#pragma omp task
  mergesort(keys, scratch, half, !to_scratch);
#pragma omp task
  mergesort(keys + half, scratch + half, length - half, !to_scratch);
#pragma omp taskwait
  merge(from, from + half, from + half, from + length, to_scratch ? scratch : keys);
}

static const Key *first_not_below(Key key, const Key *begin, const Key *end) {
  while (begin < end) {
    const Key *const middle = begin + (end - begin) / 2;
    if (*middle < key) {
      begin = middle + 1;
    } else {
      end = middle;
    }
  }
  return begin;
}

/* Divides at the middle of the longer range. */
static void cilkmerge(const Key *first, const Key *first_end, const Key *second, const Key *second_end,
                      Key *to) {
  if (first_end - first < second_end - second) {
    cilkmerge(second, second_end, first, first_end, to);
    return;
  }
  if ((first_end - first) + (second_end - second) <= cutoff) {
    merge(first, first_end, second, second_end, to);
    return;
  }
  const Key *const first_cut = first + (first_end - first) / 2;
  const Key *const second_cut = first_not_below(*first_cut, second, second_end);
#pragma omp task
  cilkmerge(first, first_cut, second, second_cut, to);
#pragma omp task
  cilkmerge(first_cut, first_end, second_cut, second_end, to + (first_cut - first) + (second_cut - second));
#pragma omp taskwait
}

static void cilksort(Key *keys, Key *scratch, size_t length) {
  if (length <= cutoff) {
    sort_serially(keys, scratch, length, false);
    return;
  }
  const size_t cut[] = {0, length / 4, length / 2, length / 2 + length / 4, length};
  for (int i = 0; i < 4; i++) {
#pragma omp task
    cilksort(keys + cut[i], scratch + cut[i], cut[i + 1] - cut[i]);
  }
#pragma omp taskwait
  for (int i = 0; i < 4; i += 2) {
#pragma omp task
    cilkmerge(keys + cut[i], keys + cut[i + 1], keys + cut[i + 1], keys + cut[i + 2], scratch + cut[i]);
  }
#pragma omp taskwait
  cilkmerge(scratch, scratch + cut[2], scratch + cut[2], scratch + length, keys);
}

static cudaError_t sort(const SortInput *input, bool by_cilksort) {
  Key *const keys = input->space.keys;
#pragma omp parallel
#pragma omp single
  if (by_cilksort) {
    cilksort(keys, keys + input->space.scratch, input->count);
  } else {
    mergesort(keys, keys + input->space.scratch, input->count, false);
  }
  return cudaSuccess;
}

void workload(void) {
  DESCRIBE("Baseline for mergesort and cilksort on the CPU: plain C, or OpenMP written by hand", 1);
  SortInput input = sort_input_parameters();
  const bool by_cilksort = choice_parameter("method", "mergesort|cilksort", "which sort") == 1;
  cutoff = cutoff_parameter("cutoff", 4096, "most keys that one task sorts or merges");
  require_cpu_backend();
  start_baseline();

  load_sort_input(&input);
  while (next_run()) {
    restore_sort_input(&input);
    TIME(sort(&input, by_cilksort));
    report_sort(&input);
  }
  free_sort_input(&input);
}
