#!/usr/bin/env bats
# bfs and sssp. Expected distances are worked out by hand, or come from Bellman-Ford in awk or from SciPy.

load workload

setup() { graph=$BATS_TEST_TMPDIR/graph; }

# finds REACHED FARTHEST SUM WORKLOAD VARIANT ARGUMENT...: two runs in one process both find that.
finds() {
  local rows
  rows=$(launch "${@:4}" --warmups 0 --runs 2) &&
    [[ $(grep -c ",$1,ok,.*;farthest=$2;distance_sum=$3;" <<<"$rows") == 2 ]] && return
  echo "${*:4}: expected ${*:1:3}, got '$rows'"
  return 1
}

# every_method_finds REACHED FARTHEST SUM WORKLOAD ARGUMENT...
every_method_finds() {
  local variant backend method methods words
  for variant in "${variants[@]?}"; do start finds "${@:1:4}" "$variant" "${@:5}"; done
  for backend in $WORKLOAD_TEST_BACKENDS; do
    methods=(hops={0,1,3} method=barrier "method=barrier excess=100" method=launches "method=launches check_every=5")
    [[ $backend == sim ]] || methods+=(method=cooperative)
    for method in "${methods[@]}"; do
      read -ra words <<<"$method"
      start finds "${@:1:4}" "$backend-thread-lazy" "${@:5}" "${words[@]}"
    done
  done
  finish
}

# A directed graph with parallel arcs, loops, free arcs, unreachable vertices, and a hub away from the source.
write_tangle() {
  awk 'function draw(bound) { state = (state * 75 + 74) % 65537; return state % bound }
    BEGIN {
      print "p sp 620 2501"
      print "a 1 2 7"
      for (arc = 0; arc < 2500; arc++) print "a", (arc < 1200 ? 9 : 1 + draw(620)), 1 + draw(600), draw(50)
    }' >"$graph"
}

# bellman_ford WEIGHTED SOURCE: prints the vertices reached, their greatest distance, and the sum of all.
bellman_ford() {
  awk -v weighted="$1" -v source=$(($2 + 1)) '
    $1 == "a" { from[++arcs] = $2; to[arcs] = $3; weight[arcs] = weighted ? $4 : 1 }
    END {
      distance[source] = 0
      for (changed = 1; changed;) {
        changed = 0
        for (arc = 1; arc <= arcs; arc++) {
          if (!(from[arc] in distance)) continue
          offer = distance[from[arc]] + weight[arc]
          if (to[arc] in distance && distance[to[arc]] <= offer) continue
          distance[to[arc]] = offer
          changed = 1
        }
      }
      for (vertex in distance) {
        reached++
        sum += distance[vertex]
        if (distance[vertex] > farthest) farthest = distance[vertex]
      }
      print reached, farthest, sum
    }' "$graph"
}

@test "every method agrees with Bellman-Ford, with long lists of edges whole or divided" {
  write_tangle
  read -ra hops < <(bellman_ford 0 5)
  read -ra weights < <(bellman_ford 1 5)
  ((hops[0] > 500 && hops[0] <= 600))
  for split in 2 2000; do
    every_method_finds "${hops[@]}" bfs graph="$graph" source=5 split=$split
    every_method_finds "${weights[@]}" sssp graph="$graph" source=5 split=$split
  done
}

@test "the other schedulers, seeds and block sizes agree too" {
  write_tangle
  read -ra weights < <(bellman_ford 1 5)
  for backend in $WORKLOAD_TEST_BACKENDS; do
    for schedule in thread-{steal,chaselev,global} block-steal; do
      start finds "${weights[@]}" sssp "$backend-$schedule" graph="$graph" source=5
    done
  done
  for seed in 2 3 4; do
    for method in tasks barrier; do
      GTAP_SIM_SEED=$seed start finds "${weights[@]}" sssp sim-thread-lazy graph="$graph" source=5 method=$method
    done
  done
  finish
  every_block_size_gives 16 bfs side=4
}

@test "from a grid's corner, the distance is the row plus the column" {
  every_method_finds 900 58 26100 bfs side=30
  every_method_finds 1 0 0 bfs side=1
}

@test "weights may be fractions, or sum to more than 32 bits hold" {
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' '5 5 5' \
    '1 2 0.5' '2 3 0.25' '1 3 1' '3 4 5e9' '5 1 1' >"$graph"
  every_method_finds 4 5000000000.75 5000000002 sssp graph="$graph"
  every_method_finds 1 0 0 sssp graph="$graph" source=3
}

@test "a search by levels visits no edge twice, and a correction counts as redundant" {
  run -0 launch bfs sim-thread-lazy --runs 1 gen=rmat scale=8 method=barrier
  [[ $output == *";redundant_visits=0;visits_per_edge=1" ]]
  # The third vertex is reached at 9 and its edge is visited, two levels before it is reached at 3.
  printf '%s\n' 'p sp 6 5' 'a 1 3 9' 'a 1 2 1' 'a 2 4 1' 'a 4 3 1' 'a 3 5 1' >"$graph"
  run -0 launch sssp sim-thread-lazy --runs 1 graph="$graph" method=launches
  [[ $output == *";redundant_visits=1;visits_per_edge=1.2" ]]
}

@test "the serial baseline follows a path of 100,000 vertices" {
  awk 'BEGIN { for (vertex = 1; vertex < 100000; vertex++) print vertex, vertex + 1 }' >"$graph"
  gives 100000 bfs serial-thread-lazy graph="$graph"
}

@test "the published files give SciPy's vertices and depth" {
  [[ -n ${FORKLIFT_MATRICES-} ]] || skip "FORKLIFT_MATRICES does not name the folder of the published files"
  local searched=0
  while IFS=, read -r file _ _ _ _ _ reached depth _; do
    [[ $reached == [0-9]* ]] || continue
    start finds "$reached" "$depth" '[0-9]*' bfs sim-thread-lazy graph="$FORKLIFT_MATRICES/$file"
    searched=$((searched + 1))
  done <"$FORKLIFT_MATRICES/expected.csv"
  finish
  ((searched > 0))
}

@test "a graph that cannot be searched is refused with the cause" {
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' '2 2 1' '2 1 -3' >"$graph"
  run -2 launch sssp sim-thread-lazy graph="$graph"
  [[ $output == *"from vertex 1 to 0, counted from 0, weighs -3"* ]]
  gives 2 bfs sim-thread-lazy graph="$graph" source=1
  run -2 launch bfs sim-thread-lazy graph="$graph" source=2
  [[ $output == *"source=2 is no vertex of $graph, which has 2"* ]]
  printf '%s\n' '%%MatrixMarket matrix coordinate real general' '2 3 1' '2 3 1' >"$graph"
  run -2 launch bfs sim-thread-lazy graph="$graph"
  [[ $output == *"2 rows and 3 columns"* ]]
}

@test "a combination that makes no sense is named" {
  refuses 3 "needs the cuda back end" bfs method=cooperative
  refuses 3 "side has no meaning with gen=rmat" bfs gen=rmat side=5
  refuses 3 "gen has no meaning with graph=FILE" bfs gen=rmat graph=x
  run -3 launch bfs serial-thread-lazy hops=0
  [[ $output == *"use hops=1" ]]
  run -3 launch bfs serial-thread-lazy method=barrier
  [[ $output == *"needs the cuda or sim back end" ]]
}
