#!/usr/bin/env bats
# The workloads that have no tasks. Expected values are from OEIS A000045 and A000170, and from sort(1).

load workload
load keys

# with_workers_gives RESULT WORKLOAD ARGUMENT...: on the simulator, and on a GPU if there is one.
with_workers_gives() {
  local backend
  for backend in $WORKLOAD_TEST_BACKENDS; do gives "$1" "$2" "$backend-thread-lazy" "${@:3}" || return; done
}

# cuda_program WORKLOAD: as a user builds it, with the flags that the file asks for.
cuda_program() {
  FLAGS="-Wall -Wextra -Werror" "$BATS_TEST_DIRNAME/../../scripts/bench" build "$1" --backend cuda
}

@test "fib on any number of streams, with a kernel for each call" {
  numbers=(0 1 1 2 3 5)
  for n in 0 1 2 3 4 5; do with_workers_gives "${numbers[n]}" fib_kernels n=$n; done
  for streams in 1 3 128; do with_workers_gives 144 fib_kernels n=12 streams=$streams; done
  # The recursion for fib(10) makes 2 F(11) - 1 calls.
  run -0 launch fib_kernels sim-thread-lazy --runs 2 n=10
  [[ ${lines[0]} == ,55,ok,*";kernels=177" && ${lines[1]} == "${lines[0]}" ]]
}

@test "fib as a graph and from the device, past the default limit of 2048 pending launches" {
  need_gpu
  binary=$(cuda_program fib_kernels)
  for launch in graph replay device; do
    for pair in 0,0 1,1 2,1 17,1597; do
      run -0 timeout 60 "$binary" --runs 2 "n=${pair%,*}" launch=$launch
      [[ ${lines[1]} == *",${pair#*,},ok,"* ]]
    done
  done
}

@test "CUB sorts cilksort's keys" {
  need_gpu
  for n in 0 1 13 5000; do gives "$(random_keys $n | checksum)" cub_sort cuda-thread-lazy n=$n; done
  gives $((5000 * 5001 * 10001 / 6)) cub_sort cuda-thread-lazy n=5000 dist=reversed
}

@test "the N-Queens kernel counts from any prefix, one beyond the board too" {
  solutions=(1 1 0 0 2 10 4 40 92)
  for n in 1 2 3 4 5 8; do
    for prefix in 0 1 2 3 7 27; do with_workers_gives "${solutions[n]}" nqueens_kernel n=$n prefix=$prefix; done
  done
  with_workers_gives 2680 nqueens_kernel n=11 prefix=5
  gives 724 nqueens_kernel serial-thread-lazy n=10 prefix=3
}

# The second queen avoids 3 squares, or 2 if the first is at an edge: 6 x 5 + 2 x 6 boards.
@test "the N-Queens kernel reports its prefixes, and starts afresh in each run" {
  run -0 launch nqueens_kernel sim-thread-lazy --runs 2 n=8 prefix=2
  [[ ${lines[0]} == ",92,ok,task_bytes=0;"*";prefixes=42" && ${lines[1]} == "${lines[0]}" ]]
}

@test "the programs for the CPU, with OpenMP and without" {
  for variant in {serial,openmp}-thread-lazy; do
    gives 0 fib_cpu "$variant" n=0
    gives 6765 fib_cpu "$variant" n=20
    gives 1 nqueens_cpu "$variant" n=1
    for cutoff in 0 3 27; do gives 724 nqueens_cpu "$variant" n=10 cutoff=$cutoff; done
    for method in mergesort cilksort; do
      for n in 0 13 5003; do gives "$(random_keys $n | checksum)" sort_cpu "$variant" n=$n method=$method cutoff=8; done
      gives $((5000 * 5001 / 2)) sort_cpu "$variant" n=5000 dist=equal method=$method cutoff=8
    done
  done
  refuses 3 "needs the openmp or serial back end" fib_cpu
}

@test "what needs real CUDA is skipped by name on the CPU" {
  refuses 3 "a CUDA graph needs the cuda back end" fib_kernels launch=graph
  refuses 3 "a CUDA graph needs the cuda back end" fib_kernels launch=replay
  refuses 3 "dynamic parallelism needs the cuda back end" fib_kernels launch=device
  refuses 3 "CUB needs the cuda back end" cub_sort
  run -0 launch cub_sort sim-thread-lazy --describe
  [[ $output == *$'param\tdist\t'* ]]
}

@test "parameters that would change nothing, and sizes out of range, are refused" {
  refuses 3 "streams is only for launch=streams" fib_kernels launch=graph streams=2
  refuses 3 "leave out grid, block and queues" nqueens_kernel block=64
  refuses 2 "an integer from 0 to 25" fib_kernels n=26
}

@test "a workload's own flags reach nvcc" {
  need_nvcc
  run -0 "$(cuda_program fib_kernels)" --check launch=device
  [[ $output == launch=device ]]
}
