#!/usr/bin/env bats
# scripts/soak on the simulator: it passes sound workloads, and names each kind of planted fault.

# shellcheck source=tests/scripts/tree.bash
source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() {
  copy_tree
  export FLAGS=-O0 JOBS=2
  unset PARTS LAUNCHES SEED TIMEOUT
}

# soak ROW...: soaks a table of those rows.
soak() {
  printf '%s\n' "$@" >"$BATS_TEST_TMPDIR/cases"
  CASES=$BATS_TEST_TMPDIR/cases timeout 300 "$tree/scripts/soak"
}

# Every thread of a block spawns in faulty.c, so its chains are short here.
@test "a sound workload gets at least the launches asked for, in both modes and many geometries" {
  LAUNCHES=37 run -0 soak 'launches faulty *-lazy 512 n=1 | n=100' $'launches faulty *-lazy 512 n=0\r' '' \
    'launches faulty *-lazy 512 n=1 # three rows, six processes'
  # The sixth has a small budget and might not finish, so the others make 8 launches each.
  [[ ${lines[-1]} == "48 launches right in 6 processes on sim, "*": 0 wrong, 0 hung, 0 failed otherwise" ]]
  [[ $output == *"block-lazy --epaq off grid=1 block=32 n=1: right"* ]]
  [[ $output == *"thread-lazy --epaq off grid=0 block=512 n=0: right"* ]]
  [[ $output == *"n=1 within 24M: right"* ]]
}

@test "a wrong result, a hang and a crash each fail the soak, with a command that repeats them" {
  LAUNCHES=12 TIMEOUT=3 run -1 soak 'launches faulty thread-lazy 32 fault='{wrong,hang,crash,chatter}
  [[ ${lines[-1]} == "7 launches right in 4 processes on sim, "*": 1 wrong, 1 hung, 1 failed otherwise" ]]
  [[ $output == *"FAILED: launches faulty-sim-thread-lazy: wrong, not right; 2 of 3 launches right"* ]]
  [[ $output == *"FAILED: launches faulty-sim-thread-lazy: timeout, not right; 1 of 3 launches right"* ]]
  run -1 bash -c "$(sed -n '/fault=wrong$/{s/^  repeat with: //p;q}' <<<"$output")"
  [[ ${lines[1]} == *,wrong,* ]]
}

@test "a small budget excuses the named error and nothing else" {
  run -0 soak 'budgets faulty thread-lazy 32 n=5'
  [[ $output == *"within 1K: overflow"* && $output == *"within 32M: right"* ]]
  run -1 soak 'budgets faulty thread-lazy 32 fault=wrong'
  run -1 soak 'endless faulty thread-lazy 32 n=5'
  [[ $output == *"right, not overflow"* ]]
}

@test "an infinite UTS tree ends with the named error or, unjoined, at the time limit" {
  run -0 soak 'endless uts *-lazy 32 t=0 b=100 q=1 m=2'{,' join=off'} 'endless uts thread-lazy 32 t=0 b=1 q=1 m=1'{,' join=off'}
  [[ $output == *"m=1 join=off within 1M: timeout"* ]]
  [[ $(grep -c 'm=[12] within 1M: overflow' <<<"$output") == 3 ]]
}

@test "bad settings and bad rows are named before anything runs" {
  PARTS=memcheck run -2 soak
  [[ $output == *"the part memcheck needs a GPU" ]]
  LAUNCHES=ten run -2 soak
  [[ $output == *"LAUNCHES is 'ten'"* ]]
  run -2 soak '# nothing'
  [[ $output == *"has no case for"* ]]
  run -2 soak '' 'launches fob * 1024 n=5'
  [[ $output == *"cases:2: unknown workload 'fob'"* ]]
  run -2 soak 'launches fib block-chaselev 1024 n=5'
  [[ $output == *"cases:1: 'block-chaselev' matches none of"* ]]
  run -2 soak 'launches fib * n=5'
  [[ $output == *"cases:1: the largest block is 'n=5'"* ]]
}
