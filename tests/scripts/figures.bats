#!/usr/bin/env bats
# Bars, speed-ups, sizes and text in figures, from invented times whose ratios can be seen by eye.

source "$BATS_TEST_DIRNAME/tree.bash"
source "$BATS_TEST_DIRNAME/invented.bash"
source "$BATS_TEST_DIRNAME/paper.bash"

setup_file() { copy_tree; }

setup() {
  need_tools gnuplot
  cd "$BATS_TEST_TMPDIR" || return
}

# draws RUN: it is plotted with no word from gnuplot.
draws() {
  bench plot "$1" 2>messages
  diff - messages <<<"bench: figures are in $1/figures"
}

# medians FILE: the x:median of each point, with a bar between curves.
medians() {
  sed -n '/^.points/,/^END/p' "$1" | awk '/^[0-9]/ { printf "%s:%s ", $1, $2 } !NF && ++gaps % 2 { printf "| " }'
}

# texts SVG: each of its texts on a line.
texts() { sed -n '/<text.*<.text>/ { s/^\s*//; s/<[^>]*>//g; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g; p }' "$1"; }

# shows SVG TEXT...
shows() {
  local text
  for text in "${@:2}"; do texts "$1" | grep -xF -- "$text" || return; done
}

@test "bars of speed-ups have whiskers, a named gap for a failure, and a mean over the cases that all series have" {
  invent_rivals run
  configure run '[figure]' 'style = bars' 'speedup = Serial'
  draws run
  [ "$(medians run/figures/e.gp)" = "1:2 2:8 3:10 4:4 | 1:0.5 2:2 3:NaN 4:1 " ]
  grep -qx '1 2 1 4 NaN' run/figures/e.gp
  shows run/figures/e.svg 'speed-up over Serial' Ours Rival road geomean 4.00 1.00 timeout \
    'Geometric mean of the 2 of 3 cases that all series have.'
  run ! shows run/figures/e.svg Serial
}

@test "a bar's length is its value, a failed cell has none, and the fills differ in lightness" {
  invent_rivals run
  configure run '[figure]' 'style = bars' 'yscale = linear'
  draws run
  # The first box of each fill is the key's. The first bar is of 16 ms.
  sed -n "s/.*<polygon fill *= *'rgb(\([^)]*\))'.*points *= *'\([^']*\)'.*/\1,\2/p" run/figures/e.svg | tr , ' ' |
    awk '!seen[$1, $2, $3]++ { print int((0.3 * $1 + 0.59 * $2 + 0.11 * $3) / 64) >"greys"; next }
         { height = ($5 != $7 ? $5 - $7 : $5 - $9); if (!unit) unit = height / 16
           printf "%.0f\n", height / unit }' >lengths
  [ "$(xargs <lengths)" = "16 80 100 8 10 10 32 40" ]
  [ "$(sort -u greys | wc -l)" = 3 ]
}

# key_colours SVG: NAME:COLOUR for each one-letter name in the key.
key_colours() {
  awk -F "'" '/<text.*>[A-Z]<./ { match($0, />[A-Z]</); name = substr($0, RSTART + 1, 1) }
              name && /<path stroke=/ { gsub(/[ rgb()]/, "", $2); print name ":" $2; name = "" }' "$1" | xargs
}

@test "a curve keeps its colour in a figure that lacks the one before it, and no two in a figure share one" {
  local black=0,0,0 blue=0,114,178 red=213,94,0 green=0,158,115
  invent_run run <<<$'e,A,cuda,n=1,1\ne,B,cuda,n=1,2\ne,C,cuda,n=1,3\ne,D,cuda,n=1,4'
  configure run '[figure abc]' 'x = n' 'series = A, B, C' '[figure cd]' 'x = n' 'series = C, D' '[figure all]' 'x = n'
  draws run
  [ "$(key_colours run/figures/e-abc.svg)" = "A:$black B:$blue C:$red" ]
  [ "$(key_colours run/figures/e-cd.svg)" = "C:$red D:$black" ]
  [ "$(key_colours run/figures/e-all.svg)" = "A:$black B:$blue C:$red D:$green" ]
}

