# Builds workloads and checks their rows. A variant is named BACKEND-MODE-SCHEDULER.
# shellcheck shell=bash

bats_require_minimum_version 1.5.0
root=$(realpath "$BATS_TEST_DIRNAME/../..")

variants=(sim-thread-lazy sim-block-lazy openmp-thread-lazy serial-thread-lazy)
if nvidia-smi -L &>/dev/null; then variants+=(cuda-thread-lazy cuda-block-lazy); fi

# program SOURCE VARIANT: prints the path of that build, which is made once for all test files.
# SOURCE is the name of a workload or the path of a C file.
program() {
  local source=$1 backend mode scheduler binary
  IFS=- read -r backend mode scheduler <<<"$2"
  [[ $source == */* ]] || source=$root/workloads/$source.c
  binary=$BATS_SUITE_TMPDIR/$(basename "$source" .c)-$2
  [[ -x $binary ]] || "$root/codegen/gtapcc" --backend "$backend" --mode "$mode" --scheduler "$scheduler" \
    "$source" "$root"/workloads/harness/*.c -I "$root/workloads" -o "$binary" >&2 || return
  echo "$binary"
}

# launch SOURCE VARIANT ARGUMENT...
launch() {
  local binary
  binary=$(program "$1" "$2") || return
  timeout 120 "$binary" "${@:3}"
}

# gives RESULT SOURCE VARIANT ARGUMENT...: one run is ok and has that result.
gives() {
  local row
  if row=$(launch "${@:2}" --warmups 0 --runs 1) && [[ $row == *",$1,ok,"* ]]; then return; fi
  echo "${*:2}: expected $1, got the row '$row'"
  return 1
}

# everywhere_gives RESULT SOURCE ARGUMENT...
everywhere_gives() {
  local variant
  for variant in "${variants[@]}"; do gives "$1" "$2" "$variant" "${@:3}" || return; done
}

# every_block_size_gives RESULT SOURCE ARGUMENT...: the least, the most, and one that is no power of two.
every_block_size_gives() {
  local size
  for size in 32 96 1024; do gives "$1" "$2" sim-block-lazy "${@:3}" grid=2 block=$size || return; done
}

# refuses STATUS TEXT SOURCE ARGUMENT...: --check exits with STATUS and prints one line, which holds TEXT.
refuses() {
  local binary message status=0
  binary=$(program "$3" sim-thread-lazy) || return
  message=$(timeout 20 "$binary" --check "${@:4}" 2>&1 >"$BATS_TEST_TMPDIR/stdout") || status=$?
  if ((status == $1)) && [[ $message == *"$2"* && $message != *$'\n'* && ! -s $BATS_TEST_TMPDIR/stdout ]]; then
    return
  fi
  echo "${*:3}: expected status $1 and '$2', got $status and '$message'"
  return 1
}
