#!/usr/bin/env bats
# Experiments of the kinds `process` and `profile`.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() { copy_tree; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# write_config KIND LINE...
write_config() { printf '%s\n' "kind = $1" '[sweep]' 'workload = faulty' "${@:2}" >case.conf; }

@test "hyperfine times each process, with its arguments as text, and keeps every sample" {
  need_tools hyperfine
  write_config process 'backend = serial' 'runs = 3' 'rounds = 1' 'n = 1' "log = it's \$(touch hit)"
  bench sweep case.conf --out run
  [ "$(grep -Ec ',[1-3],[0-9]+\.[0-9]+,18446744073709551002,ok,' run/samples.csv)" = 3 ]
  [ "$(wc -l <"it's \$(touch hit)")" = 4 ]
  [ ! -e hit ]
}

@test "translating and building are timed, and a simulated process is not" {
  need_tools hyperfine
  write_config process 'runs = 1' 'warmups = 0' '[series A]' 'process-stage = translate' \
    '[series B]' 'process-stage = build' '[series C]'
  run -0 bench sweep case.conf --out run
  [[ $output == *"skipped: the simulator is not timed"*"No GPU time was measured"* ]]
  [ "$(csv_column samples <run/summary.csv)" = "1 1 0" ]
}

@test "a process that is wrong, crashes or hangs has no time" {
  need_tools hyperfine
  write_config process 'backend = serial' 'fault = wrong, crash, hang' 'faulty_run = 1' 'timeout = 3'
  run -1 bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = "wrong error timeout" ]
  [ "$(csv_column samples <run/summary.csv)" = "0 0 0" ]
}

@test "without hyperfine, process cells are skipped with the reason" {
  write_config process 'backend = serial'
  PATH=$(path_without hyperfine) bench sweep case.conf --out run
  [ "$(csv_column note <run/summary.csv)" = "hyperfine is not installed" ]
}

@test "a stage outside a process experiment is a mistake" {
  write_config kernel 'process-stage = build'
  refuses "case.conf:4: process-stage needs 'kind = process'" sweep case.conf
  write_config process 'process-stag = build'
  refuses "case.conf:4: unknown key 'process-stag'" sweep case.conf
}

@test "a profile leaves reduced data and no time, and is drawn with the run" {
  write_config profile '[series a b]' 'workload = fib' 'n = 10' '[series CPU]' 'backend = serial'
  bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = "ok skipped" ]
  grep -q ',1,,55,ok,' run/samples.csv
  # fib(10) makes 2 * fib(11) - 1 calls.
  grep -qx 'tasks = 177' run/profiles/1/profile.txt
  [[ ! -e run/profiles/1/trace.json && ! -e run/profiles/1/csv ]]
  need_tools gnuplot
  bench plot run
  for figure in timeline utilisation spans; do [ -s "run/figures/case-a-b-lazy-$figure.pdf" ]; done
}

@test "a profile of a run that fails keeps that run's status" {
  write_config profile 'fault = hang' 'warmups = 1' 'timeout = 1'
  run -1 bench sweep case.conf --out run
  [ "$(csv_column status <run/summary.csv)" = timeout ]
  [ ! -e run/profiles/1 ]
}
