# A cell is an associative array with the columns of plan.csv. Functions take its name as CELL, and refer to
# it as $cell. An array that is passed to them must have another name, or the reference would be to itself.

readonly plan_columns=cell,experiment,series,workload,backend,mode,scheduler,epaq,arguments,params,runs,warmups,rounds,timeout,skip,kind,stage,side,commit,flags,built,command,time_pattern,time_unit,result_pattern,budget
readonly sample_columns=workload,backend,mode,scheduler,epaq,params,run,ms,result,status,metrics,note

# cell_variant CELL: what build.sh builds for it.
cell_variant() {
  local -n "cell=$1"
  local sources=${cell[commit]-},${cell[flags]-}
  [[ $sources != , ]] || sources=""
  printf '%s\n' "${cell[workload]},${cell[backend]},${cell[mode]},${cell[scheduler]}${sources:+,$sources}"
}

# program_arguments CELL ARRAY: the name=value words of a planned cell, less those that went into its build.
program_arguments() {
  local -n "cell=$1" "assignments=$2"
  local word words
  IFS=";" read -ra words <<<"${cell[arguments]}"
  assignments=()
  for word in "${words[@]}"; do [[ ";${cell[built]};" == *";$word;"* ]] || assignments+=("$word"); done
}

# print_sample CELL RUN MS RESULT STATUS METRICS NOTE
print_sample() {
  local -n "cell=$1"
  local scheduler=${cell[scheduler]}
  if is_baseline "${cell[backend]}" && [[ $5 != skipped ]]; then scheduler=none; fi
  print_fields "${cell[workload]}" "${cell[backend]}" "${cell[mode]}" "$scheduler" "${cell[epaq]}" "${cell[params]}" "${@:2}"
}

# print_timeout CELL RUN
print_timeout() {
  local -n "cell=$1"
  print_sample "$1" "$2" "" "" timeout "" "stopped after ${cell[timeout]} s"
}

# has_failed_sample FILE: a sample that is ok has no note, and its metrics hold no comma.
has_failed_sample() { grep -qv ',ok,[^,]*,$' -- "$1"; }

# choose_variant CELL: fills in the variant from the command line, and refuses one that makes no sense.
choose_variant() {
  local -n "cell=$1"
  local reason
  cell[backend]=$(chosen_backend)
  cell[mode]=${option[mode]:-thread}
  cell[scheduler]=${option[scheduler]:-lazy}
  cell[epaq]=${option[epaq]:-off}
  reason=$(why_senseless "${cell[backend]}" "${cell[mode]}" "${cell[scheduler]}" "${cell[epaq]}")
  [[ -z $reason ]] || die "$reason"
}

chosen_backend() {
  if [[ -n ${option[backend]-} ]]; then
    echo "${option[backend]}"
  elif have_gpu; then
    echo cuda
    say "using the cuda back end on $(gpu_property name)"
  else
    echo sim
    say "no GPU found: using the sim back end, which checks results and measures no time"
  fi
}

# choose_case CELL ARGUMENTS: fills in all that the command line says of one case. Its name=value words go to
# the array ARGUMENTS.
choose_case() {
  local -n "cell=$1" "assignments=$2"
  local operand warmups=1
  for operand in "${operands[@]}"; do
    if [[ $operand == *=* ]]; then
      assignments+=("$operand")
    elif [[ -z ${cell[workload]-} ]]; then
      require_choice workload "$operand" "$VALID_workload"
      cell[workload]=$operand
    else
      die "unexpected '$operand' after the workload ${cell[workload]}; write parameters as name=value"
    fi
  done
  [[ -n ${cell[workload]-} ]] || die "name a workload; choose from $VALID_workload"

  choose_variant "$1"
  if [[ ${cell[backend]} == cuda ]] && ! have_gpu; then
    die "the cuda back end needs a GPU and nvidia-smi finds none; choose sim, openmp or serial"
  fi
  cell[timeout]=${option[timeout]:-600}
  if [[ ${cell[backend]} == sim ]]; then warmups=0; fi
  cell[warmups]=${option[warmups]:-$warmups}
}

# check_parameters CELL ARGUMENT...: prints them as the cell's program spells them, and has the status of its --check.
check_parameters() {
  local -n "cell=$1"
  "${program_of[$(cell_variant "$1")]}" --check --epaq "${cell[epaq]}" "${@:2}" </dev/null
}
