# Building and running whole programs, on the simulator and on a GPU if there is one.
# shellcheck shell=bash

bats_require_minimum_version 1.5.0
root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
gtapcc=$root/codegen/gtapcc
# shellcheck source=tests/machine.bash
source "$root/tests/machine.bash"

worker_backends=(sim)
if has_gpu; then worker_backends+=(cuda); fi

# built SOURCE FLAG...: prints the path of that build, which is made once for each test file.
built() {
  local binary
  binary=$BATS_FILE_TMPDIR/$(basename "$1" .cu)-$(cksum <<<"$*" | cut -d ' ' -f 1)
  [[ -x $binary ]] || "$gtapcc" "$@" -o "$binary" >&2 || return
  echo "$binary"
}

# ends_with STATUS TEXT SOURCE MODE ARGUMENT...: on each back end, the program has that status and prints that text.
ends_with() {
  local backend binary printed status
  for backend in "${worker_backends[@]}"; do
    binary=$(built "$3" --backend "$backend" --mode "$4")
    status=0
    printed=$(timeout 60 "$binary" "${@:5}" 2>&1) || status=$?
    [[ $status == "$1" && $printed == *"$2"* ]] && continue
    echo "$backend ${*:4}: status $status, '$printed'"
    return 1
  done
}

# prints_expected SOURCE FLAG...: under each of SEEDS, the program succeeds and prints its .expected file.
prints_expected() {
  local binary seed
  binary=$(built "$@") || return
  for seed in ${SEEDS:-1}; do
    GTAP_SIM_SEED=$seed timeout 120 "$binary" >"$binary.out" && diff "${1%.cu}.expected" "$binary.out" && continue
    echo "failed with seed $seed: $*"
    return 1
  done
}

# all_print_expected FLAG... -- SOURCE...
all_print_expected() {
  local flags=()
  while [[ $1 != -- ]]; do flags+=("$1") && shift; done
  shift
  export gtapcc
  export -f built prints_expected
  printf '%s\0' "$@" | xargs -0 -P "$(nproc)" -I SOURCE bash -c 'prints_expected "$@"' check SOURCE "${flags[@]}"
}
