#!/usr/bin/env bats
# Occupancy discovery and its barrier. The simulator holds 4 small blocks, or 2 large ones.

load workload

@test "the barrier finishes with a grid 100 times too large, whatever the order of the blocks" {
  for backend in $WORKLOAD_TEST_BACKENDS; do
    for seed in 1 2 3 4 6; do GTAP_SIM_SEED=$seed start gives 50 barrier "$backend-thread-lazy" steps=50 excess=100; done
    start gives 5 barrier "$backend-thread-lazy" steps=5 excess=10 block=1024
    start gives 7 barrier "$backend-thread-lazy" steps=7 grid=1
    start gives 7 barrier "$backend-thread-lazy" steps=7 method=launches
  done
  finish
}

@test "cooperative groups give the same count" {
  need_gpu
  gives 50 barrier cuda-thread-lazy steps=50 method=cooperative
}

@test "discovery finds the blocks that are resident, and all the others leave" {
  GTAP_SIM_SEED=2 run -0 launch occupancy sim-thread-lazy --runs 1
  [[ $output == ",400,ok,"*";discovered=4;reported=4;"* ]]
  run -0 launch occupancy sim-thread-lazy --runs 1 block=512 excess=3 shared=100000
  [[ $output == ",6,ok,"*";discovered=2;reported=2;"* ]]
  run -0 launch occupancy sim-thread-lazy --runs 1 grid=3
  [[ $output == ",3,ok,"*";discovered=3;reported=4;"* ]]
}

@test "a poll that closes at once finds a smaller crew, which is still sound" {
  local smaller=0
  for seed in 1 2 3 4 5 6; do
    GTAP_SIM_SEED=$seed run -0 launch occupancy sim-thread-lazy --runs 1 looks=0 grid=40
    [[ $output == ",40,ok,"* ]]
    [[ $output == *";discovered=4;"* ]] || smaller=$((smaller + 1))
  done
  ((smaller > 0))
  for backend in $WORKLOAD_TEST_BACKENDS; do gives 5000 occupancy "$backend-thread-lazy" looks=0 grid=5000; done
}

@test "what cannot be launched is refused with the cause" {
  refuses 3 "needs a grid that fits" barrier method=cooperative excess=2
  run -2 launch occupancy sim-thread-lazy shared=1000000
  [[ $output == *"more shared memory than a block of this device can have" ]]
}
