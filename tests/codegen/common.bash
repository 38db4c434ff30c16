# Shared by the translator's tests, each of which runs in an empty folder of its own.

# shellcheck source=tests/machine.bash
source "$BATS_TEST_DIRNAME/../machine.bash"

# The limit catches a hang. nvcc takes nearly five minutes over programs/loops.cu on a slow core.
gtapcc() { timeout 600 "$BATS_TEST_DIRNAME/../../codegen/gtapcc" "$@"; }

setup() {
  bats_require_minimum_version 1.5.0
  cd "$BATS_TEST_TMPDIR" || return
}

# The awks that this machine has.
awks() { type -P mawk gawk; }

# main_for CALL: a kernel and a main function that print the int result of that root.
main_for() {
  cat <<SOURCE
#include <stdio.h>
__device__ int answer;
__global__ void root() {
#pragma gtap entry
  answer = $1;
}
int main() {
  int got = 0;
  if (gtap_initialize() || gtap_launch(root) || gtap_synchronize()) return 1;
  cudaMemcpyFromSymbol(&got, answer, sizeof got);
  printf("%d\n", got);
}
SOURCE
}

fib_task() {
  cat <<'SOURCE'
#include "gtap_thread.cuh"
#pragma gtap function
__device__ int fib(int n) {
  if (n < 2) return n;
  int a, b;
#pragma gtap task
  a = fib(n - 1);
#pragma gtap task
  b = fib(n - 2);
#pragma gtap taskwait
  return a + b;
}
SOURCE
}

# A program that prints 55.
fib_program() { fib_task && main_for 'fib(10)'; }

# same_under_each_awk ARGUMENT...: the translation succeeds, and does not depend on the awk.
same_under_each_awk() {
  local awk first=""
  for awk in $(awks); do
    AWK=$awk gtapcc --lower "$@" -o "${awk##*/}.lowered"
    cmp "${first:=${awk##*/}}.lowered" "${awk##*/}.lowered"
  done
  [[ -n $first ]]
}
