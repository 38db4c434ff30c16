# Builds workloads and checks their rows. A variant is named BACKEND-MODE-SCHEDULER.
# shellcheck shell=bash

bats_require_minimum_version 1.5.0
root=$(realpath "$BATS_TEST_DIRNAME/../..")
# shellcheck source=tests/machine.bash
source "$BATS_TEST_DIRNAME/../machine.bash"

# The test files run in separate processes, so they share builds through a folder that is named after a
# checksum of all that goes into them.
if [[ -z ${WORKLOAD_TEST_BUILDS-} ]]; then
  WORKLOAD_TEST_BUILDS=${BUILD:-$root/build}/programs/tests-$(
    cd "$root" && {
      find runtime codegen workloads tests/workloads -type f -not -name '*.bats' -exec sha256sum {} + | sort
      "${CC:-cc}" --version
      "${CXX:-c++}" --version
      if has_gpu; then "${NVCC:-nvcc}" --version && nvidia-smi -L && echo "${CUDA_ARCH-}"; fi
    } | sha256sum | cut -c 1-16
  )
  WORKLOAD_TEST_BACKENDS=sim
  if has_gpu; then WORKLOAD_TEST_BACKENDS+=" cuda"; fi
  export WORKLOAD_TEST_BUILDS WORKLOAD_TEST_BACKENDS
  mkdir -p "$WORKLOAD_TEST_BUILDS"
fi

variants=(openmp-thread-lazy serial-thread-lazy)
for backend in $WORKLOAD_TEST_BACKENDS; do variants+=("$backend"-{thread,block}-lazy); done

# make_once FILE COMMAND...: unless FILE is there, runs the command with -o. Others who want it wait.
make_once() {
  local file=$1
  [[ -e $file ]] || (
    flock 9
    [[ -e $file ]] || { "${@:2}" -o "$file.partial" >&2 && mv "$file.partial" "$file"; }
  ) 9>"$file.lock"
}

# compile SOURCE BACKEND MODE SCHEDULER -o PROGRAM: only the GPU's build needs to be as fast as a user's.
compile() {
  local gtapcc=("$root/codegen/gtapcc" --backend "$2" -Wall -Wextra -Werror) support objects=()
  local build=("${gtapcc[@]}" --mode "$3" --scheduler "$4" -I "$root/workloads" "$1")
  if [[ $2 == cuda ]]; then
    "${build[@]}" "$root"/workloads/*/*.c "${@:5}"
    return
  fi
  # Linking through gtapcc would compile the same support files again for each program.
  for support in "$root"/workloads/*/*.c "$root"/runtime/cpu/*.c; do
    objects+=("$WORKLOAD_TEST_BUILDS/$2-${support##*/}.o")
    make_once "${objects[-1]}" "${gtapcc[@]}" -c "$support" || return
  done
  # The other schedulers run small cases only.
  if [[ $4 == lazy ]]; then build+=(-O1); else build+=(-O0); fi
  "${build[@]}" -c -o "$6.o" && "${CXX:-c++}" -fopenmp "$6.o" "${objects[@]}" "${@:5}"
}

# program SOURCE VARIANT: prints the path of that build. SOURCE is a workload's name or a C file's path.
program() {
  local source=$1 name=${1##*/} binary choices
  IFS=- read -ra choices <<<"$2"
  [[ $source == */* ]] || source=$root/workloads/$source.c
  binary=$WORKLOAD_TEST_BUILDS/${name%.c}-$2
  make_once "$binary" compile "$source" "${choices[@]}" && echo "$binary"
}

# start COMMAND...: runs it beside the others that were started, at most one for each core.
# finish: waits for them all, and fails if any did. Statuses go to a file, since bash forgets
# a job's once the system has used its process number again.
started=0
cores=$(nproc)
start() {
  local running
  while mapfile -t running < <(jobs -pr) && ((${#running[@]} >= cores)); do sleep 0.02; done
  {
    "$@"
    echo $? >>"$BATS_TEST_TMPDIR/statuses"
  } &
  started=$((started + 1))
}

finish() {
  wait
  [[ $(grep -cx 0 "$BATS_TEST_TMPDIR/statuses") == "$started" ]]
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
  for variant in "${variants[@]}"; do start gives "$1" "$2" "$variant" "${@:3}"; done
  finish
}

# every_block_size_gives RESULT SOURCE ARGUMENT...: the least, the most, and one that is no power of two.
every_block_size_gives() {
  local backend size
  for backend in $WORKLOAD_TEST_BACKENDS; do
    for size in 32 96 1024; do start gives "$1" "$2" "$backend-block-lazy" "${@:3}" grid=2 block=$size; done
  done
  finish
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

# tree_model TREE DEPTH MEM COMPUTE WORK: prints the checksum and the number of nodes.
tree_model() {
  local model=$WORKLOAD_TEST_BUILDS/tree_model
  make_once "$model" "${CC:-cc}" -std=c11 -O2 -Wall -Wextra -Werror "$BATS_TEST_DIRNAME/tree_model.c" &&
    timeout 60 "$model" "$@"
}

tree_checksum() { tree_model "$@" | cut -d ' ' -f 1; }
