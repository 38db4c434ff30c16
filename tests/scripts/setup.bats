#!/usr/bin/env bats
# scripts/setup, on a PATH that holds only basic tools and package managers that install nothing real.

bats_require_minimum_version 1.5.0

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  mkdir bin
  for tool in bash dirname realpath mkdir ln; do ln -s "$(command -v "$tool")" bin; done
}

# pretend TOOL SCRIPT
pretend() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}

set_up() { env PATH="$PWD/bin" BUILD="$PWD/my build" NO_INSTALL="${forbid-}" "$BATS_TEST_DIRNAME/../../scripts/setup" "$@"; }

@test "root gets Debian's packages, for the missing tools only" {
  pretend id 'echo 0'
  pretend m4 true
  pretend apt-get 'echo "$*" >calls; ln -sf bash bin/gnuplot'
  run -0 set_up m4 gnuplot
  [[ $output == *"installing gnuplot from Debian"* && $(<calls) == *" install -y --no-install-recommends gnuplot-nox" ]]
}

@test "other users get conda-forge's packages in the build folder" {
  pretend id 'echo 1000'
  pretend micromamba "echo \"\$*\" >calls; mkdir -p \"\$4/bin\"; ln -s /bin/sh \"\$4/bin/bats\""
  run -0 set_up bats
  [[ $(<calls) == *"/my build/tools --override-channels -c conda-forge bats-core"* ]]
}

@test "NO_INSTALL installs nothing and names the command" {
  pretend id 'echo 0'
  pretend apt-get 'echo "$*" >calls'
  forbid=1 run -2 set_up m4
  [[ $output == *"sudo apt-get install -y --no-install-recommends m4"* && ! -e calls ]]
}

@test "offline, an optional tool does not stop the work" {
  pretend id 'echo 0'
  pretend m4 true
  pretend apt-get 'exit 100'
  run -0 set_up m4 --optional gnuplot
  [[ $output == *"going on without gnuplot"* ]]
}

@test "a clang that cannot link libFuzzer counts as missing" {
  pretend id 'echo 1000'
  pretend clang 'exit 1'
  run -2 set_up clang
  [[ $output == *"--no-install-recommends clang libclang-rt-dev"* ]]
}

@test "a tool that only Debian has does not keep conda-forge from installing the others" {
  pretend id 'echo 1000'
  pretend micromamba 'echo "$*" >calls'
  run -0 set_up --optional spin gawk
  [[ $(<calls) == *"-c conda-forge gawk --quiet" && $output == *"--no-install-recommends spin gawk"* ]]
}

@test "Slurm's new services are stopped and disabled, and one that was there is left alone" {
  pretend id 'echo 0'
  pretend munged true
  pretend apt-get true
  pretend invoke-rc.d 'echo "$*" >>calls'
  pretend update-rc.d 'echo "$*" >>calls'
  run -0 set_up --optional slurm
  [[ $(<calls) == $'slurmd stop\nslurmd disable\nslurmctld stop\nslurmctld disable' ]]
}
