# The report in a few lines for the terminal, naming each claim that failed. Needs facts.awk and scores.awk.

BEGIN {
  read_results()
  read_reported_claims()
  score_sentences(scores)
  for (shown = 1; shown in scores; shown++) print scores[shown]
  for (failing = 1; failing <= reported_claims; failing++)
    if (reported_claim[failing, "verdict"] == "not reproduced") show_failing_claim(failing)
  print cells_sentence("")
  if (fewer_runs_sentence() != "") print fewer_runs_sentence()
  if (missing_gpu_sentence() != "") print missing_gpu_sentence()
}

function show_failing_claim(i) {
  print "  not reproduced: " reported_claim[i, "experiment"] ": " reported_claim[i, "statement"] \
        " (measured " reported_claim[i, "measured"] "; expected " reported_claim[i, "expected"] ")"
}
