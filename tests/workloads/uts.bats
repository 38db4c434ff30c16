#!/usr/bin/env bats
# Expected counts are UTS 2.1's published ones, or were made with that program.

load workload

# trees: a count and its parameters on each line. They reach every type, shape and cap.
trees() {
  cat <<'END'
1732
11260 t=1 a=1 d=10 b=4 r=19
6144 t=1 a=3 d=2 b=80 r=19
3401 t=0 b=500.9 q=0.008 m=120 r=3
64332 t=2 a=3 d=9 b=4 f=0.6 q=0.2 m=4 r=19
1 t=2 f=0 q=0.2 m=4 b=50 r=5
3280 t=3 b=3.7 d=7
14521 t=3 b=120 d=2
3987 t=1 a=3 d=5 b=4 r=19 g=3
END
}

@test "every kind of tree, with and without joins" {
  while read -ra tree; do
    for variant in sim-thread-lazy openmp-thread-lazy; do
      gives "${tree[0]}" uts $variant "${tree[@]:1}"
      gives "${tree[0]}" uts $variant "${tree[@]:1}" join=off --epaq on
    done
  done < <(trees)
}

@test "a hybrid tree that ends before it turns binomial is the geometric tree" {
  gives 3987 uts serial-thread-lazy t=2 a=3 d=5 b=4 r=19 f=2
}

@test "the published trees T1 to T5, by name" {
  nodes=(0 4130071 4117769 4112897 4132453 4147582)
  for number in 1 2 3 4 5; do gives "${nodes[number]}" uts serial-thread-lazy tree=T$number; done
}

@test "a published tree by its flags, where the last of a repeated flag wins" {
  gives 4132453 uts serial-thread-lazy t=2 a=0 d=16 b=6 r=5 q=0.234375 m=4 r=1
}

@test "a block hashes siblings together, whether they are fewer or more than its threads" {
  everywhere_gives 1732 uts --epaq on
  every_block_size_gives 3401 uts t=0 b=500.9 q=0.008 m=120 r=3
  every_block_size_gives 3401 uts t=0 b=500.9 q=0.008 m=120 r=3 join=off
}

@test "in thread mode every node is a task" {
  run -0 launch uts sim-thread-lazy --runs 1
  [[ $output == *";tasks=1732;"* ]]
}

@test "trees that are ill defined are refused" {
  refuses 2 "bad value 'T6' for tree; valid: custom|T1|T2|" uts tree=T6
  refuses 2 "bad value '4' for t" uts t=4
  refuses 3 "a published tree fixes" uts tree=T1 d=5
  refuses 3 "power-law shape" uts a=1 d=1
  refuses 3 "power-law shape" uts a=1 b=0.5
  refuses 3 "over 100000 deep" uts a=3 d=1e6
}
