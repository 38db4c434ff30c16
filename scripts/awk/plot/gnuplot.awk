# Writes each figure that a config asks for, or a default one, as the variables and data of a script in plots/.
# Needs the other files of plot/, but for those of profiles. Environment: FOLDER too.
#
# For the figure being written:
#   figure_style, figure_inches, shows_speedups
#   x_of[c]                              a number, or that of a category
#   category_label[1..category_count]    none if x is drawn as numbers
#   shows_means                          the last category holds the geometric means
#   figure_note                          what stands under the key

BEGIN {
  read_config()
  read_results()
  for (section = 1; section <= section_count; section++)
    if (section_kind[section] == "figure") write_figure(section, figure_file(section_name[section]))
  if (!has_section("figure") && setting_or(0, "kind", "") != "profile") write_figure(-1, figure_file(""))
  if (has_section("table")) write_quoted_times(figure_file("") ".quoted")
}

function write_figure(s, name,    script) {
  figure_style = setting_or(s, "style", "curves")
  if (!arrange(s, figure_style == "bars" || (s, "speedup") in setting)) return
  shows_speedups = find_asked_speedups(s)
  place_cells()
  script = figure_style == "matrix" ? "matrix" : "figure"
  open_figure(name, script, setting_or(s, "width", 3.33))
  write_text("figure_title", setting_or(s, "title", setting_or(0, "title", ENVIRON["EXPERIMENT"])), figure_inches - 0.1)
  write_text("x_label", setting_or(s, "xlabel", x_key), figure_inches - 0.5)
  if (script == "matrix") write_matrix(s)
  else write_plot(s)
  write_text("note", figure_note, 1.12 * (figure_inches - 0.1))
  close(figure_path)
}

function open_figure(name, script, inches) {
  figure_inches = inches
  figure_path = ENVIRON["FOLDER"] "/" name ".gp"
  emit("# The data of one figure. Draw it with: gnuplot -e \"format = 'svg'\" THIS_FILE plots/" script ".gp > OUT.svg")
  emit(sprintf("width = %.4f", figure_inches))
}

# A count of tasks that stands in for a time has no ideal line, band or ratios, nor has a time that stands in
# for a speed-up.
function write_plot(s,    as_asked, label) {
  as_asked = (s, "speedup") in setting ? shows_speedups : y_key == setting_or(s, "y", "ms")
  figure_note = shows_speedups && category_count > 0 && wants_means() ? mean_sentence() : ""
  label = shows_speedups ? setting_or(s, "ylabel", "speed-up over " speedup_name) : quantity_label(s)
  write_text("y_label", label, 1.7)
  emit("has_bars = " (figure_style == "bars") "; has_speedups = " shows_speedups "; has_means = " shows_means)
  write_categories()
  write_band(as_asked ? setting_or(s, "band", "") : "", setting_or(s, "bandlabel", ""))
  write_ideal(as_asked ? setting_or(s, "ideal", "") : "")
  write_range("x", x_values, x_count, category_count > 0 ? "linear" : setting_or(s, "xscale", ""))
  write_range("y", y_values, y_count, setting_or(s, "yscale", ""))
  write_sweep_points()
  write_array("failure", failure_label, failure_count)
  choose_drawn_curves()
  order_curves()
  write_points()
  if (figure_style == "bars") write_bar_captions()
  write_text("ratio_label", setting_or(s, "ratiolabel", "ratio"), 1.5)
  write_ratios(as_asked ? setting_or(s, "baseline", "") : "")
}

function emit(text) {
  print text > figure_path
}

# The figures' font is wider than the one that lettering.awk measures.
function drawn_inches(text) {
  return text_width(text) / 62
}

function wrap_to_inches(text, inches) {
  return wrap_text(text, 62 * inches)
}

function write_text(name, text, inches) {
  text = wrap_to_inches(text, inches)
  emit(name " = " quoted(text) "; " name "_lines = " count_lines(text))
}

# Fills point["median", "q1", "q3"] with what is drawn for a cell, and returns 0 if nothing is.
function describe_point(c, point) {
  return shows_speedups ? describe_speedup(c, point) : describe_cell(c, y_key, point)
}

