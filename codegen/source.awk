# Files as they were written, line by line. For each line: its text, its code without comments and
# literals, and whether it continues the line before.

function load_source(path,    line, pieces, count, n, number) {
  if (path in SourceLines) return
  while ((getline line < path) > 0) {
    if (!number && substr(line, 1, 3) == "\357\273\277") line = substr(line, 4)
    sub(/\r$/, "", line)
    # The preprocessor also ends a line at a lone carriage return.
    if (!(count = split(line, pieces, "\r"))) pieces[count = 1] = ""
    for (n = 1; n <= count; n++) Source[path, ++number] = pieces[n]
  }
  close(path)
  SourceLines[path] = number + 0
}

function source_line(path, number) {
  load_source(path)
  return Source[path, number]
}

# The code of a line that is continued stands with its first part.
function scan_source(path,    number, first, text) {
  load_source(path)
  Unclosed = ""
  for (number = 1; number <= SourceLines[path]; number++) {
    first = number
    for (text = Source[path, number]; sub(/\\[ \t]*$/, "", text) && number < SourceLines[path]; \
        text = text Source[path, number])
      SourceContinues[path, ++number] = 1
    if (Unclosed != "") SourceContinues[path, first] = 1
    SourceCode[path, first] = code_of(text)
  }
}

# A logical line ends at a newline that is neither escaped nor inside a comment or literal.
function start_of_logical_line(path, number) {
  while ((path, number) in SourceContinues) number--
  return number
}

function end_of_logical_line(path, number) {
  while ((path, number + 1) in SourceContinues) number++
  return number
}

function logical_code(path, first,    last, code) {
  for (last = end_of_logical_line(path, first); first <= last; first++) code = code SourceCode[path, first]
  return code
}
