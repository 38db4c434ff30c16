# Writes the source again with the translations in place of the lines that they came from. Everything
# else passes through as written, and #line keeps diagnostics on the user's own lines.
#
# If a header needs translating, the user's headers are written out in place of their #include lines.

function add_edit(first, last, text) {
  SpliceEditLast[first] = last
  SpliceEditText[first] = text
}

function extend_edit(first, text) { SpliceEditText[first] = SpliceEditText[first] text }

function write_program(    i) {
  for (i = 1; i <= Tokens; i++) {
    if (i in SpliceEditLast) append(SpliceEditsOf, Inclusion[i], i)
    if (Inclusion[i] != 1 && (i in SpliceEditLast || (Backend != "cuda" && needs_cpu_syntax(i)))) InlinesHeaders = 1
  }
  for (i = 2; i <= Inclusions && InlinesHeaders; i++) if (!(i in IsSystem)) SpliceIsInlined[base_name(Path[i])] = 1
  write_generated(Prologue)
  write_inclusion(1)
  write_generated("\n" Epilogue)
}

function needs_cpu_syntax(i) {
  return (Text[i] == "<<" && Text[i + 1] == "<") ||
      (Text[i] == "__shared__" && (Text[i - 1] == "extern" || Text[i + 1] == "extern" || Text[i - 1] == ")"))
}

function base_name(path) {
  sub(/.*\//, "", path)
  return path
}

function write_line(text, inclusion, number) {
  if (inclusion == OutputInclusion && number > OutputLine && number <= OutputLine + 2)
    for (; OutputLine < number; OutputLine++) print ""
  if (inclusion != OutputInclusion) print "#line " (inclusion ? number " " QuotedPath[inclusion] : "1 \"<gtapcc>\"")
  else if (inclusion && number != OutputLine) print "#line " number
  print text
  OutputInclusion = inclusion
  OutputLine = number + 1
}

function write_generated(text,    lines, count, n, parts, token) {
  count = split(with_pieces(text), lines, "\n")
  for (n = 1; n <= count; n++) {
    token = split(lines[n], parts, LINE_MARK) == 3 ? parts[2] : 0
    if (token) lines[n] = parts[3]
    gsub(RAW_NEWLINE, "\n", lines[n])
    if (token && lines[n] !~ /[^ \t]/) continue
    if (token) write_line(lines[n], Inclusion[token], Line[token])
    else if (lines[n] ~ /^[ }]*$/ && OutputInclusion > 0) write_line(lines[n], OutputInclusion, OutputLine)
    else write_line(lines[n], 0, 0)
    if (index(lines[n], "\n")) OutputInclusion = -1
  }
}

function write_inclusion(inclusion,    path, edits, count, n, number, last) {
  scan_source(path = Path[inclusion])
  count = split(SpliceEditsOf[inclusion], edits, " ")
  for (n = number = 1; number <= SourceLines[path]; number = last + 1) {
    last = end_of_logical_line(path, number)
    if (n <= count && Line[edits[n]] <= last) {
      last = write_translation(inclusion, edits[n] + 0, number)
      while (n <= count && Line[edits[n]] <= last) n++
    }
    else write_logical_line(inclusion, number, last, count)
  }
}

function write_logical_line(inclusion, first, last, is_edited,    path, code, header) {
  code = logical_code(path = Path[inclusion], first)
  if (is_edited && code ~ /^[ \t]*#[ \t]*(line[ \t]|[0-9])/) {
    Inclusion[0] = inclusion
    Line[0] = first
    refuse(0, "#line in a file with directives; remove it")
  }
  if (InlinesHeaders && code ~ /^[ \t]*#[ \t]*include/) {
    header = Included[inclusion, last]
    if (header && !(header in IsSystem)) return write_inclusion(header)
    # The preprocessor skipped it as already included, but the compiler will never have opened it.
    if (!header && match(source_line(path, first), /["<][^">]*/) &&
        base_name(substr(source_line(path, first), RSTART + 1, RLENGTH - 1)) in SpliceIsInlined)
      return
  }
  if (inclusion != 1 && code ~ /^[ \t]*#[ \t]*pragma[ \t]+once/) return
  for (; first <= last; first++) write_line(source_line(path, first), inclusion, first)
  # A #line in a branch that is not taken has no effect.
  if (code ~ /^[ \t]*#[ \t]*(else|elif|endif)/ && (is_edited || InlinesHeaders)) OutputInclusion = -1
}

# The last source line that goes with an edit: a macro's arguments may run on past its last token's line.
function last_line_of(path, first, edit,    number, code, depth) {
  for (number = first; number <= SourceLines[path]; number++) {
    code = source_code(path, number)
    if (code !~ /^[ \t]*#/ && number >= start_of_logical_line(path, Line[SpliceEditLast[edit]]))
      depth += gsub(/\(/, "", code) - gsub(/\)/, "", code)
    if (number >= Line[SpliceEditLast[edit]] && depth <= 0 && !((path, number + 1) in SourceContinues)) break
  }
  return number
}

# For the text of these tokens: a macro's name that survives expansion must not be expanded when that is compiled.
function with_macros_shielded(first, last, text,    name, shielded) {
  for (; first <= last; first++) {
    if ((name = Text[first]) in WasMacro && Kind[first] == "name" && !shielded[name]++ &&
        name !~ /^__(device|global|host|shared|constant|forceinline|launch_bounds|align)__$/)
      text = "#pragma push_macro(\"" name "\")\n#undef " name "\n" text "\n#pragma pop_macro(\"" name "\")"
    if (first in HoldsMark) refuse(first, "a control character in a literal; write it as an escape, such as \\001")
  }
  return text
}

# Writes the logical lines from `first` on that hold an edit, from their tokens. Returns the last line.
function write_translation(inclusion, edit, first,    path, start, i, last, text) {
  path = Path[inclusion]
  for (i = edit; Inclusion[i - 1] == inclusion && Line[i - 1] >= first;) i--
  start = i
  for (last = Line[edit]; Inclusion[i] == inclusion && Line[i] <= last; i++) {
    if (!(i in SpliceEditLast)) text = text (starts_line(i) || i - 1 == edit ? at(i) : Spaced[i] ? " " : "") Text[i]
    else {
      text = text SpliceEditText[i]
      last = last_line_of(path, first, i)
      edit = SpliceEditLast[i]
      i = edit
    }
  }
  require_untrimmed(start - 1, i - 1)
  text = with_macros_shielded(start, i - 1, text)
  sub(/^\n/, "", text)
  write_generated(text)
  replay_preprocessing(inclusion, first, last)
  return last
}

# Conditionals may straddle a translation, and later lines may need its macros, and __COUNTER__ as it left it.
function replay_preprocessing(inclusion, first, last,    path, number, counts, code) {
  counts = MacrosCount
  for (number = first; number <= last; number++) counts += source_code(path = Path[inclusion], number) ~ /__COUNTER__/
  if (counts) write_generated("GTAP_EXPAND_AND_DROP(")
  for (number = first; number <= last; number = end_of_logical_line(path, number) + 1)
    if ((code = logical_code(path, number)) !~ /^[ \t]*#/ ? counts : \
        code ~ /^[ \t]*#[ \t]*(if|el|endif|define|undef|line|pragma[ \t]+(push|pop)_macro)/)
      write_logical_line(inclusion, number, end_of_logical_line(path, number), 1)
  if (counts) write_generated(")")
}
