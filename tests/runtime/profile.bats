#!/usr/bin/env bats
# The profiler's files. fib(15) makes 2 F(16) - 1 = 1973 calls, of which F(16) - 1 = 986 wait and resume.

bats_require_minimum_version 1.5.0
load ../machine

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  unset GTAP_PROFILE_FOLDER GTAP_MEMORY_BUDGET
}

# build FLAG...: sets $program to profile/fib.cu, built once with those flags.
build() {
  program=$BATS_FILE_TMPDIR/fib$(printf %s "$@")
  [[ -x $program ]] || "$BATS_TEST_DIRNAME/../../codegen/gtapcc" "$@" "$BATS_TEST_DIRNAME/profile/fib.cu" -o "$program"
}

# fib NAME CAPACITY N...
fib() { timeout 120 "$program" "$@"; }

# total FILE COLUMN
total() {
  awk -F , -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next }
    { sum += $at } END { print at ? sum : "no such column" }' "$1"
}

# kept_spans TIMELINE STATE: counts the spans, or says which row breaks a convention.
kept_spans() {
  awk -F , -v state="$2" 'NR == 1 { worker = -1; next }
    $1 != worker { if (event % 2) bad = NR; worker = $1; event = time = 0 }
    $2 != event || $5 != 1 - event % 2 || $6 != (event % 2 ? "Not" : "") state || $4 < time { bad = NR }
    $4 !~ /^[0-9]+\.[0-9][0-9][0-9][0-9][0-9][0-9]$/ || (event % 2 && $7 != tasks) { bad = NR }
    { event++; time = $4; tasks = $7; if ($4 == 0) has_zero = 1 }
    END { print bad ? "bad row " bad : event % 2 || !has_zero ? "bad ends" : (NR - 1) / 2 }' "$1"
}

# holds_fib_15 STEM
holds_fib_15() {
  local counters=$1_counters.csv having working
  [[ $(total "$counters" tasks_entered) == 1973 && $(total "$counters" resumptions) == 986 ]]
  [[ $(total "$counters" lanes_in_use) == 2959 && $(total "$1_statistics_working.csv" total_tasks) == 2959 ]]
  [[ $(total "$counters" batches) == $(total "$1_statistics_working.csv" total_samples) ]]
  having=$(kept_spans "$1_timeline_having_task.csv" Having)
  working=$(kept_spans "$1_timeline_working.csv" Working)
  echo "kept: $having having and $working working"
  ((having + working + $(total "$counters" dropped_samples) == $(total "$counters" batches) + $(
    total "$1_statistics_having_task.csv" total_samples)))
}

