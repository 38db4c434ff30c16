# bench sweep: measures every cell of some configs into a run folder.
#
# A cell's runs are split into rounds, each a new process with its own warm-up. All cells take
# their first round before any takes its second, so drift in the machine hits every variant alike.
# Within a round, the variants of an experiment that have the same parameters run back to back.

# The folder that the last sweep filled.
sweep_folder=""

choose_scale() {
  local scale=${option[scale]:-${SCALE-}}
  if [[ -n $scale ]]; then
    require_choice scale "$scale" "$VALID_scale"
  elif have_gpu; then
    scale=quick
  else
    scale=smoke
    say "no GPU found: running the simulator and the CPU baselines at the smoke scale"
  fi
  option[scale]=$scale
}

# Prints "ROUND,TURN,ORIGINAL,PLAN ROW" for every round of every cell. TURN orders the round. ORIGINAL is
# the first cell that asks for the very same measurement, which is made once and copied to the others.
list_rounds() {
  local round rounds case measurement column
  local -A turn_of=() original_of=()
  while read_cell "$plan_columns"; do
    case=${cell[experiment]},${cell[workload]},${cell[arguments]}
    measurement=""
    for column in kind stage workload backend mode scheduler epaq params runs warmups rounds timeout skip; do
      measurement+=${cell[$column]},
    done
    if [[ ${cell[kind]} == profile ]]; then measurement+=${cell[cell]}; fi
    : "${turn_of[$case]:=${cell[cell]}}" "${original_of[$measurement]:=${cell[cell]}}"
    if [[ -n ${cell[skip]} ]]; then rounds=1; else rounds=${cell[rounds]}; fi
    for ((round = 1; round <= rounds; round++)); do
      printf '%s,' "$round" "${turn_of[$case]}" "${original_of[$measurement]}"
      print_cell
    done
  done < <(tail -n +2 "$scratch/plan.csv")
}

# measure_round PART: measures $cell's share of its runs for one round.
measure_round() {
  local part=$1 round=${cell[round]} before through sample original
  original=${part%/*}/${cell[original]}.$round
  before=$((cell[runs] * (round - 1) / cell[rounds]))
  through=$((cell[runs] * round / cell[rounds]))
  if [[ -f $original ]]; then
    cut -d , -f 5- <"$original"
  elif [[ -n ${cell[skip]} ]]; then
    print_sample 1 "" "" skipped "" "${cell[skip]}"
  elif [[ ${cell[kind]} == kernel ]]; then
    measure_cell $((before + 1)) $((through - before))
  else
    "measure_${cell[kind]}_cell" $((before + 1)) $((through - before))
  fi >"$scratch/round.csv"
  while IFS= read -r sample; do
    printf '%s\n' "${cell[cell]},$round,${cell[experiment]},${cell[series]},$sample"
  done <"$scratch/round.csv" >"$part.partial"
  mv "$part.partial" "$part"
}

# A cell that has failed gets no median, so its later rounds would only waste time.
round_is_needed() {
  local parts=$1 previous=$1/${cell[cell]}.$((cell[round] - 1))
  [[ ! -f $parts/${cell[cell]}.${cell[round]} ]] || return 1
  ((cell[round] > 1)) || return 0
  # Status is the third column from the end.
  [[ -f $previous ]] && ! grep -qv ',ok,[^,]*,[^,]*$' "$previous"
}

# show_progress POSITION TOTAL MEASURED SECONDS: the estimate uses the rounds measured so far.
show_progress() {
  local position=$1 total=$2 measured=$3 seconds=$4 left estimate="?"
  if ((measured > 0 && seconds > 0)); then
    left=$((seconds * (total - position + 1) / measured))
    printf -v estimate '%d:%02d' $((left / 60)) $((left % 60))
  fi
  printf '[%d/%d, %s left] %s: %s %s\n' "$position" "$total" "$estimate" "${cell[experiment]}" \
    "${cell[series]:-${cell[backend]}}" "${cell_arguments[*]}" >&2
}

# Past the sweep's time limit, a cell keeps the rounds that it has, and one with none is skipped.
measure_plan() {
  local parts=$1/parts limit=${option[time-limit]-} total position=0 measured=0 started=$SECONDS
  list_rounds | sort -s -t , -k 1,1n -k 2,2n >"$scratch/rounds.csv"
  total=$(wc -l <"$scratch/rounds.csv")
  while read_cell "round,turn,original,$plan_columns"; do
    position=$((position + 1))
    round_is_needed "$parts" || continue
    if [[ -n $limit ]] && ((SECONDS - started >= limit)); then
      ((cell[round] == 1)) || continue
      cell[skip]=${cell[skip]:-"the sweep reached its time limit of $limit s"}
    fi
    if [[ -z ${cell[skip]} ]]; then show_progress "$position" "$total" $((measured++)) $((SECONDS - started)); fi
    measure_round "$parts/${cell[cell]}.${cell[round]}"
  done <"$scratch/rounds.csv"
  say "measured for $((SECONDS - started)) s"
}

# prepare_sweep CONFIG...: checks and builds everything, and leaves $scratch/plan.csv.
prepare_sweep() {
  [[ -z ${option[out]-} ]] || refuse_reference "${option[out]}"
  choose_experiments "${option[only]:-${ONLY-}}" "$@"
  choose_scale
  make_plan "${option[scale]}"
}

run_sweep() {
  describe_conditions "${option[scale]}" >"$scratch/conditions"
  sweep_folder=$(realpath -m -- "${option[out]:-$(default_run_folder "${option[scale]}")}")
  open_run "$sweep_folder"
  if ! is_finished "$sweep_folder"; then
    measure_plan "$sweep_folder"
    finish_run "$sweep_folder"
  fi
  judge_claims "$sweep_folder"
}

# Prints the outcome of the last sweep, and fails if a cell did.
conclude_sweep() {
  local status=0 runtime
  show_run "$sweep_folder" || status=$?
  show_tables "$sweep_folder"
  runtime=$(manifest_value "$sweep_folder" openmp_runtime)
  if [[ $runtime != none ]]; then
    echo "OpenMP runtime: $runtime, $(manifest_value "$sweep_folder" threads) threads."
  fi
  if [[ $runtime == GCC* ]]; then
    echo "GCC's runtime is very slow on fine tasks; LLVM's (Debian: libomp-dev) is used where installed."
  fi
  echo "Run folder: $sweep_folder"
  return "$status"
}

command_sweep() {
  parse_options "--scale, --only, --out, --time-limit, --dry-run" "$@"
  ((${#operands[@]} > 0)) || die "name at least one config, such as configs/uts.conf"
  prepare_sweep "${operands[@]}"
  if [[ -n ${option[dry-run]-} ]]; then
    cat "$scratch/plan.csv"
  else
    run_sweep
    conclude_sweep
  fi
}