@test "a simulated, absent or unmatched cell gets a word and no bar" {
  invent_run run <<<$'e,Serial,serial,n=1,6\ne,Serial,serial,n=2,wrong\ne,Serial,serial,n=3,6\ne,GPU,cuda,n=1,2
e,GPU,cuda,n=2,2\ne,Model,sim,n=1,ok'
  configure run '[figure]' 'style = bars' 'speedup = Serial' '[figure curves]' 'speedup = Serial'
  draws run
  [ "$(medians run/figures/e.gp)" = "1:3 2:NaN 4:3 | 1:NaN " ]
  shows run/figures/e.svg 'no baseline' 'not run' simulated 'no mean' 'Model (simulated)'
  shows run/figures/e-curves.svg 'no baseline'

  invent_run smoke <<<$'e,Old,sim,n=1,ok\ne,New,sim,n=1,ok'
  configure smoke '[figure]' 'style = bars' 'speedup = Old' 'ylabel = gain'
  draws smoke
  shows smoke/figures/e.svg 'tasks (simulated)'
  run ! grep -E 'gain|speed-up' smoke/figures/e.{svg,tex}
}

@test "a cell is set against the fastest baseline of its own case, which need not be drawn" {
  invent_run run <<'CELLS'
e,CPU,openmp,g=a;n=1;cutoff=8,40
e,CPU,openmp,g=a;n=1;cutoff=16,20
e,CPU,openmp,g=a;n=1;cutoff=32,timeout
e,GPU,cuda,g=a;n=1;cutoff=2,5
e,GPU,cuda,g=a;n=2;cutoff=2,10
CELLS
  configure run '[figure]' 'x = g' 'series = GPU' 'speedup = CPU' \
    '[figure scaling]' 'x = n' 'series = GPU' 'speedup = GPU, n=2'
  draws run
  [ "$(medians run/figures/e.gp)" = "1:4 | 1:NaN " ]
  [ "$(medians run/figures/e-scaling.gp)" = "1:2 2:1 " ]
}

@test "a size that differs from case to case splits no series of bars" {
  invent_run run <<<$'e,a1,cuda,g=a;n=1,1\ne,a2,cuda,g=b;n=2,2\ne,CPU,serial,g=a;n=1,3\ne,CPU,serial,g=b;n=2,24'
  configure run '[series a1]' 'curve-label = GPU' '[series a2]' 'curve-label = GPU' '[figure]' 'style = bars' 'x = g' \
    'speedup = CPU'
  draws run
  [ "$(medians run/figures/e.gp)" = "1:3 2:12 3:6 " ]
}

@test "long numbers on an axis neither run together nor leave the margin" {
  invent_run run <<<$'e,GPU,cuda,n=2048,1\ne,GPU,cuda,n=16384,40'
  configure run '[figure]' 'x = n' 'speedup = n=2048'
  draws run
  [ "$(texts run/figures/e.svg | grep -x '[0-9./]*' | paste -sd ' ')" = '1/32 1/16 0.125 0.25 0.5 1 5000 10000 15000' ]
}

@test "the sides of bench ab are one more axis" {
  invent_run run <<<$'e,GPU,cuda,n=1,4\ne,GPU,cuda,n=1,2\ne,GPU,cuda,n=2,8\ne,GPU,cuda,n=2,1\ne,Rival,outside,n=1,16'
  configure run '[figure]' '[figure gain]' 'style = bars' 'series = GPU' 'speedup = a-or-b=a' \
    '[figure sides]' 'x = a-or-b'
  draws run
  shows run/figures/e-gain.svg 'time (ms)'
  give_sides run A B A B ''
  draws run
  shows run/figures/e.svg 'GPU A' 'GPU B' Rival
  [ "$(medians run/figures/e.gp)" = "1:4 2:8 | 1:2 2:1 | 1:16 " ]
  shows run/figures/e-gain.svg B 'speed-up over A'
  [ "$(medians run/figures/e-gain.gp)" = "1:2 2:8 3:4 " ]
  shows run/figures/e-sides.svg A B neither
}

