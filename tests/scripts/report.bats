#!/usr/bin/env bats
# The report, made from run folders with invented times.

source "$BATS_TEST_DIRNAME/tree.bash"
source "$BATS_TEST_DIRNAME/invented.bash"
source "$BATS_TEST_DIRNAME/paper.bash"

setup_file() { copy_tree; }

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  cp -r "$BATS_TEST_DIRNAME/format-1" run
  printf '%s\n' '[claim lead]' 'statement = Fast beats Slow' 'of = Slow, n=1' 'over = Fast, n=1' 'expect = above 2' \
    '[claim memory]' 'statement = Memory is <small> & flat' 'of = Fast, n=2' 'quantity = task_bytes' \
    'expect = below 2' 'figure = memory' \
    '[claim model]' 'statement = Model is fast' 'of = Model' 'expect = below 1' >>run/configs/sample.conf
}

# page_rows RUN: the rows of its page's tables of cells, with a bar after each entry.
page_rows() {
  sed -n '/^<details/,/^<.details/p' "$1/figures/report.html" | grep '<tr' | sed 's/<.t[dh]>/|/g; s/<[^>]*>//g'
}

@test "the paper's claims are scored apart, and each says whether its size agrees or only its direction" {
  local number=0 published
  # Slow takes 40.5 ms and Fast 10.5, which is within a factor of 1.5 of 2.58 to 5.78 times.
  for published in '4x' '5.7x (a table)' '2.6x' '5.9x' '2.5x' '1603x on a road' '1.1x to 9x' '6x to 9x' 'about 4x'; do
    printf '%s\n' "[claim paper-$((++number))]" "statement = It is $published" 'of = Slow, n=1' 'over = Fast, n=1' \
      'expect = above 1' "paper = $published"
  done >>run/configs/sample.conf
  printf '%s\n' '[claim wrong]' 'statement = No' 'of = Fast, n=1' 'expect = below 1' 'paper = 10 ms' \
    '[claim quoting]' 'statement = Ours: so' 'of = Fast, n=1' 'expect = above 1' 'paper = 10 ms' >>run/configs/sample.conf
  run -0 bench report run
  [[ $output == *"10 claims of the paper's: 9 reproduced (4 in size, 4 in direction only), 1 not reproduced, 0 not"* ]]
  [[ $output == *"4 claims of our own: 2 reproduced, 1 not reproduced, 1 not measured."* ]]
  [ "$(sed -n 's/.*>reproduced <small>in \([a-z]*\).*/\1/p' run/figures/report.html | xargs)" = \
    "size size size direction direction direction size direction" ]
}

@test "the page has the claims, then figures and tables, then the manifest" {
  need_tools gnuplot
  run -0 bench report run
  [[ $output == *"3 claims of our own: 1 reproduced, 1 not reproduced, 1 not measured."* ]]
  [[ $output == *"not reproduced: sample: Memory is <small> & flat (measured 30; expected below 2)"* ]]
  [[ $output == *"6 cells: 5 ok, 1 timeout."*"Report: run/figures/report.html" ]]
  page=$(<run/figures/report.html)
  [[ $page == *">not reproduced<"*'href="#figure-2"'*"<svg"*"time (ms)"*"<svg"*"task memory"*">10.50<"*">invented<"* ]]
  [[ $page != *"No GPU time"* && $page != *"no figures"* ]]
}

@test "the page needs no other file, its ids differ, and each reference finds its id" {
  need_tools gnuplot
  bench report run
  page=run/figures/report.html
  grep -oE "[[:space:]]id=[\"'][^\"']+" $page | cut -c 6- | sort >ids
  [ "$(grep -c gpPt0 ids)" = 2 ]
  [ -z "$(uniq -d ids)" ]
  grep -oE "href=[\"'][^\"']+" $page | cut -c 7- | sort -u >references
  sed 's/^/#/' ids | sort | comm -13 - references | diff /dev/null -
  run -1 grep -E '<(script|link|img)|src=|@import|url\([^#]' $page
  if command -v xmllint; then xmllint --noout $page; fi
}

@test "the page's table holds the statistics, and no time for a failed or simulated cell" {
  bench report run
  grep -qF 'Throughout: workload=fib, mode=thread, scheduler=lazy, epaq=off' run/figures/report.html
  diff - <(page_rows run) <<'TABLE'
series|backend|n|median (ms)|Q1 (ms)|Q3 (ms)|runs|task_bytes|remark|
Fast|cuda|1|10.50|5.000|15.00|20|5000000000|noisy|
Fast|cuda|2|100.5|99.00|101.0|5|30||
Fast|cuda|3|0.2500|0.2500|0.2500|1|64||
Slow|serial|1|40.50|40.00|41.00|2|0||
Slow|serial|2||||||timeout: stopped after 30 s|
Model|sim|1|||||64|ok, simulated|
TABLE
}

