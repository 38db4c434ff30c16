# Reads the preprocessor's output into tokens, and finds the way among them. System headers are skipped.

function read_preprocessed(path,    line) {
  refuse_oversize(path)
  while ((getline line < path) > 0) {
    if (line ~ /^# [0-9]+ "/ && Unclosed == "") {
      read_line_marker(line)
      continue
    }
    if (Tokens > UNTRIMMED_TOKENS && Unclosed == "") trim_tokens(0)
    if (line ~ /^#/ && Unclosed == "") read_directive(line)
    else if (!(Current in IsSystem)) tokenise(line)
    CurrentLine++
  }
  close(path)
  pair_brackets(1)
}

# Counting is far quicker than tokenising, so it comes first.
function refuse_oversize(path,    line, marker, is_own, lines, bytes) {
  while (bytes <= MAX_SOURCE_MB * 1e6 && (getline line < path) > 0) {
    lines++
    if (line ~ /^# [0-9]+ "/) {
      is_own = line !~ /"( [12])? 3( 4)?$/
      marker = line
      lines = 0
    }
    else if (is_own && line !~ /^#/) bytes += length(line)
  }
  close(path)
  if (bytes <= MAX_SOURCE_MB * 1e6) return
  read_line_marker(marker)
  printf "%s:%d: error: more than %d MB of code, with macros expanded and headers included; " \
      "move data and host code to a plain .c file, or name their headers' folder with -isystem\n",
      Path[Current], CurrentLine + lines - 1, MAX_SOURCE_MB > "/dev/stderr"
  exit 1
}

# marker: # LINE "FILE" [1 | 2] [3 [4]], where 1 enters a file, 2 returns to one, and 3 marks the system's
function read_line_marker(line,    words, flags) {
  split(line, words, " ")
  CurrentLine = words[2] + 0
  match(line, /".*"/)
  flags = substr(line, RSTART + RLENGTH)
  line = substr(line, RSTART, RLENGTH)
  if (flags ~ /^ 2/) {
    Included[TokensIncluder[Current], CurrentLine - 1] = Current
    Current = TokensIncluder[Current]
  } else if (flags ~ /^ 1/ || !Current) {
    TokensIncluder[++Inclusions] = Current
    if (flags ~ / 3/ || Current in IsSystem || (Current && InPrologue)) IsSystem[Inclusions] = 1
    Current = Inclusions
    QuotedPath[Current] = line
    Path[Current] = unquoted(line)
  }
  InPrologue = line ~ /^"<(built-in|command.line)>"$/
}

function unquoted(literal,    text) {
  literal = substr(literal, 2, length(literal) - 2)
  for (text = ""; match(literal, /\\./); literal = substr(literal, RSTART + 2))
    text = text substr(literal, 1, RSTART - 1) substr(literal, RSTART + 1, 1)
  return text literal
}

function read_directive(line,    words) {
  if (line ~ /^#define /) {
    split(line, words, /[ (]/)
    IsMacro[words[2]] = WasMacro[words[2]] = 1
    if (line ~ /__COUNTER__/) MacrosCount = 1
  }
  else if (line ~ /^#undef /) delete IsMacro[substr(line, 8)]
  else if (line ~ /^#pragma gtap([^A-Za-z0-9_]|$)/) read_gtap_directive(substr(line, 13))
  else if (!(Current in IsSystem)) add_token("pragma", line)
}

function add_token(kind, text) {
  Kind[++Tokens] = kind
  Text[Tokens] = text
  Line[Tokens] = CurrentLine
  Binding[Tokens] = 0
  Indent[Tokens] = ""
  Inclusion[Tokens] = Current
  return Tokens
}

function tokenise(line,    column, end, text, space, first, count) {
  if (Unclosed != "") {
    # gtapcc took this line of a raw string for a directive.
    if (line ~ /^#pragma gtap([^A-Za-z0-9_]|$)/) getline text < ExpandedClauses
    text = lexeme_at(line, 1)
    Text[Tokens] = Text[Tokens] RAW_NEWLINE text
  }
  space = " "
  first = 1
  end = length(line)
  for (column = length(text) + 1; column <= end; column += length(text)) {
    text = lexeme_at(line, column)
    if (Lexeme == "space") {
      space = text
      continue
    }
    if (++count % UNTRIMMED_TOKENS == 0) trim_tokens(1)
    add_token(Lexeme, text)
    if (Lexeme == "string" && text ~ /[\001-\003]/) HoldsMark[Tokens] = 1
    Spaced[Tokens] = space != ""
    if (first) Indent[Tokens] = space == " " ? "" : space
    first = space = ""
  }
}

function pair_brackets(i,    open, depth) {
  for (; i <= Tokens; i++) {
    if (Kind[i] != "punctuator") continue
    if (index("([{", Text[i])) open[++depth] = i
    else if (index(")]}", Text[i])) {
      if (!depth || index(")]}", Text[i]) != index("([{", Text[open[depth]]))
        refuse(i, "this '" Text[i] "' closes nothing" \
            (depth ? "; close the '" Text[open[depth]] "' of line " Line[open[depth]] " first" : "; remove it"))
      Partner[i] = open[depth--]
      Partner[Partner[i]] = i
    }
  }
  if (depth) refuse(open[depth], "this '" Text[open[depth]] "' is never closed; close it")
}

function has_word(words, word) { return index(" " words " ", " " word " ") }
function opens(i) { return (i in Partner) && Partner[i] > i }

# The token after token i, or after the group that it opens.
function past(i) { return (opens(i) ? Partner[i] : i) + 1 }

# The first token from i on, outside brackets, that is one of `stops` or closes the enclosing group.
function find(i, stops) {
  while (i <= Tokens && !((i in Partner) && Partner[i] < i) &&
      !(Kind[i] == "punctuator" && has_word(stops, Text[i])))
    i = past(i)
  return i
}

# The token after the template arguments that start at i, or 0 if that is a comparison.
function past_angles(i,    depth) {
  for (; i <= Tokens && Text[i] !~ /^([;{}\])]|&&|\|\|)$/; i = past(i)) {
    depth += (Text[i] == "<") - (Text[i] == ">") - 2 * (Text[i] == ">>")
    if (depth <= 0) return i + 1
  }
  return 0
}

function end_of_list_element(i) {
  while (Text[i = find(i, ", <")] == "<") i = past_angles(i) ? past_angles(i) : i + 1
  return i
}

function joined(first, last,    text) {
  for (text = ""; first <= last; first++) text = text Text[first]
  return text
}

function ends_operand(i) {
  return Kind[i] ~ /^(number|string)$/ || (Kind[i] == "name" && !(Text[i] in Keyword)) || Text[i] ~ /^([\])]|\+\+|--)$/
}

function diagnose(token, severity, message,    source, column) {
  # A body may have been copied several times.
  if (TokensSaid[Inclusion[token], Line[token], message]++) return
  printf "%s:%d: %s: %s\n", Path[Inclusion[token]], Line[token], severity, message > "/dev/stderr"
  source = source_line(Path[Inclusion[token]], Line[token])
  column = Text[token] == "" ? 0 : index(source, Text[token])
  print "  " source > "/dev/stderr"
  source = substr(source, 1, column ? column - 1 : 0)
  gsub(/[^\t]/, " ", source)
  if (column) print "  " source "^" > "/dev/stderr"
}

function refuse(token, message) {
  diagnose(token, "error", message)
  exit 1
}
