#!/usr/bin/env bats
# Workload x mode x scheduler x EPAQ on the simulator: each workload has one result.

load workload

# matrix_gives RESULT WORKLOAD ARGUMENT...
matrix_gives() {
  local variant epaq
  for variant in sim-thread-{lazy,steal,chaselev,global} sim-block-{lazy,steal,global}; do
    for epaq in on off; do gives "$1" "$2" "$variant" --epaq $epaq "${@:3}" || return; done
  done
}

@test "fib in every variant" {
  matrix_gives 987 fib n=16 cutoff=5
}

@test "nqueens in every variant" {
  matrix_gives 92 nqueens n=8 cutoff=4
  matrix_gives 92 nqueens n=8 cutoff=4 join=off
}

@test "uts in every variant" {
  matrix_gives 1732 uts
  matrix_gives 1732 uts join=off
}

@test "cilksort in every variant" {
  # The keys 1 to n at positions 1 to n give the sum of the first n squares.
  matrix_gives $((5000 * 5001 * 10001 / 6)) cilksort n=5000 dist=reversed cutoff=100
}
