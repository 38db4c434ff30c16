#!/usr/bin/env bats
# Which functions write nothing: tasks that cannot see their order, and helpers that cannot keep an address.

load common

# lower DECLARATIONS STATEMENTS: a task function that runs them before a spawn.
lower() {
  cat - <(main_for 'task(3, nullptr)') >task.cu <<SOURCE
#include "gtap_thread.cuh"
#include <library.h>
__device__ int global, *kept;
$1
#pragma gtap function
__device__ int task(int n, int *p) {
  int result = 0;
  if (n == 0) return 0;
  $2
#pragma gtap task
  result = task(n - 1, p);
#pragma gtap taskwait
  return result;
}
SOURCE
  echo 'extern __device__ const int *library_place; __device__ int library_call(const int *);' >library.h
  gtapcc --backend sim --lower -isystem . task.cu
}

sees_order() { lower "$@" | grep -q 'can see the order \*/ true'; }

# escapes HELPER: whether an array that is passed to `look` goes to a heap frame.
escapes() { lower "$1" 'int row[2] = {n, n}; n -= look(row);' | grep -q 'gtap_var_row .*escapes \*/ true'; }

@test "tasks that only compute and read cannot see their order" {
  run ! sees_order '' ''
  run ! sees_order 'struct Pair { int a, b; }; __constant__ int table[4];
    static __device__ int mix(int x, const int *y) { int a = x, b = *y; for (; a > 9; a--) b += a & 1; return b; }' \
    'Pair pair = {global, p[0]}; pair.a += table[n] + mix(n, p); ++result; result = max(pair.a, __popc(n)) + sqrtf(n);'
}

@test "any write, or anything unknown, lets them see it" {
  local statement
  for statement in 'global = n;' 'global++;' '--global;' '*p = 1;' 'p[0] += 1;' '(*p)++;' '++*p;' 'atomicAdd(p, 1);' \
    'printf("");' 'result = clock();' 'result = *(volatile int *)p;' 'static int calls; calls++;' 'int &alias = *p;' \
    'result = library_call(p);' 'library_place = p;' 'result = load_L2(p);' 'memset(p, 0, 4);'; do
    sees_order '' "$statement" || { echo "$statement" && false; }
  done
  sees_order '__device__ void inner() { global = 1; } __device__ void outer() { inner(); }' 'outer();'
  sees_order 'struct Log { int *at; __device__ Log(int *to) { *to = 1; } };' 'Log log = p;'
  sees_order 'struct Node { int mark; };' '((Node *)p)->mark = 1;'
}

@test "an array stays out of the heap frame if a helper only inspects it" {
  run ! escapes '__device__ int look(const int *row) { int sum = 0; for (int i = 0; i < 2; i++) sum += row[i]; return sum; }'
  run ! escapes '__device__ int first(const int *r) { return *r; } __device__ bool look(const int *r) { return first(r + 1); }'
}

@test "but not if the helper could keep its address, or return it" {
  escapes '__device__ int look(int *row) { kept = row; return 0; }'
  escapes '__device__ int look(int *row) { library_place = row; return 0; }'
  escapes '__device__ int look(int *row) { return library_call(row); }'
  escapes '__device__ int look(int *row) { static int *last; last = row; return 0; }'
  escapes '__device__ int look(int *row) { int **place = &kept; *place = row; return 0; }'
  escapes '__device__ void keep(int *row) { kept = row; } __device__ int look(int *row) { keep(row); return 0; }'
  escapes '__device__ long look(int *row) { return (long)row; }'
  escapes '__device__ int look(int *row);'
  escapes '__device__ int look(char *row) { return 0; } __device__ int look(int *row) { kept = row; return 0; }'
}
