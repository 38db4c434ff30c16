#!/usr/bin/env bats
# Sources at and beyond the limits of docs/limits.md.

load common

# write_source SHAPE SIZE
write_source() { { awk -v "shape=$1" -v "size=$2" -f "$BATS_TEST_DIRNAME/large_source.awk" && main_for 'large(1)'; } >large.cu; }

# works SHAPE SIZE [BACKEND]: mawk, with its small stack, is the harder test.
works() {
  write_source "$1" "$2"
  AWK=$(awks | head -n 1) gtapcc --backend "${3:-sim}" -O0 large.cu -o large
  [ "$(timeout 60 ./large)" = "$2" ]
}

# is_refused SHAPE SIZE LINE CAUSE: LINE is a pattern for the text of the line that is blamed.
is_refused() {
  write_source "$1" "$2"
  run -1 gtapcc --backend sim --lower large.cu
  [[ ${lines[0]} =~ ^large.cu:([0-9]+):\ error:\ "$4".*\;\ . ]]
  sed -n "${BASH_REMATCH[1]}p" large.cu | grep "$3"
}

@test "statements nest 25 deep and no deeper" {
  works nesting 25
  is_refused nesting 26 'for (' 'statements nest more than 25 deep'
}

@test "a state machine keeps 1000 variables and no more, and a plain call any number" {
  works variables 1000
  is_refused variables 1001 kept_1001 'more than 1000 variables'
  works variables 1001 serial
}

@test "a task function has thousands of spawns" { works spawns 4001; }

@test "a program has many task functions and waits, up to 8191" {
  works functions 40
  works waits 100
  is_refused functions 8191 'gtap taskwait' 'more than 8191 waits'
  is_refused unwaited 8191 unwaited_8191 'more than 8191 waits'
}

@test "a source of 12 MB builds, and more than 64 MB is refused unless it is in a system header" {
  works strings 12000
  is_refused strings 64001 '^"000' 'more than 64 MB of code'
  sed -n '/table\[\]/,/^};/p' large.cu >table.h
  { echo '#include <table.h>' && fib_program; } >small.cu
  run -1 gtapcc --backend sim --lower -I . small.cu
  [[ $output == ./table.h:*'more than 64 MB of code'* ]]
  gtapcc --backend sim --lower -isystem . small.cu -o lowered
}

@test "the tokens of large tables and ordinary functions are not kept, and the program is still whole" {
  need_tools time
  local case
  for case in table:20000 line:20000 helpers:600; do
    write_source "${case%:*}" "${case#*:}"
    AWK=$(awks | head -n 1) command time -o memory -f %M "$BATS_TEST_DIRNAME/../../codegen/gtapcc" \
      --backend sim --lower large.cu -o lowered.cc
    # Kept, these 400,000 tokens would take over 100 MB.
    (($(<memory) < 80000))
    works "${case%:*}" "${case#*:}"
  done
}

@test "in a large source, what the translator must see in a function is still seen" {
  write_source table 1
  { echo '__device__ int late(int x) {' && yes 'x += ((((((((((((((((((((1))))))))))))))))))));' | head -n 3000; } >>large.cu
  printf '%s\n' 'if (x) {' 'x += unit_0(x);' '}' 'return x;' '}' | cat large.cu - >stray.cu
  run -1 gtapcc --backend sim --lower stray.cu -o lowered
  [[ ${lines[0]} == *"a call of the task function 'unit_0' with no statement of its own"* ]]
}

@test "a long body is kept whole if it is marked a task function later, or shares a line with one" {
  { echo '#include "gtap.h"' && echo '__device__ int late(int x) {' && yes 'x += ((((((((((((((((((((1))))))))))))))))))));' | head -n 3000; } >start.cu
  { cat start.cu && printf '%s\n' 'return x; }' '#pragma gtap function' '__device__ int late(int x);' &&
    main_for 'late(1)'; } >marked.cu
  { cat start.cu && echo 'return x; } _Pragma("gtap function") __device__ int near(int x) { return late(x); }' &&
    main_for 'near(1)'; } >shared.cu
  for name in marked shared; do
    AWK=$(awks | head -n 1) gtapcc --backend serial -O0 "$name.cu" -o program
    [ "$(timeout 60 ./program)" = 3001 ]
  done
}

@test "chains of namespaces, types, constants and references may be long" { works chains 250; }

@test "a reference's address is seen to be taken through mutual recursion" {
  cat - <(main_for 'parent()') >program.cu <<'SOURCE'
#include "gtap_thread.cuh"
__device__ int *lent;
__device__ void second(int &value, int turns);
__device__ void first(int &value, int turns) { if (turns) second(value, turns); else lent = &value; }
__device__ void second(int &value, int turns) { first(value, turns - 1); }
#pragma gtap function
__device__ void child() { *lent = 7; }
#pragma gtap function
__device__ int parent() {
  int other = 0, value = 0;
  first(other, 0);
  second(value, 1);
#pragma gtap task
  child();
#pragma gtap taskwait
  return value;
}
SOURCE
  gtapcc --backend sim -O0 program.cu -o program
  [ "$(timeout 60 ./program)" = 7 ]
}
