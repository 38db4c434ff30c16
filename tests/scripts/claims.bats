#!/usr/bin/env bats
# Claims, judged on format-1/, whose medians are listed in its summary.csv.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() { copy_tree; }

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  cp -r "$BATS_TEST_DIRNAME/format-1" run
}

# claim NAME LINE...: adds it to the stored run's config.
claim() { printf '%s\n' "[claim $1]" 'statement = so' "${@:2}" >>run/configs/sample.conf; }

judge() {
  need_tools gnuplot
  bench plot run
}

# mistake "LINE: MESSAGE" CLAIM_LINE...: the claim's own lines start at line 7.
mistake() {
  printf '%s\n' '[sweep]' 'workload = faulty' 'n = 1, 2' 'n[paper] = 2, 3' '[claim c]' 'statement = so' "${@:2}" >case.conf
  refuses "case.conf:$1" sweep case.conf --out new
  [ ! -e new ]
}

@test "a claim is reproduced only inside its bound or tolerance" {
  for expected in 'above 10.4' 'above 10.5' 'below 10.6' 'below 10.5' '10 within 6%' '10 within 4%' '11 WITHIN 4 %'; do
    claim "$expected" 'of = Fast, n=1' "expect = $expected"
  done
  judge
  [ "$(csv_column verdict <run/claims.csv)" = \
    "reproduced not reproduced reproduced not reproduced reproduced not reproduced not reproduced" ]
  grep -qx 'sample,10 within 6%,so,reproduced,10.5 ms,10 ms within 6%,,sample' run/claims.csv
}

@test "a ratio is of two medians, and in format 1 no field holds a comma or a double quote" {
  claim ratio 'where = n = 1e0' 'of = backend=Serial' 'over = Fast' 'expect = above 1' 'paper = 3x, "roughly"' 'figure = memory'
  judge
  [ "$(head -n 1 run/claims.csv)" = experiment,claim,statement,verdict,measured,expected,paper,figure ]
  [ "$(tail -n 1 run/claims.csv)" = "sample,ratio,so,reproduced,3.857x,above 1x,3x; 'roughly',sample-memory" ]
}

@test "a large value has four significant digits and no exponent" {
  claim large 'of = Fast, n=1' 'over = Fast, n=2' 'quantity = task_bytes' 'expect = above 1'
  judge
  [ "$(csv_column measured <run/claims.csv)" = 166700000x ]
}

@test "a simulated, failed or absent cell, or another GPU, passes no claim" {
  claim simulated 'of = Model' 'expect = below 1e9'
  claim failed 'of = Fast, n=1' 'over = Slow, n=2' 'expect = above 0'
  claim absent 'of = Fast, n=40' 'expect = below 1e9'
  claim elsewhere 'of = Fast, n=1' 'expect = below 1e9' 'gpu = H100'
  claim unreported 'of = Fast, n=1' 'expect = below 1e9' 'quantity = joules'
  judge
  [ "$(grep -c ',not measured,' run/claims.csv)" = 5 ]
  [[ $(csv_column measured <run/claims.csv) == "simulated timeout"*" not run at the "*" needs the GPU H100 no joules"* ]]

  sed -i 's/^gpu = .*/gpu = NVIDIA H100 80GB HBM3/' run/manifest.txt
  judge
  grep -q '^sample,elsewhere,so,reproduced,' run/claims.csv
}

@test "a sweep judges its claims, and a wrong answer passes none" {
  printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' 'fault = none, wrong' \
    '[claim sound]' 'statement = so' 'of = fault=none' 'expect = below 1e9' \
    '[claim unsound]' 'statement = so' 'of = fault=wrong' 'expect = below 1e9' >case.conf
  run -1 bench sweep case.conf --out new
  [ "$(csv_column verdict <new/claims.csv)" = "reproduced not measured" ]
}

@test "a mistake in a claim gets its file and line before anything runs" {
  mistake "7: 'n=4' names no cell at any scale" 'of = n=4' 'expect = above 1'
  mistake "8: 'size=1' names no cell at any scale" 'of = n=1' 'over = size=1' 'expect = above 1'
  mistake "7: 'mode=thread' names 2 cells" 'of = mode=thread' 'expect = above 1'
  mistake "5: no scale has both" 'of = n=1' 'over = n=3' 'expect = above 1'
  mistake "5: this claim lacks 'expect" 'of = n=1'
  mistake "8: expect is 'about 2'" 'of = n=1' 'expect = about 2'
  mistake "8: expect is 'above 1,5'" 'of = n=1' 'expect = above 1,5'
  mistake "7: unknown scheduler 'fifo'" 'of = scheduler=fifo'
  mistake "7: unknown key 'colour' in a claim" 'colour = red'
  mistake "9: there is no [figure big]" 'of = n=1' 'expect = above 1' 'figure = big'
}
