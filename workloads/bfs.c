/* Breadth-first search: the fewest edges from a source to every vertex. */
#define GTAP_FIRST_IN_FIRST_OUT
#define WEIGHTED 0
#include "graphs/search.h"

void workload(void) {
  DESCRIBE("Breadth-first search by asynchronous tasks, or level by level", 1);
  run_search();
}
