# Prints a CSV row for each cell of a config: every combination of each series' values.
# Needs config.awk. Environment: EXPERIMENT too. The columns are those that plan.sh reads.

BEGIN {
  MOST_CELLS = 10000
  cell_total = 0
  read_config()
  shared = find_section("sweep", "")
  series_found = 0
  for (section = 1; section <= section_count; section++) {
    if (section_kind[section] != "series") continue
    series_found = 1
    expand_series(section)
  }
  if (!series_found && shared < 0) config_error(1, "nothing to measure; add a [sweep] section that names a workload")
  if (!series_found) expand_series(shared)
  for (section = 1; section <= section_count; section++)
    if (section_kind[section] == "figure") check_figure(section)
}

# A series' own setting wins over that of [sweep].
function inherited(s, key, fallback) {
  return setting_or(s, key, setting_or(shared, key, fallback))
}

function add_axis(s, key, fallback) {
  if (key in is_axis) return
  is_axis[key] = ever_axis[key] = 1
  axis_key[++axis_count] = key
  axis_values[axis_count] = inherited(s, key, fallback)
}

function add_parameters(s, from,    i) {
  if (from < 0) return
  for (i = 1; i <= key_count[from]; i++)
    if (is_parameter(key_at[from, i])) add_axis(s, key_at[from, i], "")
}

function expand_series(s,    i, items, cells) {
  if (index("," inherited(s, "scales", ENVIRON["SCALE"]) ",", "," ENVIRON["SCALE"] ",") == 0) return
  if (inherited(s, "workload", "") == "")
    config_error(section_line[s], "no workload is named here or under [sweep]; choose from " ENVIRON["VALID_workload"])
  axis_count = 0
  split("", is_axis)
  add_axis(s, "workload", "")
  add_axis(s, "backend", ENVIRON["SCALE"] == "smoke" ? "sim" : "cuda")
  add_axis(s, "mode", "thread")
  add_axis(s, "scheduler", "lazy")
  add_axis(s, "epaq", "off")
  add_parameters(s, shared)
  add_parameters(s, s)

  cells = 1
  for (i = 1; i <= axis_count; i++) cells *= split(axis_values[i], items, ",")
  cell_total += cells
  if (cell_total > MOST_CELLS) config_error(section_line[s], "an experiment may have at most " MOST_CELLS " cells")
  combine(s, 1)
}

function combine(s, axis,    items, count, i) {
  if (axis > axis_count) {
    print_cell(s)
    return
  }
  count = split(axis_values[axis], items, ",")
  for (i = 1; i <= count; i++) {
    chosen[axis_key[axis]] = items[i]
    combine(s, axis + 1)
  }
}

function print_cell(s,    i, key, row, arguments, lines) {
  row = ENVIRON["EXPERIMENT"] "," section_name[s]
  arguments = lines = ""
  for (i = 1; i <= axis_count; i++) {
    key = axis_key[i]
    if (is_parameter(key)) {
      arguments = append(arguments, ";", key "=" chosen[key])
      lines = lines setting_line[(s, key) in setting ? s : shared, key] ";"
    } else {
      row = row "," chosen[key]
    }
  }
  print row "," arguments "," repetitions(s) "," inherited(s, "timeout", by_scale(30, 30, 600)) "," lines section_line[s]
}

# "runs,warmups,rounds". The simulator repeats itself exactly and is not timed, so once is enough.
function repetitions(s,    simulated, runs, rounds) {
  simulated = chosen["backend"] == "sim"
  runs = inherited(s, "runs", simulated ? 1 : by_scale(4, 6, 20))
  rounds = inherited(s, "rounds", by_scale(2, 2, 4))
  return runs "," inherited(s, "warmups", simulated ? 0 : 1) "," (rounds < runs ? rounds : runs)
}

function by_scale(smoke, quick, paper) {
  return ENVIRON["SCALE"] == "smoke" ? smoke : ENVIRON["SCALE"] == "quick" ? quick : paper
}

function check_figure(s,    names, count, i, x) {
  count = split(setting_or(s, "series", ""), names, ",")
  for (i = 1; i <= count; i++)
    if (find_section("series", names[i]) < 0)
      config_error(setting_line[s, "series"], "there is no [series " names[i] "]")
  x = setting_or(s, "x", "series")
  if (cell_total > 0 && x != "series" && !(x in ever_axis))
    config_error(setting_line[s, "x"], "x is '" x "', which no series sets at the " ENVIRON["SCALE"] " scale")
}
