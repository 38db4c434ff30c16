#!/usr/bin/env bats
# Dynamic loops: every iteration runs once under each policy, and a geometry that cannot run is refused.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

policies=(0 1 2 3)

# loops STATUS TEXT ARGUMENT...
loops() { ends_with "$1" "$2" "$BATS_TEST_DIRNAME/loop.cu" thread "${@:3}"; }

@test "each iteration runs once, with none, fewer than there are threads, and many more" {
  for policy in "${policies[@]}"; do
    for count in 0 1 33 5001; do loops 0 "$count once, 0 wrong" "$policy" $count 0 0; done
  done
}

@test "blocks of any size, a grid that is not resident at once, and several schedules" {
  for policy in "${policies[@]}"; do
    GTAP_SIM_SEED=2 loops 0 "1000 once, 0 wrong" "$policy" 1000 1 1
    GTAP_SIM_SEED=3 loops 0 "1000 once, 0 wrong" "$policy" 1000 37 45
    GTAP_SIM_SEED=4 loops 0 "3000 once, 0 wrong" "$policy" 3000 2 1024
  done
}

@test "a geometry that the device cannot run is refused, with the valid range" {
  loops 3 "block size is 2048; use 1 to 1024" 0 10 1 2048
  loops 3 "grid size is -1; use 1 to 2147483647" 0 10 -1 32
  loops 3 "grid size is 2; use 3 to" 1 $(((1 << 32) + 1)) 2 32
  loops 3 "number of iterations is -1" 3 -1 1 32
}
