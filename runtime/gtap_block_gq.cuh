/* The original's name for block mode under the `global` scheduler. */
#undef GTAP_SCHEDULER
#define GTAP_SCHEDULER GTAP_SCHEDULER_GLOBAL
#include "gtap_block.cuh"