@test "a matrix of speed-ups shades a loss like a gain, and has their means" {
  invent_rivals run
  configure run '[figure]' 'style = matrix' 'speedup = Serial'
  draws run
  diff - <(sed -n '/^[1-4] [23] /p' run/figures/e.gp) <<'ENTRIES'
1 2 2 2.00
2 2 8 8.00
3 2 10 10
1 3 2 0.50
2 3 2 2.00
3 3 1 t/o
4 2 4 4.00
4 3 1 1.00
ENTRIES
  shows run/figures/e.svg 'speed-up over Serial'
}

@test "a matrix's long names of rows stay on the page" {
  need_tools pdftotext
  local name=Work_stealing_with_a_name_far_longer_than_half_of_a_column
  printf '%s\n' "e,$name,cuda,g=road,1" e,Short,cuda,g=road,2 | invent_run run
  configure run '[figure]' 'style = matrix' 'x = g'
  draws run
  pdftotext run/figures/e.pdf - | grep -x "$name"
}

@test "a sweep that doubles has its own values as tics, and a band's long label wraps" {
  local side
  for side in 250 500 1000; do echo "e,Ours,cuda,side=$side,1"; done | invent_run run
  configure run '[figure]' 'xscale = log' 'band = 2..4' 'bandlabel = quoted from another machine, which had other settings as well'
  draws run
  for side in 250 500 1000; do shows run/figures/e.svg "$side"; done
  texts run/figures/e.svg | grep '^quoted from' | grep -v 'as well'
}

@test "a figure has the width asked for, and no title or room for one" {
  need_tools pdfinfo
  invent_rivals run
  configure run '[figure]' '[figure bare]' 'title = ""' '[figure none]' 'title = none' 'width = 7 IN' \
    '[figure cm]' 'width = 12.7cm' 'style = matrix' '[figure mm]' 'width = 50.8mm' 'style = bars' \
    '[figure pt]' 'width = 289.1pt'
  draws run
  points() { pdfinfo "run/figures/$1.pdf" | awk -v field="$2" '/^Page size/ { print $field }'; }
  [ "$(points e-none 3) $(points e-cm 3) $(points e-mm 3) $(points e-pt 3)" = "504 360 144 288" ]
  (($(points e-bare 5) < $(points e 5) - 10))
  shows run/figures/e.svg e
  run ! shows run/figures/e-bare.svg e
  shows run/figures/e-none.svg none
}

