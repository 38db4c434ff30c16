# What the tests of the sparse readers, the generators and spmv share.
# shellcheck shell=bash

sparse_tool() { launch "$BATS_TEST_DIRNAME/sparse_tool.c" serial-thread-lazy "$@"; }

# The folder holds published matrices and graphs, and expected.csv with a line for each.
need_reference_matrices() { [[ -n ${FORKLIFT_MATRICES-} ]] || skip "FORKLIFT_MATRICES names no folder"; }

# is_near FOUND EXPECTED SCALE: they differ by at most 1e-10 of the scale.
is_near() {
  LC_ALL=C awk -v found="$1" -v expected="$2" -v scale="$3" \
    'BEGIN { exit !(found ~ /^-?[0-9]/ && (found - expected) ^ 2 <= (1e-10 * scale) ^ 2) }'
}

# sum_of_y ARGUMENT...: for the matrix that sparse_tool makes of them.
sum_of_y() { sparse_tool show=lines "$@" | awk 'NR > 1 { sum += $3 * (1 + $2 % 7) } END { printf "%.0f\n", sum }'; }
