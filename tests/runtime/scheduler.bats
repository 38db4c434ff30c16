#!/usr/bin/env bats
# The runtime's parts alone, its geometries, its memory budget and its named errors.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

# A full ternary tree of depth 7 has (3^8 - 1) / 2 nodes.
TREE=3280

setup_file() {
  local backend mode
  for backend in "${worker_backends[@]}"; do
    for mode in thread block; do built "$BATS_TEST_DIRNAME/runs.cu" --backend "$backend" --mode "$mode" >/dev/null & done
  done
  wait
}

# runs STATUS TEXT MODE ARGUMENT...
runs() { ends_with "$1" "$2" "$BATS_TEST_DIRNAME/runs.cu" "${@:3}"; }

@test "a program lowered by hand follows the contract" {
  cd "$BATS_TEST_TMPDIR"
  "${CC:-cc}" -O2 -DGTAP_BACKEND_SIM=1 -c "$root"/runtime/cpu/*.c
  "${CXX:-c++}" -std=c++17 -O2 -Wall -Wextra -Werror -fno-strict-aliasing -pthread -DGTAP_BACKEND_SIM=1 \
    -I "$root/runtime" -I "$root/runtime/cpu" ./*.o -x c++ "$BATS_TEST_DIRNAME/lowered_fib.cu" -o fib
  run -0 timeout 60 ./fib
  [[ $output == 6765 ]]
}

@test "each queue hands out every item once, with no thief, one, or many" {
  local backend scheduler binary warps
  for backend in "${worker_backends[@]}"; do
    for scheduler in steal chaselev; do
      binary=$(built "$BATS_TEST_DIRNAME/queues.cu" --backend "$backend" --scheduler "$scheduler" -DGTAP_TINY_STACKS)
      for warps in 1 2 4; do
        run -0 timeout 60 "$binary" deque "$warps"
        [[ $output == 6000 ]]
      done
    done
    run -0 timeout 60 "$binary" shared 4
    [[ $output == 6000 ]]
  done
}

@test "grid size, block size and queues are settings of a run" {
  runs 0 "$TREE " thread tree 1 32 1
  runs 0 "$TREE " thread tree 3 96 3
  runs 0 "$TREE " thread tree 2 1024 2
  runs 0 "$TREE " thread tree 0 64 20
  runs 0 "$TREE " block tree 2 32 1
  runs 0 "$TREE " block tree 0 160 1
  runs 0 "$TREE " block tree 2 1024 1
}

@test "a plain launch may use other blocks than the program was built for" {
  runs 0 "$TREE " thread plain
  runs 0 "$TREE " block plain
}

# 0 + 1 + ... + 399
@test "the largest tasks and frames fit a worker, under every scheduler" {
  local variant
  for variant in $(all_schedules | grep ^thread); do
    run -0 timeout 60 "$(built "$BATS_TEST_DIRNAME/large_tasks.cu" --backend sim -O0 --scheduler "${variant#*-}")"
    [[ $output == 79800 ]]
  done
}

@test "the budget bounds the memory taken, and freed blocks are used again" {
  GTAP_MEMORY_BUDGET=256K runs 0 "90000 in 262144 bytes" thread waves
  GTAP_MEMORY_BUDGET=" 256 k" runs 0 "90000 in 262144 bytes" block waves 0 32 1
}

@test "a run beyond the budget stops and names the variable" {
  GTAP_MEMORY_BUDGET=1M runs 1 "raise GTAP_MEMORY_BUDGET" thread endless
  GTAP_MEMORY_BUDGET=1M runs 1 "raise GTAP_MEMORY_BUDGET" block endless
  GTAP_MEMORY_BUDGET=1K runs 1 "raise GTAP_MEMORY_BUDGET" thread tree
}

# right_or_overflow ANSWER PROGRAM ARGUMENT...: prints which of the two it was, and fails on anything else.
right_or_overflow() {
  local printed status=0
  printed=$(timeout 20 "${@:2}" 2>&1) || status=$?
  case $status:$printed in
    "0:$1 in $GTAP_MEMORY_BUDGET bytes") echo right ;;
    "1:"*"out of task memory; raise GTAP_MEMORY_BUDGET"*"above $GTAP_MEMORY_BUDGET bytes"*) echo overflow ;;
    *) echo "${*:2} within $GTAP_MEMORY_BUDGET: status $status, '$printed'" >&2 && return 1 ;;
  esac
}

# One worker needs 64 KB. The wide task then still runs out on the way, until its 5000 children fit.
@test "every budget from 1 KB up gives the right answer or the named error, under every scheduler" {
  local variant flags binary budget tree wide ran_out_on_the_way=0
  for variant in $(all_schedules); do
    flags=(--backend sim --mode "${variant%-*}")
    [[ $variant == *-lazy ]] || flags+=(--scheduler "${variant#*-}" -O0)
    binary=$(built "$BATS_TEST_DIRNAME/runs.cu" "${flags[@]}")
    for budget in 1024 2049 4099 9001 16384 33333 65535 65536 100003 196608 400009 1048577; do
      tree=$(GTAP_MEMORY_BUDGET=$budget GTAP_SIM_SEED=$budget right_or_overflow "$TREE" "$binary" tree 3 32 3)
      wide=$(GTAP_MEMORY_BUDGET=$budget GTAP_SIM_SEED=$budget right_or_overflow 5000 "$binary" wide 3 32 1)
      if [[ $tree$wide == rightoverflow ]]; then ran_out_on_the_way=$((ran_out_on_the_way + 1)); fi
    done
    [[ $tree$wide == rightright ]]
  done
  ((ran_out_on_the_way >= 7))
}

@test "a program that never calls gtap_synchronize still gets the message and a CUDA error" {
  GTAP_MEMORY_BUDGET=1M runs 1 "raise GTAP_MEMORY_BUDGET" thread unchecked
}

@test "bad settings are named" {
  GTAP_MEMORY_BUDGET=1.5G runs 1 "GTAP_MEMORY_BUDGET is '1.5G'" thread tree
  runs 1 "the block size is 48" thread tree 1 48 1
  runs 1 "the block size is 48" block ragged
  runs 1 "the grid size is -1" block tree -1 32 1
  runs 1 "call gtap_initialize()" thread uninitialized
  runs 1 "call gtap_reset()" thread twice
}

@test "a queue index out of range is an error, unless there is one queue" {
  runs 1 "queue index 3 is out of range" thread bad-queue 0 32 3
  runs 0 "$TREE " thread bad-queue 0 32 1
  runs 0 "$TREE " block bad-queue 0 32 3
}

@test "threads at different waits are an error, not a hang" {
  runs 1 "different waits" block different-waits
  runs 1 "different waits" block one-returns
  runs 1 "race on __shared__ memory" block different-waits
}

@test "block mode refuses chaselev, however it is asked for" {
  run ! "$gtapcc" --backend sim --scheduler chaselev "$root/tests/conformance/block_flood.cu" -o "$BATS_TEST_TMPDIR/program"
  [[ $output == *"chaselev scheduler is for thread mode"* ]]
}

# Compiles fib for a GPU, once, into fib.o and the assembler's report fib.log.
compile_fib() {
  cd "$BATS_FILE_TMPDIR" || return
  [[ -f fib.o ]] || "$gtapcc" -arch=sm_90 -Xptxas -v -c "$root/workloads/fib.c" -o fib.o &>fib.log
}

@test "the copy of fib's kernel that gtap_launch runs needs no local memory, whose spills would slow it" {
  need_nvcc
  compile_fib
  run -0 sed -n '/Compiling entry.*gtap_roomy/,/Used/p' fib.log
  [[ $output == *"0 bytes stack frame, 0 bytes spill stores"* && ! $output =~ [1-9][0-9]*\ bytes\ (stack|spill) ]]
}

@test "without a GPU, a user's program, a workload and a baseline each give the remedy" {
  local program
  need_nvcc
  compile_fib
  "$gtapcc" "$BATS_TEST_DIRNAME/wide_arguments.cu" -o users
  "$gtapcc" fib.o "$root"/workloads/harness/*.c -o workload
  "$gtapcc" "$root/workloads/nqueens_kernel.c" "$root"/workloads/harness/*.c -o baseline
  for program in users workload baseline; do
    CUDA_VISIBLE_DEVICES="" run -1 timeout 60 "./$program"
    [[ $output == *"without an NVIDIA GPU and its driver, build with --backend sim"* ]]
  done
}

# 2 * (105.25 + 106.25 + 107.25) + 3
@test "a 64-bit argument keeps both its halves at any word of a task" {
  local backend mode source=$BATS_TEST_DIRNAME/wide_arguments.cu
  for backend in "${worker_backends[@]}"; do
    for mode in thread block; do
      run -0 timeout 60 "$(built "$source" --backend "$backend" --mode "$mode")"
      [[ $output == 640.5 ]]
    done
  done
  has_nvcc || return 0
  "$gtapcc" --mode block -arch=sm_90 -c -ptx "$source" -o "$BATS_TEST_TMPDIR/ptx"
  run -1 grep -E 'mov\.b64.*\{(%r[0-9]+), \1\}' "$BATS_TEST_TMPDIR/ptx"
}

@test "without workers too, gtap_synchronize reports a launch that never ran" {
  cd "$BATS_TEST_TMPDIR"
  cat >refused.cu <<'SOURCE'
#include "gtap.h"
__global__ void kernel() {}
int main() {
  if (gtap_initialize()) return 2;
  kernel<<<1, 2048>>>();
  return gtap_synchronize() == cudaErrorInvalidConfiguration && gtap_synchronize() == cudaSuccess ? 0 : 1;
}
SOURCE
  for backend in serial openmp; do timeout 60 "$(built refused.cu --backend $backend -O0)"; done
}
