#!/usr/bin/env bats
# Heap frames, boxes, and the pool's use of freed memory. heap.expected has 8035 + 45 + 1125 levels, and four
# chains for each of the (3^6 - 1) / 2 nodes.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

@test "free blocks of one size serve another, in one launch after the other" {
  local backend
  for backend in "${worker_backends[@]}"; do SEEDS="1 2" prints_expected "$BATS_TEST_DIRNAME/heap.cu" --backend "$backend"; done
}

@test "the sanitizers find nothing there" {
  export TSAN_OPTIONS=atexit_sleep_ms=0:halt_on_error=1
  for sanitizers in thread address,undefined; do
    prints_expected "$BATS_TEST_DIRNAME/heap.cu" --backend sim -O1 -fno-sanitize-recover=all -fsanitize=$sanitizers
  done
}
