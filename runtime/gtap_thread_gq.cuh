/* The original's name for thread mode under the `global` scheduler. */
#undef GTAP_SCHEDULER
#define GTAP_SCHEDULER GTAP_SCHEDULER_GLOBAL
#include "gtap_thread.cuh"
