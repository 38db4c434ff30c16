#!/usr/bin/env bats
# gtapcc: files as people save them, flags, diagnostics and large sources.

load common

# prints EXPECTED ARGUMENT...: builds for the simulator, and runs.
prints() {
  gtapcc --backend sim "${@:2}" -o program
  [ "$(timeout 60 ./program)" = "$1" ]
}

# A program whose task function lies in a header's header, each included twice.
write_headers() {
  mkdir -p "$1/deep"
  { echo '#pragma once' && echo '#include "sibling.h"' && fib_task; } >"$1/deep/tasks.h"
  printf '%s\n' '#ifndef SIBLING' '#define SIBLING' 'enum { TEN = 10 };' '#endif' >"$1/deep/sibling.h"
  printf '%s\n' '#pragma once' '#include "deep/tasks.h"' '#include "deep/sibling.h"' >"$1/outer.h"
  { printf '#include "%s"\n' outer.h deep/tasks.h outer.h && main_for 'fib(TEN)'; } >"$1/main.cu"
}

@test "task functions in nested headers, with a byte-order mark, CRLF and no final newline" {
  write_headers source
  for file in source/main.cu source/outer.h source/deep/*.h; do
    text=$(sed 's/$/\r/' "$file")
    printf '\xef\xbb\xbf%s' "${text%$'\r'}" >"$file"
  done
  prints 55 source/main.cu
  same_under_each_awk --backend sim source/main.cu
}

@test "paths with spaces, quotes and a leading dash" {
  folder="-it's \"my\" é, \$HOME & \`co\`"
  write_headers "./$folder"
  prints 55 "./$folder/main.cu"
  fib_program >./-fib.cu
  run -2 gtapcc --backend sim -fib.cu
  [[ $output == *"write './-fib.cu'" ]]
}

@test "nvcc gets such paths as text too, or they are refused" {
  need_nvcc
  fib_program >"\$HOME.cu"
  run -2 gtapcc "\$HOME.cu"
  [[ $output == *'would let a shell expand'* ]]
  folder="-it's é, & co"
  mkdir "./$folder"
  echo 'enum { TEN = 10 };' >"./$folder/ten.h"
  { echo '#include "ten.h"' && fib_task && main_for 'fib(TEN)'; } >"./$folder/$folder.cu"
  gtapcc "./$folder/$folder.cu" -o "./$folder/program"
  [ -x "./$folder/program" ]
}

@test "-c, several files, and plain C beside them" {
  echo 'int ten(void) { int new = 10; return new; }' >plain.c
  echo 'int one() { return 1; }' >host.cpp
  { echo 'extern "C" int ten(void); int one();' && fib_program | sed 's/, got);/, got + ten() + one());/'; } >fib.c
  gtapcc --backend sim -c fib.c plain.c
  prints 66 fib.o plain.o host.cpp
}

@test "the original's Makefile flags work on every back end" {
  {
    printf '%s\n' '#include "gtap_thread.cuh"' '#ifndef GTAP_ASSUME_NO_TASKWAIT' '#error' '#endif'
    printf '%s\n' '#pragma gtap function' '__device__ int square(int n) { return n * n; }'
    main_for 'square(SIDE)'
  } >square.cu
  toolkit=$(dirname "$(dirname "$(command -v nvcc || echo /usr/local/cuda/bin/nvcc)")")
  flags=(-O3 -x cuda --cuda-gpu-arch=sm_75 "--cuda-path=$toolkit" -Wall -Wextra -Wno-unknown-cuda-version
    -fgtap-no-taskwait -DSIDE=7 square.cu "-L$toolkit/lib64" -lcudart)
  for backend in sim openmp serial; do prints 49 "${flags[@]}" --backend "$backend"; done
  need_nvcc
  gtapcc "${flags[@]}" -o on_gpu
  if has_gpu; then [ "$(timeout 60 ./on_gpu)" = 49 ]; fi
}

@test "bad requests get one line" {
  fib_program >fib.cu
  for request in '--backend gpu fib.cu' '--fast fib.cu' 'missing.cu' 'fib.cu -o fib.cu' 'fib.cu -o' \
    '--mode block --scheduler chaselev fib.cu' '--backend serial --mode block fib.cu' ''; do
    read -ra words <<<"$request"
    run -2 gtapcc "${words[@]}"
    [[ ${#lines[@]} == 1 && $output == 'gtapcc: error: '*'; '* ]]
  done
}

@test "the compiler's errors name the user's lines" {
  fib_program | sed 's/n < 2/wrong_4/; s/int a, b/int a = wrong_5, b/; s/n - 2/wrong_9/; s/a + b/wrong_11/
    s/fib(10)/fib(wrong_17)/; s/got = 0/got = wrong_20/' >wrong.cu
  for backend in sim serial; do
    run ! gtapcc --backend "$backend" -c wrong.cu
    for line in 4 5 9 11 17 20; do grep -q "^wrong.cu:$line:.*error.*wrong_$line" <<<"$output"; done
  done
}

@test "the line table holds the task function's own lines" {
  fib_program >fib.cu
  gtapcc --backend sim -g -O0 -c fib.cu
  objdump --dwarf=decodedline fib.o >table
  for line in 4 7 9 10 11 17 22; do grep -Eq "^fib.cu +$line " table; done
}

@test "long chains, many labels, deep nesting and large tables" {
  {
    echo "__device__ const int wide[] = {$(seq -s , 0 19999)};"
    echo "__device__ const int tall[] = {$(seq -f '%g,' 0 4999)};"
    fib_task
    printf '%s\n' '#pragma gtap function' '__device__ int chain(int n) {' 'int sum = wide[n] + tall[n];'
    printf 'if (n == %d) sum++; else\n' {1..600}
    printf 'switch (n) {%s\n' "$(printf ' case %d:' {601..1200})"
    printf 'for (int i = 0; i < 1; i++) { %.0s' {1..22}
    printf '\n%s\n' '#pragma gtap task' 'sum += fib(10);' '#pragma gtap taskwait'
    printf '}%.0s' {1..22}
    echo '} return sum; }'
    main_for 'chain(1000)'
  } >large.cu
  prints 2055 large.cu
  same_under_each_awk --backend sim large.cu
}
