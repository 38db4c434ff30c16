# Prints the rows of claims.csv for one experiment. Needs config.awk, results.awk and cells.awk.
# Environment: EXPERIMENT and GPU (the manifest's) too.
#
# A claim is about the median of one cell, or the ratio of two. Whatever keeps a median from being
# had, the verdict is "not measured" and the reason stands in place of the value.

BEGIN {
  read_config()
  if (has_section("claim")) read_results()
  for (section = 1; section <= section_count; section++)
    if (section_kind[section] == "claim") print_verdict(section)
}

function print_verdict(s,    value, unit, verdict) {
  claim_obstacle = ""
  value = median_of_side(s, "of")
  if ((s, "over") in setting) value = claim_ratio(value, median_of_side(s, "over"))
  if (claim_obstacle == "" && (s, "gpu") in setting && index(tolower(ENVIRON["GPU"]), tolower(setting[s, "gpu"])) == 0)
    claim_obstacle = "needs the GPU " setting[s, "gpu"]
  unit = (s, "over") in setting ? "x" : setting_or(s, "quantity", "ms") == "ms" ? " ms" : ""
  verdict = claim_obstacle != "" ? "not measured" : meets(value, setting[s, "expect"]) ? "reproduced" : "not reproduced"
  print ENVIRON["EXPERIMENT"] "," section_name[s] "," claim_field(setting[s, "statement"]) "," verdict "," \
        claim_field(claim_obstacle != "" ? claim_obstacle : sprintf("%.4g", value) unit) "," \
        with_unit(setting[s, "expect"], unit) "," claim_field(setting_or(s, "paper", "")) "," figure_of_claim(s)
}

function median_of_side(s, side,    found, count, c, quantity, statistic) {
  if (claim_obstacle != "") return 0
  count = select_cells(claim_conditions(s, side), found)
  if (count > 1) config_error(setting_line[s, side], side " names " count " cells; add conditions until it names one")
  if (count == 0) {
    claim_obstacle = "not run at the " config_scale " scale"
    return 0
  }
  c = found[1]
  quantity = setting_or(s, "quantity", "ms")
  if (cell[c, "status"] != "ok") claim_obstacle = cell[c, "status"] (cell[c, "note"] == "" ? "" : ": " cell[c, "note"])
  else if (quantity == "ms" && is_simulated(c)) claim_obstacle = "simulated"
  else if (describe_cell(c, quantity, statistic) == 0) claim_obstacle = "no " quantity " was reported"
  return claim_obstacle == "" ? statistic["median"] : 0
}

function claim_ratio(numerator, denominator) {
  if (claim_obstacle == "" && denominator == 0) claim_obstacle = "the divisor is 0"
  return claim_obstacle == "" ? numerator / denominator : 0
}

function meets(value, expected,    words, slack) {
  split(expected, words, " ")
  if (words[1] == "above") return value > words[2] + 0
  if (words[1] == "below") return value < words[2] + 0
  slack = words[1] * before(words[3], length(words[3])) / 100
  return (value - words[1]) ^ 2 <= slack ^ 2
}

function with_unit(expected, unit) {
  return expected ~ /within/ ? replace(expected, " within", unit " within") : expected unit
}

function claim_field(text) {
  return replace(replace(text, ",", ";"), "\"", "'")
}

# Unless the claim names one, its experiment's first figure.
function figure_of_claim(s,    f) {
  if ((s, "figure") in setting) return figure_file(setting[s, "figure"])
  for (f = 1; f <= section_count; f++)
    if (section_kind[f] == "figure") return figure_file(section_name[f])
  return figure_file("")
}
