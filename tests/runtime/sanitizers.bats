#!/usr/bin/env bats
# The scheduler's slow paths on the simulator, under the sanitizers. See docs/testing.md.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

export TSAN_OPTIONS=atexit_sleep_ms=0:halt_on_error=1 GTAP_MEMORY_BUDGET=1M
program=$BATS_TEST_DIRNAME/slow_paths.cu
build_flags=(--backend sim -DGTAP_TINY_STACKS -O0 -fno-sanitize-recover=all)

# The launches count the leaves, and the tree's 2^12 - 1 or 2^7 - 1 nodes. The first leaves out the tree's
# root and adds a chain of 40.
declare -gA leaves=([thread]=1200 [block]=60) nodes=([thread]=4095 [block]=127)

# report_of MODE: a pattern for right results, with steals and, in thread mode, at least 100 promotions.
report_of() {
  local count=$((leaves[$1] + nodes[$1])) steals='[1-9][0-9]* steals' promotions='[1-9][0-9]{2,} promotions'
  [[ $1 == thread ]] || promotions='0 promotions'
  echo "^joined $((count - 1 + 40)): $steals, $promotions, shared queue used"
  echo "unjoined $count: $steals, 0 promotions, shared queue used\$"
}

# is_clean SANITIZERS MODE SCHEDULER [FLAG]...: odd seeds run with two queues, and even ones with one.
is_clean() {
  local binary seed
  binary=$(built "$program" "${build_flags[@]}" -fsanitize="$1" --mode "$2" --scheduler "${@:3}")
  for seed in ${SEEDS:-1 2}; do
    echo "seed $seed: $*"
    GTAP_SIM_SEED=$seed run -0 timeout 120 "$binary" $((1 + seed % 2))
    [[ $output =~ $(report_of "$2") ]]
  done
}

all_are_clean() {
  local schedule
  for schedule in $(all_schedules); do is_clean "$1" "${schedule%-*}" "${schedule#*-}"; done
  is_clean "$1" thread lazy -DGTAP_FIRST_IN_FIRST_OUT
}

# loops_report MODE: a pattern for the right results of loop_paths.cu, with steals, and with promotions wherever there
# are local records. Its loops run over n numbers and 300 links, and 31 teams each count themselves and 32 lanes.
loops_report() {
  local n=2200 links=300 children=1200 tree=4095 events='[1-9][0-9]* steals, [1-9][0-9]* promotions'
  [[ $1 == thread ]] || children=300 tree=255 events='[1-9][0-9]* steals, 0 promotions'
  local sum=$((n * (n - 1) / 2)) squares=$((n * (n - 1) * (2 * n - 1) / 6)) link_sum=$((links * (links - 1) / 2))
  echo "^counted $((n - 1)) $sum $squares $((n * (n - 20) / 40 + n / 20)): $events"
  echo "stepped $links $((children * (children - 1) / 2)) $((links * (links + 1))) 0: $events"
  echo "unjoined $((3 * n)) $sum $links $link_sum: [1-9][0-9]* steals, 0 promotions"
  echo "tail sums $tree $((4 * (tree - 1))) 0 0: $events"
  [[ $1 == block ]] || echo "teams $((31 * 33)) 0 0 0: $events"
}

# loops_are_clean SANITIZERS: with two queues. The default scheduler has a worker of its own for one.
loops_are_clean() {
  local schedule binary seed queues
  for schedule in $(all_schedules); do
    binary=$(built "$BATS_TEST_DIRNAME/loop_paths.cu" "${build_flags[@]}" -fsanitize="$1" --mode "${schedule%-*}" \
      --scheduler "${schedule#*-}")
    for seed in ${SEEDS:-2}; do
      for queues in 2 1; do
        [[ $queues == 2 || $schedule == thread-lazy ]] || continue
        echo "seed $seed, $queues queues: $schedule"
        GTAP_SIM_SEED=$seed run -0 timeout 120 "$binary" "$queues"
        [[ $output =~ $(loops_report "${schedule%-*}") ]]
      done
    done
  done
}

# races_if_weakened HEADER ORDERED RELAXED [FLAG]...: in a copy of the runtime, calls RELAXED for ORDERED.
races_if_weakened() {
  local copy
  copy=$(mktemp -d "$BATS_TEST_TMPDIR/XXXXXX")
  cp -R "$root/codegen" "$root/runtime" "$copy"
  sed -i "s/\b$2(/$3(/" "$copy/runtime/gtap/$1"
  run -1 cmp "$root/runtime/gtap/$1" "$copy/runtime/gtap/$1"
  "$copy/codegen/gtapcc" "$program" "${build_flags[@]}" -fsanitize=thread "${@:4}" -o "$copy/program"
  GTAP_SIM_SEED=2 run -66 timeout 120 "$copy/program" 1
  [[ $output == *"ThreadSanitizer: data race"* ]]
}

@test "ThreadSanitizer finds every access ordered, in both modes and under every scheduler" {
  all_are_clean thread
}

@test "AddressSanitizer and UBSan find nothing, in both modes and under every scheduler" {
  all_are_clean address,undefined
}

@test "ThreadSanitizer finds loops, reducers, tail sums and teams ordered, in both modes and under every scheduler" {
  loops_are_clean thread
}

@test "AddressSanitizer and UBSan find nothing in loops, reducers, tail sums and teams" {
  loops_are_clean address,undefined
}

@test "ThreadSanitizer finds nothing in programs of the corpus" {
  local corpus=$root/tests/conformance
  unset GTAP_MEMORY_BUDGET
  all_print_expected "${build_flags[@]}" -fsanitize=thread -- "$corpus"/{epaq_side_effects,block_flood}.cu
  all_print_expected "${build_flags[@]}" -fsanitize=thread --scheduler chaselev -- "$corpus"/tree_reduce.cu
}

@test "a push to the batched deque without its release is a reported race" {
  races_if_weakened queues/deque_batched.h gtap_add_release gtap_add
}

@test "a push to the Chase-Lev deque without its release is a reported race" {
  races_if_weakened queues/deque_chaselev.h gtap_add64_release gtap_add64 --scheduler chaselev
}

@test "a push to the shared queue without its release is a reported race" {
  races_if_weakened queues/shared_queue.h 'gtap_\(cas\|add\)_release' 'gtap_\1' --scheduler global
}

@test "a join without its release is a reported race" {
  races_if_weakened core/termination.h gtap_add_acq_rel gtap_add_acquire
}

@test "a record that is counted down twice fails an assertion" {
  cp -R "$root/codegen" "$root/runtime" "$BATS_TEST_TMPDIR"
  cd "$BATS_TEST_TMPDIR"
  sed -i 's/->pending, -1u)/->pending, -2u)/' runtime/gtap/core/termination.h
  codegen/gtapcc "$program" "${build_flags[@]}" -o program
  run -134 timeout 120 ./program 1
  [[ $output == *'termination.h:'*'gtap: (int32_t)pending > 0'* ]]
}

@test "recalling ancestors without an acquire is a reported race" {
  races_if_weakened modes/delivering.h gtap_load_acquire gtap_load
}

@test "paying credit back without ordering is a reported race" {
  races_if_weakened core/termination.h gtap_add64_acq_rel gtap_add64
}
