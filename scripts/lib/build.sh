# Builds workloads. A variant is "WORKLOAD,BACKEND,MODE,SCHEDULER", which ",COMMIT,FLAGS" may follow, with tabs
# between the flags. One program serves all of a variant's parameters. A program's folder is named after a checksum
# of all that went into it, so it is never stale, whatever the files' dates say, and never changes under a sweep
# that is using it.

source "$root/scripts/lib/commits.sh"

declare -A program_of=()
openmp_link_flag=""

is_baseline() { [[ $1 == openmp || $1 == serial ]]; }

# why_senseless BACKEND MODE SCHEDULER EPAQ: prints the reason if the combination makes no sense.
why_senseless() {
  local backend=$1 mode=$2 scheduler=$3 epaq=$4
  if is_baseline "$backend"; then
    if [[ $mode == block ]]; then
      echo "block mode needs the cuda or sim back end and not $backend"
    elif [[ $scheduler != lazy ]]; then
      echo "the $scheduler scheduler needs the cuda or sim back end and not $backend"
    elif [[ $epaq == on ]]; then
      echo "EPAQ needs the cuda or sim back end and not $backend"
    fi
  elif [[ " $known_schedules " != *" $mode-$scheduler "* ]]; then
    echo "$mode mode has no $scheduler scheduler; choose $(schedulers_for "$mode" | xargs | sed 's/ / or /g')"
  elif [[ $mode == block && $epaq == on ]]; then
    echo "EPAQ needs thread mode and not block mode"
  fi
}

source_checksum() {
  (cd "$root" && find runtime codegen workloads -type f -not -name '.*' -print0 | sort -z |
    xargs -0 sha256sum | sha256sum | cut -c 1-16)
}

toolchain() {
  compiler_versions
  printf 'cuda_arch = %s\n' "${CUDA_ARCH:-$(gpu_architecture)}"
  printf 'flags = %s\n' "${FLAGS:-none}"
  printf 'source_checksum = %s\n' "$(source_checksum)"
}

gpu_architecture() {
  local capability
  if capability=$(gpu_property compute_cap); then echo "sm_${capability/./}"; else echo none; fi
}

# own_flags SOURCE: the words of its line `/* gtapcc flags: ... */`, if it has one.
own_flags() { sed -n 's|^/\* gtapcc flags: \(.*\)\*/.*|\1|p' "$1" | tr '\n' ' '; }

# support_sources SOURCE: the C files of the folders beside that workload, each ended by a null.
# A folder that has a header of its own name is built only into the workloads that include it.
support_sources() {
  local source folder name included
  included=$("${CC:-cc}" -MM -MG -x c "$1" 2>/dev/null) || true
  for source in "${1%/*}"/*/*.c; do
    folder=${source%/*}
    name=${folder##*/}
    if [[ ! -f $folder/$name.h || -z $included || $included == *"/$name.h"* ]]; then printf '%s\0' "$source"; fi
  done
}

# choose_compile_command ARRAY VARIANT STAGE: all but the output, for the stage translate or build.
choose_compile_command() {
  local -n "compile_words=$1"
  local workload backend mode scheduler commit flags sources shared_flags series_flags support=(--lower)
  IFS=, read -r workload backend mode scheduler commit flags <<<"$2"
  sources=$(sources_of "$commit")
  compile_words=("$sources/codegen/gtapcc" --backend "$backend" --mode "$mode")
  if is_baseline "$backend"; then compile_words+=(-O3); else compile_words+=(--scheduler "$scheduler"); fi
  read -ra shared_flags <<<"$(own_flags "$sources/workloads/$workload.c") ${FLAGS-}"
  if [[ $backend == openmp && -n $openmp_link_flag ]]; then shared_flags+=("$openmp_link_flag"); fi
  IFS=$'\t' read -ra series_flags <<<"$flags"
  if [[ $3 == build ]]; then mapfile -d '' support < <(support_sources "$sources/workloads/$workload.c"); fi
  compile_words+=("$sources/workloads/$workload.c" "${shared_flags[@]}" "${series_flags[@]}" "${support[@]}")
}

# variant_name VARIANT: as messages give it.
variant_name() {
  local workload backend mode scheduler commit flags
  IFS=, read -r workload backend mode scheduler commit flags <<<"$1"
  printf '%s\n' "$workload-$backend-$mode-$scheduler${commit:+ at ${commit:0:12}}${flags:+ with ${flags//$'\t'/ }}"
}

# program_name VARIANT
program_name() {
  local workload backend mode scheduler sources
  IFS=, read -r workload backend mode scheduler sources <<<"$1"
  printf '%s\n' "$workload-$backend-$mode-$scheduler${sources:+-$(sha256sum <<<"$1" | cut -c 1-16)}"
}

# compile_variants VARIANT...: a program appears only when it is complete.
compile_variants() {
  local builds number variant command program partial
  builds=$(mktemp -d -p "$scratch")
  for ((number = 1; number <= $#; number++)); do
    variant=${!number}
    program=${program_of[$variant]}
    partial=$program.$BASHPID
    choose_compile_command command "$variant" build
    variant_name "$variant" >"$builds/$number.name"
    echo "${command[*]@Q} -o ${partial@Q} && mv ${partial@Q} ${program@Q} || rm -f ${partial@Q}" >"$builds/$number.sh"
  done
  mapfile -t command < <(seq $#)
  MAKEFLAGS="" BUILDS=$builds ANNOUNCER=${0##*/} make --no-print-directory --output-sync=line \
    --jobs "$(OMP_NUM_THREADS="" allocated_threads)" -f "$root/scripts/lib/programs.mk" "${command[@]}" >&2 9>&- &
  wait $!
}

# The one folder that holds all of $program_of.
programs_folder() {
  local programs=("${program_of[@]}")
  printf '%s\n' "${programs[0]:+${programs[0]%/*}}"
}

# build_variants VARIANT...: builds the missing ones side by side, and fills $program_of.
# FORKLIFT_PROGRAMS names a folder that was built earlier, for a node that has other compilers or none.
build_variants() {
  local variant folder=${FORKLIFT_PROGRAMS-} missing=()
  openmp_link_flag=$(llvm_openmp_link_flag)
  if [[ -z $folder ]]; then
    folder=$({ toolchain && echo "${CC-} ${CXX-} ${NVCC-} $openmp_link_flag"; } | sha256sum | cut -c 1-16)
    folder=$build_folder/programs/$folder
  fi
  for variant in "$@"; do
    [[ -z ${program_of[$variant]-} ]] || continue
    program_of[$variant]=$folder/$(program_name "$variant")
    [[ -x ${program_of[$variant]} ]] || missing+=("$variant")
  done
  ((${#missing[@]} > 0)) || return 0
  [[ -z ${FORKLIFT_PROGRAMS-} ]] ||
    die "'$folder' lacks $(variant_name "${missing[0]}"); the build folder must be kept, on a file system that this node shares"

  mkdir -p "$folder"
  compile_variants "${missing[@]}"
  for variant in "${missing[@]}"; do
    [[ -x ${program_of[$variant]} ]] || die "could not build $(variant_name "$variant")"
  done
}
