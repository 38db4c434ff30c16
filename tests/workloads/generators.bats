#!/usr/bin/env bats
# The generated matrices and graphs have the shapes that docs/sparse.md gives them.

load workload
load sparse

entries_of() { sparse_tool show=lines "$@" | tail -n +2; }

# row_lengths: those of the entries on standard input, in the rows' order.
row_lengths() { cut -d ' ' -f 1 | uniq -c | awk '{ print $1 }'; }

# is_undirected: each entry has its mirror image, a weight from 1 to 255, and two different ends.
is_undirected() {
  awk '{ weight[$1, $2] = $3; bad += $1 == $2 || $3 < 1 || $3 > 255 }
    END { for (edge in weight) { split(edge, ends, SUBSEP); bad += weight[edge] != weight[ends[2], ends[1]] }
      exit bad || !NR }'
}

@test "uniform rows have one length, cut to the number of columns" {
  [[ $(entries_of gen=uniform size=1500 degree=7 | row_lengths | uniq -c | xargs) == "1500 7" ]]
  [[ $(entries_of gen=uniform size=3 degree=7 | row_lengths | xargs) == "3 3 3" ]]
}

@test "power-law rows have the law's lengths, shuffled" {
  found=$(entries_of gen=powerlaw size=2000 degree=500 | row_lengths)
  law=$(seq 2000 | awk '{ print int(500 / $1 ^ 0.618) }')
  [[ $(sort -rn <<<"$found") == "$law" && $found != "$law" ]]
}

@test "an R-MAT graph is undirected, and vertex 0 is its hub" {
  graph=$(entries_of gen=rmat size=11 degree=8)
  is_undirected <<<"$graph"
  degrees=$(row_lengths <<<"$graph")
  hub=$(head -n 1 <<<"$degrees")
  ((hub == $(sort -n <<<"$degrees" | tail -n 1) && hub > 20 * 2 * 8))
}

@test "a grid is undirected and connected, links only neighbours, and has a mean degree near 2.8" {
  graph=$(entries_of gen=grid size=60)
  is_undirected <<<"$graph"
  awk '($1 % 60 - $2 % 60) ^ 2 + (int($1 / 60) - int($2 / 60)) ^ 2 != 1 { bad++ }
    END { exit bad || NR < 2.7 * 3600 || NR > 2.9 * 3600 }' <<<"$graph"
  [[ $(sparse_tool gen=grid size=60) == *,3600,118 ]]
}

@test "the seed decides the matrix, and the number of cores does not" {
  tool=$(program "$BATS_TEST_DIRNAME/sparse_tool.c" serial-thread-lazy)
  core=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
  for words in "gen=uniform size=1500" "gen=powerlaw size=1500" "gen=rmat size=11" "gen=grid size=40"; do
    read -ra arguments <<<"$words degree=9 show=lines"
    first=$(sparse_tool "${arguments[@]}")
    [[ $(timeout 20 taskset -c "$core" "$tool" "${arguments[@]}") == "$first" ]]
    [[ $(sparse_tool "${arguments[@]}" seed=2) != "$first" ]]
  done
}

@test "a size beyond the limits is refused" {
  run -2 sparse_tool gen=uniform size=1000000 degree=5000
  [[ $output == *"5000000000 entries are too many"* ]]
  run -2 sparse_tool gen=grid size=50000
  [[ $output == *"is too large"* ]]
}
