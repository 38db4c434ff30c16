/* What the executor tells AddressSanitizer and ThreadSanitizer. */
#ifndef GTAP_CPU_SANITIZERS_H
#define GTAP_CPU_SANITIZERS_H

#ifdef __clang__
#define WITH_ASAN __has_feature(address_sanitizer)
#define WITH_TSAN __has_feature(thread_sanitizer)
#define UNWATCHED __attribute__((disable_sanitizer_instrumentation, no_sanitize("address")))
#else
#ifdef __SANITIZE_ADDRESS__
#define WITH_ASAN 1
#else
#define WITH_ASAN 0
#endif
#ifdef __SANITIZE_THREAD__
#define WITH_TSAN 1
#else
#define WITH_TSAN 0
#endif
#define UNWATCHED __attribute__((no_sanitize("address", "thread")))
#endif

/* Every function that touches the executor's state is UNWATCHED. The baton protects that state, but
 * ThreadSanitizer must not learn of the baton, or it would take all of a kernel's accesses as ordered.
 * It learns only of the orderings that a GPU promises, through these two: what precedes a release
 * happens before what follows a later acquire of the same address. */
#if WITH_TSAN
#include <sanitizer/tsan_interface.h>
#define ANNOUNCE_RELEASE(address) __tsan_release(address)
#define ANNOUNCE_ACQUIRE(address) __tsan_acquire(address)
#else
#define ANNOUNCE_RELEASE(address) (void)(address)
#define ANNOUNCE_ACQUIRE(address) (void)(address)
#endif

#endif
