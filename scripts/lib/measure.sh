# Runs a workload's program, and turns what it reports into samples.

readonly exit_senseless=3

# Interrupted from outside: that says nothing about the cell, so nothing is recorded.
exit_if_interrupted() { case $1 in 129 | 130 | 143) exit "$1" ;; esac }

# prepare_process CELL: for the subshell that becomes its program. The rows go to a file of their own, where
# nothing that the workload prints can join them. Deep trees recurse deeply on the CPU, whose stacks take memory
# only as far as they are used. By default LLVM's OpenMP yields the core in every wait, which takes longer than a fine
# task; KMP_USE_YIELD=2 keeps that for when threads outnumber cores.
prepare_process() {
  local -n "cell=$1"
  rm -f "$scratch/rows"
  export FORKLIFT_ROWS=$scratch/rows FORKLIFT_RUN_BUDGET=${cell[budget]-}
  is_baseline "${cell[backend]}" || return 0
  OMP_NUM_THREADS=$(allocated_threads)
  export OMP_NUM_THREADS OMP_STACKSIZE=${OMP_STACKSIZE:-512M} KMP_USE_YIELD=${KMP_USE_YIELD:-2}
  ulimit -S -s 524288 2>/dev/null || ulimit -S -s hard
}

# reported_rows CELL: the last process's rows. What else it printed goes to standard error.
reported_rows() {
  local -n "cell=$1"
  if [[ -e $scratch/rows || -z ${cell[commit]-} ]]; then
    [[ ! -s $scratch/output ]] || sed '$a\' "$scratch/output" >&2
    [[ ! -e $scratch/rows ]] || cat "$scratch/rows"
  else
    # The workloads of version 1.0 know no FORKLIFT_ROWS.
    cat "$scratch/output"
  fi
}

# launch_cell CELL RUNS ARGUMENT...: runs the program into $scratch/output and $scratch/errors, and returns its status.
# It is a background job so that a signal reaches this shell at once, which then ends it.
launch_cell() {
  local -n "cell=$1"
  local program=${program_of[$(cell_variant "$1")]}
  (
    prepare_process "$1"
    exec timeout --verbose --foreground --kill-after 5 "${cell[timeout]}" "$program" \
      --runs "$2" --warmups "${cell[warmups]}" --epaq "${cell[epaq]}" "${@:3}" 9>&-
  ) <&0 >"$scratch/output" 2>"$scratch/errors" &
  wait $! 2>/dev/null
}

# failure_note STATUS COMPLAINT
failure_note() {
  if [[ $1 == wrong ]]; then printf '%s\n' "the result failed the workload's check${2:+: $2}"; else printf '%s\n' "$2"; fi
}

# measure_kernel_cell CELL FIRST_RUN RUNS ARGUMENT...: prints a sample for each run. A time-out or a crash adds
# a sample with that status.
measure_kernel_cell() {
  local -n "cell=$1"
  local run=$2 end=$(($2 + $3)) fewest=$3 exit_status=0 failed=no line complaint fields
  if [[ -n ${cell[budget]-} ]] && ((${cell[budget]#* } < fewest)); then fewest=${cell[budget]#* }; fi
  launch_cell "$1" "${@:3}" || exit_status=$?
  exit_if_interrupted "$exit_status"

  complaint=$(grep -av '^timeout: ' "$scratch/errors" || true)
  [[ -z $complaint ]] || printf '%s\n' "$complaint" >&2
  complaint=${complaint##*$'\n'}
  while IFS= read -r line; do
    if ! [[ $line =~ ^([0-9.eE+-]*),([^,]*),(ok|wrong|overflow|error),([^,]*)$ ]]; then
      printf '%s\n' "$line" >&2
      continue
    fi
    fields=("${BASH_REMATCH[@]:1}")
    if [[ ${fields[2]} == ok ]]; then
      print_sample "$1" $((run++)) "${fields[@]}" ""
    else
      print_sample "$1" $((run++)) "" "${fields[@]:1}" "$(failure_note "${fields[2]}" "$complaint")"
      failed=yes
    fi
  done < <(reported_rows "$1")

  if ((exit_status != 0)) && grep -q '^timeout: sending signal' "$scratch/errors"; then
    print_timeout "$1" "$run"
  elif [[ $failed == no ]] && ((exit_status != 0 || run < $2 + fewest || run > end)); then
    print_sample "$1" "$run" "" "" error "" "$(describe_exit "$exit_status")${complaint:+: $complaint}"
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