# Gives each cell its x_of[c], and each kind of failure a row above the plot. Bars say why they are missing
# in their own places. An axis with any value that is not a number becomes categories, numbered from 1.
function place_cells(    m, c, numeric, y, i) {
  x_count = y_count = category_count = failure_count = 0
  split("", failure_row)
  numeric = figure_style == "curves"
  for (i = 1; i <= case_count; i++)
    if (!is_number(case_label[i])) numeric = 0
  for (i = 1; !numeric && i <= case_count; i++) category_label[++category_count] = case_label[i]
  shows_means = shows_speedups && !numeric && wants_means() && mean_cases > 0
  if (shows_means) category_label[++category_count] = "geomean"
  if (shows_speedups) y_values[++y_count] = 1
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    x_values[++x_count] = x_of[c] = numeric ? axis_value(c, x_key) + 0 : case_of[c]
    if (describe_point(c, y) > 0) {
      y_values[++y_count] = y["q1"]
      y_values[++y_count] = y["q3"]
    } else if (has_failure_row(c) && !(absence_of(c) in failure_row)) {
      failure_label[failure_row[absence_of(c)] = ++failure_count] = absence_of(c)
    }
  }
}

function has_failure_row(c) {
  if (shows_speedups && is_baseline_curve[curve_of[c]]) return 0
  return figure_style == "curves" && (cell[c, "status"] != "ok" || absence_of(c) == "no baseline")
}

# The names lie flat if their words fit side by side. Else they slant, if the first few then stay on the page.
function write_categories(    room, i, angle, names, depth) {
  room = (figure_inches - 0.72) / larger(category_count, 1)
  angle = depth = 0
  for (i = 1; i <= category_count; i++) {
    names[i] = wrap_to_inches(category_label[i], room - 0.02)
    if (widest_word(category_label[i]) > 62 * (room - 0.02) || count_lines(names[i]) > 3) angle = 45
  }
  for (i = 1; angle > 0 && i <= category_count; i++)
    if (room < 0.16 || 0.71 * drawn_inches(category_label[i]) > 0.55 + (i - 0.5) * room) angle = 90
  for (i = 1; i <= category_count; i++) {
    if (angle > 0) names[i] = category_label[i]
    if (angle == 0) depth = larger(depth, 0.125 * count_lines(names[i]))
    else depth = larger(depth, angle == 45 ? 0.71 * drawn_inches(names[i]) + 0.07 : drawn_inches(names[i]))
  }
  write_array("category", names, category_count)
  emit(sprintf("category_angle = %d; category_depth = %.4f", angle, depth))
}

# Fills drawn_curve[1..drawn_curves]. A line at 1 stands for the baseline of speed-ups.
function choose_drawn_curves(    curve, names) {
  drawn_curves = 0
  for (curve = 1; curve <= curve_count; curve++) {
    if (shows_speedups && is_baseline_curve[curve]) continue
    drawn_curve[++drawn_curves] = curve
    names[drawn_curves] = curve_label[curve]
  }
  write_array("curve", names, drawn_curves)
  if (figure_style != "bars") write_curve_looks(names)
}

# A look is a colour, a dash and a marker. A name keeps the look that it had in the experiment's last figure that showed
# it, unless another name here has that too. The others take the first looks that are free.
function write_curve_looks(names,    i, look, holder) {
  for (i = 1; i <= drawn_curves; i++)
    if (names[i] in look_of && !(look_of[names[i]] in holder)) holder[look_of[names[i]]] = i
  emit("array curve_look[" larger(drawn_curves, 1) "]")
  for (i = 1; i <= drawn_curves; i++) {
    look = names[i] in look_of ? look_of[names[i]] : 0
    if (!(look in holder) || holder[look] != i)
      for (look = 1; look in holder; look++) continue
    holder[look_of[names[i]] = look] = i
    emit("curve_look[" i "] = " look)
  }
}

# Unless the config chooses, an axis is logarithmic when its values span a factor of 30 or more.
function write_range(axis, values, count, scale,    range) {
  if (count == 0) values[++count] = 1
  describe(values, count, range)
  if (scale == "") scale = range["max"] >= 30 * range["min"] ? "log" : "linear"
  emit(sprintf("%s_least = %.9e; %s_most = %.9e; %s_log = %d", axis, range["min"], axis, range["max"], axis,
               scale == "log" && range["min"] > 0))
}

