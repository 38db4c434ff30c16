# Prints the rows of claims.csv for one experiment. Needs verdict.awk. Environment: EXPERIMENT too.
# Where a claim was not measured, the reason stands in place of the value.

BEGIN {
  read_config()
  if (has_section("claim")) read_results()
  for (section = 1; section <= section_count; section++)
    if (section_kind[section] == "claim") print_verdict(section)
}

function print_verdict(s,    unit, verdict) {
  verdict = judge_claim(s)
  unit = (s, "over") in setting ? "x" : setting_or(s, "quantity", "ms") == "ms" ? " ms" : ""
  print csv_field(ENVIRON["EXPERIMENT"]) "," csv_field(section_name[s]) "," csv_field(setting[s, "statement"]) "," \
        verdict "," csv_field(claim_obstacle != "" ? claim_obstacle : four_digits(claim_measured) unit) "," \
        csv_field(with_unit(setting[s, "expect"], unit)) "," csv_field(setting_or(s, "paper", "")) "," \
        csv_field(figure_of_claim(s))
}

# A large ratio reads as 11170, and not as 1.117e+04.
function four_digits(value,    text) {
  text = sprintf("%.4g", value)
  return index(text, "e+") > 0 ? sprintf("%.0f", text) : text
}

function with_unit(expected, unit) {
  return expected ~ /within/ ? replace(expected, " within", unit " within") : expected unit
}

# Unless the claim names one, its experiment's first figure.
function figure_of_claim(s,    f) {
  if ((s, "figure") in setting) return figure_file(setting[s, "figure"])
  for (f = 1; f <= section_count; f++)
    if (section_kind[f] == "figure") return figure_file(section_name[f])
  return figure_file("")
}
