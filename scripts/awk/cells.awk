# Picks cells out of cell[1..cell_count, column], which expand.awk or results.awk has filled.

# The axis a-or-b tells the two sides of `bench ab` apart.
function axis_value(c, key,    value) {
  # The plan gives a cell without workers the default scheduler, but it has none.
  if (key == "scheduler" && cell[c, key] == "lazy" && !has_workers(c)) return "none"
  if (is_choice(key, "series, workload, backend, mode, scheduler, epaq")) return cell[c, key]
  value = key == "a-or-b" ? cell[c, "side"] : pair_value(cell[c, "arguments"], key)
  return value != "" ? value : "default"
}

# `conditions` is "name=value;name=value".
function is_selected(c, conditions,    pairs, count, i, equals) {
  if (cell[c, "experiment"] != ENVIRON["EXPERIMENT"]) return 0
  count = split(conditions, pairs, ";")
  for (i = 1; i <= count; i++) {
    equals = index(pairs[i], "=")
    if ((axis_value(c, before(pairs[i], equals)) "") != after(pairs[i], equals)) return 0
  }
  return 1
}

# Fills found[1..n] with the cells that meet the conditions, and returns n.
function select_cells(conditions, found,    c, count) {
  count = 0
  for (c = 1; c <= cell_count; c++)
    if (is_selected(c, conditions)) found[++count] = c
  return count
}

# As select_cells. In a run of `bench ab`, claims are about side B.
function select_claimed(conditions, found,    count) {
  count = select_cells(append(conditions, ";", "a-or-b=B"), found)
  return count > 0 ? count : select_cells(conditions, found)
}

# The conditions of one side of a claim, "of" or "over".
function claim_conditions(s, side) {
  return append(setting_or(s, "where", ""), ";", setting[s, side])
}

# A target is a claim that one cell takes less than some time.
function is_target(s) {
  if (section_kind[s] != "claim" || (s, "over") in setting) return 0
  return setting_or(s, "quantity", "ms") == "ms" && setting_or(s, "expect", "") ~ /^below /
}

# Fills target_of[c] with the section of each cell's target.
function find_targets(    s, found) {
  for (s = 1; s <= section_count; s++)
    if (is_target(s) && select_claimed(claim_conditions(s, "of"), found) == 1) target_of[found[1]] = s
}

# What `bench run` takes to measure this cell on a GPU, and in brackets how its build differs.
function run_arguments(c,    words, build) {
  if (cell[c, "backend"] == "outside") return replace(cell[c, "command"], "\t", " ")
  words = trim(cell[c, "workload"] " " replace(cell[c, "arguments"], ";", " "))
  if (cell[c, "backend"] != "cuda") words = words " --backend " cell[c, "backend"]
  if (cell[c, "mode"] != "thread") words = words " --mode " cell[c, "mode"]
  if (!is_choice(cell[c, "scheduler"], "lazy, none")) words = words " --scheduler " cell[c, "scheduler"]
  if (cell[c, "epaq"] == "on") words = words " --epaq on"
  build = cell[c, "side"] != "" ? cell[c, "side"] : before(cell[c, "commit"], 13)
  build = trim(build " " replace(cell[c, "flags"], "\t", " "))
  return build == "" ? words : words " (" build ")"
}
