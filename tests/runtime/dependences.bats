#!/usr/bin/env bats
# Random graphs of dependences: long chains among few cells, and wide ones among many.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

export TSAN_OPTIONS=atexit_sleep_ms=0:halt_on_error=1
program=$BATS_TEST_DIRNAME/dependences.cu
sanitized=(--backend sim -O0 -DGTAP_TINY_STACKS -fno-sanitize-recover=all)

# keeps_order TASKS "CELLS..." FLAG...
keeps_order() {
  local binary cells
  binary=$(built "$program" "${@:3}")
  for cells in $2; do
    echo "$cells cells: ${*:3}"
    GTAP_SIM_SEED=$cells run -0 timeout 120 "$binary" "$1" "$cells"
    [[ $output == "in order" ]]
  done
}

@test "every scheduler keeps the order in both modes, with no race" {
  local schedule
  for schedule in $(all_schedules); do
    keeps_order 90 40 "${sanitized[@]}" -fsanitize=thread --mode "${schedule%-*}" --scheduler "${schedule#*-}"
  done
}

@test "AddressSanitizer and UBSan find nothing, with the oldest tasks first too" {
  keeps_order 400 "1 7 100 1000" "${sanitized[@]}" -fsanitize=address,undefined
  keeps_order 400 "7 1000" "${sanitized[@]}" -fsanitize=address,undefined -DGTAP_FIRST_IN_FIRST_OUT
}

@test "the GPU keeps it" {
  need_gpu
  keeps_order 20000 "1 7 5000 60000" --backend cuda --mode thread
  keeps_order 20000 "1 7 5000 60000" --backend cuda --mode block
}

@test "counting a node down without ordering is a reported race" {
  cp -R "$root/codegen" "$root/runtime" "$BATS_TEST_TMPDIR"
  cd "$BATS_TEST_TMPDIR"
  sed -i 's/gtap_add_acq_rel(/gtap_add(/' runtime/gtap/abi/dependences.h
  codegen/gtapcc "$program" "${sanitized[@]}" -fsanitize=thread -o program
  run ! timeout 120 ./program 300 75
  [[ $output == *"data race"* ]]
}

@test "a graph that outgrows the budget is the named error" {
  GTAP_MEMORY_BUDGET=256K ends_with 1 "out of task memory" "$program" thread 5000 100
}
