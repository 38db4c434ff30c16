# Arranges one experiment's cells into the figures that its config asks for, or a default one.
# Needs config.awk, results.awk and gnuplot.awk. Environment: EXPERIMENT and FOLDER too.
#
# A curve is a series, split further by every axis other than x that varies within it. For the
# figure being made:
#   member[1..member_count]      its cells
#   curve_of[c], curve_label[1..curve_count]
#   x_key, y_key

BEGIN {
  read_config()
  read_results()
  figures_made = 0
  for (section = 1; section <= section_count; section++) {
    if (section_kind[section] != "figure") continue
    make_figure(section, append(ENVIRON["EXPERIMENT"], section_name[section] == "" ? "" : "-", section_name[section]))
    figures_made++
  }
  if (figures_made == 0) make_figure(-1, ENVIRON["EXPERIMENT"])
}

function make_figure(s, name) {
  choose_members(s)
  if (member_count == 0) return
  find_varying_axes()
  x_key = setting_or(s, "x", widest_axis())
  y_key = choose_y(s)
  form_curves()
  write_figure(s, ENVIRON["FOLDER"] "/" name ".gp")
}

function choose_members(s,    c, wanted) {
  member_count = 0
  for (c = 1; c <= cell_count; c++) {
    wanted = setting_or(s, "series", cell[c, "series"])
    if (cell[c, "experiment"] == ENVIRON["EXPERIMENT"] && index("," wanted ",", "," cell[c, "series"] ",") > 0)
      member[++member_count] = c
  }
}

function axis_value(c, key,    value) {
  if (is_choice(key, "series, workload, backend, mode, scheduler, epaq")) return cell[c, key]
  value = pair_value(cell[c, "arguments"], key)
  return value != "" ? value : "default"
}

function axis_names(c, names) {
  return pair_names(append(cell[c, "arguments"], ";", "workload;backend;mode;scheduler;epaq"), names)
}

# Counts in value_count[series, key] the values that each axis takes.
function find_varying_axes(    m, c, names, count, i, axis, value, seen) {
  split("", value_count)
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    count = axis_names(c, names)
    for (i = 1; i <= count; i++) {
      axis = cell[c, "series"] SUBSEP names[i]
      # A baseline's lack of a scheduler is no second scheduler.
      value = names[i] == "scheduler" && cell[c, "scheduler"] == "none" ? "lazy" : axis_value(c, names[i])
      if ((axis, value) in seen) continue
      seen[axis, value] = 1
      value_count[axis] = axis in value_count ? value_count[axis] + 1 : 1
    }
  }
}

function widest_axis(    m, names, count, i, widest, most) {
  widest = cell[member[1], "series"] == "" ? "workload" : "series"
  most = 1
  for (m = 1; m <= member_count; m++) {
    count = axis_names(member[m], names)
    for (i = 1; i <= count; i++) {
      if (value_count[cell[member[m], "series"], names[i]] <= most) continue
      most = value_count[cell[member[m], "series"], names[i]]
      widest = names[i]
    }
  }
  return widest
}

# Where only the simulator ran there is no time to draw, so the figure shows its count of tasks.
function choose_y(s,    y, m, statistic, succeeded) {
  y = setting_or(s, "y", "ms")
  succeeded = 0
  for (m = 1; m <= member_count; m++) {
    if (describe_cell(member[m], y, statistic) > 0) return y
    if (cell[member[m], "status"] == "ok") succeeded = member[m]
  }
  if (!succeeded) return y
  if (y == "ms") return "tasks"
  config_error(setting_line[s, "y"], "no cell of this figure has the metric '" y "'; the metrics column of " \
                                     "summary.csv lists those measured")
}

function form_curves(    m, c, label, curve_named) {
  curve_count = 0
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    label = label_for(c)
    if (!(label in curve_named)) {
      curve_named[label] = ++curve_count
      curve_label[curve_count] = label
    }
    curve_of[c] = curve_named[label]
  }
}

function label_for(c,    names, count, i, label, value) {
  label = x_key == "series" ? "" : cell[c, "series"]
  count = axis_names(c, names)
  for (i = 1; i <= count; i++) {
    value = axis_value(c, names[i])
    if (names[i] == x_key || value_count[cell[c, "series"], names[i]] == 1) continue
    if (is_parameter(names[i]) || names[i] == "epaq") label = append(label, " ", names[i] "=" value)
    else if (value != "none") label = append(label, " ", value)
  }
  if (label == "") label = x_key == "workload" ? cell[c, "backend"] : cell[c, "workload"]
  if (cell[c, "backend"] == "sim") label = label (y_key == "ms" ? " (simulated: no time)" : " (simulated)")
  return label
}
