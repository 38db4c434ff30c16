#!/usr/bin/env bats
# Launch bounds: the copy of a kernel that gtap_launch runs, and what the assembler makes of ordinary programs.
# A spill matters because a deep tree, such as UTS T3L, reloads it from the L2 cache at each level.

load common

# copies_of KERNEL [FLAG]...: how many copies there are of a kernel that ends with `ENTRY }`.
copies_of() {
  {
    fib_task
    echo "__device__ int answer; $1" | sed 's/ENTRY/\n#pragma gtap entry\nanswer = fib(9);\n/g'
    echo 'int launch() { return gtap_launch(root, 1); }'
  } >kernel.cu
  gtapcc -arch=sm_90 --lower kernel.cu "${@:2}" | grep -c GTAP_ROOMY_BOUNDS || true
}

@test "a kernel is copied unless its block is bounded, or the copy could mean something else" {
  need_nvcc
  [ "$(copies_of '__global__ void root(int) { ENTRY }')" = 1 ]
  [ "$(copies_of '__global__ void root(int) { ENTRY }' -DGTAP_BLOCK_SIZE=64)" = 0 ]
  [ "$(copies_of '__global__ void __launch_bounds__(256) root(int) { ENTRY }')" = 0 ]
  [ "$(copies_of '__global__ void root(int) { static int launches; launches++; ENTRY }')" = 0 ]
  [ "$(copies_of 'template <class T> __global__ void root(T) { ENTRY }')" = 0 ]
}

@test "copies of overloaded, C and namespaced kernels compile, and run as their originals would" {
  need_nvcc
  cat - <(main_for 'fib(10) ') >>kernels.cu < <(
    fib_task
    cat <<'SOURCE'
#define SCALE 2
__device__ int other;
__global__ void root(float) {}
extern "C" __global__ void plain(int n = 3) {
#pragma gtap entry
  other = fib(SCALE * n);
}
#undef SCALE
namespace inner { static __global__ void root(int n) { __shared__ int mark; mark = n; if (n) {
#pragma gtap entry
  other = fib(n);
} } }
SOURCE
  )
  sed -i 's/gtap_launch(root)/gtap_launch(plain, 3) || gtap_launch(inner::root, 4) || gtap_launch((void (*)())root)/' kernels.cu
  run -0 gtapcc -arch=sm_80 -Xptxas -v kernels.cu -o kernels
  [ "$(grep -c 'Compiling entry.*gtap_roomy' <<<"$output")" = 3 ]
  if has_gpu; then [ "$(timeout 60 ./kernels)" = 55 ]; fi
}

# An index that the compiler learns late would put the whole worker in local memory, at a tenth of the speed.
@test "ordinary programs with loops, heap frames and large arguments spill nothing under gtap_launch" {
  need_nvcc
  for program in skynet quadrature; do
    run -0 gtapcc -arch=sm_90 -Xptxas -v -c "$BATS_TEST_DIRNAME/../../workloads/ordinary_$program.c" -o program.o
    [[ $(sed -n '/Compiling entry.*gtap_roomy/,/Used/p' <<<"$output") =~ \ [0-9]{1,2}\ bytes\ stack\ frame,\ 0\ bytes\ spill ]]
  done
}

@test "block mode keeps its tasks in registers" {
  need_nvcc
  run -0 gtapcc -arch=sm_90 --mode block -Xptxas -v -c "$BATS_TEST_DIRNAME/../../workloads/bintree.c" -o program.o
  [[ $(sed -n '/Compiling entry.*tree_kernel/,/Used/p' <<<"$output") == *' 0 bytes stack frame'* ]]
}
