/* One reader for each format. Each takes the whole file and checks all of it. Private to this folder. */
#ifndef FORKLIFT_SPARSE_FORMATS_H
#define FORKLIFT_SPARSE_FORMATS_H

#include "text.h"

/* Chooses the reader by the content. */
Entries read_entries(const char *path, const char *bytes, size_t size);

/* `text` is at the banner's second word. */
Entries read_matrix_market(Text text);
Entries read_dimacs(Text text);
Entries read_edge_list(Text text);

bool is_binary_layout(const char *bytes, size_t size);
Entries read_binary(const char *path, const char *bytes, size_t size);

/* The number of entries that a header promises, which the lines after it must match. */
typedef struct {
  int64_t count;
  long long line;
} Promise;

/* Called on the header's line. Refuses at once what the rest of the file or the memory cannot hold. */
Entries expect_entries(const Text *text, int64_t rows, int64_t columns, Symmetry symmetry, Promise promise,
                       int words_per_entry);
/* Moves to the next entry's line. False once the file has ended with the promise kept. */
bool find_entry(Text *text, const Entries *entries, Promise promise);

#endif
