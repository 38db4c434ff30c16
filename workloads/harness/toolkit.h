/* A library of the CUDA Toolkit as a baseline. It is opened when it is asked for, so that the workload builds
 * and runs without it. */
#ifndef FORKLIFT_TOOLKIT_H
#define FORKLIFT_TOOLKIT_H

#include <dlfcn.h>

#include "workload.h"

static void *toolkit_library;

/* `name` is as in libNAME.so.MAJOR, and `title` is for people. */
static inline void open_toolkit_library(const char *name, int major, const char *title) {
  const char *toolkit = getenv("CUDA_HOME");
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/lib64/lib%s.so.%d", toolkit ? toolkit : "/usr/local/cuda", name, major);
  const char *file = strrchr(path, '/') + 1;
  toolkit_library = dlopen(file, RTLD_LAZY);
  if (!toolkit_library) toolkit_library = dlopen(path, RTLD_LAZY);
  if (!toolkit_library) refuse_combination("cannot load %s; install %s or set CUDA_HOME", file, title);
}

static inline void *toolkit_function(const char *name) {
  void *function = dlsym(toolkit_library, name);
  require_success(function ? cudaSuccess : cudaErrorSymbolNotFound, name);
  return function;
}

/* Every library's status is 0 for success. */
static inline void require_toolkit_success(int status, const char *name) {
  if (status == 0) return;
  fprintf(stderr, "%s: %s failed with status %d\n", invocation.name, name, status);
  fail_run("error");
}

#define TOOLKIT_FUNCTION(name) ((decltype(&name))toolkit_function(#name))
#define TOOLKIT_CALL(name, ...) require_toolkit_success(TOOLKIT_FUNCTION(name)(__VA_ARGS__), #name)

#endif
