/* Single-source shortest paths: the least sum of weights from a source to every vertex. */
#define GTAP_FIRST_IN_FIRST_OUT
#define WEIGHTED 1
#include "graphs/search.h"

void workload(void) {
  DESCRIBE("Shortest paths by asynchronous tasks, or level by level", 1);
  run_search();
}
