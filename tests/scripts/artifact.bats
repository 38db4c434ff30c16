#!/usr/bin/env bats
# ARTIFACT.md must keep up with the configs.

setup() { cd "$BATS_TEST_DIRNAME/../.." || return; }

@test "the evaluator's guide has a row for each claim of each experiment, and none besides" {
  diff <(grep -c '^\[claim ' configs/*.conf | sed -n 's|^configs/\(.*\)\.conf:\([1-9].*\)|\2 \1|p' | sort) \
    <(sed -n 's/^| \[\([^]]*\)\](plots.*/\1/p' ARTIFACT.md | sort | uniq -c | sed 's/^ *//' | sort)
}
