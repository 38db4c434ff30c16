# Expands a config into cell[1..cell_count, column]: every combination of each series' values.
# Needs config.awk, outside.awk and placeholders.awk. Environment: EXPERIMENT too.
# The columns are those that plan.sh reads.

function expand_config(    s) {
  count_cells()
  cell_count = 0
  for (s = 1; s <= section_count; s++)
    if (is_series(s) && choose_axes(s) > 0) combine(s, 1)
}

# Refuses a config that is too large before any of it is expanded.
function count_cells(    s, cells) {
  MOST_CELLS = 10000
  shared = find_section("sweep", "")
  series_kind = has_section("series") ? "series" : "sweep"
  if (series_kind == "sweep" && shared < 0)
    config_error(1, "nothing to measure; add a [sweep] section that names a workload")
  cells = 0
  for (s = 1; s <= section_count; s++) {
    if (is_series(s)) cells += choose_axes(s)
    if (cells > MOST_CELLS) config_error(section_line[s], "an experiment may have at most " MOST_CELLS " cells")
  }
  return cells
}

function is_series(s) {
  return section_kind[s] == series_kind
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

function line_of(s, key) {
  return setting_line[(s, key) in setting ? s : shared, key]
}

# Sets the axes of a series, and returns the number of its cells at this scale.
function choose_axes(s,    i, items, cells) {
  if (index("," inherited(s, "scales", config_scale) ",", "," config_scale ",") == 0) return 0
  check_outside_keys(s)
  if (inherited(s, "workload", "") == "" && !is_outside(s))
    config_error(section_line[s], "no workload is named here or under [sweep]; choose from " ENVIRON["VALID_workload"])
  if (inherited(s, "process-stage", "") != "" && setting_or(0, "kind", "") != "process")
    config_error(line_of(s, "process-stage"), "process-stage needs 'kind = process' before the first section")
  axis_count = 0
  split("", is_axis)
  if (inherited(s, "workload", "") != "") add_axis(s, "workload", "")
  if (!is_outside(s)) {
    add_axis(s, "backend", config_scale == "smoke" ? "sim" : "cuda")
    add_axis(s, "mode", "thread")
    add_axis(s, "scheduler", "lazy")
    add_axis(s, "epaq", "off")
  }
  add_parameters(s, shared)
  add_parameters(s, s)

  cells = 1
  for (i = 1; i <= axis_count; i++) cells *= split(axis_values[i], items, ",")
  return cells
}

function combine(s, axis,    items, count, i) {
  if (axis > axis_count) {
    store_cell(s, ++cell_count)
    return
  }
  count = split(axis_values[axis], items, ",")
  for (i = 1; i <= count; i++) {
    chosen[axis_key[axis]] = items[i]
    combine(s, axis + 1)
  }
}

function store_cell(s, c,    i, key, arguments, columns) {
  split("cell params skip side commit flags built command time_pattern time_unit result_pattern", columns, " ")
  for (i in columns) cell[c, columns[i]] = ""
  cell[c, "experiment"] = ENVIRON["EXPERIMENT"]
  cell[c, "series"] = section_name[s]
  cell[c, "kind"] = setting_or(0, "kind", "kernel")
  cell[c, "stage"] = inherited(s, "process-stage", "run")
  arguments = ""
  for (i = 1; i <= axis_count; i++) {
    key = axis_key[i]
    if (is_parameter(key)) arguments = append(arguments, ";", key "=" chosen[key])
    else cell[c, key] = chosen[key]
  }
  cell[c, "arguments"] = arguments
  cell[c, "lines"] = key_lines(s) key_lines(shared) "[section]=" section_line[s]
  if (is_outside(s)) store_outside(s, c)
  else store_build(s, c)
  store_repetitions(s, c)
}

function key_lines(s,    i, lines) {
  lines = ""
  for (i = 1; s >= 0 && i <= key_count[s]; i++) lines = lines key_at[s, i] "=" setting_line[s, key_at[s, i]] ";"
  return lines
}

# `built` lists the parameters that go to the compiler and not to the program.
function store_build(s, c,    used, i) {
  cell[c, "commit"] = inherited(s, "build-commit", "")
  cell[c, "flags"] = filled_words(s, "build-flags", used)
  for (i = 1; i <= axis_count; i++)
    if (axis_key[i] in used && is_parameter(axis_key[i]))
      cell[c, "built"] = append(cell[c, "built"], ";", axis_key[i] "=" chosen[axis_key[i]])
  if (cell[c, "kind"] == "profile") cell[c, "flags"] = append(cell[c, "flags"], "\t", "-DPROFILE")
}

# The simulator repeats itself exactly and is not timed, so once is enough. A profile is of one run.
function store_repetitions(s, c,    simulated, runs, rounds, budget) {
  simulated = cell[c, "backend"] == "sim" && cell[c, "stage"] == "run"
  runs = cell[c, "kind"] == "profile" ? 1 : inherited(s, "runs", simulated ? 1 : by_scale(4, 5, 20))
  rounds = inherited(s, "rounds", by_scale(2, 1, 4))
  cell[c, "runs"] = runs
  cell[c, "rounds"] = rounds < runs ? rounds : runs
  cell[c, "warmups"] = inherited(s, "warmups", simulated ? 0 : 1)
  cell[c, "timeout"] = inherited(s, "timeout", by_scale(30, 10, 600))
  budget = inherited(s, "run-budget", "")
  cell[c, "budget"] = budget == "" ? "" : budget " " inherited(s, "fewest-runs", 5)
}

function by_scale(smoke, quick, paper) {
  return config_scale == "smoke" ? smoke : config_scale == "quick" ? quick : paper
}
