# What the page and the terminal both say of a run. Needs results.awk.

function counted(count, noun) {
  return count " " noun (count == 1 ? "" : "s")
}

# The cells of one experiment, or of all for "", counted by status.
function cells_sentence(experiment,    c, status, total, count, statuses, i) {
  statuses = ""
  total = experiment == "" ? cell_count : experiment_size[experiment]
  for (i = 1; i <= total; i++) {
    c = experiment == "" ? i : experiment_cell[experiment, i]
    status = cell[c, "status"]
    if (!(status in count)) statuses = append(statuses, ",", status)
    count[status] = status in count ? count[status] + 1 : 1
  }
  return counted(total, "cell") ": " tally(statuses, count) "."
}

# Empty if every timed cell has all the runs that were planned.
function fewer_runs_sentence(    c, time, count, fewest, most) {
  count = fewest = most = 0
  for (c = 1; c <= cell_count; c++) {
    if (describe_cell(c, "ms", time) == 0 || time["count"] >= cell[c, "runs"] + 0) continue
    if (count++ == 0 || time["count"] < fewest) fewest = time["count"]
    most = time["count"] > most ? time["count"] : most
  }
  if (count == 0) return ""
  return counted(count, "slow cell") " took fewer runs than planned (" fewest (most > fewest ? " to " most : "") \
         "), to keep within a budget of time."
}

# Empty if some cell has a time from a GPU.
function missing_gpu_sentence(    c, time) {
  for (c = 1; c <= cell_count; c++)
    if (cell[c, "backend"] == "cuda" && cell[c, "stage"] == "run" && describe_cell(c, "ms", time) > 0) return ""
  return "No GPU time was measured. Any time in this run is a CPU's; the simulator checks results and gives no times."
}
