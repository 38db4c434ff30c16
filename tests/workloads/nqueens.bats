#!/usr/bin/env bats
# Expected values are from OEIS A000170.

load workload

@test "small boards, with and without joins" {
  solutions=(1 1 0 0 2 10 4)
  for n in 1 2 3 4 5 6; do
    everywhere_gives "${solutions[n]}" nqueens n=$n
    everywhere_gives "${solutions[n]}" nqueens n=$n join=off
  done
}

@test "any cutoff gives the same count, one beyond the board too" {
  for cutoff in 0 1 3 5 6 7; do
    everywhere_gives 4 nqueens n=6 cutoff=$cutoff --epaq on
    everywhere_gives 4 nqueens n=6 cutoff=$cutoff --epaq on join=off
  done
  everywhere_gives 14200 nqueens n=12 cutoff=2
}

@test "loops give the same counts, by a reduction or a reducer" {
  for join in on off; do
    everywhere_gives 1 nqueens n=1 style=loop join=$join
    everywhere_gives 92 nqueens n=8 style=loop join=$join
    everywhere_gives 40 nqueens n=7 cutoff=3 --epaq on style=loop join=$join
  done
}

# Knuth, The Art of Computer Programming, section 7.2.2: the backtrack tree for 8 queens has 2057 nodes.
@test "without a cutoff every partial placement is a task" {
  run -0 launch nqueens sim-thread-lazy --runs 1 n=8
  [[ $output == ,92,ok,*";tasks=2057;"* ]]
}

@test "a block shares a board's search, even with more threads than placements" {
  every_block_size_gives 724 nqueens n=10 cutoff=1
  every_block_size_gives 10 nqueens n=5 cutoff=0 join=off
}

@test "counts without joins start from zero in each run" {
  run -0 launch nqueens sim-thread-lazy --runs 3 n=7 join=off
  [[ $(cut -d , -f 2 <<<"$output" | xargs) == "40 40 40" ]]
}

@test "the serial search agrees with plain recursion on boards of 11 to 27 columns" {
  for backend in sim serial; do
    "$BATS_TEST_DIRNAME/../../codegen/gtapcc" --backend $backend "$BATS_TEST_DIRNAME/queens_search.c" -o "$BATS_TEST_TMPDIR/search"
    [ "$(timeout 60 "$BATS_TEST_TMPDIR/search")" = 00000000000000000 ]
  done
}
