# shellcheck shell=bash

# copy_project FOLDER: a copy of the project as a fresh download has it, with no .git, builds or runs.
copy_project() {
  local project
  project=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
  mkdir -p "$1"
  tar -C "$project" -c --exclude={./.git,./build,./profile,./results,./MANIFEST} . | tar -C "$1" -x
  mkdir "$1/results"
  cp -r "$project/results/reference" "$1/results"
}

# make_clone FOLDER: commits such a copy to a new repository.
make_clone() {
  local git=(git -C "$1" -c core.compression=0 -c commit.gpgsign=false -c user.name=test -c user.email=test@localhost)
  "${git[@]}" init --quiet
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --message "The project"
}

# unoptimised COMPILER NAME: prints the path of a command that is that compiler, but builds in half the time.
unoptimised() {
  local command=${TEST_SHARED:-$BATS_FILE_TMPDIR}/$2
  if [[ ! -e $command ]]; then
    printf '#!/bin/sh\nexec %s "$@" -O0\n' "$1" >"$command.$$"
    chmod +x "$command.$$"
    mv "$command.$$" "$command"
  fi
  echo "$command"
}

build_unoptimised() {
  CC=$(unoptimised "${CC:-cc}" cc) CXX=$(unoptimised "${CXX:-c++}" c++)
  export CC CXX
}

# Keeps the caller's choices from steering commands, and lets them install nothing.
isolate_commands() {
  PATH=$PATH:$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../build/tools/bin
  export NO_INSTALL=1
  build_unoptimised
  unset BUILD FLAGS SCALE ONLY RUN GRAPHS LAUNCHER PREFIX DESTDIR BACKEND MAKEFLAGS MAKELEVEL "${!GIT_@}"
}
