# Splits the Markdown page on standard input. Each fenced block goes to the file WORK/LINE, and gets a line
# "LINE|language|mark" on standard output. WORK/prose gets every other line, as "LINE text".

BEGIN { Work = ENVIRON["WORK"]; Fence = ""; Mark = ""; AfterBlank = 1 }

function fail(line, cause) {
  print ENVIRON["PAGE"] ":" line ": " cause > "/dev/stderr"
  Failed = 1
}

{
  sub(/\r$/, "")
  text = $0
  sub(/^[ \t>]*/, "", text)
}

Fence != "" && text == Fence {
  close(Work "/" Opened)
  Fence = ""
  next
}

Fence != "" {
  print substr($0, Indent + 1) > (Work "/" Opened)
  next
}

match(text, /^(```+|~~~+)/) {
  Fence = substr(text, 1, RLENGTH)
  Opened = NR
  Indent = length($0) - length(text)
  print NR "|" substr(text, RLENGTH + 1) "|" Mark
  printf "" > (Work "/" Opened)
  Mark = ""
  next
}

Mark != "" { fail(NR - 1, "no fenced block follows this mark"); Mark = "" }

text ~ /^<!-- test: .* -->$/ {
  Mark = substr(text, length("<!-- test: ") + 1, length(text) - length("<!-- test:  -->"))
  next
}

AfterBlank && /^(    |\t)/ { fail(NR, "an indented block would not be tested; put it in a fence") }

{
  print NR, $0 > (Work "/prose")
  AfterBlank = text == ""
}

END {
  if (Fence != "") fail(Opened, "this block is never closed")
  if (Mark != "") fail(NR, "no fenced block follows this mark")
  exit Failed
}
