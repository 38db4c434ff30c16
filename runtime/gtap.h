/* GTaP in whichever mode and scheduler the build names. docs/language.md is the manual. */
#ifndef GTAP_H
#define GTAP_H

#include <cuda_runtime.h>
#include <stdint.h>

#include "gtap/settings.h"

#if GTAP_HAS_WORKERS
#include "gtap/entry.h"
#include "gtap/host.h"
#include "gtap/counting.h"
#include "gtap/results.h"
#else
#include "gtap/plain_calls.h"
#endif

#endif