@test "the page's table tells sides apart, and an outside program has no mode or scheduler" {
  invent_run ab <<<$'e,GPU,cuda,n=1,4\ne,GPU,cuda,n=1,2\ne,Rival,outside,n=1,8'
  give_sides ab A B ''
  bench report ab
  grep -qF 'Throughout: workload=fib, mode=thread, scheduler=lazy, epaq=off, n=1' ab/figures/report.html
  diff - <(page_rows ab | cut -d '|' -f 1-4) <<'TABLE'
series|A or B|backend|median (ms)
GPU|A|cuda|4.000
GPU|B|cuda|2.000
Rival||outside|8.000
TABLE
}

@test "commas stay commas in the page, the tables and the terminal" {
  sed -i 's/stopped after 30 s/"stopped, at last; ""late"""/' run/samples.csv
  sed -i 's/^statement = Memory.*/statement = Small, flat; and cheap\npaper = 1, or 2/
          s/^x = n/&\nxlabel = n, or size/' run/configs/sample.conf
  printf '%s\n' '[claim late]' 'statement = Late' 'of = Slow, n=2' 'expect = below 1' >>run/configs/sample.conf
  run -0 bench report run
  [[ $output == *"not reproduced: sample: Small, flat; and cheap (measured"* ]]
  note='>timeout: stopped, at last; &quot;late&quot;<'
  [[ $(<run/figures/report.html) == *'>Small, flat; and cheap '*'>1, or 2<'*"$note"*'<details'*"$note"* ]]
  grep -q '^n, or size &' run/figures/sample.tex
}

@test "users' text stays text in the page and in LaTeX" {
  need_tools gnuplot
  name='[a]_<b>&50%#$^~{}\x--y'
  invent_run odd <<<"it's <i>,$name,cuda,n=1,1"$'\n'"it's <i>,see id='k' url(#k),cuda,n=1,2"
  echo 'flags = -DX="<u>"' >>odd/manifest.txt
  printf '%s\n' '[claim c]' 'statement = Memory is <small> & flat' 'of = n=2' 'expect = below 1' >>odd/configs/"it's <i>.conf"
  bench report odd
  page=$(<odd/figures/report.html)
  [[ $page != *"<b>"* && $page != *"<i>"* && $page != *"<u>"* ]]
  [[ $page == *'Memory is &lt;small&gt; &amp; flat'*'<td>[a]_&lt;b&gt;&amp;50%#$^~{}\x--y</td>'* ]]
  [[ $page == *">see id='k' url(#k)</t"[es]*'-DX=&quot;&lt;u&gt;&quot;'* ]]
  cp "odd/figures/it's <i>.tex" table.tex
  grep -F '{[}a]\_\textless{}b\textgreater{}\&50\%\#\$\textasciicircum{}\textasciitilde{}\{\}\textbackslash{}x{-}-y &' table.tex
  if command -v pdflatex; then
    pdflatex -halt-on-error '\documentclass{article}\begin{document}\input{table}\end{document}' </dev/null
  fi
}

@test "a run with no GPU time says so, and one with no claims too" {
  invent_run cpu <<<$'e,GPU,sim,n=1,ok\ne,GPU,cuda,n=1,skipped\ne,Serial,serial,n=1,5'
  run -0 bench report cpu
  [[ $output == *"no claims"*"No GPU time was measured."* ]]
  [[ $(<cpu/figures/report.html) == *"No GPU time was measured."*"no claims"* ]]
}

@test "the report says how many cells took fewer runs than planned" {
  invent_run short <<<$'e,A,cuda,n=1,1 1 1 1\ne,B,serial,n=1,5 5 5\ne,C,serial,n=2,9\ne,D,serial,n=3,timeout'
  sed -i '2,$s/,1,1,1,30,$/,4,1,1,30,/' short/plan.csv
  run -0 bench report short
  [[ $output == *"2 slow cells took fewer runs than planned (1 to 3)"* ]]
  grep -qF '2 slow cells took fewer runs than planned (1 to 3)' short/figures/report.html
}

@test "without gnuplot the report has no figures and says so" {
  bench_without_gnuplot report run --out bare
  page=$(<bare/report.html)
  [[ $page == *"made without gnuplot"*"Fast beats Slow"*">10.50<"* && $page != *"<svg"* && $page != *'"#figure'* ]]
  [ -s bare/sample.tex ]
}

@test "the bytes are the same under each awk, with a decimal comma, and in a folder with a space" {
  bench report run
  cp -r run "my = run"
  for awk in mawk 'gawk --posix'; do
    command -v "${awk% *}" || continue
    AWK=$awk bench report "my = run" --out "by $awk"
    diff -r -x '*.pdf' run/figures "by $awk"
  done
  in_comma_locale "$tree/scripts/bench" report "my = run" --out comma
  diff -r -x '*.pdf' run/figures comma
}

@test "adopt writes the reference's report, and make plots makes it again byte for byte" {
  need_tools gnuplot
  bench adopt run
  mv "$tree"/plots/reference/{report.html,sample.tex} .
  make -s -C "$tree" plots NO_INSTALL=1
  cmp report.html "$tree/plots/reference/report.html"
  cmp sample.tex "$tree/plots/reference/sample.tex"
  run -2 bench_without_gnuplot report "$tree/results/reference"
  cmp report.html "$tree/plots/reference/report.html"
}
