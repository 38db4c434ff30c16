#!/usr/bin/env bats
# Only a GPU runs the soak's large inputs, so this keeps them in step with the workloads' parameters.

# shellcheck source=tests/workloads/workload.bash
source "$BATS_TEST_DIRNAME/workload.bash"

@test "each workload accepts its inputs in the soak's table" {
  local workload inputs input words checked=0
  while read -r _ workload _ _ inputs; do
    for input in "${inputs%|*}" "${inputs#*|}"; do
      read -ra words <<<"$input"
      "$(program "$workload" sim-thread-lazy)" --check --epaq on "${words[@]}"
      checked=$((checked + 1))
    done
  done < <(grep '^[a-z]' "$root/scripts/soak_cases.txt")
  ((checked > 0))
}
