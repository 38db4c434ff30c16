#!/usr/bin/env bats
# bench sweep and make reproduce: order, failures, run folders and resuming.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() { copy_tree; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }
teardown() { rm -f "$BATS_TEST_TMPDIR/gate"; }

write_config() { printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' 'log = log' "$@" >case.conf; }

# Starts a sweep of n = 1, 2, 3, 4 in a process group of its own, and returns once it is stuck in n=3.
start_gated_sweep() {
  write_config 'n = 1..4' 'gate = gate'
  touch gate log
  setsid "$tree/scripts/bench" sweep case.conf "$@" >/dev/null 2>&1 3>&- &
  sweep=$!
  timeout 300 bash -c 'until grep -qx 3 log; do sleep 0.1; done'
}

@test "cells take turns in rounds, and every sample is kept with its 64-bit result" {
  write_config 'n = 1, 2' 'runs = 5' 'rounds = 3'
  bench sweep case.conf --out 'my run' 2>progress
  [ "$(paste -sd ' ' log)" = "1 2 1 2 1 2" ]
  [ "$(csv_column run <'my run/samples.csv')" = "1 2 3 4 5 1 2 3 4 5" ]
  [ "$(csv_column samples <'my run/summary.csv')" = "5 5" ]
  [ "$(csv_column result <'my run/summary.csv')" = "18446744073709551002 18446744073709551003" ]
  grep -q '^\[6/6, .* left\]' progress
}

@test "variants with the same parameters run back to back, and a shared cell is measured once" {
  write_config 'n = 1, 2' 'rounds = 1' '[series A]' '[series B]' 'runs = 2'
  printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' 'n = 2, 4' 'log = log' 'rounds = 1' >other.conf
  bench sweep case.conf other.conf --out run
  [ "$(paste -sd ' ' log)" = "1 1 2 2 4" ]
  read -ra medians < <(csv_column median_ms <run/summary.csv)
  [ "${medians[4]}" = "${medians[1]}" ]
  [ "$(csv_column samples <run/summary.csv)" = "4 4 2 2 4 4" ]
}

@test "past the sweep's time limit, the cells that are left are skipped" {
  write_config 'fault = hang, none' 'timeout = 3'
  bench sweep case.conf --out run --time-limit 2
  [ "$(csv_column status <run/summary.csv)" = "timeout skipped" ]
  grep -q 'reached its time limit of 2 s' run/summary.csv
}

@test "a run that the time limit cut short goes on when the command is repeated, and measures nothing twice" {
  write_config 'fault = none, hang, wrong' 'timeout = 3' 'warmups = 0'
  run -0 bench sweep case.conf --out run --time-limit 2
  [[ $output == *"Repeat the command to measure more"* ]]
  [ "$(csv_column status <run/summary.csv)" = "ok timeout skipped" ]
  [ "$(csv_column samples <run/summary.csv)" = "2 0 0" ]
  refuses "a time limit cut" adopt run
  first_round=$(grep '^1,1,' run/samples.csv)

  run -1 bench sweep case.conf --out run --time-limit 60
  [[ $output != *"Repeat the command"* ]]
  [ "$(csv_column status <run/summary.csv)" = "ok timeout wrong" ]
  [ "$(csv_column samples <run/summary.csv)" = "4 0 0" ]
  [ "$(grep '^1,1,' run/samples.csv)" = "$first_round" ]
  [ "$(wc -l <log)" = 4 ]
  run -1 bench sweep case.conf --out run
  [[ $output == *"already finished"* ]]
}

# No CPU makes the 7 million calls of fib(32) within a millisecond.
@test "a round ends early once its runs have used up the budget, but not before the fewest" {
  printf '%s\n' '[sweep]' 'workload = fib' 'backend = serial' 'n = 32' 'runs = 8' 'rounds = 1' 'warmups = 0' \
    'run-budget = 0.001' '[series Ample]' 'run-budget = 600' '[series Tight]' '[series Floor]' 'fewest-runs = 9' \
    '[series Halves]' 'fewest-runs = 1' 'rounds = 2' >case.conf
  bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = "ok ok ok ok" ]
  [ "$(csv_column samples <run/summary.csv)" = "8 5 8 2" ]
  write_config 'run-budget = 2 s'
  refuses "run-budget is '2 s'; give a number of seconds" sweep case.conf
}

