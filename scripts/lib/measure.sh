# Runs one cell: a variant, an EPAQ setting and a value for each parameter.
#
# $cell holds workload, backend, mode, scheduler, epaq, params (canonical, from the program's
# --check), warmups and timeout; $cell_arguments holds the name=value words to pass.

declare -A cell=()
cell_arguments=()

readonly sample_columns=workload,backend,mode,scheduler,epaq,params,run,ms,result,status,metrics,note
readonly exit_senseless=3

# Fills in the variant from the command line, and refuses one that makes no sense.
choose_variant() {
  local reason
  if [[ -n ${option[backend]-} ]]; then
    cell[backend]=${option[backend]}
  elif have_gpu; then
    cell[backend]=cuda
    say "using the cuda back end on $(gpu_property name)"
  else
    cell[backend]=sim
    say "no GPU found: using the sim back end, which checks results and measures no time"
  fi
  cell[mode]=${option[mode]:-thread}
  cell[scheduler]=${option[scheduler]:-lazy}
  cell[epaq]=${option[epaq]:-off}
  reason=$(why_senseless "${cell[backend]}" "${cell[mode]}" "${cell[scheduler]}" "${cell[epaq]}")
  [[ -z $reason ]] || die "$reason"
}

cell_variant() { printf '%s\n' "${cell[workload]},${cell[backend]},${cell[mode]},${cell[scheduler]}"; }

# as_field TEXT: no field of any CSV file holds a comma or a double quote.
as_field() {
  local text=${1//,/;}
  text=${text//\"/\'}
  printf '%s\n' "${text//[[:cntrl:]]/ }"
}

# print_sample RUN MS RESULT STATUS METRICS NOTE
print_sample() {
  local scheduler=${cell[scheduler]} IFS=,
  if is_baseline "${cell[backend]}" && [[ $4 != skipped ]]; then scheduler=none; fi
  printf '%s\n' "${cell[workload]},${cell[backend]},${cell[mode]},$scheduler,${cell[epaq]},${cell[params]},$*"
}

# Deep trees recurse deeply on the CPU. Stacks take memory only as far as they are used.
prepare_baseline() {
  OMP_NUM_THREADS=$(allocated_threads)
  export OMP_NUM_THREADS OMP_STACKSIZE=${OMP_STACKSIZE:-512M}
  ulimit -S -s 524288 2>/dev/null || ulimit -S -s hard
}

# launch_cell RUNS: runs the program into $scratch/output and $scratch/errors, and returns its status.
# It is a background job so that a signal reaches this shell at once, which then ends it.
launch_cell() {
  local program=${program_of[$(cell_variant)]}
  (
    if is_baseline "${cell[backend]}"; then prepare_baseline; fi
    exec timeout --verbose --foreground --kill-after 5 "${cell[timeout]}" "$program" \
      --runs "$1" --warmups "${cell[warmups]}" --epaq "${cell[epaq]}" "${cell_arguments[@]}" 9>&-
  ) </dev/null >"$scratch/output" 2>"$scratch/errors" &
  wait $! 2>/dev/null
}

# measure_cell FIRST_RUN RUNS: prints a sample for each run. A time-out or a crash adds a sample
# with that status. Sets $cell[failed] unless every run was ok.
measure_cell() {
  local run=$1 end=$(($1 + $2)) exit_status=0 line complaint status
  local protocol='^([0-9.eE+-]*),([^,]*),(ok|wrong|overflow|error),([^,]*)$'
  launch_cell "$2" || exit_status=$?

  # Interrupted from outside: that says nothing about the cell, so nothing is recorded.
  case $exit_status in 129 | 130 | 143) exit "$exit_status" ;; esac

  complaint=$(grep -av '^timeout: ' "$scratch/errors" || true)
  [[ -z $complaint ]] || printf '%s\n' "$complaint" >&2
  complaint=$(as_field "$(tail -n 1 <<<"$complaint")")
  cell[failed]=""
  while IFS= read -r line; do
    if ! [[ $line =~ $protocol ]]; then
      printf '%s\n' "$line" >&2
      continue
    fi
    status=${BASH_REMATCH[3]}
    if [[ $status == ok ]]; then
      print_sample $((run++)) "${BASH_REMATCH[@]:1}" ""
    else
      print_sample $((run++)) "" "${BASH_REMATCH[@]:2}" "$complaint"
      cell[failed]=$status
    fi
  done <"$scratch/output"

  if ((exit_status != 0)) && grep -q '^timeout: sending signal' "$scratch/errors"; then
    print_sample "$run" "" "" timeout "" "stopped after ${cell[timeout]} s"
    cell[failed]=timeout
  elif [[ -z ${cell[failed]} ]] && ((exit_status != 0 || run != end)); then
    print_sample "$run" "" "" error "" "$(describe_exit "$exit_status")${complaint:+: $complaint}"
    cell[failed]=error
  fi
}

describe_exit() {
  if (($1 == 0)); then
    echo "the program did not report every run"
  elif (($1 > 128 && $1 < 160)); then
    echo "killed by SIG$(kill -l "$1")"
  else
    echo "exit status $1"
  fi
}
