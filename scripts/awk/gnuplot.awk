# Writes the figure that figure.awk has arranged as the variables and data of plots/figure.gp.
# Users' text goes only into single-quoted strings, inside which gnuplot expands nothing.

function quoted(text) {
  return "'" replace(text, "'", "''") "'"
}

function write_figure(s, path,    y_label) {
  figure_path = path
  place_cells()
  y_label = y_key == "ms" ? "time (ms)" : y_key
  if (y_key == setting_or(s, "y", "ms")) y_label = setting_or(s, "ylabel", y_label)
  emit("# The data of one figure. Draw it with: gnuplot -e \"format = 'svg'\" THIS_FILE plots/figure.gp > OUT.svg")
  emit("figure_title = " quoted(setting_or(s, "title", setting_or(0, "title", ENVIRON["EXPERIMENT"]))))
  emit("x_label = " quoted(setting_or(s, "xlabel", x_key)))
  emit("y_label = " quoted(y_label))
  write_range("x", x_values, x_count, category_count > 0 ? "linear" : setting_or(s, "xscale", ""))
  write_range("y", y_values, y_count, setting_or(s, "yscale", ""))
  write_array("category", category_label, category_count)
  write_array("failure", failure_label, failure_count)
  write_array("curve", curve_label, curve_count)
  write_points()
  close(path)
}

function emit(text) {
  print text > figure_path
}

# Gives each cell its x_of[c], and each kind of failure a row above the plot. An axis with any
# value that is not a number becomes categories, numbered from 1.
function place_cells(    m, c, numeric, value, category, y) {
  x_count = y_count = category_count = failure_count = 0
  split("", failure_row)
  numeric = 1
  for (m = 1; m <= member_count; m++)
    if (!is_number(axis_value(member[m], x_key))) numeric = 0
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    value = axis_value(c, x_key)
    if (!numeric && !(value in category)) {
      category[value] = ++category_count
      # gnuplot reads a tic's label as a format.
      category_label[category_count] = replace(value, "%", "%%")
    }
    x_values[++x_count] = x_of[c] = numeric ? value + 0 : category[value]
    if (describe_cell(c, y_key, y) > 0) {
      y_values[++y_count] = y["q1"]
      y_values[++y_count] = y["q3"]
    } else if (cell[c, "status"] != "ok" && !(cell[c, "status"] in failure_row)) {
      failure_row[cell[c, "status"]] = ++failure_count
      failure_label[failure_count] = cell[c, "status"]
    }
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

function write_array(name, items, count,    i) {
  emit(name "_count = " count "; array " name "_name[" (count > 0 ? count : 1) "]")
  for (i = 1; i <= count; i++) emit(name "_name[" i "] = " quoted(items[i]))
}

# One block for each curve, in order of x. A cell without a value leaves a gap in its curve.
function write_points(    curve, i, m, c, y) {
  emit("$points << END")
  emit("# x, median, first quartile, third quartile, row of failure")
  for (curve = 1; curve <= curve_count; curve++) {
    if (curve > 1) emit("\n")
    for (i = 1; i <= x_count; i++) {
      if (i > 1 && x_values[i] == x_values[i - 1]) continue
      for (m = 1; m <= member_count; m++) {
        c = member[m]
        if (curve_of[c] != curve || x_of[c] != x_values[i]) continue
        if (describe_cell(c, y_key, y) > 0)
          emit(sprintf("%.15g %.9g %.9g %.9g NaN", x_of[c], y["median"], y["q1"], y["q3"]))
        else
          emit(sprintf("%.15g NaN NaN NaN %s", x_of[c], cell[c, "status"] == "ok" ? "NaN" : failure_row[cell[c, "status"]]))
      }
    }
  }
  emit("END")
}
