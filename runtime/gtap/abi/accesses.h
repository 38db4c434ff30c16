/* What a `depend` clause names, on every back end. Only translated code uses this. */
#ifndef GTAP_ACCESSES_H
#define GTAP_ACCESSES_H

#include "reductions.h"

/* `out` and `inout` mean the same. */
typedef struct gtap_access {
  const volatile void *address;
  bool writes;
} gtap_access;

GTAP_DEVICE_INLINE gtap_access gtap_reads(const volatile void *address) { return {address, false}; }
GTAP_DEVICE_INLINE gtap_access gtap_writes(const volatile void *address) { return {address, true}; }

#endif
