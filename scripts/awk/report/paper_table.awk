# Writes the numbers of each of a config's figures to FOLDER/NAME.tex. There is an EXPERIMENT.tex
# even if no figure has that name.
# Needs arrange.awk, speedup.awk, lettering.awk, fit.awk and latex.awk. Environment: FOLDER too.
#
# A table has a panel of medians, and may have one of speed-ups. Each has a slot for each case and series:
#   panel_heading[1..panel_count], slot_text[panel, case, curve], slot_mark[panel, case, curve]
#   case_label[1..slot_cases], of which the last may be the geometric mean; curve_label[1..curve_count]
#   paper_note[1..paper_notes]

BEGIN {
  read_config()
  read_results()
  for (section = 1; section <= section_count; section++)
    if (section_kind[section] == "figure") tabulate(section, figure_file(section_name[section]))
  if (!(figure_file("") in is_tabulated)) tabulate(-1, figure_file(""))
}

function tabulate(s, name,    has_speedups) {
  if (!arrange(s, 1)) return
  is_tabulated[name] = 1
  if (setting_or(s, "table", "yes") == "no") return
  split("", slot_text)
  split("", slot_mark)
  split("", remark_letter)
  panel_count = paper_notes = remarks_lettered = 0
  slot_cases = case_count
  has_speedups = (s, "speedup") in setting ? find_asked_speedups(s) : find_implied_speedups(s)
  add_median_panel(s)
  if (has_speedups) add_speedup_panel()
  # 95% of the default figure is the 229.5 pt of a column of LaTeX's article.
  fit_table(setting_or(s, "xlabel", x_key), 0.95 * 72.27 * larger(setting_or(s, "width", 0), 3.33))
  write_latex_table(ENVIRON["FOLDER"] "/" name ".tex", setting_or(s, "title", setting_or(0, "title", name)))
}

# Over the baseline of the figure's ratios, or else over side A, if they give any.
function find_implied_speedups(s,    curve) {
  if (y_key != "ms" || find_speedups(setting_or(s, "baseline", "a-or-b=A")) == 0) return 0
  for (curve in has_mean) return 1
  return 0
}

function add_median_panel(s,    m, c, slot, y) {
  panel_heading[++panel_count] = quantity_label(s)
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    slot = panel_count SUBSEP case_of[c] SUBSEP curve_of[c]
    if (describe_cell(c, y_key, y) == 0) {
      slot_text[slot] = absence_of(c)
      continue
    }
    slot_text[slot] = paper_number(y["median"], y_key != "ms")
    if (y_key == "ms" && time_marks(c) != "") slot_mark[slot] = letter_for(either_remark(time_marks(c), ""))
  }
}

function paper_number(value, may_be_count) {
  if (value != 0 && (value ^ 2 >= 1e24 || value ^ 2 < 1e-12)) return sprintf("%.2e", value)
  return may_be_count && value == int(value) ? sprintf("%.0f", value) : with_digits(value, 3)
}

function letter_for(remark) {
  if (!(remark in remark_letter)) {
    remark_letter[remark] = substr("abcdefghijklmnopqrstuvwxyz", ++remarks_lettered, 1)
    paper_note[++paper_notes] = remark_letter[remark] ": " remark "."
  }
  return remark_letter[remark]
}

# A speed-up bears the remarks of its baseline too, which may be in no column.
function add_speedup_panel(    m, c, slot, speedup, curve, remarks) {
  panel_heading[++panel_count] = "speed-up over " speedup_name
  for (m = 1; m <= member_count; m++) {
    c = member[m]
    if (!describe_speedup(c, speedup)) continue
    slot = panel_count SUBSEP case_of[c] SUBSEP curve_of[c]
    slot_text[slot] = paper_number(speedup["median"], 0)
    remarks = either_remark(time_marks(c), time_marks(speedup_base[c]))
    if (remarks != "" && speedup_base[c] != c) slot_mark[slot] = letter_for(remarks)
  }
  if (!wants_means()) return
  paper_note[++paper_notes] = mean_sentence()
  if (mean_cases > 0) case_label[++slot_cases] = "geomean"
  for (curve = 1; curve <= curve_count; curve++)
    if (describe_mean(curve, speedup)) slot_text[panel_count, slot_cases, curve] = paper_number(speedup["median"], 0)
}

# The remarks of two lists, each once, sorted and without counts, so that few footnotes serve.
function either_remark(one, other,    both, remarks, count, i, text) {
  both = append(one, other == "" ? "" : ", ", other)
  gsub(/[0-9]+ /, "", both)
  count = split(both, remarks, ", ")
  shell_sort(remarks, count)
  text = ""
  for (i = 1; i <= count; i++)
    if (!is_choice(remarks[i], text)) text = append(text, ", ", remarks[i])
  return text
}
