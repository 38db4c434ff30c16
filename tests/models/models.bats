#!/usr/bin/env bats
# Exhaustive searches of the models in this folder, and of each with a planted bug. See docs/testing.md.
# To see the steps that lead to a bug, in a copy of this folder:
#   spin -DBUG_LAST_CREDIT_SPENT -run -a -f termination.pml && spin -DBUG_LAST_CREDIT_SPENT -t -p termination.pml

bats_require_minimum_version 1.5.0
load ../machine

setup() {
  need_tools spin
  cd "$BATS_TEST_TMPDIR" || return
}

# search MODEL SETTING...: leaves spin's report in $output. -a looks for endless runs, and -f for fair ones only.
search() {
  local settings=("${@:2}")
  spin "${settings[@]/#/-D}" -a "$BATS_TEST_DIRNAME/$1.pml"
  "${CC:-cc}" "${optimisation:--O0}" -w -DMEMLIM=2048 pan.c -o pan
  run -0 timeout 600 ./pan -a -f -m200000 -w22
}

# holds MODEL SETTING...: the search is complete, and finds nothing.
holds() {
  search "$@"
  [[ $output == *"Full statespace search"*"fairness enabled"*"errors: 0"* ]]
  [[ $output != *"Search not completed"* && $output != *"depth too small"* ]]
  [[ $output =~ ([0-9.e+]+)\ states,\ stored ]]
  echo "# $*: ${BASH_REMATCH[1]} states" >&3
}

reached_every_statement() { [[ $output =~ unreached\ in\ proctype\ worker[[:space:]]+\(0\ of ]]; }

# breaks PROPERTY MODEL SETTING...: the first error is of that property.
breaks() {
  local error="assertion violated $1"
  [[ $1 != the_run_ends ]] || error="acceptance cycle"
  search "${@:2}"
  [[ $output == *"pan:1: $error (at depth"* ]]
}

@test "the batched deque hands out every parcel once" {
  holds queue THIEVES=2 PARCELS=3
  holds queue THIEVES=1 PARCELS=6 CAPACITY=4
  holds queue THIEVES=1 PARCELS=5 BATCH=1
  holds queue THIEVES=1 PARCELS=5 OLDEST_FIRST
}

@test "bugs planted in the batched deque are found" {
  breaks no_empty_parcel queue THIEVES=1 BUG_ROOM_FROM_SIZE
  breaks no_empty_parcel queue THIEVES=1 BUG_ROOM_NOT_USED_UP
  breaks taken_once queue THIEVES=1 BUG_READ_BEFORE_CLAIM
  breaks the_run_ends queue THIEVES=1 BUG_ASK_WITH_A_STORE
}

@test "the Chase-Lev deque hands out every parcel once" {
  holds queue CHASELEV THIEVES=2 PARCELS=3
  holds queue CHASELEV THIEVES=1 PARCELS=5 CAPACITY=4
}

@test "a bug planted in the Chase-Lev deque is found" {
  breaks taken_once queue CHASELEV THIEVES=1 BUG_LAST_POP_UNCONTESTED
}

@test "the shared queue hands out every parcel once" {
  holds queue GLOBAL THIEVES=2 PARCELS=3
  holds queue GLOBAL THIEVES=2 PARCELS=3 OLDEST_FIRST
}

@test "bugs planted in the shared queue are found" {
  breaks the_run_ends queue GLOBAL THIEVES=1 BUG_PUSH_WITH_A_STORE
  breaks the_run_ends queue GLOBAL THIEVES=1 BUG_SHORTFALL_NOT_RETURNED
}

@test "promotion and join run every task once and give the right result" {
  holds join WORKERS=3
  reached_every_statement
}

@test "bugs planted in promotion and join are found" {
  breaks no_local_link_leaves join WORKERS=2 BUG_ONLY_PARENT_MARKED
  breaks local_parent_waits join WORKERS=2 BUG_WAITING_LINK_NOT_FORWARDED
  breaks local_parent_waits join WORKERS=2 BUG_READY_LINK_NOT_FORWARDED
  breaks pool_record_exists join WORKERS=2 BUG_ANCESTOR_COUNT_UNREAD
  breaks the_run_ends join WORKERS=2 BUG_JOIN_NOT_ATOMIC
}

@test "a parent, local or in the pool, waits for the siblings that its children spawn" {
  holds join WORKERS=2 SIBLINGS
  reached_every_statement
  breaks the_run_ends join WORKERS=2 SIBLINGS BUG_SIBLING_NOT_ATOMIC
}

@test "a parent waits for the children that it is given, and receives their results" {
  holds join WORKERS=2 TAIL_SUMS
  reached_every_statement
  holds join WORKERS=2 TAIL_SUMS SIBLINGS
  reached_every_statement
  breaks no_local_link_leaves join WORKERS=2 TAIL_SUMS BUG_LAST_THOUGH_GIVING
  breaks pool_record_exists join WORKERS=2 TAIL_SUMS BUG_GIVEN_TO_POOL
}

@test "the credit runs out exactly when no task is left" {
  holds termination WORKERS=3 TASKS=5
  reached_every_statement
}

@test "bugs planted in termination are found" {
  breaks no_early_end termination BUG_LAST_CREDIT_SPENT
  breaks finished_once termination BUG_PUSH_BEFORE_CREDIT
  breaks the_run_ends termination BUG_ONE_CREDIT_FOR_A_BATCH
}

@test "the models hold at larger sizes" {
  [[ -n ${LARGE_MODELS:-} ]] || skip "set LARGE_MODELS=1"
  local optimisation=-O2
  holds queue THIEVES=2 PARCELS=4
  holds queue CHASELEV THIEVES=2 PARCELS=4
  holds queue GLOBAL THIEVES=2 PARCELS=5
  holds join WORKERS=4
  holds join WORKERS=3 SIBLINGS
  holds join WORKERS=3 TAIL_SUMS
  holds termination WORKERS=4 TASKS=6
}
