#!/usr/bin/env bats
# GRAPHS names the user's own files for `make reproduce`.

load tree

setup_file() { copy_tree; }

@test "GRAPHS adds an experiment that searches each file, and the run keeps its config" {
  cd "$BATS_TEST_TMPDIR"
  printf '0 1\n1 2\n3 0\n' >"a user's \$(graph).txt"
  printf 'p sp 2 1\na 1 2 5\n' >1e6
  GRAPHS="a user's \$(graph).txt, 1e6" run -0 bench reproduce --only e12-graphs --out run
  [[ $(csv_column result <run/summary.csv) == "3 2" ]]
  [[ $(csv_column status <run/summary.csv) == "ok ok" ]]
  bench report run
}

@test "a name that is no file, or that a config cannot hold, is refused" {
  GRAPHS="one.mtx two.mtx" refuses "cannot read 'one.mtx two.mtx' of GRAPHS" reproduce
  GRAPHS=$'one.mtx\n[series more]' refuses "cannot hold" reproduce
}
