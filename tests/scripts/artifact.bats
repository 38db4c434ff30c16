#!/usr/bin/env bats
# ARTIFACT.md, the README and the tables of times must keep up with the configs and the reference run.

bats_require_minimum_version 1.5.0

setup() { cd "$BATS_TEST_DIRNAME/../.." || return; }

# Those that print their own table, or have claims that the reference run lacks.
summarised_configs() {
  local config
  for config in configs/*.conf; do
    if grep -q '^\[table\]' "$config" ||
      { grep -q '^\[claim ' "$config" && [[ ! -e results/reference/$config ]]; }; then echo "$config"; fi
  done
}

# EXPERIMENT,VERDICT,MEASURED for each claim. Of the first five fields, only the statement may hold a comma.
verdicts() { tail -n +2 results/reference/claims.csv | sed -E 's/^([^,]*),[^,]*,("([^"]|"")*"|[^,]*)(,[^,]*,[^,]*).*/\1\4/'; }

@test "the evaluator's guide has a row for each claim of each experiment, and none besides" {
  diff <(printf '%s\n' configs/*.conf | grep -vxFf <(summarised_configs) | xargs grep -c '^\[claim ' |
    sed -n 's|^configs/\(.*\)\.conf:\([1-9].*\)|\2 \1|p' | sort) \
    <(sed -n 's/^| \[\([^]]*\)\](plots.*/\1/p' ARTIFACT.md | sort | uniq -c | sed 's/^ *//' | sort)
}

@test "an experiment that prints its own table, or is not in the reference run, has one row, which counts its claims" {
  diff <(summarised_configs | xargs grep -Hc '^\[claim ' | sort) \
    <(sed -n 's/^| \[[^]]*\](\(configs[^)]*\)) | \([0-9]*\) |.*/\1:\2/p' ARTIFACT.md | sort)
}

@test "each row gives the value and the verdict of the reference run" {
  diff <(verdicts | grep -vf <(summarised_configs | sed 's|configs/\(.*\)\.conf|^\1,|') | awk -F , '{ print $1, $3 ": " $2 }' | sort) \
    <(sed -n 's/\*\*//g; s/ in \(size\|direction only\) |$/ |/; s/^| \[\([^]]*\)\](plots.*| \(.*\) |$/\1 \2/p' ARTIFACT.md | sort)
}

@test "the guide says of as many claims as the report that they agree in size, or in direction only" {
  local extent
  for extent in 'in size' 'in direction only'; do
    [ "$(grep -c "reproduced $extent |$" ARTIFACT.md)" = "$(grep -c "<small>$extent<" plots/reference/report.html)" ]
  done
}

@test "the guide's scores are the reference run's" {
  local config name total reproduced
  for config in $(summarised_configs); do
    name=$(basename "$config" .conf)
    grep -F "($config) | " ARTIFACT.md | grep -E "\) \| [0-9]+ \| $(verdicts | grep -c "^$name,reproduced,") \|"
  done
  for name in "of the paper.*s" "of our own"; do
    read -r total reproduced < <(sed -n "s/.*>\([0-9]*\) claims $name: \([0-9]*\) reproduced.*/\1 \2/p" plots/reference/report.html)
    grep -E "Of these $total( claims)?, $reproduced are reproduced" ARTIFACT.md
  done
}

@test "the manual's tables of targets are the reference run's, and the README's times come from them" {
  local tables=$BATS_TEST_TMPDIR/tables times time
  scripts/bench table results/reference | grep '^|' >"$tables"
  run -1 grep -vxFf docs/performance.md "$tables"
  mapfile -t times < <(sed -n '/^| Case | Tuned/,/^$/s/^|[^|]*|//p' README.md | grep -o '[0-9][0-9.]*')
  ((${#times[@]} > 0))
  for time in "${times[@]}"; do grep -qF " $time " "$tables"; done
}
