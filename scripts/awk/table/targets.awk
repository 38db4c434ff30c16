# Prints an experiment's [table], in aligned Markdown: each cell's time against its target, and its task memory.
# Needs verdict.awk. Environment: EXPERIMENT and GPU too.
#
# A cell's target is the claim that bounds its time from above. entry[row, column] holds the table, with the
# headings in row 0, and member[row] is the row's cell.

BEGIN {
  read_config()
  table_section = find_section("table", "")
  if (table_section < 0) exit
  read_results()
  case_count = select_cells("", member)
  if (case_count == 0) exit
  find_targets()
  fill_table()
  print "\n" setting_or(0, "title", ENVIRON["EXPERIMENT"]) " (GPU: " ENVIRON["GPU"] ")\n"
  print_aligned()
  print ""
  print_tally()
  print_extremes("Task memory reserved", "task_bytes", 1e6, "MB")
  print_extremes("gtap_initialize", "initialize_ms", 1, "ms")
  if ((table_section, "note") in setting) print setting[table_section, "note"]
}

function fill_table(    row, c, time) {
  heading_count = split("Case,Median ms,Target ms,Ratio,Verdict,Original ms,Speed-up,Limit ms,Reserved MB,Used MB",
                        table_heading, ",")
  targets = targets_met = targets_missed = 0
  for (row = 1; row <= case_count; row++) {
    c = member[row]
    entry[row, "Case"] = run_arguments(c)
    if (describe_cell(c, "ms", time) > 0) entry[row, "Median ms"] = rounded(time["median"])
    entry[row, "Verdict"] = checked_result(c)
    if (c in target_of) fill_target(row, target_of[c])
    fill_megabytes(row, "Reserved MB", "task_bytes")
    fill_megabytes(row, "Used MB", "task_bytes_used")
  }
}

function checked_result(c) {
  if (cell[c, "status"] == "ok" && cell[c, "backend"] == "outside") return trim("ok " cell[c, "result"])
  if (cell[c, "status"] == "ok") return trim((is_simulated(c) ? "simulated, " : "") "correct " cell[c, "result"])
  return cell[c, "status"] (cell[c, "status"] == "skipped" ? ": " cell[c, "note"] : "")
}

# A time that cannot be judged, such as one from another GPU, is divided by nothing.
function fill_target(row, s,    verdict, bound, original) {
  targets++
  split(setting[s, "expect"], bound, " ")
  entry[row, "Target ms"] = bound[2]
  if ((s, "original") in setting) entry[row, "Original ms"] = setting[s, "original"]
  if ((s, "limit") in setting) entry[row, "Limit ms"] = setting[s, "limit"]
  verdict = judge_claim(s)
  if (verdict == "not measured") {
    if (cell[member[row], "status"] == "ok") entry[row, "Verdict"] = claim_obstacle
    return
  }
  if (verdict == "reproduced") targets_met++
  else targets_missed++
  entry[row, "Verdict"] = verdict == "reproduced" ? "met" : "NOT MET"
  if (bound[2] + 0 > 0) entry[row, "Ratio"] = sprintf("%.2f", claim_measured / bound[2])
  if (split(setting_or(s, "original", ""), original, " ") > 0 && is_number(original[1]) && claim_measured > 0)
    entry[row, "Speed-up"] = rounded(original[1] / claim_measured) "x"
}

function fill_megabytes(row, column, metric,    bytes) {
  if (describe_cell(member[row], metric, bytes) > 0) entry[row, column] = rounded(bytes["max"] / 1e6)
}

# At least three significant digits, and no exponent.
function rounded(value,    decimals) {
  decimals = 0
  while (value > 0 && value * 10 ^ decimals < 100) decimals++
  return sprintf("%." decimals "f", value)
}

# A column with no entry is left out.
function print_aligned(    row, i, column) {
  for (i = 1; i <= heading_count; i++) {
    column = table_heading[i]
    for (row = 1; row <= case_count; row++) {
      if (!((row, column) in entry)) continue
      entry[row, column] = replace(entry[row, column], "|", "\\|")
      if (!(column in width)) width[column] = length(entry[0, column] = column)
      if (length(entry[row, column]) > width[column]) width[column] = length(entry[row, column])
    }
  }
  print_aligned_row(0)
  print_rule()
  for (row = 1; row <= case_count; row++) print_aligned_row(row)
}

function is_text_column(column) {
  return is_choice(column, "Case, Verdict")
}

function repeated(character, count,    text) {
  text = ""
  while (count-- > 0) text = text character
  return text
}

function print_aligned_row(row,    i, column, text, padding, line) {
  line = "|"
  for (i = 1; i <= heading_count; i++) {
    column = table_heading[i]
    if (!(column in width)) continue
    text = (row, column) in entry ? entry[row, column] : ""
    padding = repeated(" ", width[column] - length(text))
    line = line " " (is_text_column(column) ? text padding : padding text) " |"
  }
  print line
}

function print_rule(    i, line) {
  line = "|"
  for (i = 1; i <= heading_count; i++)
    if (table_heading[i] in width) line = line repeated("-", width[table_heading[i]] + 1) (is_text_column(table_heading[i]) ? "-|" : ":|")
  print line
}

function print_tally() {
  if (targets == 0) return
  print "Targets: " targets_met " met, " targets_missed " not met, " (targets - targets_met - targets_missed) \
        " not measured. Ratio is the median over the target."
}

# A metric over the cases: the median of their medians, and the largest sample against the table's bound.
function print_extremes(label, metric, unit_size, unit,    row, samples, medians, count, largest, largest_row, overall, text) {
  count = largest = 0
  for (row = 1; row <= case_count; row++) {
    if (describe_cell(member[row], metric, samples) == 0) continue
    medians[++count] = samples["median"]
    if (count > 1 && samples["max"] <= largest) continue
    largest = samples["max"]
    largest_row = row
  }
  if (count == 0) return
  describe(medians, count, overall)
  text = label ": median " rounded(overall["median"] / unit_size) " " unit ", largest " rounded(largest / unit_size) " " unit
  if (largest > overall["median"]) text = text " (" run_arguments(member[largest_row]) ")"
  if ((table_section, metric) in setting)
    text = text "; at most " (setting[table_section, metric] / unit_size) " " unit ": " \
           (largest <= setting[table_section, metric] + 0 ? "met" : "NOT MET")
  print text "."
}
