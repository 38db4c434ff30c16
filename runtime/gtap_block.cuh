/* GTaP in block mode: the threads of a block run each task together. */
#if defined(GTAP_MODE_THREAD)
#error \
    "gtap_block.cuh selects block mode, but thread mode is already selected; include gtap.h to follow --mode"
#elif !defined(GTAP_MODE_BLOCK)
#define GTAP_MODE_BLOCK 1
#endif
#include "gtap.h"
