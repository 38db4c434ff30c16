# bench sweep: measures every cell of some configs into a run folder.

# The folder that the last sweep filled.
sweep_folder=""

is_planned_for_nodes() { [[ ${option[launcher]} != local ]]; }

# A login node has no GPU to ask, so CUDA_ARCH stands for those of the compute nodes.
will_have_gpu() { have_gpu || { is_planned_for_nodes && [[ -n ${CUDA_ARCH-} ]]; }; }

choose_scale() {
  local scale=${option[scale]:-${SCALE-}}
  if [[ -n $scale ]]; then
    require_choice scale "$scale" "$VALID_scale"
  elif will_have_gpu; then
    scale=quick
  else
    scale=smoke
    say "no GPU found: running the simulator and the CPU baselines at the smoke scale"
  fi
  option[scale]=$scale
}

choose_launcher() {
  option[launcher]=${option[launcher]:-${LAUNCHER:-local}}
  check_option launcher "${option[launcher]}"
  is_planned_for_nodes || return 0
  option[shares]=${option[shares]:-${SHARES:-4}}
  check_option shares "${option[shares]}"
  if [[ ${option[launcher]} == slurm && -z ${option[dry-run]-} ]]; then
    have sbatch || die "the slurm launcher needs sbatch; run this on the cluster's login node"
  fi
}

# expand_sweep CONFIG...: checks the configs, and leaves their cells for make_plan.
expand_sweep() {
  [[ -z ${option[out]-} ]] || refuse_reference "${option[out]}"
  choose_experiments "${option[only]:-${ONLY-}}" "$@"
  choose_launcher
  choose_scale
  if is_planned_for_nodes && [[ ${option[scale]} != smoke ]] && ! will_have_gpu; then
    die "this node has no GPU, so name the architecture of the compute nodes' GPUs, as in CUDA_ARCH=sm_90"
  fi
  expand_configs "${option[scale]}"
}

run_sweep() {
  describe_conditions "${option[scale]}" >"$scratch/conditions"
  describe_inputs >"$scratch/inputs"
  sweep_folder=$(realpath -m -- "${option[out]:-$(default_run_folder "${option[scale]}")}")
  open_run "$sweep_folder"
  is_finished "$sweep_folder" || "launch_${option[launcher]}"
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
  if is_cut_short "$sweep_folder"; then echo "The time limit cut this run short. Repeat the command to measure more of it."; fi
  echo "Run folder: $sweep_folder"
  return "$status"
}

command_sweep() {
  parse_options "--scale, --only, --out, --time-limit, --launcher, --shares, --dry-run" "$@"
  ((${#operands[@]} > 0)) || die "name at least one config, such as configs/uts.conf"
  expand_sweep "${operands[@]}"
  make_plan
  if [[ -n ${option[dry-run]-} ]]; then
    cat "$scratch/plan.csv"
  else
    run_sweep
    conclude_sweep
  fi
}
