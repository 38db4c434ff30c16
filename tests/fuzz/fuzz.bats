#!/usr/bin/env bats
# A few fixed seeds of each kind of scripts/fuzz, and faults planted to show that each kind can fail.

bats_require_minimum_version 1.5.0
load ../project

setup() {
  tree=$BATS_TEST_TMPDIR/forklift
  copy_project "$tree"
  isolate_commands
  unset DURATION
}

# fuzz KIND FIRST_SEED CASES
fuzz() { SEED=$2 CASES=$3 timeout 600 "$tree/scripts/fuzz" "$1"; }

passes() {
  run -0 fuzz "$@"
  [ "$output" = "$1: $3 cases from seed $2, 0 failed" ]
}

# finds_planted FILE EDIT KIND SEED: the case fails once sed has made that edit, and is kept.
finds_planted() {
  sed -i.sound "$2" "$tree/$1"
  run -1 cmp "$tree/$1" "$tree/$1.sound"
  run -1 fuzz "$3" "$4" 1
  [ "$(<"$tree/build/fuzz/$3-$4/repeat")" = "SEED=$4 CASES=1 scripts/fuzz $3" ]
}

@test "random task programs print what they do with their directives ignored, unless += is translated as =" {
  passes programs 1 4
  finds_planted codegen/text.awk '/^function adds/s/"+="/"-="/' programs 2
  grep -q '^> ' "$tree/build/fuzz/programs-2/log"
}

@test "a mutated source is translated or refused at a line, and a crash of the translator is noticed" {
  passes sources 1 40
  finds_planted codegen/translate.awk 's/^  translate()/  exit 2/' sources 1
}

@test "mutated files give a sound matrix or a message, and a missing check of an index is noticed" {
  NO_INSTALL=1 "$tree/scripts/setup" clang || skip "no libFuzzer"
  passes readers 1 1
  finds_planted workloads/sparse/text.c 's/ || number > most)/)/' readers 1
}

@test "bad settings are named" {
  run -2 fuzz programs 0 1
  [[ $output == *"SEED=0 is not a positive whole number" ]]
  run -2 fuzz files 1 1
  [[ $output == *"unknown kind 'files'"* ]]
}
