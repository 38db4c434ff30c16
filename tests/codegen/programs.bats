#!/usr/bin/env bats
# Programs beyond the conformance corpus, built with every warning an error.

load common

# prints_on_every_back_end NAME: the program prints what the file `expected` holds.
prints_on_every_back_end() {
  local source=$BATS_TEST_DIRNAME/programs/$1.cu level backend backends=(sim openmp serial)
  if has_gpu; then
    backends+=(cuda)
  elif has_nvcc; then
    gtapcc -Wall -Wextra -Werror -DWITHOUT_ENTRY -c "$source"
  fi
  for backend in "${backends[@]}"; do
    # Some warnings need the optimiser, which is slow on the larger programs.
    level=-O0
    [[ $backend != cuda && $1 != kernels ]] || level=-O2
    gtapcc --backend "$backend" -Wall -Wextra -Werror "$level" "$source" -o "$backend"
    timeout 60 "./$backend" >"$backend.output"
    diff expected "$backend.output"
  done
  same_under_each_awk --backend sim "$source"
  same_under_each_awk --backend serial "$source"
}

matches_serial_elision() {
  c++ -std=c++17 -DSERIAL_ELISION -x c++ "$BATS_TEST_DIRNAME/programs/$1.cu" -o elision
  timeout 60 ./elision >expected
  [ -s expected ]
  prints_on_every_back_end "$1"
}

@test "namespaces, linkage, prototypes, parameters and results" { matches_serial_elision functions; }
@test "declarations keep their meaning across a wait" { matches_serial_elision locals; }
@test "addresses of locals, left sides and sums" { matches_serial_elision addresses; }
@test "spawns and waits in every nesting" { matches_serial_elision statements; }
@test "a taskloop's iterations are the plain loop's" { matches_serial_elision heads; }
@test "reductions with every operator" { matches_serial_elision reductions; }
@test "what bodies capture, and direct calls" { matches_serial_elision bodies; }
@test "dependences on calls and blocks" { matches_serial_elision dependences; }

cases_flags=(-w -I "$BATS_TEST_DIRNAME/programs" -isystem "$BATS_TEST_DIRNAME/system")

# part_matches GROUP PART PARTS BACKEND
part_matches() {
  awk -v "group=$1" -v "part=$2" -v "parts=$3" -f "$BATS_TEST_DIRNAME/cases.awk" "$BATS_TEST_DIRNAME/cases.txt" >cases.cu
  c++ -std=c++17 -DSERIAL_ELISION "${cases_flags[@]}" -x c++ cases.cu -o elision
  timeout 60 ./elision >expected
  [ -s expected ]
  gtapcc --backend "$4" "${cases_flags[@]}" -O1 -DGTAP_BLOCK_SIZE=32 cases.cu -o cases
  timeout 60 ./cases | diff expected -
}

# cases_match GROUP BACKEND...: nvcc's optimiser takes minutes over a whole group, so the GPU gets it in parts, side by side.
cases_match() {
  local backend part parts builds=()
  for backend in "${@:2}"; do
    if [[ $backend != cuda ]]; then
      part_matches "$1" 0 1 "$backend"
    elif has_gpu; then
      parts=$(($(grep -c '^namespace case_' cases.cu) / 6 + 1))
      for ((part = 0; part < parts; part++)); do
        (mkdir "part$part" && cd "part$part" && part_matches "$1" "$part" "$parts" cuda) &
        builds+=($!)
      done
      for part in "${builds[@]}"; do wait "$part"; done
    elif has_nvcc; then
      gtapcc "${cases_flags[@]}" -DWITHOUT_ENTRY -c cases.cu
    fi
  done
  same_under_each_awk --backend sim "${cases_flags[@]}" cases.cu
}

@test "addresses that objects take" { cases_match objects sim cuda; }
@test "addresses that go through references and lambdas" { cases_match references sim cuda; }
@test "addresses in casts, brackets and arrays" { cases_match expressions sim cuda; }
@test "addresses that free operators take" { cases_match operators sim cuda; }
@test "storage and declarations outlive a wait" { cases_match storage sim openmp cuda; }
@test "direct calls, heads, captures and reducers among objects and namesakes" { cases_match bodies sim serial cuda; }
@test "where dependences stand, and what they name" { cases_match dependences sim openmp; }
@test "libraries, exceptions and GNU extensions" { cases_match host sim serial; }

