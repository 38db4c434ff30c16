#!/usr/bin/env bats
# What taskloops and teams ask of the runtime: memory that does not grow with a loop, and lanes that stay together.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

# sums_within BUDGET MODE N: the budget is too small to hold N tasks at once.
sums_within() {
  local binary kind
  binary=$(built "$BATS_TEST_DIRNAME/long_loops.cu" --backend sim -O0 --mode "$2")
  for kind in {counted,stepped}{,-nogroup}; do
    echo "$kind"
    GTAP_MEMORY_BUDGET=$1 run -0 timeout 120 "$binary" "$kind" "$3"
    [[ $output == $(($3 * ($3 - 1) / 2)) ]]
  done
}

@test "a long loop, counted or stepped, completes within a small budget" { sums_within 128K thread 50000; }

@test "so it does in block mode, where threads spawn in any order" { sums_within 64K block 5000; }

@test "the lanes of a team at different waits are an error, not a hang" {
  local binary lane
  binary=$(built "$BATS_TEST_DIRNAME/team_waits.cu" --backend sim -O0)
  run -0 timeout 60 "$binary" 32 waits
  [[ $output == completed ]]
  for lane in 0 5 31; do
    run -1 timeout 60 "$binary" "$lane" waits
    [[ $output == *"a block or team ended up at different waits"* ]]
    run -1 timeout 60 "$binary" "$lane" returns
    [[ $output == *"a block or team ended up at different waits"* ]]
  done
}

# is_flat STATEMENT: what the translator finds for an entry whose loop has that body. `inner` spawns `outer`.
is_flat() {
  cat >"$BATS_TEST_TMPDIR/flat.cu" <<SOURCE
#include "gtap.h"
#pragma gtap function
__device__ void outer(int n);
#pragma gtap function
__device__ void leaf(int) {}
#pragma gtap function
__device__ void inner(int n) {
#pragma gtap task
  outer(n);
}
#pragma gtap function
__device__ void outer(int n) {
#pragma gtap taskloop
  for (int i = 0; i < n; i++) { $1 }
}
__global__ void kernel(int n) {
#pragma gtap entry
  outer(n);
}
SOURCE
  "$gtapcc" --backend sim --lower "$BATS_TEST_TMPDIR/flat.cu" -o "$BATS_TEST_TMPDIR/flat.cc"
  sed -n 's|.*/\* flat \*/ \([a-z]*\).*|\1|p' "$BATS_TEST_TMPDIR/flat.cc"
}

@test "loops are flat unless a function leads back to itself" {
  [ "$(is_flat '')" = true ]
  [ "$(is_flat 'leaf(i); leaf(i + 1);')" = true ]
  [ "$(is_flat 'outer(i);')" = false ]
  [ "$(is_flat 'leaf(i); inner(i);')" = false ]
}
