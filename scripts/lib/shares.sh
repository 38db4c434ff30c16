# Deals a plan's rounds into shares, and measures one share. A node's GPUs and a cluster's jobs both work this way.
#
# A cell's runs are split into rounds, each a new process with its own warm-up. All cells of a share take
# their first round before any takes its second, so drift in the machine hits every variant alike.
# Within a round, the variants of an experiment that have the same parameters run back to back.
#
# Every round of a cell is in one share and becomes a file of its own, so no two shares write the same file.

readonly round_columns=share,round,turn,original,$plan_columns

# The share of the cells that the CPU's speed decides. It is measured when no other is.
readonly lone_share=0

# The cell of measure.sh, which here also holds the columns of a round.
declare -A cell

is_timed_on_cpu() { [[ -z ${cell[skip]} ]] && { is_baseline "${cell[backend]}" || [[ ${cell[kind]} == process ]]; }; }

# list_rounds SHARES: prints a row of $round_columns for every round of every cell. TURN orders the round, and
# variants that take their turn together go to one share, and so to one GPU. ORIGINAL is the first cell that
# asks for the very same measurement, which is made once and copied to the others in its share.
list_rounds() {
  local shares=$1 round rounds case measurement column original dealt=0
  local -A turn_of=() original_of=() share_of_case=() share_of_original=()
  while read_cell "$plan_columns"; do
    case=${cell[experiment]},${cell[workload]},${cell[arguments]}
    measurement=""
    for column in kind stage workload backend mode scheduler epaq params runs warmups rounds timeout skip; do
      measurement+=${cell[$column]},
    done
    if [[ ${cell[kind]} == profile ]]; then measurement+=${cell[cell]}; fi
    : "${turn_of[$case]:=${cell[cell]}}" "${original_of[$measurement]:=${cell[cell]}}"
    original=${original_of[$measurement]}
    if is_timed_on_cpu; then share_of_original[$original]=$lone_share; fi
    : "${share_of_original[$original]:=${share_of_case[$case]:=$((dealt++ % shares + 1))}}"
    if [[ -n ${cell[skip]} ]]; then rounds=1; else rounds=${cell[rounds]}; fi
    for ((round = 1; round <= rounds; round++)); do
      printf '%s,' "${share_of_original[$original]}" "$round" "${turn_of[$case]}" "$original"
      print_cell
    done
  done < <(tail -n +2 "$scratch/plan.csv")
}

# deal_rounds SHARES: those rows in the order of measuring.
deal_rounds() { list_rounds "$1" | sort -s -t , -k 2,2n -k 3,3n; }

# rounds_of_share SHARE ROUNDS
rounds_of_share() { sed -n "/^$1,/p" <"$2"; }

# Whether to hold a failed round back for a moment. A batch system ends a job's processes one after
# another, and a program that it ended before this shell must not be recorded as having failed.
await_signal_after_error=no

