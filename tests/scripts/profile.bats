#!/usr/bin/env bats
# bench profile: its summary, trace, plot data and figures.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() { copy_tree; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# sum_of COLUMN FILE
sum_of() { echo $(($(csv_column "$1" <"$2" | tr ' ' +))); }

# reduce: turns the files made_warp_*.csv into a profile in the current folder.
reduce() {
  { echo "format = 1" && STEM=made_warp FOLDER=. TRACE=trace.json awk -f "$tree/scripts/awk/text.awk" \
    -f "$tree/scripts/awk/profile/reduce.awk" -f "$tree/scripts/awk/profile/trace.awk"; } >profile.txt
}

# made_file ENDING ROW...
made_file() { printf '%s\n' "${@:2}" >"made_warp_$1.csv"; }

counters=warp_id,tasks_entered,resumptions,batches,lanes_in_use,steals,promotions,dropped_samples
counters+=,having_ns,working_ns,first_batch_ns,last_event_ns

@test "the summary, the plot data and the trace agree with fib(15)'s 1973 tasks" {
  local mode scheduler out batches
  for mode in thread block; do
    for scheduler in lazy steal; do
      out="-it's $mode $scheduler"
      bench profile n=15 --mode "$mode" fib --scheduler "$scheduler" --out "$out" >summary
      grep -x 'tasks = 1973' summary
      grep -x 'result = 610' summary
      grep -x 'clock = simulated steps' summary
      batches=$(sed -n 's/^batches = //p' summary)
      [[ $(sum_of spans "$out/spans.csv") == "$batches" ]]
      grep -x "workers = $(sum_of workers "$out/utilisation.csv")" summary
      [[ $(grep -c '"name":"working"' "./$out/trace.json") == "$batches" ]]
      grep 'SIMULATED, not time' "./$out/trace.json"
    done
  done
  [[ ! -e profile ]]
}

@test "dropped samples are reported, and leave the counts exact" {
  FLAGS=-DMAX_PROFILE_DATA=8 bench profile fib n=15 --out out >summary 2>messages
  grep -x 'tasks = 1973' summary
  grep "dropped $(sed -n 's/^dropped_samples = //p' summary) of .* raise MAX_PROFILE_DATA" messages
  (($(sum_of dropped out/timeline.csv) > 0))
}

@test "spans are reduced to the right slices, classes and octaves" {
  # In 1200 ns, warp 0 works from 100 to 405 and from 500 to 500, and warp 1 does nothing.
  made_file counters "$counters" 0,33,0,2,33,0,0,0,1200,305,100,1200 1,0,0,0,0,0,0,0,0,0,0,0
  made_file timeline_having_task header 0,0,7000,0.000000,1,Having 0,1,8200,0.001200,0,NotHaving
  made_file timeline_working header 0,0,7100,0.000000,1,Working,32 0,1,7405,0.000305,0,NotWorking,32 \
    0,2,7500,0.000400,1,Working,1 0,3,7500,0.000400,0,NotWorking,1
  reduce
  [[ $(grep -E '^0,(9|10|40|41),' timeline.csv | paste -sd ' ') == "0,9,100,0,0 0,10,100,100,0 0,40,100,50,0 0,41,100,0,0" ]]
  [[ $(grep -v ',0$' utilisation.csv | paste -sd ' ') == "from_percent,below_percent,workers 0,5,1 25,30,1" ]]
  [[ $(paste -sd ' ' spans.csv) == "from_ns,below_ns,spans 0,1,1 256,512,1" ]]
  grep -x 'lanes_in_use = 16.50' profile.txt
  grep -F '"ts":0.100,"dur":0.305,"args":{"tasks":32}' trace.json
}

@test "a launch within one tick of the clock is reduced and drawn" {
  made_file counters "$counters" 0,1,0,1,1,0,0,0,0,0,0,0
  made_file timeline_having_task header 0,0,7000,0.000000,1,Having 0,1,7000,0.000000,0,NotHaving
  made_file timeline_working header 0,0,7000,0.000000,1,Working,1 0,1,7000,0.000000,0,NotWorking,1
  reduce
  [[ $(sum_of spans spans.csv) == 1 && $(sum_of workers utilisation.csv) == 1 ]]
  need_tools gnuplot
  run -0 bench profile --plot .
  [[ $output == "bench: figures are in ." ]]
  grep -q 'time (µs)' timeline.svg
}

@test "the timeline and the trace have the busiest worker, wherever it lies" {
  local busiest warp rows
  made_file timeline_having_task header
  made_file timeline_working header
  for busiest in 0 52 299; do
    rows=()
    for ((warp = 0; warp < 300; warp++)); do rows+=("$warp,1,0,1,1,0,0,0,900,$((warp == busiest ? 900 : 9)),0,900"); done
    made_file counters "$counters" "${rows[@]}"
    reduce
    [[ $(cut -d , -f 1 timeline.csv | uniq | sed 1d | wc -l) == 15 && $(grep -c thread_name trace.json) == 64 ]]
    grep "^$busiest,0," timeline.csv
    grep -F "\"worker $busiest\"" trace.json
  done
}

@test "a long run's trace is bounded, and says what it holds" {
  awk -v counters="$counters" 'BEGIN {
    print counters >"made_warp_counters.csv"
    print "header" >"made_warp_timeline_having_task.csv"
    print "header"
    for (warp = 0; warp < 100; warp++) {
      print warp ",2000,0,2000,2000,0,0,0,0,2000,0,4000" >"made_warp_counters.csv"
      for (i = 0; i < 4000; i++) printf "%d,%d,%d,0.%06d,%d,state,1\n", warp, i, i, i, 1 - i % 2
    }
  }' >made_warp_timeline_working.csv
  reduce
  grep -F "64 of 100 active workers and $(grep -c '"name":"working"' trace.json) of 200000 batches" trace.json
  (($(wc -l <trace.json) < 101000 && $(cat timeline.csv utilisation.csv spans.csv | wc -c) < 40000))
  [[ $(sum_of spans spans.csv) == 200000 ]]
}

@test "figures are drawn later from the small files alone, and text in them stays text" {
  need_tools gnuplot
  bench profile fib n=15 --out out
  rm -r out/csv out/trace.json out/*.svg out/*.pdf
  sed -i "s/^params = .*/params = it's \`touch ran\` a_b/; s/\$/\r/" out/profile.txt
  bench profile --plot out --out figures
  local figure
  for figure in timeline utilisation spans; do
    [[ $(head -c 4 "figures/$figure.pdf") == %PDF ]]
    grep -qF "it's \`touch ran\` a_b" "figures/$figure.svg"
    grep -q 'simulated steps' "figures/$figure.svg"
  done
  [[ ! -e ran ]]
}

@test "bad requests are refused, and nothing is overwritten" {
  mkdir full
  echo mine >full/profile.txt
  refuses "'full' is not an empty folder" profile fib --out full
  refuses "has profile format ''" profile --plot full
  refuses "'absent' is not a profile folder" profile --plot absent
  refuses "takes only --out" profile fib --plot full
  refuses "serial back end has no workers" profile fib --backend serial
  refuses "name a workload" profile --out new
  refuses "unknown parameter 'size'" profile fib size=3 --out new
  [[ $(<full/profile.txt) == mine && ! -e new ]]
}

@test "a failed run leaves no profile" {
  GTAP_MEMORY_BUDGET=1K run -1 bench profile fib n=15 --out out
  [[ $output == *overflow* && ! -e out ]]
}
