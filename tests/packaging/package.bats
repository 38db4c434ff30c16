#!/usr/bin/env bats
# make install, make uninstall and make dist, as a user who then deletes the source meets them.

bats_require_minimum_version 1.5.0
load ../machine
load ../project

# The example's answer for n = 16, from OEIS A025591.
EXAMPLE_OUTPUT="1314 subsets of 1..16 add up to 68"

setup_file() {
  isolate_commands
  export project="$BATS_FILE_TMPDIR/the project" prefix="$BATS_FILE_TMPDIR/it's my prefix, v1"
  copy_project "$BATS_FILE_TMPDIR/deleted"
  (umask 077 && make -s -C "$BATS_FILE_TMPDIR/deleted" install PREFIX="$prefix")
  mv "$BATS_FILE_TMPDIR/deleted" "$project"
  chmod -R a-w "$prefix"
}

teardown_file() { chmod -R u+w "$prefix"; }

setup() { cd "$BATS_TEST_TMPDIR" || return; }

project_make() { make -s -C "$project" "$@"; }

# The superuser may write to a read-only folder, so tests also compare these.
listing() { find "$1" -printf '%P %y %m\n' | sort; }
changes() { find "$1" -printf '%P %C@\n' | sort; }

copy_example() { cp -r "$1/share/doc/forklift/examples" example && chmod -R u+w example; }

@test "the example builds and runs from a read-only installation, through a link, with the source gone" {
  changes "$prefix" >before
  copy_example "$prefix"
  mkdir tools
  ln -s "$prefix/bin/gtapcc" tools/gtapcc
  PATH=$PWD/tools:$PATH run -0 timeout 120 make -s -C example run BACKEND=sim GTAPCC_FLAGS="-Wall -Wextra -Werror"
  [ "$output" = "$EXAMPLE_OUTPUT" ]
  changes "$prefix" | diff before -
  run -1 grep -rlF "$BATS_FILE_TMPDIR" "$prefix"
}

@test "nvcc builds the example from that installation, whose path has a space, an apostrophe and a comma" {
  need_nvcc
  copy_example "$prefix"
  timeout 300 make -s -C example GTAPCC="$prefix/bin/gtapcc"
  [ -x example/subsets-cuda ]
  if has_gpu; then [ "$(timeout 60 example/subsets-cuda)" = "$EXAMPLE_OUTPUT" ]; fi
}

@test "everyone may read an installation, whatever the installer's umask" {
  [ -z "$(find "$prefix" -not -perm -o=r -o -type d -not -perm -o=x)" ]
  [ -n "$(find -L "$prefix/bin/gtapcc" -perm -o=x)" ]
}

@test "pkg-config gives the version, the compiler and the headers" {
  need_tools pkg-config
  project_make install PREFIX="$PWD/a prefix"
  mv "a prefix" "moved prefix"
  export PKG_CONFIG_PATH="$PWD/moved prefix/share/pkgconfig"
  local gtapcc flags
  # It quotes its answers for a shell.
  eval "gtapcc=$(pkg-config --variable=gtapcc forklift); flags=($(pkg-config --cflags forklift))"
  [ "$("$gtapcc" --version)" = "gtapcc (Forklift) $(pkg-config --modversion forklift)" ]
  cmp "${flags[0]#-I}/gtap.h" "$project/runtime/gtap.h"
}

@test "the man page has the version and every word of --help, and draws no warning" {
  # A minimised Ubuntu has a man that only prints a notice.
  [[ $(man --version) == 'man '* ]] || skip "no man"
  MANWIDTH=200 LC_ALL=C man --warnings -M "$prefix/share/man" gtapcc >page 2>warnings
  [ ! -s warnings ]
  grep -F "Forklift $("$prefix/bin/gtapcc" --version | cut -d ' ' -f 3)" page
  help=$("$prefix/bin/gtapcc" --help | sed -n 's/^  //p' | tr -s ' \n' ' ')
  [[ $(sed -n 's/^  //p' page | tr -s ' \n' ' ') == *"$help"* ]]
}

