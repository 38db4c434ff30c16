#!/usr/bin/env bats
# The measuring scripts on a real GPU.

load ../machine

setup() {
  need_gpu
  bench=$BATS_TEST_DIRNAME/../../scripts/bench
  cd "$BATS_TEST_TMPDIR" || return
}

@test "with a GPU, run times it by default" {
  timeout 300 "$bench" run fib n=25 >rows
  [ "$(grep -Ec '^fib,cuda,thread,lazy,off,n=25,[1-5],[0-9.]+,75025,ok,' rows)" = 5 ]
}

@test "with a GPU, a sweep is quick by default and its manifest names the GPU" {
  printf '%s\n' '[sweep]' 'workload = fib' 'n = 20' >one.conf
  timeout 300 "$bench" sweep one.conf --out run
  grep -q ',cuda,thread,lazy,off,n=20,ok,6765,5,' run/summary.csv
  grep -qx 'scale = quick' run/manifest.txt
  grep -Eq '^driver = [0-9]+\.' run/manifest.txt
  grep -Eqx 'cuda_arch = sm_[0-9]+' run/manifest.txt
}
