# A run folder. Every file appears under its name only when complete, in this order: manifest.txt,
# configs/ and plan.csv; parts/CELL.ROUND as they are measured; summary.csv; and samples.csv, which
# replaces the parts and marks the run as finished. The file cut-short marks one that a time limit ended.

# Format 1 differs only in having fewer columns and no quoted field.
readonly result_format=2 readable_formats="1, 2"
readonly reference_run=$root/results/reference
readonly time_limit_note="the sweep reached its time limit"

# publish FILE: writes standard input to FILE, all or nothing.
publish() {
  cat >"$1.partial"
  mv "$1.partial" "$1"
}

# manifest_value RUN KEY
manifest_value() { sed -n "s/^$2 = //p" "$1/manifest.txt" | tr -d '\r'; }

is_finished() { [[ -f $1/samples.csv ]]; }

is_cut_short() { [[ -f $1/cut-short ]]; }

is_resumable() { ! is_finished "$1" || is_cut_short "$1"; }

require_run() {
  local format
  [[ -f $1/manifest.txt ]] || die "'$1' is not a run folder: it has no manifest.txt"
  format=$(manifest_value "$1" format)
  is_choice "$format" "$readable_formats" ||
    die "'$1' has result format '$format', and this version of Forklift reads formats $readable_formats"
}

require_finished_run() {
  require_run "$1"
  is_finished "$1" || die "'$1' is unfinished; repeat the command that started it, and it will resume"
}