function write_array(name, items, count,    i, widest) {
  widest = 0
  for (i = 1; i <= count; i++) widest = larger(widest, drawn_inches(items[i]))
  emit(sprintf("%s_inches = %.4f", name, widest))
  emit(name "_count = " count "; array " name "_name[" (count > 0 ? count : 1) "]")
  for (i = 1; i <= count; i++) emit(name "_name[" i "] = " quoted(items[i]))
}

# The distinct values of x, which label the axis where they are few. Needs x_values sorted.
function write_sweep_points(    i, count, points) {
  count = 0
  for (i = 1; i <= x_count; i++)
    if (i == 1 || x_values[i] != x_values[i - 1]) points[++count] = sprintf("%.15g", x_values[i])
  write_array("swept", points, count)
}

function write_band(limits, label,    bounds) {
  if (split(limits, bounds, " ") == 2) {
    y_values[++y_count] = bounds[1] + 0
    y_values[++y_count] = bounds[2] + 0
    emit(sprintf("band_least = %.9e; band_most = %.9e", bounds[1], bounds[2]))
    write_text("band_label", label, 1.12 * (figure_inches - 0.9))
  }
}

# Ideal scaling keeps x times y constant, from the first point that meets the conditions.
function write_ideal(conditions,    m, c, y, least_x, work) {
  least_x = 0
  for (m = 1; conditions != "" && m <= member_count; m++) {
    c = member[m]
    if (!is_selected(c, conditions) || describe_cell(c, y_key, y) == 0 || (least_x > 0 && x_of[c] >= least_x)) continue
    least_x = x_of[c]
    work = least_x * y["median"]
  }
  if (least_x > 0) emit(sprintf("ideal_work = %.9e", work))
}

# Fills curve_cell[curve, 1..curve_size[curve]] in order of x. Needs x_values sorted.
function order_curves(    m, x, size_at, cell_at, i, k, c) {
  for (m = 1; m <= member_count; m++) {
    x = x_subscript(x_of[member[m]])
    if (!(x in size_at)) size_at[x] = 0
    cell_at[x, ++size_at[x]] = member[m]
  }
  for (i = 1; i <= curve_count; i++) curve_size[i] = 0
  for (i = 1; i <= x_count; i += size_at[x]) {
    x = x_subscript(x_values[i])
    for (k = 1; k <= size_at[x]; k++) {
      c = cell_at[x, k]
      curve_cell[curve_of[c], ++curve_size[curve_of[c]]] = c
    }
  }
}

# One block for each curve. A cell without a value leaves a gap in its curve.
function write_points(    k, curve, i, c, y) {
  emit("$points << END")
  emit("# x, median, first quartile, third quartile, row of failure")
  for (k = 1; k <= drawn_curves; k++) {
    if (k > 1) emit("\n")
    curve = drawn_curve[k]
    for (i = 1; i <= curve_size[curve]; i++) {
      c = curve_cell[curve, i]
      if (describe_point(c, y) > 0) write_point(x_of[c], y)
      else emit(sprintf("%.15g NaN NaN NaN %s", x_of[c], has_failure_row(c) ? failure_row[absence_of(c)] : "NaN"))
    }
    if (shows_means && describe_mean(curve, y)) write_point(category_count, y)
  }
  emit("END")
}

function write_point(x, y) {
  emit(sprintf("%.15g %.9g %.9g %.9g NaN", x, y["median"], y["q1"], y["q3"]))
}

# Ratios of medians, in blocks as the points are. The baseline's own cells get none.
function write_ratios(conditions,    curve, i, c, base, y, divisor, ratios, ratio_count, rows, ratio) {
  if (conditions == "") return
  ratio_count = 0
  rows = ""
  find_ratio_bases(conditions)
  for (curve = 1; curve <= curve_count; curve++) {
    if (curve > 1) rows = rows "\n\n"
    for (i = 1; i <= curve_size[curve]; i++) {
      c = curve_cell[curve, i]
      base = ratio_base[c]
      ratio = "NaN"
      if (base && base != c && describe_cell(c, y_key, y) && describe_cell(base, y_key, divisor) &&
          y["median"] > 0 && divisor["median"] > 0)
        ratio = sprintf("%.9g", ratios[++ratio_count] = y["median"] / divisor["median"])
      rows = rows sprintf("%.15g %s\n", x_of[c], ratio)
    }
  }
  if (ratio_count == 0) return
  ratios[++ratio_count] = 1
  write_range("ratio", ratios, ratio_count, "")
  emit("$ratios << END\n" rows "END")
}
