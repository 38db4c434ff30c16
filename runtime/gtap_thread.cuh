/* GTaP in thread mode: each thread runs a task of its own. */
#if defined(GTAP_MODE_BLOCK)
#error \
    "gtap_thread.cuh selects thread mode, but block mode is already selected; include gtap.h to follow --mode"
#elif !defined(GTAP_MODE_THREAD)
#define GTAP_MODE_THREAD 1
#endif
#include "gtap.h"
