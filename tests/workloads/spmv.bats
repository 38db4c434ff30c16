#!/usr/bin/env bats
# Expected sums come from awk, over the entries of the matrix.

load workload
load sparse

fixtures=$BATS_TEST_DIRNAME/sparse

@test "power-law and uniform matrices" {
  everywhere_gives "$(sum_of_y gen=powerlaw size=3000 degree=2900)" spmv gen=powerlaw rows=3000 length=2900
  everywhere_gives "$(sum_of_y gen=uniform size=700 degree=32 seed=5)" spmv gen=uniform rows=700 seed=5 --epaq on
}

@test "rows shared by many tasks, down to one step each" {
  expected=$(sum_of_y gen=powerlaw size=60 degree=50)
  for cutoff in 1 2 7; do everywhere_gives "$expected" spmv rows=60 length=50 cutoff=$cutoff; done
}

@test "empty rows, no entries and no rows" {
  everywhere_gives "$(sum_of_y gen=powerlaw size=5000 degree=40)" spmv rows=5000 length=40 cutoff=1500
  everywhere_gives 0 spmv rows=300 length=0 cutoff=200
  everywhere_gives 0 spmv rows=0
}

@test "a block of any size multiplies rows that span tiles, and rows that end with one" {
  every_block_size_gives "$(sum_of_y gen=powerlaw size=3000 degree=2900)" spmv rows=3000 length=2900
  every_block_size_gives "$(sum_of_y gen=uniform size=256 degree=64)" spmv gen=uniform rows=256 length=64 cutoff=1e5
}

@test "taskloops, over long rows, empty ones, and entries that fill no chunk" {
  everywhere_gives "$(sum_of_y gen=powerlaw size=3000 degree=2900)" spmv rows=3000 length=2900 style=loop
  everywhere_gives "$(sum_of_y gen=powerlaw size=5000 degree=40)" spmv rows=5000 length=40 style=loop
  everywhere_gives $((2 + 3 + 2 * 1 + 4)) spmv "matrix=$fixtures/edges.txt" style=loop
  everywhere_gives 0 spmv rows=0 style=loop
}

@test "each loop policy" {
  expected=$(sum_of_y gen=powerlaw size=3000 degree=500)
  for backend in $WORKLOAD_TEST_BACKENDS; do
    for method in static block warp grid; do
      gives "$expected" spmv "$backend-thread-lazy" method=$method rows=3000 length=500 grid=3 block=64
    done
  done
}

@test "cuSPARSE" {
  need_gpu
  launch spmv cuda-thread-lazy --check method=cusparse || skip "cuSPARSE is not installed"
  gives "$(sum_of_y gen=powerlaw size=3000 degree=500)" spmv cuda-thread-lazy method=cusparse rows=3000 length=500
}

@test "a file in each format" {
  everywhere_gives $((2 + 3 + 2 * 1 + 4)) spmv "matrix=$fixtures/edges.txt" cutoff=2
  everywhere_gives $((10 * 2 + 1500 * 3)) spmv "matrix=$fixtures/roads.gr"
  run -0 launch spmv sim-block-lazy --runs 1 "matrix=$fixtures/general.mtx" cutoff=3
  is_near "$(cut -d , -f 2 <<<"$output")" 3754.501 3754.501
}

@test "a run says how its file was read, and direction overrides the file" {
  run -0 launch spmv sim-thread-lazy --runs 1 "matrix=$fixtures/graphs/scipy-unsigned.mtx"
  [[ $output == ,10,ok,*";format=matrix-market;direction=directed;vertices=2;edges=2;weighted=yes;"* ]]
  gives $((2 + 2 + 4 + 4)) spmv sim-thread-lazy "matrix=$fixtures/graphs/out.konect-sym" direction=directed
  refuses 3 "direction has no meaning without matrix=FILE" spmv direction=undirected
}

@test "every reference file gives its sum of y in both modes" {
  need_reference_matrices
  while IFS=, read -r name _ _ _ sum size _; do
    for backend in $WORKLOAD_TEST_BACKENDS; do
      for mode in thread block; do
        row=$(launch spmv "$backend-$mode-lazy" --runs 1 "matrix=$FORKLIFT_MATRICES/$name")
        is_near "$(cut -d , -f 2 <<<"$row")" "$sum" "$size"
      done
    done
  done < <(grep ',ok$' "$FORKLIFT_MATRICES/expected.csv")
}

@test "the check finds a row that is never written, and errors that cancel in the sum" {
  run -1 launch "$BATS_TEST_DIRNAME/product_check.c" serial-thread-lazy --warmups 0 --runs 3 rows=50
  [[ $(cut -d , -f 3 <<<"$output" | xargs) == "ok wrong wrong" ]]
}

@test "a missing file is refused, and what cannot run is a combination to skip" {
  refuses 2 "absent.mtx: No such file" spmv matrix=absent.mtx
  refuses 3 "leave out gen" spmv "matrix=$fixtures/edges.txt" rows=5
  refuses 3 "needs the cuda back end" spmv method=cusparse
  run -3 launch spmv serial-thread-lazy --check method=warp
}
