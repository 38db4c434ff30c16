#!/usr/bin/env bats
# The tables for a paper. LaTeX itself says whether they fit.

source "$BATS_TEST_DIRNAME/tree.bash"
source "$BATS_TEST_DIRNAME/invented.bash"
source "$BATS_TEST_DIRNAME/paper.bash"

setup_file() { copy_tree; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# rows FILE: its rows, without rules and spans.
rows() {
  sed -n 's/\\multicolumn{[0-9]*}{.}{\([^}]*\)}/\1/g; s/\\rlap{.^{\\mathrm{\(.\)}}.}/^\1/g
          s/^ *\(.*\) \\\\$/\1/p' "$1"
}

# typeset_tables FLOAT FILE...: an article of two columns and no package holds each, and nothing sticks out.
typeset_tables() {
  local file
  {
    printf '%s\n' '\documentclass[twocolumn]{article}\begin{document}'
    for file in "${@:2}"; do printf '\\begin{%s}\\input{%s}\\end{%s}\\clearpage\n' "$1" "$file" "$1"; done
    printf '%s\n' '\end{document}'
  } >article.tex
  TEXMFVAR=$BATS_FILE_TMPDIR/texmf pdflatex -halt-on-error -draftmode article.tex </dev/null
  ! grep -E 'Overfull .hbox|Missing character' article.log
}

@test "a table has a column for each series, speed-ups, their mean, and no number for a failure" {
  invent_rivals run
  configure run '[figure]' 'speedup = Serial'
  bench_without_gnuplot report run
  diff - <(rows run/figures/e.tex) <<'TABLE'
& time (ms) & speed-up over Serial
graph & Serial & Ours & Rival & Ours & Rival
road & 16.0 & 8.00^a & 32.0 & 2.00^a & 0.500
web & 80.0 & 10.0 & 40.0 & 8.00 & 2.00
kron & 100 & 10.0 & timeout & 10.0 & --
geomean &  &  &  & 4.00 & 1.00
a: noisy. Geometric mean of the 2 of 3 cases that all
series have.
TABLE
}

@test "each figure has its table, and the experiment has one of all its times" {
  invent_run run <<<$'e,GPU,cuda,n=10,2\ne,GPU,cuda,n=9,1\ne,Model,sim,n=9,ok'
  sed -i '2s/tasks=1/tasks=77;throttled=1/' run/samples.csv
  configure run '[figure counts]' 'y = tasks'
  bench_without_gnuplot report run
  [ "$(rows run/figures/e.tex | tail -n +3 | paste -sd '|')" = '9 & 1.00 & simulated|10 & 2.00^a & --|a: throttled.' ]
  [ "$(rows run/figures/e-counts.tex | paste -sd '|')" = '& tasks|n & GPU & Model (simulated)|9 & 1 & 1|10 & 77 & --' ]
}

@test "the table of bench ab has A, B and the speed-up of B" {
  invent_run run <<<$'e,fib,cuda,n=1,4\ne,fib,cuda,n=1,2\ne,sort,cuda,n=2,8\ne,sort,cuda,n=2,1'
  give_sides run A B A B
  bench_without_gnuplot report run
  diff - <(rows run/figures/e.tex) <<'TABLE'
& time (ms) & speed-up over A
series & A & B & B
fib & 4.00 & 2.00 & 2.00
sort & 8.00 & 1.00 & 8.00
geomean &  &  & 4.00
Geometric mean of all 2 cases.
TABLE
}

@test "a figure may do without a table" {
  invent_rivals run
  configure run '[figure]' 'table = no' '[figure kept]' 'table = Yes' '[figure plain]'
  bench_without_gnuplot report run
  [ "$(echo run/figures/*.tex)" = "run/figures/e-kept.tex run/figures/e-plain.tex" ]
}

@test "every table of the reference run fits a column" {
  need_tools pdflatex
  local config
  cp -r "$BATS_TEST_DIRNAME/../../results/reference" .
  bench_without_gnuplot report reference
  for config in reference/configs/*.conf; do [ -s "reference/figures/$(basename "$config" .conf).tex" ]; done
  typeset_tables table reference/figures/*.tex
  run -1 grep 'Float too large' article.log
}

@test "wide tables fit a column and lose no number, and a broad figure's table takes the page" {
  need_tools pdflatex
  local name series cases s c shape long=WWWWMMMMWWWWMMMMWWWWMMMMWWWWMMMMWWWW time=100000
  local odd=({a..z} {A..Z} 0 '!' '#' % '&' "'" '(' '*' + - . / : '<' '>' '?' @ '[' "\\" ']' ^ _ '`' '{' '|' '~' '$' é)
  {
    for shape in many:14:3 square:9:9 tall:3:12; do
      IFS=: read -r name series cases <<<"$shape"
      for ((s = 1; s <= series; s++)); do
        for ((c = 1; c <= cases; c++)); do
          echo "$name,Work stealing with policy $s,cuda,g=/data/graphs/web_$c.mtx,$((++time))"
        done
      done
    done
    for s in 1 2 3; do echo "words,$long$s,cuda,g=$long,1e-9"$'\n'"words,$long$s,cuda,g=$long$long,1e30"; done
    for c in "${!odd[@]}"; do
      printf -v long '%70s' ''
      printf 'letter%d,S,cuda,g=%s,1\n' "$c" "${long// /"${odd[c]}"}"
    done
  } | invent_run run
  for name in many square tall; do
    printf '%s\n' '[figure]' 'x = g' 'speedup = Work stealing with policy 1' >>"run/configs/$name.conf"
  done
  for name in run/configs/letter*; do printf '%s\n' '[figure]' 'x = g' >>"$name"; done
  printf '%s\n' '[figure]' 'x = g' 'baseline = backend=cuda' "xlabel = $(seq -s ' ' 40)" >>run/configs/words.conf
  bench_without_gnuplot report run
  typeset_tables table run/figures/*.tex
  cat run/figures/{many,square,tall}.tex | grep -oE '\b100[0-9]{3}\b' | sort | diff - <(seq 100001 100159)

  echo 'width = 6.5in' >>run/configs/square.conf
  rm run/configs/letter*
  bench_without_gnuplot report run
  typeset_tables 'table*' run/figures/square.tex
  run ! typeset_tables table run/figures/square.tex
  [[ $output == *Overfull* ]]
}
