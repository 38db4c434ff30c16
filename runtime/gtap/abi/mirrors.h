/* What a mirror (codegen/emit_types.awk) needs to work out the types of a function's variables and of what
 * its bodies capture, on every back end. Only translated code uses this. */
#ifndef GTAP_MIRRORS_H
#define GTAP_MIRRORS_H

#include "reductions.h"

#define GTAP_UNUSED __attribute__((__unused__))

/* A mirror declares variables and functions that exist only to have their types taken, and its structs may
 * name an operator that is private to the file. */
#ifdef __NVCC__
#define GTAP_QUIET_DEVICE _Pragma("nv_diagnostic push") _Pragma("nv_diag_suppress 177")
#define GTAP_RESTORE_DEVICE _Pragma("nv_diagnostic pop")
#else
#define GTAP_QUIET_DEVICE
#define GTAP_RESTORE_DEVICE
#endif
#ifdef __clang__
#define GTAP_QUIET_LINKAGE
#else
#define GTAP_QUIET_LINKAGE _Pragma("GCC diagnostic ignored \"-Wsubobject-linkage\"")
#endif
#define GTAP_OPEN_MIRROR                                                                 \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wunused-function\"") \
      GTAP_QUIET_LINKAGE GTAP_QUIET_DEVICE extern "C++" {
#define GTAP_CLOSE_MIRROR \
  }                       \
  GTAP_RESTORE_DEVICE _Pragma("GCC diagnostic pop")

template <class T>
using gtap_referent = std::remove_reference_t<T>;
template <class T>
using gtap_pointee = std::remove_pointer_t<T>;
template <class T>
using gtap_element = std::remove_extent_t<T>;
/* A parameter declared as an array or a function is a pointer. */
template <class T>
using gtap_parameter = std::conditional_t<std::is_array_v<T> || std::is_function_v<T>, std::decay_t<T>, T>;
template <class T>
using gtap_plain = std::remove_cv_t<std::remove_reference_t<T>>;

/* What a spawn's variable holds until the result arrives. */
template <class T>
GTAP_DEVICE_INLINE T gtap_blank(void) {
  const char zeros[sizeof(T)] = {};
  return gtap_from_bytes<T>(zeros);
}

/* An array is copied inside a struct. */
template <class Holder, class T>
GTAP_DEVICE_INLINE Holder gtap_copy_into(const T &array) {
  return gtap_from_bytes<Holder>((const void *)__builtin_addressof(array));
}

#endif
