#!/usr/bin/env bats
# The corpus in conformance/, on every back end and under every scheduler that applies.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/programs.bash"

setup() {
  local source
  corpus=$BATS_TEST_DIRNAME/conformance
  thread_programs=() block_programs=() portable_programs=()
  for source in "$corpus"/*.cu; do
    if [[ $source == */block_*.cu ]]; then block_programs+=("$source"); else thread_programs+=("$source"); fi
    [[ $source == */@(block_*|warp_*|worker_scratch).cu ]] || portable_programs+=("$source")
  done
}

# choose_programs SCHEDULER
choose_programs() {
  programs=("${thread_programs[@]}")
  [[ $(all_schedules) != *"block-$1"* ]] || programs+=("${block_programs[@]}")
}

# corpus_passes BACKEND SCHEDULER
corpus_passes() {
  [[ $1 == sim ]] || need_gpu
  choose_programs "$2"
  all_print_expected --backend "$1" --scheduler "$2" -- "${programs[@]}"
}

# corpus_passes_unoptimised SCHEDULER: on sim, optimising takes longer than all but two programs run.
corpus_passes_unoptimised() {
  local source brief=() lengthy=()
  choose_programs "$1"
  for source in "${programs[@]}"; do
    if [[ $source == */@(control_flow|deep_chain).cu ]]; then lengthy+=("$source"); else brief+=("$source"); fi
  done
  all_print_expected --backend sim --scheduler "$1" -- "${lengthy[@]}"
  all_print_expected --backend sim --scheduler "$1" -O0 -- "${brief[@]}"
}

other_schedulers() { all_schedules | sed -n '1d; s/^thread-//p'; }

@test "sim, lazy, under several seeds" { SEEDS="1 2 3" corpus_passes sim lazy; }
@test "cuda, lazy" { corpus_passes cuda lazy; }

@test "sim, every other scheduler" {
  local scheduler seed=3
  for scheduler in $(other_schedulers); do SEEDS=$((++seed)) corpus_passes_unoptimised "$scheduler"; done
}

@test "cuda, every other scheduler" {
  local scheduler
  for scheduler in $(other_schedulers); do corpus_passes cuda "$scheduler"; done
}

@test "serial" { all_print_expected --backend serial -- "${portable_programs[@]}"; }
@test "openmp" { OMP_STACKSIZE=512M all_print_expected --backend openmp -O0 -- "${portable_programs[@]}"; }

@test "sim with tiny stacks and deques, so that every slow path is common" {
  SEEDS="7 8" all_print_expected --backend sim -O0 -DGTAP_TINY_STACKS -- "$corpus"/{fan_out,epaq_side_effects,unwaited,block_flood,block_all_spawn}.cu
  SEEDS="7 8" all_print_expected --backend sim --scheduler chaselev -O0 -DGTAP_TINY_STACKS -- "$corpus"/{fan_out,unwaited}.cu
}

@test "cuda with tiny stacks and the runtime's assertions" {
  need_gpu
  all_print_expected --backend cuda -DGTAP_DEBUG -DGTAP_TINY_STACKS -- "$corpus"/{fan_out,unwaited,block_flood}.cu
}

@test "sim with the oldest tasks first" {
  local scheduler
  for scheduler in lazy global; do
    all_print_expected --backend sim --scheduler "$scheduler" -DGTAP_FIRST_IN_FIRST_OUT -O0 -DGTAP_TINY_STACKS \
      -- "$corpus"/{fan_out,epaq_side_effects,block_flood}.cu
  done
}

@test "each program in reject/ is refused at its line" {
  local source line
  for source in "$corpus"/reject/*.cu; do
    line=$(grep -n 'error here' "$source" | cut -d : -f 1)
    run -1 "$gtapcc" --backend sim "$source" -o "$BATS_TEST_TMPDIR/program"
    [[ ${lines[0]} == "$source:$line: error: "*\;* || ${lines[0]} == "$source:$((line - 1)): error: "*\;* ]]
    [[ ! -e $BATS_TEST_TMPDIR/program ]]
  done
}

# fault_is_mended SOURCE BACKEND: it prints what it should or, unless an address escapes in it, is refused.
fault_is_mended() {
  local messages binary=$BATS_FILE_TMPDIR/${1##*/}.$2 level=-O0
  [[ $2 != cuda ]] || level=-O3
  if messages=$("$gtapcc" --backend "$2" "$level" -w "$1" -o "$binary" 2>&1); then
    timeout 60 "$binary" | diff "${1%.cu}.expected" - && return
  elif [[ $1 != */escape_* && $messages =~ ^"$1":[0-9]+:\ error:\ [^$'\n']*\;\ [^$'\n']+$ ]]; then
    return
  fi
  echo "$1 on $2: $messages"
  return 1
}

# faults_are_mended BACKEND SOURCE...
faults_are_mended() {
  export gtapcc
  export -f fault_is_mended
  printf '%s\0' "${@:2}" | xargs -0 -P "$(nproc)" -I SOURCE bash -c 'fault_is_mended "$@"' check SOURCE "$1"
}

@test "faults/ on sim" { faults_are_mended sim "$corpus"/faults/*.cu; }

@test "faults/ that concern names or the preprocessor, on serial" {
  faults_are_mended serial "$corpus"/faults/{lookup,counter}_*.cu
}

@test "faults/ on cuda, where nvcc takes them" {
  need_gpu
  mapfile -t programs < <(printf '%s\n' "$corpus"/faults/*.cu | grep -Ev '/(escape_std_ref|vla_bound_after_wait).cu')
  faults_are_mended cuda "${programs[@]}"
}
