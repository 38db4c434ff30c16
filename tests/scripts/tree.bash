# Gives a test file its own copy of the project, in a folder whose name is awkward on purpose,
# with faulty.c and paced.c as two more workloads, and no GPU in sight.

bats_require_minimum_version 1.5.0
# shellcheck source=tests/machine.bash
source "$BATS_TEST_DIRNAME/../machine.bash"
# shellcheck source=tests/project.bash
source "$BATS_TEST_DIRNAME/../project.bash"

copy_tree() {
  local name source=$BATS_TEST_DIRNAME/../..
  export tree="$BATS_FILE_TMPDIR/a user's tree" CUDA_VISIBLE_DEVICES=""
  mkdir -p "$tree/plots"
  cp -r "$source"/{Makefile,codegen,configs,runtime,scripts,workloads} "$tree"
  cp "$source"/plots/*.gp "$tree/plots"
  for name in faulty paced; do
    sed 's|\.\./\.\./workloads/||' "$BATS_TEST_DIRNAME/$name.c" >"$tree/workloads/$name.c"
  done
  PATH=$PATH:$source/build/tools/bin
  build_unoptimised
  # Programs are kept under a checksum of their sources and compilers, so all copies can share them.
  export BUILD="${TEST_SHARED:-$BATS_FILE_TMPDIR}/a user's build"
  unset FLAGS SCALE ONLY RUN GRAPHS LAUNCHER SHARES
}

bench() { timeout 600 "$tree/scripts/bench" "$@"; }

# csv_column NAME: that column of the CSV on standard input, on one line.
csv_column() {
  local header before field='("([^"]|"")*"|[^,"]*)'
  IFS= read -r header
  before=$(($(tr , '\n' <<<"$header" | grep -nx "$1" | cut -d : -f 1) - 1))
  sed -E "s/^($field,){$before}//; s/^$field(,.*)?\$/\\1/; s/^\"(.*)\"\$/\\1/; s/\"\"/\"/g" | paste -sd ' '
}

# refuses TEXT ARGUMENT...: bench exits with 2 and prints no data, and its last line holds TEXT.
refuses() {
  local status=0 message
  bench "${@:2}" >"$BATS_TEST_TMPDIR/data" 2>"$BATS_TEST_TMPDIR/message" || status=$?
  message=$(tail -n 1 "$BATS_TEST_TMPDIR/message")
  echo "exit status $status: $message"
  [[ $status == 2 && $message == *"$1"* && ! -s $BATS_TEST_TMPDIR/data ]]
}
