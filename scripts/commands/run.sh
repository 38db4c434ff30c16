# bench run: measures one case and prints a CSV row for each timed run.

command_run() {
  local operand program
  parse_options "--backend, --mode, --scheduler, --epaq, --runs, --warmups, --timeout" "$@"
  for operand in "${operands[@]}"; do
    if [[ $operand == *=* ]]; then
      cell_arguments+=("$operand")
    elif [[ -z ${cell[workload]-} ]]; then
      require_choice workload "$operand" "$VALID_workload"
      cell[workload]=$operand
    else
      die "unexpected '$operand' after the workload ${cell[workload]}; write parameters as name=value"
    fi
  done
  [[ -n ${cell[workload]-} ]] || die "name a workload; choose from $VALID_workload"

  choose_variant
  if [[ ${cell[backend]} == cuda ]] && ! have_gpu; then
    die "the cuda back end needs a GPU and nvidia-smi finds none; choose sim, openmp or serial"
  fi
  cell[timeout]=${option[timeout]:-600}
  cell[warmups]=${option[warmups]:-$([[ ${cell[backend]} == sim ]] && echo 0 || echo 1)}

  build_variants "$(cell_variant)"
  program=${program_of[$(cell_variant)]}
  cell[params]=$("$program" --check --epaq "${cell[epaq]}" "${cell_arguments[@]}") || exit 2
  if [[ ${cell[backend]} == openmp ]]; then
    say "OpenMP runtime: $(openmp_runtime "$program"), $(allocated_threads) threads"
  fi

  echo "$sample_columns"
  measure_cell 1 "${option[runs]:-5}"
  [[ -z ${cell[failed]} ]]
}