# Sets $run to the command's only operand.
choose_finished_run() {
  ((${#operands[@]} == 1)) || die "name one run folder, such as results/reference"
  run=${operands[0]%/}
  require_finished_run "$run"
}

describe_commit() {
  local commit=${FORKLIFT_COMMIT:-unknown} dirty=unknown
  if [[ -n ${FORKLIFT_COMMIT-} ]]; then
    if [[ $commit == *-dirty ]]; then dirty=yes; else dirty=no; fi
  elif [[ -e $root/.git ]] && commit=$(git -C "$root" rev-parse HEAD); then
    dirty=no
    [[ -z $(git -C "$root" status --porcelain -- . :!results :!plots) ]] || dirty=yes
  fi
  commit=${commit:-unknown}
  printf 'commit = %s\ndirty = %s\n' "${commit%-dirty}" "$dirty"
}

describe_openmp() {
  local variant runtime=none
  for variant in "${!program_of[@]}"; do
    if [[ $variant == *,openmp,* ]]; then runtime=$(openmp_runtime "${program_of[$variant]}"); fi
  done
  printf 'openmp_runtime = %s\n' "$runtime"
}

# Lists the plan's launch shapes as GRID*BLOCK, where auto leaves the choice to the runtime.
describe_geometry() {
  local grid block
  local -A cell=()
  while read_row cell "$plan_columns"; do
    [[ ${cell[backend]} == cuda || ${cell[backend]} == sim ]] || continue
    grid=auto block=auto
    if [[ ";${cell[params]}" =~ \;grid=([1-9][0-9]*) ]]; then grid=${BASH_REMATCH[1]}; fi
    if [[ ";${cell[params]}" =~ \;block=([1-9][0-9]*) ]]; then block=${BASH_REMATCH[1]}; fi
    echo "$grid*$block"
  done <"$scratch/plan.csv" | sort -uV | paste -sd ' '
}

# The variables that change how a program runs.
describe_environment() {
  local name settings=()
  for name in "${!GTAP_@}" "${!OMP_@}" "${!KMP_@}" "${!GOMP_@}"; do settings+=("$name=${!name//$'\n'/ }"); done
  printf 'environment = %s\n' "$(join_with " " "${settings[@]:-none}")"
}

describe_gpu() {
  printf 'gpu = %s\n' "$(gpu_property name || echo none)"
  printf 'gpu_memory = %s\n' "$(gpu_property memory.total || echo none)"
  printf 'driver = %s\n' "$(gpu_property driver_version || echo none)"
}

describe_cpu() { printf 'cpu = %s\nthreads = %s\n' "$(cpu_model)" "$(allocated_threads)"; }

# describe_conditions SCALE: the manifest's lines that must still hold for a run to be resumed.
describe_conditions() {
  printf 'format = %s\nscale = %s\n' "$result_format" "$1"
  printf 'experiments = %s\n' "$(join_with ", " "${experiments[@]}")"
  printf 'plan_checksum = %s\n' "$(sha256sum <"$scratch/plan.csv" | cut -c 1-16)"
  if is_planned_for_nodes; then
    printf 'shares = %s\n' "${option[shares]}"
  else
    describe_gpu
    describe_cpu
  fi
  if [[ -n ${option[side-A]-} ]]; then printf 'side_a = %s\nside_b = %s\n' "${option[side-A]}" "${option[side-B]}"; fi
  describe_openmp
  printf 'geometry = %s\n' "$(describe_geometry)"
  describe_environment
  toolchain
}

# changed_conditions RUN: the keys of $scratch/conditions that have another value in its manifest.
changed_conditions() {
  { grep -vxFf "$1/manifest.txt" "$scratch/conditions" || true; } | sed 's/ = .*//' | paste -sd ' '
}

# default_run_folder SCALE: a resumable run under the same conditions, or else a new folder.
default_run_folder() {
  local manifest run stamp suffix=1
  for manifest in "$root"/results/*/manifest.txt; do
    run=${manifest%/*}
    if is_resumable "$run" && [[ -z $(changed_conditions "$run") ]]; then
      printf '%s\n' "$run"
      return
    fi
  done
  stamp=$root/results/$(date -u +%Y%m%d-%H%M%S)-$1
  run=$stamp
  while [[ -e $run ]]; do run=$stamp-$((++suffix)); done
  printf '%s\n' "$run"
}

refuse_reference() {
  if [[ $(realpath -m -- "$1")/ == "$(realpath -m "$reference_run")"/* ]]; then
    die "'$1' is the committed reference; measure into another folder, then use 'scripts/bench adopt'"
  fi
}

# lock_or_die MESSAGE: holds the lock of descriptor 9 until this process ends.
# Only a conflict counts: some cluster file systems have no locks.
lock_or_die() { flock --nonblock --conflict-exit-code 99 9 || (($? != 99)) || die "$1"; }

lock_run() {
  exec 9<"$1"
  lock_or_die "another sweep is measuring into '$1'"
}

# reopen_run RUN: turns its samples back into parts, less the cells that the time limit skipped.
reopen_run() {
  mkdir -p "$1/parts"
  SAMPLES=$1/samples.csv PARTS=$1/parts NOTE=$time_limit_note run_awk sweep/parts
  rm -f "$1"/{samples.csv,summary.csv,claims.csv,cut-short}
}

# open_run RUN: locks it, and starts or resumes it.
open_run() {
  local run=$1 changed name
  mkdir -p "$run" || die "cannot make the run folder '$run'"
  lock_run "$run"

  if [[ -f $run/manifest.txt ]]; then
    changed=$(changed_conditions "$run")
    [[ -z $changed ]] || die "'$run' holds a run that differs in: $changed; measure into another folder"
    if ! is_resumable "$run"; then
      say "'$run' is already finished"
      return
    fi
    if is_finished "$run"; then reopen_run "$run"; fi
    say "resuming $run"
    record_changed_inputs "$run"
  else
    [[ -z $(find "$run/" -mindepth 1 -not -name manifest.txt.partial -print -quit) ]] ||
      die "'$run' is neither empty nor a run folder; measure into another folder"
    {
      cat "$scratch/conditions" "$scratch/inputs"
      describe_commit
      printf 'system = %s\nstarted = %s\n' "$(uname -srm)" "$(date -u +%Y-%m-%dT%H:%M:%SZ)"
    } | publish "$run/manifest.txt"
    say "measuring into $run"
  fi
  mkdir -p "$run/configs" "$run/parts"
  for name in "${experiments[@]}"; do publish "$run/configs/$name.conf" <"${config_of[$name]}"; done
  publish "$run/plan.csv" <"$scratch/plan.csv"
}

finish_run() {
  local run=$1
  {
    echo "cell,round,experiment,series,$sample_columns"
    find "$run/parts" -type f -not -name '*.partial' -print0 | sort -zV | xargs -0 cat
  } >"$scratch/unchecked.csv"
  PLAN=$run/plan.csv SAMPLES=$scratch/unchecked.csv run_awk statistics results sweep/cross_check >"$scratch/samples.csv"
  PLAN=$run/plan.csv SAMPLES=$scratch/samples.csv run_awk statistics results sweep/summary >"$scratch/summary.csv"
  publish "$run/summary.csv" <"$scratch/summary.csv"
  publish "$run/samples.csv" <"$scratch/samples.csv"
  rm -r "$run/parts"
}

# show_run RUN: prints its table, and fails if a cell did.
show_run() {
  PLAN=$1/plan.csv SAMPLES=$1/samples.csv run_awk statistics results sweep/table
}
