#!/usr/bin/env bats
# What the compiler refuses on the translator's behalf, and what serial and openmp make of it.

load common

# write_case DECLARATIONS LINE...: the lines are those of a task function, and the program prints its result.
write_case() {
  {
    fib_task
    printf '%s\n' "$1" @function '__device__ int task(int n) {' "${@:2}" 'return n; }' |
      sed 's|@\([a-z]*\) *|\n#pragma gtap \1\n|g; s|!!|// error here|'
    main_for 'task(5)'
  } >case.cu
}

# compiler_refuses CAUSE DECLARATIONS LINE...: with one line of output, from nvcc too.
compiler_refuses() {
  local backend backends=(sim)
  write_case "${@:2}"
  if has_nvcc; then backends+=(cuda); fi
  for backend in "${backends[@]}"; do
    run -1 gtapcc --backend "$backend" -w -c case.cu
    [[ ${#lines[@]} == 1 && $output == "case.cu:$(grep -n 'error here' case.cu | cut -d: -f1): error: "*"$1"*\;\ ?* ]]
  done
}

# warns_and_prints CAUSE OUTPUT DECLARATIONS LINE...
warns_and_prints() {
  local backend
  write_case "${@:3}"
  for backend in serial openmp; do
    run -0 gtapcc --backend "$backend" -O0 -Werror case.cu
    [[ $output == "case.cu:$(grep -n 'error here' case.cu | cut -d: -f1): warning: cuda and sim refuse this: "*"$1"* ]]
    [ "$(timeout 60 ./a.out)" = "$2" ]
  done
  run -0 gtapcc --backend serial -w -c case.cu
  [ -z "$output" ]
}

@test "what the compiler finds cannot outlive a spawn or a wait is refused at its line" {
  compiler_refuses "'owner' must be trivially copyable" 'struct Owner { __device__ ~Owner() {} };' 'Owner owner; !!' @taskwait
  compiler_refuses "'guard' owns an object" 'struct Guard { __device__ ~Guard() {} };' 'const Guard &guard = Guard(); !!' @taskwait
  compiler_refuses 'bound to a temporary' 'struct View { const int &value; };' 'View view{n + 1}; !!' @taskwait
  compiler_refuses '' 'struct View { const int2 &value; };' 'View view{int2{}}; !!' @taskwait
  compiler_refuses 'bound to a temporary' 'struct List { std::initializer_list<int> all; };' 'List list{{n}}; !!' @taskwait
}

@test "a spawn that C++ would resolve to another function is refused" {
  compiler_refuses 'finds another fib' 'template <class T> __device__ int fib(T) { return 0; }' @task 'n = fib(1L); !!' @taskwait
  run -1 gtapcc --backend openmp -w case.cu
  [[ $output == case.cu:*': error: here C++ finds another fib'* && ! -e a.out ]]
}

@test "valid C++ that a translation would break is refused, with no raw error" {
  compiler_refuses 'bit' 'struct Flags { int low : 4; };' 'Flags flags = {};' @task 'flags.low = fib(1); !!' @taskwait
  compiler_refuses 'cannot keep this intact' 'template <class T> struct Box { __device__ Box(T) {} };' 'Box box{n}; !!' @taskwait
  compiler_refuses '+= takes an integer' 'struct Sum { __device__ void operator+=(int) {} };' 'Sum sum;' @task 'sum += fib(1); !!' @taskwait
  compiler_refuses 'lvalue' '' '#pragma gtap task depend(in: n + 1) !!' 'fib(1);'
  compiler_refuses 'deleted' 'struct Caller { __device__ int call() { return fib(1); } }; !!'
}

@test "a change to a body's copy, a result that needs a constructor and an operator that does not apply are refused" {
  compiler_refuses 'may change a constant copy' '' 'int cells[2] = {};' @task '{ cells[n] = 1; } !!'
  compiler_refuses 'a plain copy of the result' 'struct Box { __device__ Box(int) {} };' @task 'Box box = fib(1); !!' @taskwait
  compiler_refuses 'operator does not apply' $'#pragma gtap reducer(^) !!\n__device__ float total;'
}

@test "serial and openmp warn of what cuda and sim refuse, and build it" {
  warns_and_prints "'copy' must be trivially copyable" 7 \
    'struct Copy { int value; Copy(int n) : value(n) {} Copy(const Copy &other) : value(other.value) {} };
     @function __device__ int read(Copy copy) { return copy.value; } !!' @task 'n = read(7);' @taskwait
  warns_and_prints "reference 'alias'" 9 '' 'int &alias = n; !!' @task 'n = fib(6);' @taskwait 'alias++;'
}
