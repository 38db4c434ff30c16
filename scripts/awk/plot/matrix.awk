# Writes the data of plots/matrix.gp. Part of gnuplot.awk.

# A row for each curve.
function write_matrix(s,    m, c, y, least, curve, label) {
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    if (describe_point(c, y) > 0 && (!(x_of[c] in least) || y["median"] < least[x_of[c]])) least[x_of[c]] = y["median"]
  }
  emit("$entries << END")
  emit("# column, row, " (shows_speedups ? "factor from the baseline" : "median over the least in its column") ", text")
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    if (describe_point(c, y) > 0) write_entry(x_of[c], curve_of[c], y["median"], least[x_of[c]])
    else emit(x_of[c] " " curve_of[c] " 1 " failure_mark(cell[c, "status"]))
  }
  for (curve = 1; shows_means && curve <= curve_count; curve++)
    if (describe_mean(curve, y)) write_entry(category_count, curve, y["median"], 0)
  emit("END")
  write_array("row", curve_label, curve_count)
  write_array("category", category_label, category_count)
  label = shows_speedups ? setting_or(s, "ylabel", "speed-up over " speedup_name) : "median " quantity_label(s)
  write_text("y_label", label, figure_inches - 0.1)
  figure_note = "darkest: 16 times " (shows_speedups ? "faster or slower" : "the column's least") "; t/o: timed out"
  if (shows_speedups && wants_means()) figure_note = figure_note ". " mean_sentence()
}

# A speed-up near 1 keeps two decimals, in which a few percent show.
function write_entry(column, row, value, least,    factor, text) {
  factor = shows_speedups ? larger(value, 1 / value) : least > 0 ? value / least : 1
  text = shows_speedups && value >= 1 && value < 10 ? sprintf("%.2f", value) : entry_text(value)
  emit(sprintf("%d %d %.6g %s", column, row, factor, text))
}

# At most five characters.
function entry_text(value) {
  if (value >= 1e5) return replace(replace(sprintf("%.1e", value), "e+0", "e"), "e+", "e")
  return sprintf(value >= 10 ? "%.0f" : value >= 1 ? "%.1f" : value >= 0.1 ? "%.2f" : "%.3f", value)
}

function failure_mark(status) {
  return status == "timeout" ? "t/o" : is_choice(status, "ok, skipped") ? "-" : status == "wrong" ? status : "fail"
}
