/* The shortest-path format of the 9th DIMACS Challenge: "p sp VERTICES ARCS", then "a FROM TO WEIGHT" for
 * each arc. Vertices are numbered from 1, and "c" starts a comment. */
#include "formats.h"

static void expect_word(Text *text, const char *wanted, const char *description) {
  const Word word = read_word(text);
  if (!word_is(word, wanted)) reject_word(text, word, description);
}

Entries read_dimacs(Text text) {
  text.comment_marks = "cC%#";
  if (!find_data(&text)) reject_line(&text, "the file ends before the line 'p sp VERTICES ARCS'");
  expect_word(&text, "p", "the line 'p sp VERTICES ARCS'");
  expect_word(&text, "sp", "'sp', the shortest-path problem");
  const int64_t vertices = read_integer(&text, "the number of vertices", 0, MAX_DIMENSION);
  const Promise promise = {read_integer(&text, "the number of arcs", 0, INT64_MAX), text.line};
  finish_line(&text, "the number of arcs");

  Entries entries = expect_entries(&text, vertices, vertices, GENERAL, promise, 4);
  while (find_entry(&text, &entries, promise)) {
    expect_word(&text, "a", "an arc 'a FROM TO WEIGHT'");
    Entry *arc = &entries.list[entries.count++];
    arc->row = (int32_t)read_integer(&text, "a vertex", 1, vertices) - 1;
    arc->column = (int32_t)read_integer(&text, "a vertex", 1, vertices) - 1;
    arc->value = read_real(&text, "a weight");
    finish_line(&text, "the weight");
  }
  return entries;
}
