/* CUDA's cooperative groups, as a system header. When tasks stand in a header, gtapcc writes every header
 * that is not the system's into the translated source, and this one does not survive that. */
#ifndef FORKLIFT_LOCKSTEP_COOPERATIVE_H
#define FORKLIFT_LOCKSTEP_COOPERATIVE_H

#ifdef GTAP_BACKEND_CUDA
#if __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif
#include <cooperative_groups.h>
#endif

#endif
