#!/usr/bin/env bats
# Tables of times against targets, and the configs that have one. Every time here is invented.

source "$BATS_TEST_DIRNAME/tree.bash"
source "$BATS_TEST_DIRNAME/invented.bash"

setup_file() { copy_tree; }

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  invent_run run <<'CELLS'
aims,A,cuda,n=1,1 2 9
aims,B,cuda,n=2,30
aims,C,cuda,n=3,1 wrong
aims,D,sim,n=4,ok
aims,E,cuda,n=5,1234.4
other,A,cuda,n=6,1
CELLS
  sed -i 's/^gpu = .*/gpu = NVIDIA H100/' run/manifest.txt
  metrics 1 'task_bytes=500000000;task_bytes_used=8500000;initialize_ms=1'
  metrics 2 'task_bytes=500000000;task_bytes_used=120000000;initialize_ms=7'
  metrics 5 'task_bytes=512000000;initialize_ms=2'
  printf '%s\n' '[table]' 'task_bytes = 512e6' 'initialize_ms = 5' 'note = For an H100.' >>run/configs/aims.conf
  target A 2.5 'original = 92 (a|b)' 'limit = 0.50'
  target B 25 'original = fails'
  target C 9
  target D 9
}

# metrics CELL PAIRS
metrics() { sed -i "/^$1,/s/tasks=1/$2/" run/samples.csv; }

# target SERIES MS LINE...
target() {
  printf '%s\n' "[claim $1]" 'statement = so' "of = $1" "expect = below $2" 'gpu = H100' "${@:3}" >>run/configs/aims.conf
}

# mistake "LINE: MESSAGE" CONFIG_LINE...: those lines start at line 3.
mistake() {
  printf '%s\n' '[sweep]' 'workload = faulty' "${@:2}" >case.conf
  refuses "case.conf:$1" sweep case.conf --out new
}

@test "the measured targets are drawn beside their quoted times, and the report opens with that figure" {
  need_tools gnuplot
  bench report run
  diff - <(sed -n '/^.times/,/^END/p' run/figures/aims.quoted.gp | grep '^[0-9]') <<<$'1 2 92 0.50\n2 30 NaN NaN'
  page=$(<run/figures/report.html)
  [[ $page == *'claims of our own'*'class="headline"'*'fib n=1'*'46.0x (a|b)'*'original fails'*'id="claims"'* ]]
  grep -q 'quoted' run/figures/aims.quoted.svg

  sed -i 's/^gpu = .*/gpu = NVIDIA A100/' run/manifest.txt
  bench report run --out elsewhere
  # The note is wrapped, with an element for each line.
  [[ $(sed -n 's/.*<text>\(.*\)<\/text>.*/\1/p' elsewhere/aims.quoted.svg | paste -sd ' ') == *'They are from another GPU'* ]]
  run -1 grep -F 46.0x elsewhere/aims.quoted.svg
}

@test "a stored run gives its table under each awk, with no time for a wrong or simulated cell" {
  cat >expected <<'TABLE'
aims (GPU: NVIDIA H100)

| Case                  | Median ms | Target ms | Ratio | Verdict   | Original ms | Speed-up | Limit ms | Reserved MB | Used MB |
|-----------------------|----------:|----------:|------:|-----------|------------:|---------:|---------:|------------:|--------:|
| fib n=1               |      2.00 |       2.5 |  0.80 | met       |   92 (a\|b) |    46.0x |     0.50 |         500 |    8.50 |
| fib n=2               |      30.0 |        25 |  1.20 | NOT MET   |       fails |          |          |         500 |     120 |
| fib n=3               |           |         9 |       | wrong     |             |          |          |             |         |
| fib n=4 --backend sim |           |         9 |       | simulated |             |          |          |             |         |
| fib n=5               |      1234 |           |       | correct 1 |             |          |          |         512 |         |

Targets: 1 met, 1 not met, 2 not measured. Ratio is the median over the target.
Task memory reserved: median 500 MB, largest 512 MB (fib n=5); at most 512 MB: met.
gtap_initialize: median 2.00 ms, largest 7.00 ms (fib n=2); at most 5 ms: NOT MET.
For an H100.
TABLE
  for awk in mawk gawk; do
    if command -v "$awk"; then AWK=$awk bench table run | diff expected -; fi
  done
}

@test "another GPU's times are shown, and set against nothing" {
  sed -i 's/^gpu = .*/gpu = NVIDIA A100/' run/manifest.txt
  run -0 bench table run
  [[ $output == *" 2.00 | "*" needs the GPU H100 "*"0 met, 0 not met, 4 not measured"* ]]
  [[ $output != *"| Ratio"* && $output != *Speed-up* ]]
}

@test "a run without a table says so" {
  refuses "measured no config with a [table]" table "$BATS_TEST_DIRNAME/format-1"
  refuses "is not a run folder" table absent
}

@test "a mistake in a table or a target gets its file and line" {
  mistake "3: [table] takes no name" '[table big]'
  mistake "4: unknown key 'colour' in a table" '[table]' 'colour = red'
  mistake "4: task_bytes is '512 MB'" '[table]' 'task_bytes = 512 MB'
  mistake "4: original is '3,689'" '[claim c]' 'original = 3,689'
  mistake "4: limit is '2 s'" '[claim c]' 'limit = 2 s'
  mistake "3: original and limit belong to" '[claim c]' 'statement = so' 'of = mode=thread' 'expect = above 1' 'limit = 2'
}

@test "make speed plans 24 untuned headline cases and 19 ordinary ones with a target each, and without a GPU meets none" {
  run -0 make -s -C "$tree" speed NO_INSTALL=1 RUN="$PWD/my run"
  [[ $output == *"0 met, 0 not met, 24 not measured"*"targets are for an H100"* ]]
  [[ $output == *"0 met, 0 not met, 19 not measured"* ]]
  [[ $output == *"$(bench table "my run")"* && $output != *"Median ms"* ]]
  [ "$(grep -c ',speed,.*,cuda,[a-z]*,lazy,.*,5,1,1,[0-9]*,no GPU,' "my run/plan.csv")" = 24 ]
  grep -qxF 'geometry = auto*auto' "my run/manifest.txt"
}

@test "the large cases run once each" {
  bench sweep "$tree/configs/large.conf" --scale quick --dry-run >plan
  [ "$(csv_column params <plan)" = "tree=T1XL tree=T3XXL n=50" ]
  [ "$(csv_column runs <plan)" = "1 1 1" ]
}
