#!/usr/bin/env bats
# ARTIFACT.md must keep up with the configs and the reference run.

setup() { cd "$BATS_TEST_DIRNAME/../.." || return; }

@test "the evaluator's guide has a row for each claim of each experiment, and none besides" {
  diff <(grep -L '^\[table\]' configs/*.conf | xargs grep -c '^\[claim ' |
    sed -n 's|^configs/\(.*\)\.conf:\([1-9].*\)|\2 \1|p' | sort) \
    <(sed -n 's/^| \[\([^]]*\)\](plots.*/\1/p' ARTIFACT.md | sort | uniq -c | sed 's/^ *//' | sort)
}

@test "an experiment that prints its own table has one row, which counts its claims" {
  diff <(grep -l '^\[table\]' configs/*.conf | xargs grep -Hc '^\[claim ' | sort) \
    <(sed -n 's/^| \[[^]]*\](\(configs[^)]*\)) | \([0-9]*\) |.*/\1:\2/p' ARTIFACT.md | sort)
}

@test "each row gives the value and the verdict of the reference run" {
  diff <(awk -F , 'NR > 1 && $1 != "speed" { print $1, $5 ": " $4 }' results/reference/claims.csv | sort) \
    <(sed -n 's/\*\*//g; s/^| \[\([^]]*\)\](plots.*| \(.*\) |$/\1 \2/p' ARTIFACT.md | sort)
}
