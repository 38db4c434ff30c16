#!/usr/bin/env bats
# What the translator refuses.

load common

# refused_file FILE CAUSE: one error, with its remedy, at the line marked "error here" or the directive above.
refused_file() {
  local line above awk
  line=$(grep -n 'error here' "$1" | cut -d: -f1)
  above=$line
  if sed -n "$((line - 1))p" "$1" | grep -q '#pragma gtap'; then above=$((line - 1)); fi
  for awk in $(awks); do
    AWK=$awk run -1 gtapcc --backend sim --lower "$1"
    [[ ${lines[0]} =~ ^"$1":($line|$above):\ error:\ .*"$2".*\;\ . ]]
  done
}

# refused CAUSE LINE...: those lines follow the task function fib. `@` stands for `#pragma gtap `, `!!` for the mark.
refused() {
  {
    fib_task
    printf '%s\n' "${@:2}" | sed 's|^@|#pragma gtap |; s|!!|// error here|'
  } >case.cu
  refused_file case.cu "$1"
}

refused_in_task() { refused "$1" @function '__device__ int task(int n, int *p) {' "${@:2}" 'return n; }'; }

@test "the corpus's rejects are refused at their lines" {
  for source in "$BATS_TEST_DIRNAME"/../conformance/reject/*.cu; do refused_file "$source" ''; done
}

@test "a directive out of place" {
  refused 'not a statement of a task function' '@taskwait !!'
  refused 'no __device__ function' '@function !!'
  refused 'no __device__ function' '@function !!' 'int host(int n) { return n; }'
  refused 'no __device__ function' '@function !!' '__device__ int variable;'
  refused 'not at file or namespace scope' 'struct S {' '@function !!' '__device__ int f(); };'
  refused 'not a statement of a __global__' '__device__ void f() {' '@entry !!' 'fib(1); }'
  refused 'not a statement of a task function' '__global__ void f() {' '@task !!' 'fib(1); }'
  refused_in_task 'not a statement of a task function' '[&] {' '@task !!' 'fib(1); }();'
  refused_in_task 'not a statement of a task function' 'n = 1 +' '@taskwait !!' '2;'
  printf '%s\n' '#pragma gtap function // error here' '__device__ void f() {}' >early.cu
  refused_file early.cu 'before any GTaP header'
}

@test "an unknown or malformed directive or clause" {
  refused_in_task 'unknown directive' '@ !!'
  refused_in_task 'unknown clause' '@taskwait now !!'
  refused_in_task 'no value' '@taskwait queue() !!'
  refused_in_task 'no value' '@taskwait queue(n !!'
  refused_in_task 'two queue clauses' '@taskwait queue(0) queue(1) !!'
}

@test "any other statement after task or entry" {
  for statement in 'n -= fib(1);' 'n = -fib(1);' 'n = fib(1) + 1;' 'n = *p = fib(1);' 'return fib(1);' \
    'if (n) fib(1);' 'n = fib(1), fib(2);' ';' '}{'; do
    refused_in_task 'must be followed by' @task "$statement !!"
  done
  refused_in_task 'a declaration after' @task 'int a = fib(1); !!'
  refused 'must be followed by' '__global__ void f(int *p) {' @entry '*p += fib(1); } !!'
}

@test "a call that is not a spawn, and a spawn that cannot be one" {
  refused_in_task 'no statement of its own' @task 'n = fib(fib(1)); !!'
  refused_in_task 'no statement of its own' '@taskwait queue(fib(1)) !!'
  refused 'no statement of its own' '__global__ void f(int *p) { *p = fib(1); } !!'
  refused_in_task 'not a task function' @task 'n = abs(n); !!'
  refused 'never defined' @function '__device__ void f();' '__global__ void g() {' @entry 'f(); } !!'
  refused 'returns nothing' @function '__device__ void f(int n) {' @task 'n = f(1); } !!'
}

@test "a function that cannot be a task" {
  refused 'template task function' '@function !!' 'template <class T> __device__ T f(T n) { return n; }'
  refused 'template task function' 'template <class T>' '@function !!' '__device__ T f(T n) { return n; }'
  refused 'reference parameter' @function '__device__ void f(int &n) {} !!'
  refused 'return a reference' @function '__device__ int &f(int *p) { return *p; } !!'
  refused 'cannot be deduced' @function '__device__ auto f() { return 1; } !!'
  refused 'variable number' @function '__device__ void f(int n, ...) {} !!'
  refused 'already names' @function '__device__ int fib(long n) { return 0; } !!'
}

@test "what cannot live across a wait" {
  refused_in_task "variable-length array 'cells'" 'int cells[n]; !!' @taskwait 'n = cells[0];'
  [[ ${lines[0]} == *'; give it a fixed size' ]]
  refused_in_task "reference 'alias'" 'int &alias = *p; !!' @taskwait 'n = alias;'
  refused_in_task "lambda 'get'" 'auto get = [=] { return n; }; !!' @taskwait 'n = get();'
  refused_in_task "range variable 'x'" 'int cells[2] = {};' 'for (int x : cells) { !!' @taskwait '}'
  refused_in_task "condition variable 'x'" 'while (int x = n--) { !!' @taskwait '}'
  refused_in_task "variable-length array 'cells'" 'int cells[n]; !!' @task 'task(0, cells);' @taskwait
  refused_in_task "structured binding 'a'" 'auto [a, b] = int2{}; !!' @taskwait 'n = a;'
  refused_in_task "range variable 'x'" 'for (int x : *(int (*)[2])p) { !!' @task 'x = fib(1); }'
  refused_in_task 'cleanup attribute' '__attribute__((cleanup(end))) int x; !!' @taskwait
  refused_in_task 'not a statement of a task function' 'try {' '@taskwait !!' '} catch (...) {}'
  refused_in_task alloca 'p = (int *)alloca(8); !!' @taskwait
}

@test "text that cannot be translated" {
  refused_in_task 'out of a statement expression' 'n = ({ if (n) return 0; 1; }); !!'
  refused_in_task 'out of a statement expression' 'for (;;) n = ({ for (;;) break; break; 1; }); !!'
  refused_in_task 'control character' $'n = *"\001"; !!'
  refused_in_task 'closes nothing' 'n = (1]; !!'
  refused_in_task 'nest more than' "$(printf 'for (;;) { %.0s' {1..99}) $(printf '}%.0s' {1..99}) !!"
  refused '#line' '#line 100 !!'
}
