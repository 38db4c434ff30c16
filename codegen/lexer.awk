# The lexical grammar of C++, for both preprocessed text and files as they were written.

# Returns the length of the lexeme that starts `text`, and leaves its kind in Lexeme. A comment or raw
# string that runs past the line leaves its closing mark in Unclosed.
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
  else if (match(text, /^(<<=|>>=|\.\.\.|->|::|\+\+|--|<<|>>|&&|\|\||[-+*\/%&|^!=<>]=|[!-~])/)) Lexeme = "punctuator"
  else return name_length(text, 1)
  return RLENGTH
}

# Names may hold bytes beyond ASCII.
function name_length(text, known) {
  match(substr(text, known + 1), /^([A-Za-z0-9_$]|[^ -~\t\f\v])*/)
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
function code_of(line,    code, size) {
  for (code = ""; line != ""; line = substr(line, size + 1)) {
    size = lexeme_length(line)
    code = code (Lexeme == "comment" || Lexeme == "string" ? blanks(size) : substr(line, 1, size))
  }
  return code
}

function blanks(count,    text) {
  for (text = " "; length(text) < count;) text = text text
  return substr(text, 1, count)
}

function fill_set(set, words,    list, count) {
  for (count = split(words, list, " "); count > 0; count--) set[list[count]] = 1
}