# counts_exactly BACKEND: in every mode and scheduler, with room for all samples and for two a log.
counts_exactly() {
  local variant stem
  for variant in $(all_schedules | tr - /); do
    echo "$variant"
    stem=profile/fib_$([[ $variant == block/* ]] && echo block || echo warp)
    build --backend "$1" --mode "${variant%/*}" --scheduler "${variant#*/}" -DPROFILE
    fib fib 0 17 15 2>messages
    holds_fib_15 "$stem"
    [[ $(total "${stem}_timeline_working.csv" tasks_in_batch) == $((2 * 2959)) ]]
    [[ $(total "${stem}_counters.csv" dropped_samples) == 0 && $(<messages) != *dropped* ]]

    fib fib 5 15 2>messages
    holds_fib_15 "$stem"
    grep "dropped $(total "${stem}_counters.csv" dropped_samples) of .*MAX_PROFILE_DATA or profile_capacity_per_" messages
  done
}

# has_headers TICKS MEGATICKS: the files of a thread-mode profile named fib.
has_headers() {
  local timeline=warp_id,time_index,timestamp_$1,relative_time_$2,state,state_description
  local statistics=warp_id,total_samples,first_activity_$2,last_activity_$2,duration_$2
  [[ $(head -n 1 profile/fib_warp_timeline_having_task.csv) == "$timeline" ]]
  [[ $(head -n 1 profile/fib_warp_statistics_having_task.csv) == "$statistics" ]]
  [[ $(head -n 1 profile/fib_warp_timeline_working.csv) == "$timeline,tasks_in_batch" ]]
  [[ $(head -n 1 profile/fib_warp_statistics_working.csv) == "$statistics,total_tasks" ]]
}

@test "sim: the last launch's tasks are counted exactly, also when samples are dropped" {
  counts_exactly sim
}

@test "cuda: the last launch's tasks are counted exactly, under the original's headers" {
  need_gpu
  counts_exactly cuda
  has_headers ns ms
}

# loop_counts KIND N TASKS RESUMPTIONS: a task for a whole warp is a batch of one.
loop_counts() {
  local counters=profile/loops_warp_counters.csv
  timeout 60 ./loops "$1" "$2"
  cat "$counters"
  [[ $(total "$counters" tasks_entered) == "$3" && $(total "$counters" resumptions) == "$4" ]]
  [[ $(total "$counters" batches) == $(($3 + $4)) && $(total "$counters" lanes_in_use) == $(($3 + $4)) ]]
}

@test "a range task or a team counts as one task, and an iteration that runs in place as none" {
  "$BATS_TEST_DIRNAME/../../codegen/gtapcc" --backend sim -O0 -DPROFILE "$BATS_TEST_DIRNAME/profile/loops.cu" -o loops
  loop_counts counted 16 1 0
  # The root, one range, and its leaves of 32. The first two wait.
  loop_counts counted 640 $((2 + 640 / 32)) 2
  # The root runs 16 iterations itself, and waits for a sibling for each 32 more.
  loop_counts stepped $((16 + 5 * 32)) $((1 + 5)) 1
  loop_counts teams 5 31 15
}

@test "a simulated profile says so, and no column has a unit of time" {
  build --backend sim -DGTAP_ENABLE_PROFILING
  run -0 fib fib 0 1
  [[ $output == *"simulated: its clock counts steps"* ]]
  has_headers steps megasteps
  run -1 grep -E '_(ns|ms)\b' profile/*
  grep -x 1,0,0.0,0.0,0.0 profile/fib_warp_statistics_having_task.csv
  grep -x 1,0,0.0,0.0,0.0,0 profile/fib_warp_statistics_working.csv
}

@test "the capacity that the message names is enough, and profile memory is counted in bytes" {
  build --backend sim --mode block --scheduler lazy -DPROFILE
  run -0 --separate-stderr fib fib 2 15
  local little=$output
  run -0 --separate-stderr fib fib "$(grep -o 'at least [0-9]*' <<<"${stderr-}" | tr -dc 0-9)" 15
  [[ $(total profile/fib_block_counters.csv dropped_samples) == 0 ]]
  ((output > little && little > 480 << 20))
}

@test "a bad name and an unwritable folder are named errors" {
  build --backend sim -DGTAP_ENABLE_PROFILING
  local name
  for name in "" ../fib "$(printf %0201d 0)"; do
    run -1 fib "$name" 0 5
    [[ $output == *"the profile's name is '$name'"* && ! -e profile ]]
  done
  touch profile
  run -1 fib fib 0 5
  [[ $output == *"cannot write the profile to 'profile/fib_warp_"*"Not a directory"* ]]
  GTAP_PROFILE_FOLDER="another folder" fib "my %s fib" 0 15
  holds_fib_15 "another folder/my %s fib_warp"
}

@test "without a launch, profiling or workers there is nothing to write, and it says why" {
  build --backend sim -DGTAP_ENABLE_PROFILING
  run -0 fib fib 0
  [[ $output == *"no profile to write, since no entry has run"* ]]
  build --backend sim
  run -0 fib fib 0 5
  [[ $output == *"no profile to write; build with -DPROFILE"* && $output == *$((480 << 20))* ]]
  local backend
  for backend in openmp serial; do
    build --backend "$backend" -DPROFILE
    run -0 fib fib 0 5
    [[ $output == *"no profile to write; only the cuda and sim back ends"* ]]
  done
  [[ ! -e profile ]]
}

@test "only a profiled kernel reads the clock or the profiler's state" {
  need_nvcc
  local compile=("$BATS_TEST_DIRNAME/../../codegen/gtapcc" -c -Xptxas -O0 "$BATS_TEST_DIRNAME/profile/fib.cu" -o fib.o)
  NVCC_APPEND_FLAGS=--keep "${compile[@]}"
  run -1 grep -E 'globaltimer|gtap_profile' ./*.ptx
  NVCC_APPEND_FLAGS=--keep "${compile[@]}" -DPROFILE
  grep -q globaltimer ./*.ptx
}
