#!/usr/bin/env bats
# A warp runs a batch of up to 32 tasks at once, so speed on a GPU depends on full batches. The simulator counts them.
#
# Four warps are enough to steal from each other, and few enough that filling and draining them is a small part of a run.
# The floor is three quarters of the lanes: schedules differ by up to two lanes, and a worker that stops refilling its
# batches loses far more.

load workload

least_busy_lanes=24

metric() { grep -o ";$1=[0-9]*" <<<"$row" | cut -d = -f 2; }

# keeps_lanes_busy WORKLOAD ARGUMENT...
keeps_lanes_busy() {
  local row tasks batches lanes promotions
  row=$(launch "$1" sim-thread-lazy --runs 1 grid=2 block=64 "${@:2}")
  echo "$*: $row"
  tasks=$(metric tasks)
  batches=$(metric batches)
  lanes=$(metric lanes)
  promotions=$(metric promotions)
  ((tasks > 0 && tasks <= lanes && lanes <= 32 * batches))
  ((lanes >= least_busy_lanes * batches))
  # Full batches are no gain if they send most join records to global memory.
  ((promotions <= tasks / 4))
}

@test "fib keeps its lanes busy" {
  keeps_lanes_busy fib n=22
}

@test "N-Queens keeps its lanes busy, with joins and without" {
  keeps_lanes_busy nqueens n=9 join=on
  keeps_lanes_busy nqueens n=9 join=off
}

@test "a geometric UTS tree keeps its lanes busy, with joins and without" {
  keeps_lanes_busy uts t=1 a=3 r=19 d=7 join=on
  keeps_lanes_busy uts t=1 a=3 r=19 d=7 join=off
}

@test "short loops keep their lanes busy" {
  keeps_lanes_busy fib n=23 style=loop join=off
  keeps_lanes_busy nqueens n=9 style=loop join=off
  keeps_lanes_busy nqueens n=9 style=loop
}
