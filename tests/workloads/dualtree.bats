#!/usr/bin/env bats
# dualtree. Expected values come from reasoning about small trees, and from a count in awk that walks no tree.

load workload

# Each is a variant and a method.
ways=("${variants[@]/%/ method=tasks}")
for backend in $WORKLOAD_TEST_BACKENDS; do ways+=("$backend-thread-lazy method=worklist"); done

# reports "NAME=VALUE..." VARIANT ARGUMENT...: two runs are ok and have those metrics, or that result.
reports() {
  local rows wanted
  rows=$(launch dualtree "${@:2}" --warmups 0 --runs 2 | sed -E 's/^[^,]*,([^,]*),ok,(.*)/;result=\1;\2;/')
  for wanted in $1; do
    [[ $(grep -cF ";$wanted;" <<<"$rows") == 2 ]] && continue
    echo "${*:2}: expected $wanted, got '$rows'"
    return 1
  done
}

# every_way_reports "NAME=VALUE..." ARGUMENT...
every_way_reports() {
  local way
  for way in "${ways[@]}"; do start reports "$1" "${way% *}" "${way#* }" "${@:2}"; done
  finish
}

# serial_counts ARGUMENT...: the far and near pairs of the serial back end, in the form that `reports` takes.
serial_counts() {
  launch dualtree serial-thread-lazy --warmups 0 --runs 1 "$@" | grep -o 'far_pairs=[0-9]*;near_pairs=[0-9]*'
}

# lattice_counts SIDE TENTHS: for a full tree with SIDE leaves across, and theta in tenths. Cells' spheres
# nest, so the children of a far pair are far too. The far list thus has the far pairs whose parent is not.
lattice_counts() {
  awk -v side="$1" -v tenths="$2" '
    function offset(i, j, a, b) { return (2 * int(i / a) + 1) * a - (2 * int(j / b) + 1) * b }
    # Of the cells of sides a and b that hold the two leaves.
    function is_far(a, b) {
      return 300 * (a + b) ^ 2 < tenths ^ 2 * (offset(x, u, a, b) ^ 2 + offset(y, v, a, b) ^ 2 + offset(z, w, a, b) ^ 2)
    }
    function count(a, b, parent_a, parent_b) {
      for (x = 0; x < side; x += a) for (y = 0; y < side; y += a) for (z = 0; z < side; z += a)
        for (u = 0; u < side; u += b) for (v = 0; v < side; v += b) for (w = 0; w < side; w += b)
          if (is_far(a, b)) far += !is_far(parent_a, parent_b); else near += b == 1
    }
    BEGIN {
      for (size = 1; size < side; size *= 2) {
        count(size, 2 * size, 2 * size, 2 * size)
        count(size, size, size, 2 * size)
      }
      printf "far_pairs=%d near_pairs=%d result=%d\n", far, near, far + near
    }'
}

@test "a root that is a leaf is near itself" {
  every_way_reports "result=1 near_pairs=1 cells=1 depth=0 point_pairs=1" n=1
  every_way_reports "result=1 near_pairs=1 cells=1 depth=0 point_pairs=16384" n=128
}

@test "coincident points share a leaf at the greatest depth" {
  every_way_reports "result=1 near_pairs=1 cells=21 leaves=1 depth=20 point_pairs=1000000" n=1000 dist=equal leaf=1
}

@test "spheres that touch are not far, even at theta=1" {
  # The spheres of opposite octants touch at the centre.
  every_way_reports "result=64 far_pairs=0 cells=9" n=8 dist=lattice leaf=1 theta=1
  # Near leaves are at most one apart on each axis, and a row of 4 has 10 such pairs.
  every_way_reports "near_pairs=1000 cells=73" n=64 dist=lattice leaf=1 theta=1
}

@test "at theta=0 every pair of leaves is near" {
  every_way_reports "far_pairs=0 near_pairs=$((100 * 100)) leaves=100" n=100 dist=lattice leaf=1 theta=0
}

@test "full trees have the pairs that awk counts" {
  # Both angles put some pairs exactly on the boundary, and 0.2 has no exact binary form.
  every_way_reports "$(lattice_counts 8 5)" n=512 dist=lattice leaf=1 theta=0.5
  every_way_reports "$(lattice_counts 8 2)" n=4096 dist=lattice leaf=8 theta=0.2
}

@test "irregular trees cover the n^2 pairs of points, with the same lists by every method" {
  for input in "dist=uniform leaf=8" "dist=plummer leaf=16" "dist=sphere leaf=8" "dist=repeated leaf=2"; do
    read -ra words <<<"n=700 theta=0.7 seed=5 $input"
    counts=$(serial_counts "${words[@]}")
    every_way_reports "point_pairs=490000 $counts" "${words[@]}"
  done
}

@test "the seed picks the points" {
  [[ $(serial_counts n=700 leaf=8 seed=1) != "$(serial_counts n=700 leaf=8 seed=2)" ]]
}

@test "any geometry gives the same lists, also with more warps than have chunks" {
  counts=$(lattice_counts 4 8)
  for backend in $WORKLOAD_TEST_BACKENDS; do
    for geometry in "grid=1 block=32" "grid=3 block=96" "grid=9 block=1024"; do
      read -ra words <<<"n=64 dist=lattice leaf=1 theta=0.8 $geometry"
      start reports "$counts" "$backend-thread-lazy" "${words[@]}" method=worklist
      for mode in thread block; do start reports "$counts" "$backend-$mode-lazy" "${words[@]}"; done
    done
  done
  finish
  # The simulated device holds fewer warps than this level of the worklist keeps busy.
  reports "$(lattice_counts 8 5)" sim-thread-lazy n=512 dist=lattice leaf=1 method=worklist grid=200 block=128
}

@test "lists that cannot fit are refused at once" {
  # The serial traversal must give up: all 10^12 pairs would outlast the time limit.
  run -2 launch dualtree sim-thread-lazy n=1e6 leaf=1 theta=0 memory=50
  [[ $output == *"the lists of pairs do not fit in 50 MB of device memory; raise theta or leaf, or lower n" ]]
}

@test "bad parameters are refused, and a sweep skips the worklist on the CPU" {
  refuses 2 "bad value '1.5' for theta" dualtree theta=1.5
  refuses 2 "bad value '0' for leaf" dualtree leaf=0
  run -3 launch dualtree serial-thread-lazy --check method=worklist
  [[ $output == *"method=worklist needs the cuda or sim back end" ]]
}
