# Writes the data of plots/quoted.gp: each target's time beside those that its claim quotes. Part of gnuplot.awk.
# Needs verdict.awk. Environment: GPU too.

# There is no figure unless some target has both a time and a quotation.
function write_quoted_times(name,    cases, count, i, s, time, rows, times, names, remarks, quotes, elsewhere) {
  find_targets()
  count = select_cells("", cases)
  rows = quotes = elsewhere = 0
  for (i = 1; i <= count; i++) {
    if (!(cases[i] in target_of) || describe_cell(cases[i], "ms", time) == 0 || time["median"] <= 0) continue
    s = target_of[cases[i]]
    quotes += (s, "original") in setting || (s, "limit") in setting
    elsewhere += judge_claim(s) == "not measured"
    names[++rows] = run_arguments(cases[i])
    remarks[rows] = against_original(setting_or(s, "original", ""), claim_obstacle == "" ? time["median"] : 0)
    times[rows] = rows " " time["median"] " " quoted_number(s, "original") " " quoted_number(s, "limit")
  }
  if (quotes == 0) return
  open_figure(name, "quoted", 7)
  emit("$times << END\n# row, then milliseconds: measured, the original's, the limit")
  for (i = 1; i <= rows; i++) emit(times[i])
  emit("END")
  write_array("row", names, rows)
  write_array("remark", remarks, rows)
  write_text("note", "The original's times and the limits are quoted, and cannot be rerun from this repository." \
             (elsewhere ? " They are from another GPU than this run's." : ""), figure_inches)
  close(figure_path)
}

function quoted_number(s, key,    words) {
  return split(setting_or(s, key, ""), words, " ") > 0 && is_number(words[1]) && words[1] > 0 ? words[1] : "NaN"
}

# The speed-up with the quotation's remark. `median` is 0 if it may not be compared.
function against_original(original, median,    words) {
  if (split(original, words, " ") == 0) return ""
  if (!is_number(words[1])) return "original " original
  return median > 0 ? with_digits(words[1] / median, 3) "x" after(original, length(words[1])) : ""
}
