#!/usr/bin/env bats
# Both sides of each fast path, on the simulator. See docs/testing.md.

# shellcheck source=tests/programs.bash
source "$BATS_TEST_DIRNAME/../programs.bash"

export TSAN_OPTIONS=atexit_sleep_ms=0:halt_on_error=1
program=$BATS_TEST_DIRNAME/fast_paths.cu
build_flags=(--backend sim -O0 -fno-sanitize-recover=all)

switches() { sed -n 's/^#define \(GTAP_[A-Z_]*\) (1 << .*/\1/p' "$root/runtime/gtap/base/fast_paths.h"; }

# reached SOURCE FLAG...: which of these lines, of which only a fast path runs any, that build runs.
reached() {
  local name line
  rm -f program.gcda
  "$gtapcc" "${build_flags[@]}" --coverage -c "$@" -o program.o
  "$gtapcc" --backend sim --coverage program.o -o program
  ./program 1 >/dev/null
  gcov --stdout program.o 2>/dev/null | grep -E '^ *[0-9]+\*?:' >covered
  while read -r name line; do
    if grep -qF -- "$line" covered; then echo "$name"; fi
  done <<'LINES' | paste -sd ' '
registers turn->holds[i] = 1;
slots gtap_copy_task(turn->worker, turn->slots + earlier
reserved const bool fits = gtap_places_in(earlier)
streak worker->hint = worker->next_hint;
low const bool is_calm = gtap_is_calm(worker);
heap use->handle = handle;
spreading division.territory = territory;
lone worker->queues = worker->stacks = 1;
recall gtap_recall_record(worker, mine, record);
result turn->holds_result = true;
credit gtap_add64_acq_rel(
partial if (atomicOr(&gtap_pending(worker)[record]
tail turn->gives_children_away =
refill return cache.size + blocks;
mark atomicAnd(&gtap_deque_of(victim
prefetch gtap_prefetch((const void *)(array + index));
parts division->parcel_shift = min(shift
LINES
}

@test "the sanitizers find nothing with every fast path, or with none" {
  for sanitizers in thread address,undefined; do
    for without in 0 GTAP_EVERY_FAST_PATH; do
      SEEDS=${SEEDS:-1 2} prints_expected "$program" "${build_flags[@]}" -fsanitize=$sanitizers -DGTAP_WITHOUT=$without
    done
  done
}

@test "that program takes the fast paths, and with their switches off it does not" {
  need_tools gcov
  cd "$BATS_TEST_TMPDIR"
  [ "$(reached "$program")" = "registers slots reserved streak low heap spreading lone recall result credit partial tail refill mark" ]
  [ -z "$(reached "$program" -DGTAP_WITHOUT=GTAP_EVERY_FAST_PATH)" ]
}

@test "so it is with the sanitizers' program of loops and teams" {
  need_tools gcov
  cd "$BATS_TEST_TMPDIR"
  [[ $(reached "$BATS_TEST_DIRNAME/loop_paths.cu" -DGTAP_TINY_STACKS) == *" prefetch parts" ]]
  [ -z "$(reached "$BATS_TEST_DIRNAME/loop_paths.cu" -DGTAP_TINY_STACKS -DGTAP_WITHOUT=GTAP_EVERY_FAST_PATH)" ]
}

@test "each switch alone changes no result, and the ablation has them all" {
  export gtapcc
  export -f built prints_expected
  switches | xargs -P "$(nproc)" -I NAME bash -c 'prints_expected "$@"' check "$program" "${build_flags[@]}" -DGTAP_WITHOUT=NAME
  diff <(switches | sort) <(grep '^without = ' "$root/configs/ablation.conf" | grep -o 'GTAP_[A-Z_]*' | sort -u)
}

@test "a switch that does not exist is refused" {
  run ! "$gtapcc" "${build_flags[@]}" -DGTAP_WITHOUT -c "$program" -o "$BATS_TEST_TMPDIR/object.o"
  [[ $output == *"GTAP_WITHOUT takes names from"* ]]
  run ! "$gtapcc" "${build_flags[@]}" -DGTAP_WITHOUT=GTAP_STREAK -c "$program" -o "$BATS_TEST_TMPDIR/object.o"
  [[ $output == *GTAP_STREAK* ]]
}
