/* The parameters of kclique. */
#ifndef FORKLIFT_CLIQUES_OPTIONS_H
#define FORKLIFT_CLIQUES_OPTIONS_H

#include "../graphs/undirected.h"

enum { BY_TASKS, BY_WARPS, BY_THREADS };

typedef struct {
  GraphInput input;
  int k, turn_steps, team_from;
  int method;
  long long matrix_bytes;
} Options;

#endif