@test "any text stays text, wherever it stands" {
  # shellcheck disable=SC2016
  local odd=("'warm' runs" "''" "a\\" '`touch hit`' '@format $1' '%s%n 5%' 'a_b^{c}\n\101' '<a>&amp' "é'#µ")
  local text style
  for text in "${odd[@]}"; do printf '%s\n' "e,$text,cuda,g=$text,1"; done | invent_run run
  for style in curves bars matrix; do configure run "[figure $style]" "style = $style" 'x = g' 'width = 9in'; done
  draws run
  for style in curves bars matrix; do
    for text in "${odd[@]}"; do [ "$(texts "run/figures/e-$style.svg" | grep -cxF -- "$text")" = 2 ]; done
  done

  invent_rivals labels
  text="'a' \"b\\\" \`touch hit\`@x"
  configure labels '[figure]' 'baseline = Serial' 'band = 1..2' {title,xlabel,ylabel,ratiolabel,bandlabel}" = $text" \
    '[figure bytes]' $'title = caf\351 ]]> \\U+221E'
  draws labels
  [ "$(texts labels/figures/e.svg | grep -cxF -- "$text")" = 5 ]
  [[ $(texts labels/figures/e-bytes.svg) == *'caf? ]]'*U+221E* && ! -e hit ]]
  if command -v xmllint; then xmllint --noout {run,labels}/figures/*.svg; fi
}

@test "a mistake in the new keys is refused at its line" {
  mistake() {
    printf '%s\n' '[sweep]' 'workload = fib' 'n = 1, 2' '[figure]' "${@:2}" >bad.conf
    refuses "bad.conf:$1" sweep bad.conf --dry-run
  }
  mistake "5: width is '3.33'" 'width = 3.33'
  mistake "5: width is '8mm'" 'width = 8mm'
  mistake '5: title has no value; for none, write ""' 'title ='
  mistake "5: speedup names no cell" 'speedup = Absent'
  mistake "5: unknown side 'C'" 'speedup = a-or-b=C'
  mistake "6: a speed-up is a ratio of times" 'speedup = n=1' 'y = tasks'
  mistake "6: speedup already names the baseline" 'speedup = n=1' 'baseline = n=1'
  mistake "5: unknown table 'off'" 'table = off'
  mistake "6: ideal needs style = curves" 'style = bars' 'ideal = n=1'

  invent_rivals run
  configure run '[figure]' 'y = speedup'
  refuses "e.conf:4: no cell of this figure has the metric 'speedup'; name the baseline instead" plot run
  sed -i 's/^y = .*/speedup = backend=serial\nx = series/' run/configs/e.conf
  refuses "e.conf:4: speedup is the baseline of no other cell at the same series" plot run
}

@test "a gnuplot without cairo still gives SVG, profiles and the report" {
  local project=$BATS_TEST_DIRNAME/../.. profiles
  # The real one, asked for a terminal that it lacks.
  mkdir plain
  printf '#!/bin/sh\nsed s/pdfcairo/lacking/ | %q "$@"\n' "$(type -P gnuplot)" >plain/gnuplot
  chmod +x plain/gnuplot
  invent_rivals run
  profiles=("$project"/results/reference/profiles/*)
  mkdir run/profiles
  cp -r "${profiles[0]}" run/profiles/4
  sed -i "s/^workload = .*/workload = 'warm'/" run/profiles/4/profile.txt
  PATH=$PWD/plain:$PATH
  run -0 bench report run
  [[ $output == *"lacks cairo"* && $(grep -c '<svg' run/figures/report.html) == 4 && -s run/figures/e.tex ]]
  texts run/figures/e-Ours-lazy-timeline.svg | grep "^'warm' "
  bench profile --plot run/profiles/4 --out alone
  [[ -s alone/spans.svg && -z $(find . -name '*.pdf') ]]
  refuses "needs a gnuplot with cairo" adopt run
}

@test "a PDF depends neither on the time nor on which font stands in for Helvetica" {
  need_tools fc-match
  invent_rivals run
  configure run '[figure]' '[figure all]' 'style = matrix'
  bench plot run
  mkdir fontconfig
  echo '<fontconfig><alias binding="strong"><family>Helvetica</family><prefer><family>DejaVu Serif</family></prefer>
        </alias></fontconfig>' >fontconfig/fonts.conf
  export XDG_CONFIG_HOME=$PWD
  [[ $(fc-match Helvetica) == *"DejaVu Serif"* ]] || skip "no DejaVu fonts"
  sleep 1
  bench plot run --out again
  diff -r run/figures again
}

@test "the committed PDFs are what the reference run gives" {
  local project=$BATS_TEST_DIRNAME/../.. file
  makers() { grep -aho -m 1 'Produced by .*\|/Producer .*' "$1".{svg,pdf} || true; }
  invent_rivals run
  bench plot run
  [[ $(makers run/figures/e) == "$(makers "$project/plots/reference/uts")" ]] ||
    skip "another gnuplot or cairo drew them"
  cp -r "$project/results/reference" .
  bench plot reference
  for file in reference/figures/*.pdf; do cmp "$file" "$project/plots/reference/${file##*/}"; done
}
