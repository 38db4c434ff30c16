# Deals a plan's rounds into shares, and measures one share. A node's GPUs and a cluster's jobs both work this way.
#
# A cell's runs are split into rounds, each a new process with its own warm-up. All cells of a share take
# their first round before any takes its second, so drift in the machine hits every variant alike.
# Within a round, the variants of an experiment that have the same parameters run back to back.
#
# Every round of a cell is in one share and becomes a file of its own, so no two shares write the same file.

readonly round_columns=share,round,turn,place,original,$plan_columns

# The share of the cells that the CPU's speed decides. It is measured when no other is.
readonly lone_share=0

# is_timed_on_cpu CELL
is_timed_on_cpu() {
  local -n "cell=$1"
  [[ -z ${cell[skip]} ]] && { is_baseline "${cell[backend]}" || [[ ${cell[kind]} == process ]]; }
}

# measurement_of CELL: the same for cells that may share their samples.
measurement_of() {
  local -n "cell=$1"
  local columns=kind,stage,backend,runs,warmups,rounds,timeout,budget,skip
  case ${cell[backend]}-${cell[kind]} in
    outside-*) columns+=,command,time_pattern,time_unit,result_pattern,params ;;
    *-profile) columns=cell ;;
    *) columns+=,workload,mode,scheduler,epaq,params,side,commit,flags ;;
  esac
  print_row "$1" "$columns"
}

# list_rounds SHARES: prints a row of $round_columns for every round of every cell. TURN orders the round, and
# variants that take their turn together go to one share, and so to one GPU. PLACE orders the turn; the sides of
# `bench ab` are neighbours, and change places in every round. ORIGINAL is the first cell that asks for the very
# same measurement, which is made once and copied to the others in its share.
list_rounds() {
  local shares=$1 round rounds case measurement original row step dealt=0
  local -A planned=() turn_of=() original_of=() share_of_case=() share_of_original=()
  while read_row planned "$plan_columns"; do
    case=${planned[experiment]},${planned[arguments]}
    measurement=$(measurement_of planned)
    : "${turn_of[$case]:=${planned[cell]}}" "${original_of[$measurement]:=${planned[cell]}}"
    original=${original_of[$measurement]}
    if is_timed_on_cpu planned; then share_of_original[$original]=$lone_share; fi
    : "${share_of_original[$original]:=${share_of_case[$case]:=$((dealt++ % shares + 1))}}"
    if [[ -n ${planned[skip]} ]]; then rounds=1; else rounds=${planned[rounds]}; fi
    case ${planned[side]} in A) step=1 ;; B) step=-1 ;; *) step=0 ;; esac
    row=$(print_row planned "$plan_columns")
    for ((round = 1; round <= rounds; round++)); do
      printf '%s,' "${share_of_original[$original]}" "$round" "${turn_of[$case]}" \
        $((planned[cell] + (round % 2 ? 0 : step))) "$original"
      printf '%s\n' "$row"
    done
  done < <(tail -n +2 "$scratch/plan.csv")
}

# deal_rounds SHARES: those rows in the order of measuring.
deal_rounds() { list_rounds "$1" | sort -s -t , -k 2,2n -k 3,3n -k 4,4n; }

# rounds_of_share SHARE ROUNDS
rounds_of_share() { sed -n "/^$1,/p" <"$2"; }

# Whether to hold a failed round back for a moment. A batch system ends a job's processes one after
# another, and a program that it ended before this shell must not be recorded as having failed.
await_signal_after_error=no

# measure_round CELL PART: measures its runs of one round.
measure_round() {
  local -n "cell=$1"
  local part=$2 round=${cell[round]} runs=${cell[runs]} rounds=${cell[rounds]} before through sample original arguments heading
  original=${part%/*}/${cell[original]}.$round
  before=$((runs * (round - 1) / rounds))
  through=$((runs * round / rounds))
  program_arguments "$1" arguments
  # The node that measures may lack a tool that the one that planned had.
  screen_way "$1"
  if [[ -s $original ]]; then
    cut -d , -f 5- <"$original"
  elif [[ -n ${cell[skip]} ]]; then
    print_sample "$1" 1 "" "" skipped "" "${cell[skip]}"
  else
    "measure_$(way_of "$1")_cell" "$1" $((before + 1)) $((through - before)) "${arguments[@]}"
  fi </dev/null >"$scratch/round.csv"
  if [[ $await_signal_after_error == yes && $(<"$scratch/round.csv") == *,error,* ]]; then sleep 1; fi
  heading=$(print_row "$1" cell,round,experiment,series)
  while IFS= read -r sample; do printf '%s\n' "$heading,$sample"; done <"$scratch/round.csv" >"$part.partial"
  mv "$part.partial" "$part"
}

# round_is_needed CELL PARTS: a cell that has failed gets no median, so its later rounds would only waste time.
# An empty part is what a node leaves that lost power before its data reached the disk.
round_is_needed() {
  local -n "cell=$1"
  local previous=$2/${cell[cell]}.$((cell[round] - 1))
  [[ ! -s $2/${cell[cell]}.${cell[round]} ]] || return 1
  ((cell[round] > 1)) || return 0
  [[ -s $previous ]] && ! has_failed_sample "$previous"
}

# show_progress CELL LABEL POSITION TOTAL MEASURED SECONDS: the estimate uses the rounds measured so far.
show_progress() {
  local -n "cell=$1"
  local label=$2 position=$3 total=$4 measured=$5 seconds=$6 left estimate="?"
  if ((measured > 0 && seconds > 0)); then
    left=$((seconds * (total - position + 1) / measured))
    printf -v estimate '%d:%02d' $((left / 60)) $((left % 60))
  fi
  printf '[%s%d/%d, %s left] %s: %s %s\n' "${label:+$label: }" "$position" "$total" "$estimate" "${cell[experiment]}" \
    "${cell[side]:+${cell[side]} }${cell[series]:-${cell[backend]}}" "${cell[arguments]//;/ }" >&2
}

# measure_rounds ROUNDS LABEL SINCE: measures the rows of that file that $sweep_folder lacks. Once the time limit
# has passed since $SECONDS was SINCE, a cell keeps the rounds that it has, and one with none is skipped.
measure_rounds() {
  local rounds=$1 label=$2 since=$3 parts=$sweep_folder/parts limit=${option[time-limit]-}
  local total position=0 measured=0 started=$SECONDS
  local -A due=()
  total=$(wc -l <"$rounds")
  while read_row due "$round_columns"; do
    position=$((position + 1))
    round_is_needed due "$parts" || continue
    if [[ -n $limit ]] && ((SECONDS - since >= limit)); then
      [[ -n ${due[skip]} ]] || : >"$sweep_folder/cut-short"
      ((due[round] == 1)) || continue
      due[skip]=${due[skip]:-"$time_limit_note of $limit s"}
    fi
    if [[ -z ${due[skip]} ]]; then
      show_progress due "$label" "$position" "$total" $((measured++)) $((SECONDS - started))
    fi
    measure_round due "$parts/${due[cell]}.${due[round]}"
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
