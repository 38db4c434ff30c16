/* The original's name for thread mode under the `chaselev` scheduler. */
#undef GTAP_SCHEDULER
#define GTAP_SCHEDULER GTAP_SCHEDULER_CHASELEV
#include "gtap_thread.cuh"
