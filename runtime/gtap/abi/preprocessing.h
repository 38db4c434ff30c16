/* What a translation asks of the preprocessor, on every back end. */
#ifndef GTAP_PREPROCESSING_H
#define GTAP_PREPROCESSING_H

#include "../base/settings.h"

/* Any block size must launch, unless the program has chosen one that leaves room for more registers. Without
 * the second bound, the compiler spills registers to fit more such blocks on a multiprocessor. */
#define GTAP_ENTRY_BOUNDS __launch_bounds__(GTAP_LARGEST_BLOCK > 512 ? 1024 : 512, 1)
#ifdef GTAP_BLOCK_SIZE_IS_FREE
#define GTAP_ROOMY_BOUNDS __launch_bounds__(512, 1)
#endif

/* Advances __COUNTER__ as the text that a translation replaces did. */
#define GTAP_EXPAND_AND_DROP(...) GTAP_DROP(__VA_ARGS__)
#define GTAP_DROP(...)

#endif
