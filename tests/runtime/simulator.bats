#!/usr/bin/env bats
# The simulator and the stand-in for CUDA on their own, without the translator or the scheduler.

bats_require_minimum_version 1.5.0

# program NAME BUILD: prints the path of a program in simulator/, built once. BUILD is BACKEND[-SANITIZER].
program() {
  local runtime=$BATS_TEST_DIRNAME/../../runtime folder=$BATS_FILE_TMPDIR/$2 backend=${2%-*}
  local flags=(-O2 -g -Wall -Wextra -Werror -pthread "-DGTAP_BACKEND_${backend^^}=1")
  [[ $2 != *-* ]] || flags+=("-fsanitize=${2#*-}" -fno-sanitize-recover=undefined)
  [[ $backend != openmp ]] || flags+=(-fopenmp)
  if [[ ! -d $folder ]]; then
    mkdir "$folder"
    (cd "$folder" && "${CC:-cc}" -std=gnu11 "${flags[@]}" -c "$runtime"/cpu/*.c) || return
  fi
  [[ -x $folder/$1 ]] || "${CXX:-c++}" -std=gnu++17 "${flags[@]}" -fno-strict-aliasing -Wno-unknown-pragmas \
    -I "$runtime" "$folder"/*.o -x c++ "$BATS_TEST_DIRNAME/simulator/$1.cu" -o "$folder/$1" || return
  echo "$folder/$1"
}

# try NAME BUILD CASE [SEED]
try() {
  local binary
  binary=$(program "$1" "$2") || return
  TSAN_OPTIONS=atexit_sleep_ms=0 GTAP_SIM_SEED=${4-1} timeout 60 "$binary" "$3" 2>&1
}

# passes NAME BUILD CASE...: under an odd and an even seed, each ends well and prints nothing else.
passes() {
  local name seed printed
  for name in "${@:3}"; do
    for seed in 1 2; do
      printed=$(try "$1" "$2" "$name" "$seed") && [[ $printed == cudaSuccess ]] && continue
      echo "$1 $2 $name, seed $seed: $printed"
      return 1
    done
  done
}

# reports TEXT NAME BUILD CASE...
reports() {
  local name printed
  for name in "${@:4}"; do
    printed=$(try "$2" "$3" "$name") || true
    [[ $printed == *$1* ]] && continue
    echo "$2 $3 $name: expected '$1', got: $printed"
    return 1
  done
}

device_cases=(collectives exits atomics intrinsics shared_memory indices)
host_cases=(arguments configurations trap memory events alone)

@test "device functions give CUDA's values" {
  passes device sim "${device_cases[@]}"
  passes device serial "${device_cases[@]}"
}

@test "launches and host calls behave as CUDA's" {
  passes host sim "${host_cases[@]}"
  passes host openmp "${host_cases[@]}"
}

@test "a 50 MB recursion fits on the first thread and on OpenMP's" {
  [[ $(try host serial deep_recursion) == $'50000\ncudaSuccess' ]]
  [[ $(try host openmp deep_recursion) == $'150000\ncudaSuccess' ]]
}

@test "a seed fixes the interleaving, and the default is 1" {
  first=$(try schedules sim order 1)
  [[ $first == *cudaSuccess ]]
  [[ $(try schedules sim order 1) == "$first" ]]
  [[ $(try schedules sim order '') == "$first" ]]
  [[ $(try schedules sim order 3) != "$first" ]]
}

@test "a bad seed is named" {
  for seed in x 12x -1 1.5 18446744073709551616; do
    run -1 try schedules sim order "$seed"
    [[ $output == "gtap: GTAP_SIM_SEED is '$seed'; "* ]]
  done
}

@test "spinning threads let other lanes, warps and blocks run" {
  passes schedules sim relay
}

@test "as many blocks are resident as the occupancy call says" {
  [[ $(try schedules sim residency) == $'4\n2\ncudaSuccess' ]]
}

@test "odd seeds start blocks in order, and even ones may leave block 0 for later" {
  for seed in 1 3 5; do [[ $(try schedules sim first_blocks "$seed") == *"are f"$'\n'* ]]; done
  starts=$(for seed in {2..20..2}; do try schedules sim first_blocks "$seed"; done)
  [[ $starts == *early* && $starts == *late* ]]
}

@test "fresh memory is poisoned, and counts start from zero at each launch" {
  passes schedules sim poison_and_counts
}

@test "a deadlock says where each thread stands" {
  source=$BATS_TEST_DIRNAME/simulator/schedules.cu
  in_warp=$(grep -n 'stuck in the warp' "$source" | cut -d: -f1)
  at_barrier=$(grep -n 'stuck at the barrier' "$source" | cut -d: -f1)
  diff - <(try schedules sim deadlock) <<END
gtap: deadlock: every thread waits for another, in block 0
  threads 0-2,4-8,10-31: in __syncwarp with mask 0xffffffff at $source:$in_warp
  threads 3,32-63: in __syncthreads at $source:$at_barrier
  threads 9: exited
cudaErrorLaunchFailure
END
}

@test "divergent collectives fail the launch" {
  reports "different operations*0-15: in __syncwarp*16-31: in __ballot_sync*cudaErrorLaunchFailure" \
    schedules sim different_operations
  reports "missing from its own mask*31: in __syncwarp with mask 0x7fffffff*cudaErrorLaunchFailure" \
    schedules sim missing_lane
  reports "different barriers*cudaErrorLaunchFailure" schedules sim different_barriers
}

@test "ThreadSanitizer accepts the orderings that a GPU promises" {
  passes sanitizers sim-thread syncwarp half_syncwarps syncthreads release_acquire fences
  passes device sim-thread "${device_cases[@]}"
  passes host sim-thread trap arguments alone
}

@test "ThreadSanitizer reports a missing ordering" {
  reports "ThreadSanitizer: data race" sanitizers sim-thread ballot shuffle no_release no_acquire
}

@test "AddressSanitizer reports a kernel's bad accesses, and nothing else" {
  passes sanitizers sim-address in_bounds
  passes host sim-address "${host_cases[@]}"
  reports "heap-buffer-overflow" sanitizers sim-address past_heap
  reports "stack-buffer-overflow" sanitizers sim-address past_stack
}

@test "device functions have no undefined behaviour" {
  passes device sim-undefined "${device_cases[@]}"
}
