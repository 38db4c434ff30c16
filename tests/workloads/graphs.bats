#!/usr/bin/env bats
# bfs and sssp. Expected distances are worked out by hand, or come from Bellman-Ford in awk or from SciPy.

load workload

samples=$BATS_TEST_DIRNAME/sparse/graphs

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

@test "loops agree with Bellman-Ford, and with a grid's rows and columns" {
  write_tangle
  read -ra hops < <(bellman_ford 0 5)
  read -ra weights < <(bellman_ford 1 5)
  for variant in "${variants[@]}"; do
    start finds "${hops[@]}" bfs "$variant" graph="$graph" source=5 style=loop
    start finds "${hops[@]}" bfs "$variant" graph="$graph" source=5 style=loop hops=1
    start finds "${weights[@]}" sssp "$variant" graph="$graph" source=5 style=loop
    start finds 400 38 7600 bfs "$variant" side=20 style=loop
  done
  finish
  refuses 3 "style=loop needs method=tasks" bfs style=loop method=barrier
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

# reads_as REACHED SUM READING WORKLOAD ARGUMENT...: READING is what the run's metrics say of the file.
reads_as() {
  local row
  row=$(launch "$4" sim-thread-lazy --runs 1 "${@:5}") &&
    [[ $row == *",$1,ok,"*";$3"*";distance_sum=$2;"* ]] && return
  echo "${*:4}: expected ${*:1:3}, got '$row'"
  return 1
}

@test "each collection's files give their distances and say how they were read, however they were saved" {
  local searched=0
  while IFS=, read -r name workload argument reached sum format direction vertices edges weighted; do
    for change in '' 's/$/\r/' '1s/^/\xef\xbb\xbf/' 's/.*/\U&/' 's/[ ,]/\t/g' 's/[ \t]/,/g' '/^[0-9]/s/[ \t,]/;/g' 'H;$!d;x;s/\n//;s/\n/\r/g'; do
      sed "$change" "$samples/$name" >"$BATS_TEST_TMPDIR/$name"
      reads_as "$reached" "$sum" "format=$format;direction=$direction;vertices=$vertices;edges=$edges;weighted=$weighted" \
        "$workload" graph="$BATS_TEST_TMPDIR/$name" "$argument"
    done
    searched=$((searched + 1))
  done < <(tail -n +2 "$samples.csv")
  ((searched == 11))
  run -2 launch bfs sim-thread-lazy graph="$samples/out.konect-truncated"
  [[ $output == *"out.konect-truncated:5: the file ends after 3 edges, but line 2 promises 5"* ]]
  run -2 launch bfs sim-thread-lazy graph="$samples/no-banner.mtx"
  [[ $output == *"no-banner.mtx:1: this looks like Matrix Market without its banner"* ]]
}

@test "direction overrides the file, and source_id counts as the file does" {
  reads_as 2 1 "format=konect;direction=directed;vertices=5;edges=4" bfs graph="$samples/out.konect-sym" direction=directed
  reads_as 2 1 "direction=directed" bfs graph="$samples/sparse-ids.txt" source_id=40
  reads_as 5 7 "direction=undirected" bfs graph="$samples/sparse-ids.txt" source_id=40 direction=undirected
  reads_as 3 6 "direction=undirected" sssp graph="$samples/weighted.wel" source_id=2 direction=undirected
  reads_as 4 4 "format=metis" bfs graph="$samples/path.graph" source_id=3
  reads_as 4 6 "format=dimacs" bfs graph="$samples/path.col" source_id=4
  reads_as 5 7 "format=konect" bfs graph="$samples/out.konect-bip" source_id=2
  for missing in sparse-ids.txt=15 path.col=0 path.col=5 out.konect-bip=3; do
    run -2 launch bfs sim-thread-lazy graph="$samples/${missing%=*}" source_id="${missing#*=}"
    [[ $output == *"source_id=${missing#*=} is no vertex of $samples/${missing%=*}"* ]]
  done
}

@test "a check leaves a pipe unread, and a run names the member of an archive" {
  tar -cz -C "$samples" --transform 's/ring/a,b;c/' ring.graph | {
    launch bfs sim-thread-lazy --check graph=/dev/stdin
    reads_as 5 6 "member=a_b_c.graph;format=metis" bfs graph=/dev/stdin
  }
}

@test "only a search that adds weights must know their column" {
  printf '%s\n' from,to,km,minutes 1,2,5,7 >"$graph"
  reads_as 2 1 "weighted=no" bfs graph="$graph"
  run -2 launch sssp sim-thread-lazy graph="$graph"
  [[ $output == *"cannot tell whether column 3 is the weight"* ]]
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
  refuses 3 "source has no meaning with source_id" bfs graph=x source=1 source_id=1
  refuses 3 "source_id has no meaning without graph=FILE" bfs source_id=1
  refuses 3 "a generated graph is undirected" bfs direction=directed
  run -3 launch bfs serial-thread-lazy hops=0
  [[ $output == *"use hops=1" ]]
  run -3 launch bfs serial-thread-lazy method=barrier
  [[ $output == *"needs the cuda or sim back end" ]]
}
