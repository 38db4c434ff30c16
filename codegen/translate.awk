# The translator's passes, in order. gtapcc runs this with the other awk files, after leaving the
# preprocessed source and its expanded clauses in $GTAP_WORK. The translation goes to standard output.

BEGIN {
  # The parser recurses, and mawk has a small stack. No other pass recurses as deep as its input goes.
  MAX_NESTING = 25
  MAX_SOURCE_MB = 64
  # A token takes about 400 bytes.
  UNTRIMMED_TOKENS = 100000
  PAGE_LINES = 64
  # An exit status that gtapcc knows.
  NEEDS_EVERY_TOKEN = 3
  MAX_HOISTED = 1000
  MAX_RESUME_POINTS = 8191
  # GTAP_MANY_CHILDREN of runtime/gtap/abi/contract.h.
  MANY_CHILDREN = 5
  # The effects of names.awk, each worse than the one before.
  READS = 0
  HOLDS_ARRAY = 1
  WRITES = 2
  KEEPS = 3
  # In place of a symbol: what takes the address of the expression that initialises it.
  ADDRESS = -1
  ANY_RANK = 99
  # In place of a point: where a jump would leave a body.
  OUTSIDE = -1
  # A scout numbers its calls and waits from here, so that no later pass meets them.
  SCOUTED = 1e8
  CHANGE = "^([-+*/%&|^]?=|<<=|>>=|\\+\\+|--)$"
  VALUE_OPERATOR = "^([-+*/%&|^<>!~]|[<>=!]=|<<|>>|&&|\\|\\|)$"
  LINE_MARK = "\001"
  PIECE_MARK = "\002"
  RAW_NEWLINE = "\003"
  TOKEN_MARK = "\004"
  Backend = ENVIRON["GTAP_BACKEND"]
  HasWorkers = Backend == "cuda" || Backend == "sim"
  # "check" if `serial` or `openmp` is asking what `sim` refuses, "elision" to leave the directives to the compiler.
  Purpose = ENVIRON["GTAP_PURPOSE"]
  Warns = ENVIRON["GTAP_WARNINGS"] && !Purpose
  ExpandedClauses = ENVIRON["GTAP_WORK"] "/clauses"
  TemplateCalls = ENVIRON["GTAP_WORK"] "/calls.m4"
  Routes = 0
  OutputInclusion = -1
  translate()
}

function translate(    f, entry) {
  declare_tables()
  define_words()
  define_plain_names()
  define_directives()
  read_preprocessed(ENVIRON["GTAP_WORK"] "/preprocessed")
  InBlockMode = "GTAP_MODE_BLOCK" in IsMacro
  if (Directives && Purpose != "elision") scan_program()
  for (f = 1; f <= Functions; f++) if (FunctionItem[f]) find_escapes(f)
  for (f = 1; f <= Functions; f++) {
    if (!FunctionItem[f]) continue
    mark_temporaries(f)
    follow_spawns(f)
    if (Warns) warn_of_stale_reads(origin_of(FunctionItem[f]))
    if (Warns) warn_of_early_reads(f)
  }
  for (entry = 1; entry <= Entries && Warns; entry++) warn_of_stale_reads(EntryItem[entry])
  if (!HasWorkers) emit_calls()
  else if ("GTAP_H" in IsMacro) emit_machines()
  run_templates()
  write_program()
}
