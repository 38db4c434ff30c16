#!/usr/bin/env bats

load workload
load keys

@test "random keys are the original's, at sizes round a chunk and a tile" {
  [[ $(random_keys 4 | xargs) == "-1915688918 1126946331 1757975480 -1296489071" ]]
  for n in 0 1 7 8 9 17 2047 2049 10001; do
    everywhere_gives "$(random_keys $n | checksum)" cilksort n=$n
  done
}

@test "repeated, sorted, reversed and equal keys" {
  options=(n=5003 sort_cutoff=700 merge_cutoff=2500)
  repeated=$(random_keys 5003 | awk '{ print int($1 / 2 ^ 24 + 128) }' | checksum)
  everywhere_gives "$repeated" cilksort dist=repeated "${options[@]}"
  everywhere_gives "$(seq 5003 | checksum)" cilksort dist=sorted "${options[@]}"
  everywhere_gives "$(seq 5003 | checksum)" cilksort dist=reversed "${options[@]}"
  everywhere_gives $((5003 * 5004 / 2)) cilksort dist=equal "${options[@]}"
}

@test "cutoffs from one chunk to more than the input, with EPAQ" {
  expected=$(random_keys 500 | checksum)
  for cutoff in 8 20 64 1000; do everywhere_gives "$expected" cilksort n=500 cutoff=$cutoff --epaq on; done
}

@test "a block of any size sorts and merges several tiles together" {
  every_block_size_gives "$(random_keys 20000 | checksum)" cilksort n=20000 cutoff=6000
}

@test "each run sorts the input afresh" {
  expected=$(random_keys 3000 | checksum)
  run -0 launch cilksort sim-thread-lazy --runs 2 n=3000
  [[ $(cut -d , -f 2 <<<"$output" | xargs) == "$expected $expected" ]]
}

@test "a file of keys, with the least and the greatest among them" {
  keys=()
  for key in {1..9}; do keys+=(2147483647 -2147483648 "$key" "-$key" -2147483648); done
  key_file ${#keys[@]} "${keys[@]}" >"$BATS_TEST_TMPDIR/my keys.bin"
  expected=$(printf '%s\n' "${keys[@]}" | checksum)
  everywhere_gives "$expected" cilksort "file=$BATS_TEST_TMPDIR/my keys.bin" cutoff=8
  everywhere_gives "$expected" cilksort "file=$BATS_TEST_TMPDIR/my keys.bin"
}

@test "a bad file is refused with its name and the cause" {
  cd "$BATS_TEST_TMPDIR"
  key_file 3 1 2 >short.bin
  key_file 1 1 2 >long.bin
  key_file $((1 << 62)) >huge.bin
  key_file 2 1 2 >good.bin
  printf '3\n10\n20\n30\n' >keys.txt
  : >empty.bin
  refuses 2 "short.bin: the header promises 3 keys but 8 bytes follow" cilksort file=short.bin
  refuses 2 "long.bin: the header promises 1 keys but 8 bytes follow" cilksort file=long.bin
  refuses 2 "huge.bin: the header promises 4611686018427387904 keys" cilksort file=huge.bin
  refuses 2 "expected a binary 64-bit count" cilksort file=keys.txt
  refuses 2 "empty.bin: too short" cilksort file=empty.bin
  refuses 2 "absent.bin: No such file" cilksort file=absent.bin
  refuses 2 ".: not a regular file" cilksort file=.
  refuses 3 "leave out n and dist" cilksort file=good.bin n=2
}

@test "the check rejects output that is out of order, or that ascends but has other keys" {
  for backend in $WORKLOAD_TEST_BACKENDS; do
    gives 30 "$BATS_TEST_DIRNAME/sort_check.c" "$backend-thread-lazy" n=4 dist=sorted
    run -1 launch "$BATS_TEST_DIRNAME/sort_check.c" "$backend-thread-lazy" n=4 dist=reversed
    [[ $output == ,20,wrong,* ]]
    run -1 launch "$BATS_TEST_DIRNAME/sort_check.c" "$backend-thread-lazy" n=4 dist=equal first_key=0
    [[ $output == ,9,wrong,* ]]
  done
}
