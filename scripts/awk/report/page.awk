# Prints report.html.
# Needs facts.awk, scores.awk, table.awk and svg.awk. Environment: RUN, FOLDER, STYLE, and OUTLINE from outline_run.
#
# Anchors are numbered, so that no name of a user's reaches an attribute:
#   experiment_at[e], experiment_number[name]      in the order of the plan
#   page_figure[f], figure_number[name]            those drawn, in the order of their configs

BEGIN {
  read_results()
  read_reported_claims()
  read_manifest()
  number_experiments()
  read_outline()
  print_head()
  print_scores()
  print_headline_figures()
  print_run_notes()
  print_claims()
  print_contents()
  for (printed = 1; printed in experiment_at; printed++) print_experiment(printed, experiment_at[printed])
  print_manifest()
  print "</body>\n</html>"
}

function html(text) {
  return replace(replace(replace(replace(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "\"", "&quot;")
}

function element(name, attributes, content) {
  return "<" name (attributes == "" ? "" : " " attributes) ">" content "</" name ">"
}

function link_to(anchor, text) {
  return element("a", "href=\"#" anchor "\"", html(text))
}

function read_manifest(    path, text, equals) {
  path = readable_path(ENVIRON["RUN"] "/manifest.txt")
  manifest_keys = 0
  while ((getline text < path) > 0) {
    sub(/\r$/, "", text)
    if ((equals = index(text, " = ")) == 0) continue
    manifest_key[++manifest_keys] = before(text, equals)
    manifest_entry[before(text, equals)] = after(text, equals + 2)
  }
  close(path)
}

function number_experiments(    c, name, count) {
  count = 0
  for (c = 1; c <= cell_count; c++) {
    name = cell[c, "experiment"]
    if (name in experiment_number) continue
    experiment_at[experiment_number[name] = ++count] = name
    experiment_title[name] = name
    experiment_metrics[name] = ""
  }
}

function read_outline(    path, text, fields, declared, declared_by, drawn, declared_count, drawn_count, i) {
  path = ENVIRON["OUTLINE"]
  page_figures = declared_count = drawn_count = 0
  while ((getline text < path) > 0) {
    split(text, fields, "\t")
    if (fields[1] == "drawn") is_drawn_figure[drawn[++drawn_count] = fields[2]] = 1
    else if (!(fields[2] in experiment_number)) continue
    else if (fields[1] == "title") experiment_title[fields[2]] = fields[3] == "" ? fields[2] : fields[3]
    else if (fields[1] == "broad") is_broad_figure[fields[3]] = 1
    else if (fields[1] == "figure") declared_by[declared[++declared_count] = fields[3]] = fields[2]
    else if (index(";" experiment_metrics[fields[2]] ";", ";" fields[3] ";") == 0)
      experiment_metrics[fields[2]] = append(experiment_metrics[fields[2]], ";", fields[3])
  }
  close(path)
  for (i = 1; i <= declared_count; i++)
    if (declared[i] in is_drawn_figure) place_figure(declared[i], declared_by[declared[i]])
  for (i = 1; i <= drawn_count; i++) place_figure(drawn[i], experiment_by_prefix(drawn[i]))
}

# A figure that no config declares is named EXPERIMENT or EXPERIMENT-SOMETHING.
function experiment_by_prefix(name) {
  while (!(name in experiment_number) && sub(/-[^-]*$/, "", name)) continue
  return name
}

function place_figure(name, experiment) {
  if (name in figure_number || !(experiment in experiment_number) || name ~ /\.quoted$/) return
  page_figure[figure_number[name] = ++page_figures] = name
  figure_experiment[page_figures] = experiment ""
}

function print_head(    path, text) {
  print "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>"
  print "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>"
  print "<title>Forklift report</title>\n<style>"
  path = ENVIRON["STYLE"]
  while ((getline text < path) > 0) print text
  close(path)
  print "</style>\n</head>\n<body>\n<h1>Forklift report</h1>"
  print element("p", "class=\"quiet\"", html(run_in_brief()) " " link_to("manifest", "Manifest"))
  if (missing_gpu_sentence() != "") print element("p", "class=\"notice\"", missing_gpu_sentence())
}

function print_scores(    sentences, i) {
  score_sentences(sentences)
  for (i = 1; i in sentences; i++) print element("p", "class=\"score\"", html(sentences[i]))
}

function print_headline_figures(    e, name) {
  for (e = 1; e in experiment_at; e++) {
    name = experiment_at[e] ".quoted"
    if (!(name in is_drawn_figure)) continue
    print "<figure class=\"headline\">"
    print_svg(readable_path(ENVIRON["FOLDER"] "/" name ".svg"), "headline-" e "-")
    print "</figure>"
  }
}

function print_run_notes() {
  print element("p", "", html(append(cells_sentence(""), fewer_runs_sentence() == "" ? "" : " ", fewer_runs_sentence())))
  if (page_figures == 0)
    print element("p", "class=\"notice\"", "This report has no figures, because it was made without gnuplot. " \
                  "On a machine with gnuplot, <code>scripts/bench report RUN</code> adds them.")
}

function run_in_brief(    keys, labels, i, text) {
  split("scale gpu cpu started", keys, " ")
  split("Scale GPU CPU Started", labels, " ")
  text = ""
  for (i = 1; i in keys; i++)
    if (keys[i] in manifest_entry) text = append(text, " ", labels[i] ": " manifest_entry[keys[i]] ".")
  return text
}

function print_claims() {
  if (reported_claims > 0) print "<h2 id=\"claims\">Claims</h2>"
  print_claim_set("paper", "The paper's claims", "Reproduced in size means within a factor of 1.5 of the " \
                  "published value. In direction only means inside the claim's bound, but further from that value.")
  print_claim_set("own", "Our own claims", "We chose these bounds ourselves. A quoted value, such as a time of the " \
                  "original GTaP, was not measured in this run and cannot be rerun from this repository.")
}

function print_claim_set(set, title, explanation,    i) {
  if (claims_in(set) == 0) return
  print element("h3", "", html(title)) "\n" element("p", "class=\"quiet\"", html(explanation))
  print "<table class=\"claims\">"
  print "<thead><tr><th>Verdict</th><th>Claim</th><th>Measured</th><th>Expected</th><th>Quoted</th></tr></thead>"
  print "<tbody>"
  for (i = 1; i <= reported_claims; i++)
    if (reported_claim[i, "set"] == set) print_claim_row(i)
  print "</tbody>\n</table>"
}

function print_claim_row(i,    verdict, agreement, style) {
  verdict = reported_claim[i, "verdict"]
  agreement = reported_claim[i, "extent"]
  style = verdict == "reproduced" ? "good" : verdict == "not reproduced" ? "bad" : "quiet"
  print "<tr>" element("td", "class=\"verdict " style "\"", \
                       html(verdict) (agreement == "" ? "" : " " element("small", "", agreement)))
  print element("td", "", html(reported_claim[i, "statement"]) " " element("small", "", link_to_evidence(i)))
  print claim_value(i, "measured", "Measured") claim_value(i, "expected", "Expected") \
        claim_value(i, "paper", "Quoted") "</tr>"
}

# The label stands in for the table's header on a narrow screen.
function claim_value(i, column, label) {
  return element("td", "data-label=\"" label "\"", html(reported_claim[i, column]))
}

function link_to_evidence(i,    experiment, figure, name) {
  experiment = reported_claim[i, "experiment"]
  figure = reported_claim[i, "figure"]
  name = experiment ": " reported_claim[i, "claim"]
  if (figure in figure_number) return link_to("figure-" figure_number[figure], name)
  return experiment in experiment_number ? link_to("experiment-" experiment_number[experiment], name) : html(name)
}

function print_contents(    e) {
  print "<h2>Experiments</h2>"
  print "<p>Figures show medians, with whiskers to the quartiles (Q1, Q3). A cell is noisy when its quartiles lie"
  print "more than 10% of its median apart. A cell with any failed run has no time.</p>\n<nav>"
  for (e = 1; e in experiment_at; e++) print link_to("experiment-" e, experiment_at[e])
  print "</nav>"
}

function print_experiment(e, name,    f, subtitle) {
  subtitle = experiment_title[name] == name ? "" : " " element("small", "class=\"quiet\"", html(name))
  print "<section id=\"experiment-" e "\">"
  print element("h3", "", html(experiment_title[name]) subtitle)
  print "<div class=\"figures\">"
  for (f = 1; f <= page_figures; f++) {
    if (figure_experiment[f] != name) continue
    print "<figure id=\"figure-" f "\"" (page_figure[f] in is_broad_figure ? " class=\"broad\"" : "") ">"
    print_svg(readable_path(ENVIRON["FOLDER"] "/" page_figure[f] ".svg"), "figure-" f "-")
    print element("figcaption", "class=\"quiet\"", html(page_figure[f])) "\n</figure>"
  }
  print "</div>"
  lay_out_table(name, experiment_metrics[name])
  print_table(name)
  print "</section>"
}

# A long table starts folded, unless it is all that there is to see.
function print_table(experiment,    r) {
  print "<details" (table_rows <= 16 || page_figures == 0 ? " open=\"\"" : "") ">"
  print element("summary", "", "Table of " html(cells_sentence(experiment)))
  if (table_constants != "") print element("p", "class=\"quiet\"", "Throughout: " html(table_constants))
  print "<div class=\"wide\"><table>\n<thead>" html_row(0, "th") "</thead>\n<tbody>"
  for (r = 1; r <= table_rows; r++) print html_row(r, "td")
  print "</tbody>\n</table></div>\n</details>"
}

function html_row(r, tag,    column, text, failed) {
  text = ""
  for (column = 1; column <= table_columns; column++)
    text = text element(tag, is_numeric_column[column] ? "class=\"number\"" : "", html(table_text[r, column]))
  failed = r > 0 && !is_choice(cell[table_cell[r], "status"], "ok, skipped")
  return element("tr", failed ? "class=\"bad\"" : "", text)
}

function print_manifest(    i) {
  print "<h2 id=\"manifest\">Manifest</h2>\n<table class=\"manifest\">"
  for (i = 1; i <= manifest_keys; i++)
    print "<tr>" element("th", "", html(manifest_key[i])) \
          element("td", "", html(manifest_entry[manifest_key[i]])) "</tr>"
  print "</table>"
}
