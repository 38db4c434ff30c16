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
    AWK=$awk run -1 gtapcc "${flags:---backend=sim}" --lower "$1"
    [[ ${lines[0]} =~ ^"$1":($line|$above):\ error:\ .*"$2".*\;\ . ]]
  done
}

# refused CAUSE LINE...: those lines follow the task function fib. `@` stands for `#pragma gtap `, `!!` for the mark.
# `mode` and `flags` may be set for the call.
refused() {
  {
    fib_task | sed "s/gtap_thread/gtap_${mode:-thread}/"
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
    'if (n) fib(1);' 'n = fib(1), fib(2);' 'int a(fib(1));' ';' '}{'; do
    refused_in_task 'must be followed by' @task "$statement !!"
  done
  for statement in 'int a = fib(1), b;' 'int a = fib(1) + 1;' 'int a = abs(n);'; do
    refused_in_task 'a declaration after' @task "$statement !!"
  done
  refused 'a declaration after' '__global__ void f() {' @entry 'int a = fib(1); } !!'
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

loop='for (int i = 0; i < n; i++)'

@test "a direct call that is not a whole statement, or cannot declare its variable" {
  for statement in 'n -= fib(1);' 'return fib(1) + 1;' 'int a = fib(1), b;' 'if (fib(1)) n++;' \
    'for (int i = fib(1);;) {}' '[&] { n = fib(1); }();' 'try { n = fib(1); } catch (...) {}'; do
    refused_in_task 'no statement of its own' "$statement !!"
  done
  refused_in_task "cannot initialise 'a'" 'static int a = fib(1); !!'
  refused_in_task "cannot initialise 'a'" @task 'const int &a = fib(1); !!'
  refused 'returns nothing' @function '__device__ void f() {' 'int a = f(); } !!'
}

@test "a wait that a direct call or a loop implies, where none may be" {
  local statement
  for statement in 'f(n - 1); //' "_Pragma(\"gtap taskloop\") $loop {} //"; do
    printf '%s\n' '#include "gtap.h"' '#pragma gtap function' '__device__ void f(int n) {' "$statement error here" '}' >case.cu
    flags=-fgtap-no-taskwait refused_file case.cu 'under GTAP_ASSUME_NO_TASKWAIT'
  done
  mode=block refused_in_task 'block mode has one thread' @taskloop "$loop {" '@taskwait !!' '}'
  mode=block refused_in_task 'block mode has one thread' @taskloop "$loop" 'p[i] = fib(i); !!'
  mode=block refused_in_task 'block mode has one thread' @taskloop "$loop" '@taskloop nogroup !!' "$loop {}"
}

@test "a jump into or out of a body" {
  refused_in_task 'this return would cross' @task '{ return 1; } !!'
  refused_in_task 'this break would cross' @taskloop "$loop if (i) break; !!"
  refused_in_task 'this continue would cross' @taskloop "$loop" @task '{ continue; } !!'
  refused_in_task 'this case would cross' 'switch (n) {' @task '{ case 1:; } } !!'
  refused_in_task 'goto would cross' @taskloop "$loop goto out;" 'out: !!'
  refused_in_task 'goto would cross' 'goto in;' @task '{ in:; } !!'
}

@test "a change to a body's copy" {
  refused_in_task "constant copy of 'n'" @task '{ n = 1; } !!'
  refused_in_task "constant copy of 'p'" @taskloop "$loop *p++ = i; !!"
  refused_in_task "constant copy of 'i'" @taskloop "$loop if (n) i += 2; !!"
  refused_in_task "constant copy of 'n'" '@task shared(n)' '{' @task '{ ++n; } } !!'
  refused_in_task 'around this loop has only a constant copy' @task '{' '@taskloop reduction(+: n) !!' 'for (int i = 0; i < 9; i++) {} }'
}

@test "what a body cannot capture" {
  refused_in_task "cannot capture 'get'" 'auto get = [] { return 1; };' @task '{ get(); } !!'
  refused_in_task "cannot capture 'cells'" 'int cells[n];' '@task shared(cells) !!' '{}'
  refused_in_task 'another block' '__shared__ int cell;' @task '{ *p = cell; } !!'
  refused_in_task "in a lambda's captures" '@task shared(n)' '{ [=] { return n; }(); } !!'
  refused_in_task "in a lambda's captures" '@task shared(n)' '{ [&n] { n++; }(); } !!'
  refused_in_task 'cannot tell this one from it' '@task shared(n)' '{ [] { int n = 0; n++; }(); } !!'
  refused_in_task "address of 'cells'" 'int cells[9];' '@taskloop nogroup' 'for (int *c = cells; c != cells + 9; c++) {} !!'
}

@test "a head that a taskloop cannot have" {
  for statement in 'while (n) {}' 'for (n = 0; n < 9; n++) {}' 'for (int i = 0, j = 0; i < n; i++) {}' \
    'for (int i = 0;; i++) {}' 'for (int i = 0; i < n;) {}' 'for (int i : {1, 2}) {}'; do
    refused_in_task 'taskloop must be followed by' @taskloop "$statement !!"
  done
  for head in '++i < n; i++' 'i < n; i++, n--' 'i < n; i += (*p)++'; do
    refused_in_task 'may change nothing' '@taskloop shared(n)' "for (int i = 0; $head) {} !!"
  done
  refused_in_task 'which it reduces' '@taskloop reduction(+: n)' "$loop {} !!"
}

@test "a clause that a taskloop cannot have" {
  local head='for (int i = 0; i < 9; i++) {}'
  refused_in_task 'with nogroup' '@taskloop reduction(+: n) nogroup !!' "$head"
  refused_in_task "unknown operator '*'" '@taskloop reduction(*: n) !!' "$head"
  refused_in_task 'no variable' '@taskloop reduction(n) !!' "$head"
  refused_in_task 'expected the name' '@taskloop reduction(+: p[0]) !!' "$head"
  refused_in_task 'not a local variable' '@taskloop reduction(+: total) !!' "$head"
  refused_in_task "identity cannot use 'p'" '@taskloop reduction(min, *p: n) !!' "$head"
  refused_in_task "name 'n' twice" '@taskloop reduction(+: n) shared(n) !!' "$head"
  refused_in_task 'unknown clause' '@taskloop collapse(2) !!' "$head"
  refused 'not a statement of a task function' '__device__ void f() {' '@taskloop !!' "$head }"
}

@test "a dependence that is not a kind and some lvalues" {
  refused_in_task 'must start with in:' '@task depend(n) !!' 'fib(n);'
  refused_in_task 'must start with in:' '@task depend(mutexinoutset: n) !!' 'fib(n);'
  refused_in_task 'lacks an lvalue' '@task depend(in:) !!' 'fib(n);'
  refused_in_task 'lacks an lvalue' '@task depend(out: n,, *p) !!' 'fib(n);'
  refused_in_task 'array section' '@task depend(inout: p[0:n]) !!' 'fib(n);'
  refused_in_task 'unknown clause' '@taskwait depend(in: n) !!'
}

@test "a reducer that is misplaced, or used other than by its operator" {
  local reducer=('@reducer(+)' '__device__ int total;')
  for statement in 'n = total;' 'total -= n;' 'total += total;' 'n = total++;' 'total = max(total, n);' \
    'total += fib(1);' '_Pragma("gtap task") total += fib(1);'; do
    refused 'only a private copy' "${reducer[@]}" @function "__device__ void f(int n) { $statement } !!"
  done
  refused 'ordinary device function' "${reducer[@]}" '__device__ void f() { total++; } !!'
  refused 'ordinary device function' "${reducer[@]}" '__device__ int f() { { int total; } return total; } !!'
  refused 'ordinary device function' "${reducer[@]}" '__device__ int f(int total) { return ::total; } !!'
  for declaration in 'int total;' '__device__ int totals[2];' '__device__ int one, two;'; do
    refused 'no definition of one' '@reducer(+) !!' "$declaration"
  done
  refused 'shares its name' 'namespace other { int total; }' '@reducer(+) !!' '__device__ int total;'
  refused 'unknown operator' '@reducer(-) !!' '__device__ int total;'
  refused_in_task 'not at file or namespace scope' '@reducer(+) !!' 'int total;'
}

@test "a team where it cannot be, or with what needs a block" {
  local team=('@function team(warp) !!' '__device__ void f() {}')
  refused '__syncthreads in a team' '@function team(warp)' '__device__ void f() { __syncthreads(); } !!'
  refused '__shared__ in a team' '@function team(warp)' '__device__ void f() { __shared__ int cell; } !!'
  refused 'a team is a warp' '@function team(block) !!' '__device__ void f() {}'
  mode=block refused 'in block mode' "${team[@]}"
  flags=--backend=serial refused 'lanes that run together' "${team[@]}"
  flags=--backend=openmp refused 'lanes that run together' "${team[@]}"
}
