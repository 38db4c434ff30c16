/* Edge lists as SNAP publishes them: "FROM TO" on each line. The distinct ids, in rising order, become the
 * rows and columns. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats.h"

/* The ends of edge i are ids[2 i] and ids[2 i + 1]. */
typedef struct {
  int64_t *ids;
  size_t count;
} Ends;

/* SNAP's header has a comment "# Nodes: N Edges: M", the only sign by which a truncated list shows. */
static Promise read_promise(Text text) {
  for (; find_word(&text) && *text.at == '#'; skip_rest_of_line(&text)) {
    Text line = text;
    line.at++;
    skip_rest_of_line(&text);
    char comment[128] = "";
    const size_t length = text.at - line.at;
    memcpy(comment, line.at, length < sizeof comment ? length : sizeof comment - 1);
    long long edges = 0;
    char more = 0;
    if (sscanf(comment, " Nodes: %*u Edges: %18lld %c", &edges, &more) == 1)
      return (Promise){edges, text.line};
  }
  return (Promise){NONE, 0};
}

/* An undirected graph may list each edge both ways and count it once. */
static void check_promise(const Text *text, Ends ends, Promise promise) {
  int64_t rising = 0, falling = 0;
  for (size_t i = 0; i < ends.count; i += 2) {
    rising += ends.ids[i] < ends.ids[i + 1];
    falling += ends.ids[i] > ends.ids[i + 1];
  }
  const int64_t listed = (int64_t)ends.count / 2;
  if (promise.count == NONE || promise.count == listed) return;
  if (rising == falling && promise.count == listed - falling) return;
  reject_line(
      text, "the file ends after %lld edges, but line %lld promises %lld; if none is lost, delete that line",
      (long long)listed, promise.line, (long long)promise.count);
}

static Ends read_ends(Text *text) {
  Ends ends = {NULL, 0};
  for (size_t capacity = 0; find_data(text);) {
    if (ends.count == capacity) {
      const char *reason = why_too_large(0, 0, (int64_t)ends.count / 2, GENERAL);
      if (reason) reject_line(text, "%s", reason);
      capacity = capacity ? 2 * capacity : 1024;
      ends.ids = resize_array(ends.ids, capacity, sizeof *ends.ids);
    }
    ends.ids[ends.count++] = read_integer(text, "a vertex id", 0, INT64_MAX);
    ends.ids[ends.count++] = read_integer(text, "a second vertex id", 0, INT64_MAX);
    finish_line(text, "the two ids of an edge");
  }
  if (ends.count == 0) reject_line(text, "the file has no edges and no Matrix Market banner");
  return ends;
}

/* The distinct ids and their rows, by open addressing. It is never more than half full. */
typedef struct {
  int64_t id, row;
} Slot;

typedef struct {
  Slot *slots;
  size_t capacity, used;
} IdTable;

static Slot *slot_for(IdTable table, int64_t id) {
  size_t place = scramble(id) & (table.capacity - 1);
  while (table.slots[place].id != id && table.slots[place].id != NONE)
    place = (place + 1) & (table.capacity - 1);
  return &table.slots[place];
}

static IdTable grown_table(IdTable old) {
  IdTable table = {NULL, old.capacity ? 2 * old.capacity : 1024, old.used};
  table.slots = resize_array(NULL, table.capacity, sizeof(Slot));
  for (size_t i = 0; i < table.capacity; i++) table.slots[i] = (Slot){NONE, NONE};
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].id != NONE) *slot_for(table, old.slots[i].id) = old.slots[i];
  }
  free(old.slots);
  return table;
}

static int compare_ids(const void *first, const void *second) {
  const int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
  return (a > b) - (a < b);
}

static IdTable number_ids(Ends ends) {
  IdTable table = grown_table((IdTable){NULL, 0, 0});
  for (size_t i = 0; i < ends.count; i++) {
    if (2 * table.used == table.capacity) table = grown_table(table);
    Slot *slot = slot_for(table, ends.ids[i]);
    if (slot->id != NONE) continue;
    slot->id = ends.ids[i];
    table.used++;
  }
  int64_t *distinct = resize_array(NULL, table.used, sizeof *distinct);
  size_t count = 0;
  for (size_t i = 0; i < table.capacity; i++) {
    if (table.slots[i].id != NONE) distinct[count++] = table.slots[i].id;
  }
  qsort(distinct, count, sizeof *distinct, compare_ids);
  for (size_t row = 0; row < count; row++) slot_for(table, distinct[row])->row = (int64_t)row;
  free(distinct);
  return table;
}

Entries read_edge_list(Text text) {
  text.separator = ',';
  const Promise promise = read_promise(text);
  const Ends ends = read_ends(&text);
  check_promise(&text, ends, promise);

  const IdTable table = number_ids(ends);
  const int64_t vertices = (int64_t)table.used, edges = (int64_t)ends.count / 2;
  const char *reason = why_too_large(vertices, vertices, edges, GENERAL);
  if (reason) reject_line(&text, "%s", reason);
  Entry *list = resize_array(NULL, edges, sizeof(Entry));
  for (int64_t edge = 0; edge < edges; edge++) {
    list[edge] = (Entry){(int32_t)slot_for(table, ends.ids[2 * edge])->row,
                         (int32_t)slot_for(table, ends.ids[2 * edge + 1])->row, 1};
  }
  free(table.slots);
  free(ends.ids);
  return (Entries){text.path, (int32_t)vertices, (int32_t)vertices, GENERAL, edges, list};
}