@test "every link of the installed manual leads to an installed file" {
  cd "$prefix/share/doc/forklift"
  mapfile -t targets < <(grep -oh '](\([^)#:]\+\)[)#]' ./*.md | sed 's/^](//; s/.$//')
  [[ " ${targets[*]} " == *" examples/Makefile "* ]]
  ls "${targets[@]}"
}

@test "DESTDIR stages an installation, and a tilde means the home folder" {
  project_make install DESTDIR="$PWD/stage" PREFIX="$PWD/final"
  [ ! -e final ]
  mv "stage$PWD/final" final
  final/bin/gtapcc --version
  HOME=$PWD/home project_make install PREFIX=\~/local
  diff <(listing final) <(listing home/local)
}

@test "uninstall leaves all that was there before, and all that was added since" {
  mkdir -p local/{bin,include,share/man}
  echo other >local/bin/other
  project_make install PREFIX="$PWD/local"
  echo notes >local/share/forklift/notes
  project_make uninstall PREFIX="$PWD/local"
  [ "$(cd local && echo */ */*/ && find . -type f -o -type l | sort)" = "bin/ include/ share/ share/forklift/ share/man/
./bin/other
./share/forklift/notes" ]
  run -2 project_make uninstall PREFIX="$PWD/local"
  [[ $output == *"Forklift is not installed in '$PWD/local'"* ]]
}

@test "a new installation replaces the old one's files, and uninstall then leaves nothing" {
  touch "$project/runtime/withdrawn.h"
  project_make install PREFIX="$PWD/local"
  rm "$project/runtime/withdrawn.h"
  [ -f local/include/forklift/withdrawn.h ]
  project_make install PREFIX="$PWD/local"
  [ ! -e local/include/forklift/withdrawn.h ]
  project_make uninstall PREFIX="$PWD/local"
  [ -z "$(ls -A local)" ]
}

@test "install changes nothing if another's file is in the way" {
  mkdir -p local/bin blocked
  echo mine >local/bin/gtapcc
  echo mine >blocked/include
  changes . >"$BATS_FILE_TMPDIR/before"
  run -2 project_make install PREFIX="$PWD/local"
  [[ $output == *"'$PWD/local/bin/gtapcc' exists, and no Forklift installed it"* ]]
  run -2 project_make install PREFIX="$PWD/blocked"
  [[ $output == *"cannot write in '$PWD/blocked/include'"* ]]
  run -2 project_make install PREFIX= DESTDIR="$PWD"
  [[ $output == *"PREFIX is empty"* ]]
  changes . | diff "$BATS_FILE_TMPDIR/before" -
}

@test "an archive holds only the project, and installs, measures and packs itself without .git" {
  need_tools git
  cp -r "$project" clone
  make_clone clone
  add_strays() { mkdir -p "$1"/{build,results/mine,run} && touch "$1"/{build/x,results/mine/x,run/x,a.out,workloads/fib.o}; }
  add_strays clone
  mv "$(make -s -C clone dist)" first.tar.gz
  tar -xf first.tar.gz
  mv forklift-* "an archive"
  diff <(git -C clone ls-files) <(cd "an archive" && find . -type f -not -name MANIFEST -printf '%P\n' | LC_ALL=C sort)
  rm -rf clone

  run -0 timeout 120 "an archive/scripts/bench" run fib n=10 --runs 1 --backend sim
  [[ $output == *,55,ok,* ]]
  add_strays "an archive"
  cmp first.tar.gz "$(make -s -C "an archive" dist)"

  make -s -C "an archive" install PREFIX="$PWD/local"
  rm -rf "an archive"
  copy_example local
  run -0 timeout 120 make -s -C example run BACKEND=sim GTAPCC="$PWD/local/bin/gtapcc"
  [ "$output" = "$EXAMPLE_OUTPUT" ]
}

@test "dist writes no archive without a list of files, or with a file missing" {
  BUILD=$PWD/build run -2 project_make dist
  [[ $output == *"no .git or MANIFEST"* ]]
  printf '%s\n' Makefile lost.c >"$project/MANIFEST"
  BUILD=$PWD/build run -2 project_make dist
  rm "$project/MANIFEST"
  [[ $output == *lost.c*"could not pack"* && ! -e build ]]
}
