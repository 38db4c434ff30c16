/* libFuzzer's way into the readers of workloads/sparse/. Any bytes must give a well-formed matrix, or a
 * message that says where they are wrong.
 *
 * A refusal ends a real program, so the readers free nothing first. scripts/fuzz renames their allocations to
 * the functions here, which can. */
#undef reallocarray
#undef free
#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../workloads/sparse/formats.h"

/* A few bytes can describe a valid matrix of a billion empty rows, which would only be slow. */
enum { LARGEST_ARRAY_BYTES = 1 << 18, MOST_ARRAYS = 64 };

static void *arrays[MOST_ARRAYS];
static pthread_mutex_t arrays_lock = PTHREAD_MUTEX_INITIALIZER;
static jmp_buf refusal;

static void track(const void *old, void *replacement) {
  pthread_mutex_lock(&arrays_lock);
  int place = 0;
  while (arrays[place] != old) place++;
  arrays[place] = replacement;
  pthread_mutex_unlock(&arrays_lock);
}

void *tracked_reallocarray(void *array, size_t count, size_t item_bytes) {
  if (count > LARGEST_ARRAY_BYTES / item_bytes) return NULL;
  if (array) track(array, NULL);
  void *resized = realloc(array, count * item_bytes);
  track(NULL, resized);
  return resized;
}

void tracked_free(void *array) {
  if (array) track(array, NULL);
  free(array);
}

void reject_input(const char *format, ...) {
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  assert(strstr(message, "input:") == message || strstr(message, "out of memory") == message);
  for (const char *at = message; *at; at++) assert(*at >= ' ' && *at <= '~');
  longjmp(refusal, 1);
}

static void check_matrix(Sparse matrix) {
  assert(matrix.rows >= 0 && matrix.columns >= 0 && matrix.row_starts[0] == 0);
  for (int32_t row = 0; row < matrix.rows; row++) {
    assert(matrix.row_starts[row] <= matrix.row_starts[row + 1]);
    int32_t last_column = -1;
    for (int32_t entry = matrix.row_starts[row]; entry < matrix.row_starts[row + 1]; entry++) {
      assert(matrix.column_of[entry] > last_column && matrix.column_of[entry] < matrix.columns);
      assert(isfinite(matrix.values[entry]));
      last_column = matrix.column_of[entry];
    }
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (setjmp(refusal) == 0) {
    const Duplicates duplicates = size % 2 ? DUPLICATES_SUMMED : DUPLICATES_LIGHTEST;
    const Sparse matrix = compress_entries(read_entries("input", (const char *)bytes, size), duplicates);
    check_matrix(matrix);
    free_sparse(matrix);
    for (int place = 0; place < MOST_ARRAYS; place++) assert(!arrays[place]);
  }
  for (int place = 0; place < MOST_ARRAYS; place++) tracked_free(arrays[place]);
  return 0;
}
