#!/usr/bin/env bats
# Which task starts next, and where.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

@test "a worker starts the first-spawned child first, however many there are, under every scheduler" {
  local schedule
  for schedule in $(all_schedules); do
    prints_expected "$BATS_TEST_DIRNAME/order.cu" --backend sim -O0 --mode "${schedule%-*}" --scheduler "${schedule#*-}"
  done
}

@test "so it does on a GPU" {
  need_gpu
  for mode in thread block; do prints_expected "$BATS_TEST_DIRNAME/order.cu" --mode $mode -DGTAP_BLOCK_SIZE=32; done
}

# workers_used CASE FLAG...
workers_used() { timeout 100 "$(built "$BATS_TEST_DIRNAME/spreading.cu" "${@:2}")" "$1"; }

@test "24 long tasks spread over at least half as many warps, from a tree, a loop, or late in a run" {
  local backend case
  for case in tree loop late; do
    for backend in "${worker_backends[@]}"; do (($(workers_used $case --backend "$backend") >= 12)); done
    [ "$(workers_used $case --backend sim -DGTAP_WITHOUT=GTAP_SPREADING)" = 1 ]
  done
}
