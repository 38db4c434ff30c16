# Building and running whole programs, on the simulator and on a GPU if there is one.
# shellcheck shell=bash

bats_require_minimum_version 1.5.0
root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
gtapcc=$root/codegen/gtapcc

worker_backends=(sim)
if nvidia-smi -L &>/dev/null; then worker_backends+=(cuda); fi

require_gpu() { [[ ${worker_backends[*]} == *cuda* ]] || skip "no GPU"; }

# built SOURCE FLAG...: prints the path of that build, which is made once for each test file.
built() {
  local binary
  binary=$BATS_FILE_TMPDIR/$(basename "$1" .cu)-$(cksum <<<"$*" | cut -d ' ' -f 1)
  [[ -x $binary ]] || "$gtapcc" "$@" -o "$binary" >&2 || return
  echo "$binary"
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
