# Turns `gtapcc --help`, on standard input, into the body of the man page. In that text a line that ends
# in a colon is a heading, a line indented by two spaces is a term and its meaning, and a line indented
# further goes on with the meaning.

# \& keeps a leading dot or apostrophe from being a request.
function roff(text) {
  gsub(/-/, "\\-", text)
  return "\\&" text
}

sub(/^usage: /, "") {
  print ".SH SYNOPSIS\n" roff($0) "\n.SH DESCRIPTION"
  next
}

/^[A-Z].*:$/ {
  print ".SH " toupper(substr($0, 1, length($0) - 1))
  next
}

/^  [^ ]/ {
  split(substr($0, 3), parts, /   */)
  print ".TP\n\\fB" roff(parts[1]) "\\fR\n" roff(parts[2])
  next
}

NF {
  sub(/^ +/, "")
  print roff($0)
}
