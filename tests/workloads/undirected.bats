#!/usr/bin/env bats
# colouring, mis and mst. Expected values are worked out by hand, or come from networkx 3.6.1: minimum_spanning_tree,
# number_connected_components, and greedy_color in each workload's order, where the set is the first colour.

load workload

samples=$BATS_TEST_DIRNAME/undirected

setup() { graph=$BATS_TEST_TMPDIR/graph; }

# yields RESULT METRIC WORKLOAD VARIANT ARGUMENT...: two runs in one process both have that result and that metric.
yields() {
  local rows
  rows=$(launch "${@:3}" --warmups 0 --runs 2) &&
    [[ $(grep -cE ",$1,ok,.*;$2(;|$)" <<<"$rows") == 2 ]] && return
  echo "${*:3}: expected ${*:1:2}, got '$rows'"
  return 1
}

# start_in_steps RESULT METRIC WORKLOAD ARGUMENT...
start_in_steps() {
  local backend method methods words
  for backend in $WORKLOAD_TEST_BACKENDS; do
    methods=(method=barrier method=launches)
    # A cooperative launch refuses a grid that does not fit the GPU.
    [[ $backend == sim || " $* " == *" excess="* ]] || methods+=(method=cooperative)
    for method in "${methods[@]}"; do start yields "${@:1:3}" "$backend-thread-lazy" "${@:4}" "$method"; done
  done
}

# all_find COLOURS COLOUR_SUM MEMBERS WEIGHT TREES ARGUMENT...: by every method, on every back end that has it.
all_find() {
  local variant
  for variant in "${variants[@]?}"; do
    start yields "$1" "colour_sum=$2" colouring "$variant" "${@:6}"
    start yields "$3" 'member_share=.*' mis "$variant" "${@:6}"
  done
  start_in_steps "$1" "colour_sum=$2" colouring "${@:6}"
  start_in_steps "$3" 'member_share=.*' mis "${@:6}"
  start_in_steps "$4" "trees=$5" mst "${@:6}"
  finish
}

# weighs WEIGHT VERTICES ARC...: an arc is "FROM TO WEIGHT".
weighs() {
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' "$2 $2 $(($# - 2))" "${@:3}" >"$graph"
  start_in_steps "$1" trees=1 mst graph="$graph"
  finish
}

@test "the karate club gives networkx's values, and is undirected whatever is asked" {
  all_find 5 58 20 68 1 graph="$samples/karate.edges"
  local reading='format=edge-list;direction=undirected;vertices=34;edges=78'
  yields 5 "$reading" colouring sim-thread-lazy graph="$samples/karate.edges" direction=directed
  yields 68 "$reading" mst sim-thread-lazy graph="$samples/karate.edges" direction=directed
}

@test "a tangle of loops, parallel arcs and odd weights gives networkx's values" {
  awk -f "$samples/tangle.awk" >"$graph"
  all_find 41 2098 410 1040.5 82 graph="$graph"
}

@test "the geometry, the division of edges, the host's looks and the schedule change nothing" {
  awk -f "$samples/tangle.awk" >"$graph"
  local seed=1 shape words backend
  for shape in "grid=1 block=32 check_every=2" "grid=3 block=96 check_every=5" "excess=20 block=32 check_every=4"; do
    read -ra words <<<"$shape"
    export GTAP_SIM_SEED=$((++seed))
    start_in_steps 41 colour_sum=2098 colouring graph="$graph" "${words[@]}" split=$((seed ** 4))
    start_in_steps 410 'member_share=.*' mis graph="$graph" "${words[@]}" split=$((seed ** 4))
    start_in_steps 1040.5 trees=82 mst graph="$graph" "${words[@]}"
  done
  for backend in $WORKLOAD_TEST_BACKENDS; do
    start yields 41 colour_sum=2098 colouring "$backend-thread-lazy" graph="$graph" split=2
    start yields 410 'member_share=.*' mis "$backend-block-lazy" graph="$graph" split=50
  done
  finish
  every_block_size_gives 5 colouring graph="$samples/karate.edges"
}

