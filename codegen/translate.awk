# The translator's passes, in order. gtapcc runs this with the other awk files, after leaving the
# preprocessed source and its expanded clauses in $GTAP_WORK. The translation goes to standard output.
#
# Tables are sparse, and gawk 5.2.1 crashes on a missing element passed to a function: pass `Table[key] ""`.

BEGIN {
  # The parser recurses, and mawk has a small stack. No other pass recurses as deep as its input goes.
  MAX_NESTING = 25
  # The tokens of each MB take over 100 MB of memory.
  MAX_SOURCE_MB = 64
  MAX_HOISTED = 1000
  MAX_RESUME_POINTS = 8191
  # Must equal GTAP_IN_LOOP of runtime/gtap/contract.h, since spawns may share an ordinal only from there up.
  MANY_CHILDREN = 4
  LINE_MARK = "\001"
  PIECE_MARK = "\002"
  RAW_NEWLINE = "\003"
  Backend = ENVIRON["GTAP_BACKEND"]
  HasWorkers = Backend == "cuda" || Backend == "sim"
  ExpandedClauses = ENVIRON["GTAP_WORK"] "/clauses"
  TemplateCalls = ENVIRON["GTAP_WORK"] "/calls.m4"
  Routes = 0
  OutputInclusion = -1
  translate()
}

function translate(    f, entry) {
  define_words()
  read_preprocessed(ENVIRON["GTAP_WORK"] "/preprocessed")
  if (Directives) scan_program()
  for (f = 1; f <= Functions; f++) if (FunctionItem[f]) analyse_function(f)
  if (ENVIRON["GTAP_WARNINGS"]) {
    for (f = 1; f <= Functions; f++) if (FunctionItem[f]) warn_of_stale_reads(FunctionItem[f])
    for (entry = 1; entry <= Entries; entry++) warn_of_stale_reads(EntryItem[entry])
  }
  if (!HasWorkers) emit_calls()
  else if ("GTAP_H" in IsMacro) emit_machines()
  run_templates()
  write_program()
}
