#!/usr/bin/env bats
# skynet, saxpy and quicksort. Expected values come from Gauss's sum, awk and sort(1).

load workload
load keys

# teams_give RESULT ARGUMENT...: of quicksort, wherever there are warp teams.
teams_give() {
  local backend
  for backend in $WORKLOAD_TEST_BACKENDS; do start gives "$1" quicksort "$backend-thread-lazy" "${@:2}"; done
  finish
}

@test "skynet adds its leaves' numbers, with joins and without" {
  for leaves in 1 10 1000; do
    for join in on off; do everywhere_gives $((leaves * (leaves - 1) / 2)) skynet leaves=$leaves join=$join; done
  done
  refuses 2 "leaves is 20; give a power of ten" skynet leaves=20
}

@test "saxpy, at lengths round a short loop, a leaf and a division" {
  for n in 1 16 17 129 4097 150001; do
    everywhere_gives "$(awk -v n=$n 'BEGIN { for (i = 0; i < n; i++) sum += i % 509 + 3 * (i % 1021); print sum }')" \
      saxpy n=$n
  done
}

@test "quicksort sorts random keys, at sizes round a tile" {
  for n in 0 1 33 1024 1025 20001; do teams_give "$(random_keys $n | checksum)" n=$n; done
  teams_give "$(random_keys 300 | checksum)" n=300 cutoff=1 --epaq on
  teams_give "$(random_keys 3000 | checksum)" n=3000 cutoff=5000
}

@test "quicksort sorts repeated, sorted, reversed and equal keys" {
  teams_give "$(random_keys 5003 | awk '{ print int($1 / 2 ^ 24 + 128) }' | checksum)" n=5003 dist=repeated cutoff=40
  for dist in sorted reversed; do teams_give "$(seq 5003 | checksum)" n=5003 dist=$dist; done
  teams_give $((5003 * 5004 / 2)) n=5003 dist=equal
}

@test "quicksort sorts a file that has the least and the greatest key" {
  keys=()
  for key in {1..9}; do keys+=(2147483647 -2147483648 "$key" "-$key" 2147483647); done
  key_file ${#keys[@]} "${keys[@]}" >"$BATS_TEST_TMPDIR/keys.bin"
  for cutoff in 2 64; do
    teams_give "$(printf '%s\n' "${keys[@]}" | checksum)" "file=$BATS_TEST_TMPDIR/keys.bin" cutoff=$cutoff
  done
}

@test "quicksort has the status that a sweep skips, where there are no teams" {
  for variant in sim-block-lazy serial-thread-lazy; do
    run -3 launch quicksort $variant --check
    [[ $output == *"warp teams need thread mode on the cuda or sim back end" ]]
  done
}