@test "a complete graph takes a colour for each vertex, on either side of a word of colours" {
  local size
  for size in 32 33 65; do
    awk -v size=$size 'BEGIN { for (one = 1; one < size; one++) for (other = 0; other < one; other++) print one, other }' >"$graph"
    all_find $size $((size * (size - 1) / 2)) 1 $((size - 1)) 1 graph="$graph"
  done
}

@test "a graph may have no edges but loops, or no vertices" {
  printf '%s\n' 'p sp 5 2' 'a 2 2 -7' 'a 5 5 1' >"$graph"
  all_find 1 0 5 0 5 graph="$graph"
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' '0 0 0' >"$graph"
  all_find 0 0 0 0 0 graph="$graph"
}

@test "weights are compared in full, and light ones survive beside heavy ones" {
  weighs 2 3 '1 2 1.0000000000000009' '1 3 1' '2 3 1'
  weighs -1.25 3 '1 2 4' '2 1 -1.5' '2 3 0.25' '3 2 9' '1 3 0.5'
  weighs 0 3 '1 2 0' '1 3 -0' '2 3 0'
  weighs 0.5 4 '1 2 1e30' '2 3 0.5' '3 4 -1e30'
}

@test "a path that needs the most rounds is spanned, however far the launches overrun" {
  # Edge i weighs the times that 2 divides i, so each round only pairs the components. They add up to 256 - 8 - 1.
  awk 'BEGIN { for (edge = 1; edge < 256; edge++) { for (twos = 0; edge % 2 ^ (twos + 1) == 0;) twos++; print edge, edge + 1, twos } }' >"$graph"
  start_in_steps 247 rounds=8 mst graph="$graph" grid=2 check_every=120
  finish
}

# judges STATUS SOURCE OUTPUT: the verdict of a workload from `overwritten` on that output.
judges() {
  local row
  row=$(launch "$2" sim-thread-lazy --runs 1 graph="$graph" <<<"$3") || true
  [[ $row == *",$1,"* ]] && return
  echo "$3: expected $1, got '$row'"
  return 1
}

# overwritten WORKLOAD FORMAT ARRAY: prints the path of a copy whose output is replaced by its standard input.
overwritten() {
  sed "s/^    report_[a-z]*(/for (int i = 0; scanf(\"$2\", $3 + i) == 1;) i++;\n&/" "${root:?}/workloads/$1.c" \
    >"$BATS_TEST_TMPDIR/overwritten_$1.c" && echo "$BATS_TEST_TMPDIR/overwritten_$1.c"
}

@test "each check refuses a wrong output" {
  # A triangle with a tail of two edges. The degrees are 2, 2, 3, 2 and 1, and vertex 0 has the lowest lot.
  printf '%s\n' '0 1 1' '0 2 2' '1 2 3' '2 3 1' '3 4 1' >"$graph"
  local source output
  source=$(overwritten colouring %u greedy.verdicts)
  judges ok "$source" '1 2 0 1 0'
  for output in '1 1 0 1 0' '1 2 0 1 2' '2 1 0 1 0' '1 2 0 1 4294967295'; do judges wrong "$source" "$output"; done
  source=$(overwritten mis %u greedy.verdicts)
  judges ok "$source" '1 0 0 0 1'
  for output in '1 1 0 0 1' '0 0 0 0 1' '0 0 1 0 1' '1 2 0 0 1'; do judges wrong "$source" "$output"; done
  source=$(overwritten mst %hhu '(unsigned char *)in_forest')
  judges ok "$source" '1 1 0 1 1'
  for output in '1 0 1 1 1' '1 1 0 1 0' '1 1 1 0 0'; do judges wrong "$source" "$output"; done
}

@test "what cannot be done is refused with the cause" {
  printf '%s\n' '0 1 1e308' '1 2 1e308' >"$graph"
  run -2 launch mst sim-thread-lazy graph="$graph"
  [[ $output == *"$graph: the weights of the spanning forest add up to more than a double holds" ]]
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' '2 3 1' '2 3 1' >"$graph"
  run -2 launch mis sim-thread-lazy graph="$graph"
  [[ $output == *"needs a square matrix, and this is 2 by 3" ]]
  refuses 2 "valid: barrier|cooperative|launches" mst method=tasks
  refuses 2 "source" colouring source=1
  run -3 launch colouring serial-thread-lazy method=barrier
  [[ $output == *"needs the cuda or sim back end" ]]
}
