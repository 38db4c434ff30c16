#!/usr/bin/env bats
# Expected values are from OEIS A000045.

load workload

@test "fib, from the base cases up" {
  everywhere_gives 0 fib n=0
  everywhere_gives 1 fib n=1
  everywhere_gives 1 fib n=2
  everywhere_gives 144 fib n=12
}

@test "without a cutoff every call is a task: 2 fib(n + 1) - 1 of them" {
  run -0 launch fib sim-thread-lazy --runs 1 n=15
  [[ $output == *";tasks=1973;"* ]]
}

@test "a cutoff changes the tasks and not the result" {
  for cutoff in 10 16 17 64; do everywhere_gives 987 fib n=16 cutoff=$cutoff --epaq on; done
  run -0 launch fib sim-thread-lazy --runs 1 n=16 cutoff=16
  [[ $output == *";tasks=3;"* ]]
}

@test "a block shares the calls below the cutoff" {
  every_block_size_gives 75025 fib n=25 cutoff=23
  every_block_size_gives 2 fib n=3 cutoff=10
}

@test "EPAQ takes one queue, or more than its rule needs" {
  gives 610 fib sim-thread-lazy n=15 cutoff=5 --epaq on queues=1
  gives 610 fib sim-thread-lazy n=15 cutoff=5 --epaq on queues=4
}

@test "loops, and counts with no join, with a cutoff and without" {
  for options in join=off style=loop "style=loop join=off"; do
    read -ra words <<<"$options"
    everywhere_gives 1 fib n=1 "${words[@]}"
    everywhere_gives 610 fib n=15 "${words[@]}"
    everywhere_gives 987 fib n=16 cutoff=10 --epaq on "${words[@]}"
  done
}

@test "with a reducer, only calls that spawn are tasks: fib(n + 1) - 1 of them" {
  run -0 launch fib sim-thread-lazy --runs 2 n=15 style=loop join=off
  [[ $(grep -c ",610,ok,.*;tasks=986;" <<<"$output") == 2 ]]
}
