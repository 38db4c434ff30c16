#!/usr/bin/env bats
# The matrix has a known factor, whose diagonal awk works out from the same generator.

# shellcheck source=tests/workloads/workload.bash
source "$BATS_TEST_DIRNAME/workload.bash"

log_determinant() {
  awk -v "n=$1" 'BEGIN {
    for (state = 1; i++ < 2 * n;) sum += 2 * log(1 + (state = state * 48271 % 2147483647) / 2147483647)
    printf "%.12f\n", sum
  }'
}

# factors N VARIANT ARGUMENT...: the run is ok, and its result is near awk's.
factors() {
  local row
  row=$(launch cholesky "$2" "n=$1" "${@:3}" --warmups 0 --runs 1) && [[ $row =~ ,([-0-9.e+]+),ok, ]] &&
    awk -v "found=${BASH_REMATCH[1]}" -v "expected=$(log_determinant "$1")" \
      'BEGIN { exit !(found - expected < 1e-6 && expected - found < 1e-6) }' && return
  echo "n=$*: $row"
  return 1
}

@test "dependences and joins, with one tile, tiles of one block, and a last tile that is cut short" {
  for variant in "${variants[@]}"; do
    for method in depend joins; do
      start factors 1 "$variant" method=$method
      start factors 100 "$variant" method=$method tile=1000
      start factors 200 "$variant" method=$method tile=1
      start factors 330 "$variant" method=$method tile=96
    done
  done
  finish
}

@test "every method on the GPU, with tiles whose loops are long" {
  need_gpu
  for method in depend joins graph; do start factors 2500 cuda-thread-lazy method=$method tile=640; done
  start factors 2500 cuda-block-lazy
  finish
  launch cholesky cuda-thread-lazy --check method=cusolver || skip "cuSOLVER is not installed"
  factors 2500 cuda-thread-lazy method=cusolver
}

@test "without its dependences the factor is wrong, and the check says so" {
  sed 's/^#pragma gtap task depend.*/#pragma gtap task/' "$root/workloads/cholesky.c" >"$BATS_TEST_TMPDIR/unordered.c"
  run launch "$BATS_TEST_TMPDIR/unordered.c" sim-thread-lazy n=200 --runs 1
  [[ $output == *,wrong,* ]]
}

@test "the baselines need a GPU" {
  for method in graph cusolver; do refuses 3 "need the cuda back end" cholesky method=$method; done
}
