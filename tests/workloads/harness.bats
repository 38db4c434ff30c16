#!/usr/bin/env bats
# The command line and rows that every workload shares.

load workload

faulty=$BATS_TEST_DIRNAME/faulty.c

@test "--describe lists the about line, the queues and every parameter" {
  run -0 launch fib sim-thread-lazy --describe
  [[ ${lines[0]} == $'about\tFibonacci'* ]]
  [[ ${lines[1]} == $'queues\t3' ]]
  [[ ${lines[2]} == $'param\tn\t23\tan integer from 0 to 93\t'?* ]]
  [[ $(tail -n +3 <<<"$output" | cut -f 2,3 | xargs) == "n 23 cutoff none join on style tasks grid 0 block 0 queues 0 l2-cache warm" ]]
}

@test "--check prints one spelling of the given parameters, in the order of their declaration" {
  run -0 launch fib sim-thread-lazy block=064 --check cutoff=NONE n=5 n=2.5e1
  [[ $output == "n=25;cutoff=none;block=64" ]]
  run -0 launch uts sim-thread-lazy --check q=.4999999995 b=2e3 t=0 f=-0 join=OFF
  [[ $output == "t=0;b=2000;q=0.4999999995;f=0;join=off" ]]
  run -0 launch fib sim-thread-lazy --check
  [[ -z $output ]]
}

@test "--check encodes what would break a CSV field" {
  run -0 launch "$faulty" sim-thread-lazy --check label=$'a b,c;d%e"f\'g\nh=é'
  [[ $output == "label=a b%2Cc%3Bd%25e%22f%27g%0Ah=é" ]]
}

@test "an unknown name or a bad value is one line with the valid choices" {
  refuses 2 "unknown parameter 'm'; valid: n cutoff join style grid block queues l2-cache" fib m=3
  refuses 2 "'30' is not name=value" fib 30
  refuses 2 "unknown option '--fast'; valid: --describe" fib --fast
  refuses 2 "bad value 'maybe' for --epaq; valid: on|off" fib --epaq maybe
  refuses 2 "bad value '0' for --runs" fib --runs 0
  refuses 2 "bad value '' for --warmups" fib --warmups
  refuses 2 "bad value 'yes' for join; valid: on|off" uts join=yes
  refuses 2 "bad value '0,2' for q; valid: a number from 0 to 1" uts q=0,2
  refuses 2 "bad value '1%0A2' for n" fib n=$'1\n2'
  for value in 94 -1 2.5 "" ten 0x10 nan 1e 1e999 none; do
    refuses 2 "bad value '$value' for n; valid: an integer from 0 to 93" fib "n=$value"
  done
}

@test "a combination that makes no sense has its own status, after bad names" {
  refuses 3 "32" fib block=48
  refuses 3 "queues=2 is too few" fib --epaq on queues=2
  refuses 2 "unknown parameter 'm'" fib --epaq on queues=2 m=3
}

@test "a timed back end prints five rows with times and rates, after one warm-up" {
  run -0 launch "$faulty" serial-thread-lazy
  ((${#lines[@]} == 5))
  [[ ${lines[0]} =~ ^[0-9]+\.[0-9]+,7,ok,task_bytes=[0-9]+\;initialize_ms=[0-9.e-]+\;run=2\;answers_per_second=[0-9]+$ ]]
}

@test "the simulator reports counts, and no time or rate" {
  run -0 launch "$faulty" sim-thread-lazy --runs 1
  [[ $output == ,7,ok,task_bytes=*\;task_bytes_used=*\;tasks=1\;batches=*\;lanes=*\;steals=*\;promotions=*\;run=1 ]]
}

@test "gtap_initialize is timed once in a process, and never on the simulator" {
  for backend in serial $WORKLOAD_TEST_BACKENDS; do
    run -0 launch "$faulty" "$backend-thread-lazy" --runs 2
    if [[ $backend == sim ]]; then
      [[ $output != *initialize_ms* ]]
    else
      [[ ${lines[0]} =~ \;initialize_ms=[0-9][0-9.e-]*\; ]]
      [[ ${lines[1]} == *"${BASH_REMATCH[0]}"* ]]
    fi
  done
}

@test "a wrong answer is a row without a time, and fails the program" {
  run -1 launch "$faulty" serial-thread-lazy --runs 3 wrong_run=3
  [[ $(cut -d , -f 3 <<<"$output" | xargs) == "ok wrong ok" ]]
  [[ ${lines[1]} =~ ^,8,wrong,task_bytes=[0-9]+\;initialize_ms=[0-9.e-]+\;run=3$ ]]
}

@test "a wrong warm-up prints its row and stops" {
  run -1 launch "$faulty" serial-thread-lazy wrong_run=1
  [[ $output =~ ^,8,wrong,task_bytes=[0-9]+\;initialize_ms=[0-9.e-]+\;run=1$ ]]
}

@test "an infinite tree ends in an overflow row" {
  GTAP_MEMORY_BUDGET=1M run -1 --separate-stderr launch uts sim-thread-lazy t=0 q=1 m=3
  [[ $output == ,,overflow,task_bytes=* && ${#lines[@]} == 1 ]]
}