# measure_round PART: measures $cell's runs of one round.
measure_round() {
  local part=$1 round=${cell[round]} before through sample original
  original=${part%/*}/${cell[original]}.$round
  before=$((cell[runs] * (round - 1) / cell[rounds]))
  through=$((cell[runs] * round / cell[rounds]))
  # The node that measures may lack a tool that the one that planned had.
  if [[ -z ${cell[skip]} && ${cell[kind]} != kernel ]]; then cell[skip]=$("why_no_${cell[kind]}"); fi
  if [[ -s $original ]]; then
    cut -d , -f 5- <"$original"
  elif [[ -n ${cell[skip]} ]]; then
    print_sample 1 "" "" skipped "" "${cell[skip]}"
  elif [[ ${cell[kind]} == kernel ]]; then
    measure_cell $((before + 1)) $((through - before))
  else
    "measure_${cell[kind]}_cell" $((before + 1)) $((through - before))
  fi >"$scratch/round.csv"
  if [[ $await_signal_after_error == yes && $(<"$scratch/round.csv") == *,error,* ]]; then sleep 1; fi
  while IFS= read -r sample; do
    printf '%s\n' "${cell[cell]},$round,${cell[experiment]},${cell[series]},$sample"
  done <"$scratch/round.csv" >"$part.partial"
  mv "$part.partial" "$part"
}

# A cell that has failed gets no median, so its later rounds would only waste time.
# An empty part is what a node leaves that lost power before its data reached the disk.
round_is_needed() {
  local parts=$1 previous=$1/${cell[cell]}.$((cell[round] - 1))
  [[ ! -s $parts/${cell[cell]}.${cell[round]} ]] || return 1
  ((cell[round] > 1)) || return 0
  # Status is the third column from the end.
  [[ -s $previous ]] && ! grep -qv ',ok,[^,]*,[^,]*$' "$previous"
}

# show_progress LABEL POSITION TOTAL MEASURED SECONDS: the estimate uses the rounds measured so far.
show_progress() {
  local label=$1 position=$2 total=$3 measured=$4 seconds=$5 left estimate="?"
  if ((measured > 0 && seconds > 0)); then
    left=$((seconds * (total - position + 1) / measured))
    printf -v estimate '%d:%02d' $((left / 60)) $((left % 60))
  fi
  printf '[%s%d/%d, %s left] %s: %s %s\n' "${label:+$label: }" "$position" "$total" "$estimate" "${cell[experiment]}" \
    "${cell[series]:-${cell[backend]}}" "${cell_arguments[*]}" >&2
}

# measure_rounds ROUNDS LABEL SINCE: measures the rows of that file that $sweep_folder lacks. Once the time limit
# has passed since $SECONDS was SINCE, a cell keeps the rounds that it has, and one with none is skipped.
measure_rounds() {
  local rounds=$1 label=$2 since=$3 parts=$sweep_folder/parts limit=${option[time-limit]-}
  local total position=0 measured=0 started=$SECONDS
  total=$(wc -l <"$rounds")
  while read_cell "$round_columns"; do
    position=$((position + 1))
    round_is_needed "$parts" || continue
    if [[ -n $limit ]] && ((SECONDS - since >= limit)); then
      ((cell[round] == 1)) || continue
      cell[skip]=${cell[skip]:-"the sweep reached its time limit of $limit s"}
    fi
    if [[ -z ${cell[skip]} ]]; then
      show_progress "$label" "$position" "$total" $((measured++)) $((SECONDS - started))
    fi
    measure_round "$parts/${cell[cell]}.${cell[round]}"
  done <"$rounds"
}

# measure_share_on GPU SHARE ROUNDS SINCE: for a background job, which needs a scratch folder of its own.
measure_share_on() {
  export CUDA_VISIBLE_DEVICES=$1
  open_scratch
  rounds_of_share "$2" "$3" >"$scratch/share.csv"
  measure_rounds "$scratch/share.csv" "GPU $1" "$4"
}

# Measures the plan on this machine. With one GPU or none, nothing runs side by side, so all is one share.
launch_local() {
  local rounds=$scratch/rounds.csv started=$SECONDS gpus index worker workers=()
  mapfile -t gpus < <(gpus_of_one_model)
  if ((${#gpus[@]} <= 1)); then
    deal_rounds 1 >"$rounds"
    measure_rounds "$rounds" "" "$started"
  else
    say "spreading the cells over GPUs $(join_with ", " "${gpus[@]}")"
    deal_rounds ${#gpus[@]} >"$rounds"
    for index in "${!gpus[@]}"; do
      measure_share_on "${gpus[index]}" $((index + 1)) "$rounds" "$started" &
      workers+=($!)
    done
    for worker in "${workers[@]}"; do wait "$worker"; done
    rounds_of_share "$lone_share" "$rounds" >"$scratch/share.csv"
    measure_rounds "$scratch/share.csv" CPU "$started"
  fi
  say "measured for $((SECONDS - started)) s"
  finish_run "$sweep_folder"
}