@test "--only takes a whole name, or else any word of one" {
  for name in e01-a-x e10-a e10-b b; do printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' >"$name.conf"; done
  picked() { bench sweep ./*.conf --dry-run --only "$1" | csv_column experiment; }
  [ "$(picked E1)" = e01-a-x ]
  [ "$(picked e10)" = "e10-a e10-b" ]
  [ "$(picked 'a, b')" = "b e01-a-x e10-a" ]
  refuses "unknown experiment '*'" sweep ./*.conf --only '*'
}

@test "a failed cell has no median, takes no further round, and fails the sweep" {
  write_config 'fault = wrong, crash, none' 'warmups = 0'
  run -1 bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = "wrong error ok" ]
  [ "$(csv_column samples <run/summary.csv)" = "0 0 4" ]
  [ "$(wc -l <log)" = 4 ]
}

@test "a time-out is shown as that; it fails the sweep unless it is a CPU baseline's" {
  write_config 'fault = hang' 'timeout = 1'
  run -0 bench sweep case.conf --out baseline
  [[ $output == *"timeout: stopped after 1 s"* ]]
  write_config 'fault = hang' 'timeout = 1' '[series Ours]' 'backend = sim' 'warmups = 1'
  run -1 bench sweep case.conf --out ours
  [ "$(csv_column status <ours/summary.csv)" = timeout ]
}

@test "cells that cannot run are skipped rows with the reason" {
  write_config '[series A]' 'mode = block' '[series B]' 'n = 13' '[series C]' 'backend = cuda'
  bench sweep case.conf --out run
  [ "$(csv_column status <run/samples.csv)" = "skipped skipped skipped" ]
  [[ $(csv_column note <run/samples.csv) == "block mode needs "*"13 is unlucky, so it is refused no GPU" ]]
  [ ! -e log ]
}

@test "a sweep killed half way resumes, losing no finished round and repeating none" {
  start_gated_sweep
  kill -KILL -- "-$sweep"
  wait "$sweep" || true
  rm gate
  bench sweep case.conf 2>messages
  folder=$(sed -n 's/^bench: resuming //p' messages)
  [ "$(paste -sd ' ' log)" = "1 2 3 3 4 1 2 3 4" ]
  [ "$(csv_column samples <"$folder/summary.csv")" = "4 4 4 4" ]
}

@test "a running sweep holds its folder, and being stopped is not the cell's failure" {
  start_gated_sweep --out run
  refuses "another sweep is measuring" sweep case.conf --out run
  kill -TERM "$sweep"
  wait "$sweep" || true
  refuses "is unfinished" plot run
  rm gate
  bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = "ok ok ok ok" ]
}

@test "a folder that holds anything else is left alone" {
  write_config
  bench sweep case.conf --out run
  cp -r run before
  bench sweep case.conf --out run
  refuses "differs in: scale" sweep case.conf --out run --scale quick
  GTAP_MEMORY_BUDGET=1G refuses "differs in: environment" sweep case.conf --out run
  diff -r before run
  refuses "neither empty nor a run folder" sweep case.conf --out .
  ln -s "$tree/results" link
  refuses "is the committed reference" sweep case.conf --out link/reference/
}

@test "the manifest describes the run" {
  write_config 'backend[smoke] = sim' 'grid = 2' 'block = 32'
  FORKLIFT_COMMIT=abc123-dirty bench sweep case.conf --out run
  for line in 'format = 2' 'scale = smoke' 'commit = abc123' 'dirty = yes' 'gpu = none' 'geometry = 2*32'; do
    grep -qxF "$line" run/manifest.txt
  done
  for key in driver cuda cc cxx flags cpu threads started; do grep -q "^$key = ." run/manifest.txt; done
}

@test "a comma-decimal locale changes nothing" {
  localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8" || skip "no locale sources"
  write_config 'timeout = 20.5'
  env LOCPATH="$PWD" LC_ALL=de_DE.UTF-8 POSIXLY_CORRECT=1 "$tree/scripts/bench" sweep case.conf --out run
  [[ $(csv_column median_ms <run/summary.csv) =~ ^[0-9]+\.[0-9] ]]
  [ "$(csv_column timeout <run/plan.csv)" = 20.5 ]
}

@test "make reproduce without a GPU simulates, times the baselines, and says what it did not measure" {
  run -0 make -s -C "$tree" reproduce ONLY=e6 NO_INSTALL=1 RUN="$PWD/my run"
  [[ $output == *"No GPU time was measured"* ]]
  [ "$(tail -n +2 'my run/summary.csv' | cut -d , -f 2,5,10 | sort -u | paste -sd ' ')" = \
    "e06-fib,openmp,ok e06-fib,serial,ok e06-fib,sim,ok" ]
  [ "$(tail -n +2 'my run/claims.csv' | cut -d , -f 4 | sort -u)" = "not measured" ]
  if command -v gnuplot; then [ -s 'my run/figures/e06-fib.pdf' ]; fi
  refuses "unknown experiment 'fob'; choose from " reproduce --only fib,fob
}
