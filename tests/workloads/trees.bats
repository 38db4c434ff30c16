#!/usr/bin/env bats
# Expected values come from tree_model.c. A row is ok only if the workload's own check agrees too.

load workload

# matches_model CHECKER TREE DEPTH MEM COMPUTE WORK ARGUMENT...
matches_model() {
  "$1" "$(tree_checksum "${@:2:5}")" "$2" "depth=$3" "mem=$4" "compute=$5" "work=$6" "${@:7}"
}

@test "a lone root, and trees with only loads, only steps and both" {
  for tree in bintree prunedtree; do
    matches_model everywhere_gives $tree 0 256 256 uniform
    matches_model everywhere_gives $tree 3 31 0 uniform
    matches_model everywhere_gives $tree 3 0 31 uniform
    matches_model everywhere_gives $tree 8 70 45 uniform
  done
}

@test "mixed work, with each kind of node in its own queue" {
  for tree in bintree prunedtree; do matches_model everywhere_gives $tree 7 33 50 mixed --epaq on; done
}

@test "a block shares a node's work, whether there is less or more than one term for each thread" {
  matches_model every_block_size_gives bintree 2 5 33333 uniform
  matches_model every_block_size_gives prunedtree 3 33333 5 mixed
}

@test "without work the checksum counts the nodes, and each is a task" {
  run -0 launch bintree sim-thread-lazy --runs 1 depth=9 mem=0 compute=0
  [[ $output == ,1023,ok,*";tasks=1023;"*";nodes=1023" ]]
  read -r _ nodes < <(tree_model prunedtree 12 0 0 uniform)
  run -0 launch prunedtree sim-block-lazy --runs 1 depth=12 mem=0 compute=0
  [[ $output == ",$nodes,ok,"*";tasks=$nodes;"*";nodes=$nodes" ]]
}

@test "the check takes a wide level in slices, and node numbers may wrap" {
  gives "$(tree_checksum bintree 21 1 1 uniform)" bintree serial-thread-lazy depth=21 mem=1 compute=1
  gives "$(tree_checksum prunedtree 24 1 1 mixed)" prunedtree openmp-thread-lazy depth=24 mem=1 compute=1 work=mixed
}

@test "a pruned tree has about as many nodes as its probabilities predict" {
  run -0 launch prunedtree serial-thread-lazy --warmups 0 --runs 1 depth=24 mem=0 compute=0
  awk -v nodes="$(cut -d , -f 2 <<<"$output")" 'BEGIN {
    level = 1
    for (depth = 0; depth <= 24; depth++) {
      expected += level
      level *= 3 * (1 - depth / 24)
    }
    exit !(nodes > expected * 0.7 && nodes < expected * 1.3)
  }'
}

@test "--describe lists the parameters, and values out of range are refused" {
  run -0 launch bintree sim-thread-lazy --describe
  [[ ${lines[1]} == $'queues\t3' ]]
  [[ $(tail -n +3 <<<"$output" | cut -f 2,3 | xargs) == "depth 10 mem 256 compute 256 work uniform grid 0 "* ]]
  refuses 2 "bad value '32' for depth; valid: an integer from 0 to 31" bintree depth=32
  refuses 2 "bad value '-1' for mem" prunedtree mem=-1
}
