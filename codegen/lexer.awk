# The lexical grammar of C++, for both preprocessed text and files as they were written.

# Returns the lexeme at a column of a line, and leaves its kind in Lexeme. A comment or raw string that
# runs past the line leaves its closing mark in Unclosed.
#
# It looks through a window that widens until the lexeme ends well inside, so that long lines take linear time.
function lexeme_at(line, column,    unclosed, width, text, size) {
  unclosed = Unclosed
  for (width = 128;; width *= 4) {
    Unclosed = unclosed
    size = lexeme_length(text = substr(line, column, width))
    if (length(text) < width || (size < width / 2 && (Lexeme == "string" || text !~ /^(u8|u|U|L)?["']/)))
      return substr(text, 1, size)
  }
}

function lexeme_length(text,    opening) {
  if (Unclosed != "") return close_lexeme(text, 0)
  if (match(text, /^[ \t\f\v]+/)) Lexeme = "space"
  else if (match(text, /^(u8|u|U|L)?R"[^ ()\\]*\(/)) {
    opening = substr(text, 1, RLENGTH - 1)
    Unclosed = ")" substr(opening, index(opening, "\"") + 1) "\""
    return close_lexeme(text, RLENGTH)
  }
  else if (match(text, /^(u8|u|U|L)?("([^"\\]|\\.)*"|'([^'\\]|\\.)*')/)) Lexeme = "string"
  else if (match(text, /^[A-Za-z_$][A-Za-z0-9_$]*/)) return name_length(text, RLENGTH)
  else if (match(text, /^\.?[0-9]([eEpP][-+]|'[0-9A-Za-z]|[0-9A-Za-z_.])*/)) Lexeme = "number"
  else if (match(text, /^\/\/.*/)) Lexeme = "comment"
  else if (text ~ /^\/\*/) {
    Unclosed = "*/"
    return close_lexeme(text, 2)
  }
  else if (text ~ /^\\[uU]/) return name_length(text, 2)
  else if (match(text, /^(<<=|>>=|\.\.\.|->|::|\+\+|--|<<|>>|&&|\|\||[-+*\/%&|^!=<>]=|[!-~])/)) Lexeme = "punctuator"
  else return name_length(text, 1)
  return RLENGTH
}

# Names may hold bytes beyond ASCII, which the preprocessor writes as \U escapes.
function name_length(text, known) {
  match(substr(text, known + 1), /^([A-Za-z0-9_$]|\\[uU]|[^ -~\t\f\v])*/)
  Lexeme = "name"
  return known + RLENGTH
}

function close_lexeme(text, opened,    found) {
  Lexeme = Unclosed == "*/" ? "comment" : "string"
  found = index(substr(text, opened + 1), Unclosed)
  if (!found) return length(text)
  found += opened + length(Unclosed) - 1
  Unclosed = ""
  return found
}

# The line with its comments and the insides of its literals blanked, column for column.
function code_of(line,    code, column, taken, size) {
  if (Unclosed == "" && line !~ /["'\/]/) return line
  for (column = taken = 1; column <= length(line); column += size) {
    size = length(lexeme_at(line, column))
    if (Lexeme != "comment" && Lexeme != "string") continue
    code = code substr(line, taken, column - taken) blanks(size)
    taken = column + size
  }
  return code substr(line, taken)
}

function blanks(count,    text) {
  for (text = " "; length(text) < count;) text = text text
  return substr(text, 1, count)
}

function append(lists, key, number) { lists[key] = lists[key] " " number }

function fill_set(set, words,    list, count) {
  for (count = split(words, list, " "); count > 0; count--) set[list[count]] = 1
}