@test "counted loops, and loops whose spawns change their own counts" {
  matches_serial_elision loops
  gtapcc --backend sim --lower "$BATS_TEST_DIRNAME/programs/loops.cu" -o lowered
  [ "$(grep -c 'reserved \*/ true' lowered)" -eq 13 ]
}

@test "a loop is not counted if a reference could change its counter" {
  local declaration
  for declaration in '__device__ int skip(int &i) { return i++; }' \
    'typedef int &Place; __device__ int skip(Place i) { return i++; }'; do
    cat - <(main_for 'sum_of_evens()') >program.cu <<SOURCE
#include "gtap_thread.cuh"
$declaration
#pragma gtap function
__device__ int same(int n) { return n; }
#pragma gtap function
__device__ int sum_of_evens() {
  int sum = 0;
  for (int i = 0; i < 10; i++)
#pragma gtap task
    sum += same(skip(i));
#pragma gtap taskwait
  return sum;
}
SOURCE
    gtapcc --backend sim -O0 program.cu -o program
    [ "$(timeout 60 ./program)" = 20 ]
  done
}

@test "macros, conditionals, literals and layout" {
  matches_serial_elision text
  # With such a macro, the text of each task function is expanded once more.
  gtapcc --backend sim -O0 -DNEXT=__COUNTER__ "$BATS_TEST_DIRNAME/programs/text.cu" -o counting
  timeout 60 ./counting | diff expected -
}

@test "template kernels, several entries, and dynamic shared memory" {
  printf '%s\n' '55 0' '55 10' '9 -9' '93 63' >expected
  prints_on_every_back_end kernels
}

# turns_of STATEMENT...: the translation of such a task function. `spawn;` and `wait;` are directives.
turns_of() {
  {
    printf '%s\n' '#include "gtap.h"' '#pragma gtap function' '__device__ void leaf() {}' '#pragma gtap function'
    echo "__device__ int turns(int n) { $* return n; }" |
      sed 's/spawn;/\n#pragma gtap task\nleaf();/g; s/wait;/\n#pragma gtap taskwait\n/g'
    main_for 'turns(1)'
  } >turns.cu
  gtapcc --backend sim --lower turns.cu
}

fan_out_of() { turns_of "$@" | sed -n 's/.*fan-out \*\/ \([0-9]*\).*/\1/p'; }
counted_in() { turns_of "$@" | grep -c 'reserved \*/ true' || true; }

@test "the fan-out is the most children of a turn, or 5 for more or for a spawn that can repeat" {
  [ "$(fan_out_of 'spawn; spawn; wait; spawn;')" = 2 ]
  [ "$(fan_out_of 'spawn; spawn; spawn; spawn;')" = 4 ]
  [ "$(fan_out_of 'spawn; spawn; spawn; spawn; spawn; spawn;')" = 5 ]
  [ "$(fan_out_of 'if (n) { spawn; } else { spawn; } spawn;')" = 2 ]
  [ "$(fan_out_of 'while (n--) { spawn; spawn; wait; }')" = 2 ]
  [ "$(fan_out_of 'while (n--) { spawn; if (n) { wait; } }')" = 5 ]
  [ "$(fan_out_of 'while (n < 2) n++; spawn; while (n) n--;')" = 1 ]
  [ "$(fan_out_of 'while (n--) { spawn; break; }')" = 1 ]
  [ "$(fan_out_of 'spawn; again: spawn; if (n--) goto again; spawn;')" = 5 ]
}

@test "a loop is counted only if it is the last to spawn in its turn, and runs once" {
  local loop='for (int i = 0; i < n; i++) { spawn; }'
  [ "$(counted_in "spawn; $loop wait; spawn;")" = 1 ]
  [ "$(counted_in "while (n--) { $loop wait; }")" = 1 ]
  [ "$(counted_in "$loop $loop")" = 1 ]
  [ "$(counted_in "$loop spawn;")" = 0 ]
  [ "$(counted_in "while (n--) { $loop }")" = 0 ]
}
