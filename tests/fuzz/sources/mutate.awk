# Copies a source from standard input with a few random changes, chosen by `-v seed=N`.
#
# Changes fall between the first directive and the last, where the translator parses closely. Most keep the brackets
# paired, since it looks no further otherwise.

{
  Lines[NR] = $0
  if ($0 ~ /pragma.*gtap/) {
    if (!FirstDirective) FirstDirective = NR
    LastDirective = NR
  }
}

END {
  start_random()
  WORDS = "if else for while do switch case default break continue goto return struct enum union class typedef " \
      "using namespace template operator auto const static constexpr decltype sizeof alignas __attribute__ extern " \
      "__shared__ __device__ __global__ int void x 0 ; ; , : :: ? = += & && * < > >> <<< >>> . -> ... () [] {} " \
      "[[]] ({}) (;;) (,) <> (*) [&]{} \"\" ' \" R\"( /* // \\ # ` $1 m4_dnl \001 \303\251"
  DIRECTIVES = "function task taskwait entry task~queue(0) taskwait~queue( task~queue(,) task~queue(;) ~"
  if (!FirstDirective) LastDirective = NR
  for (Changes = 1 + below(3); Changes > 0; Changes--) change_line(random_line())
  for (Number = 1; Number <= NR; Number++) print Lines[Number]
}

function random_line() { return FirstDirective + below(LastDirective - FirstDirective + 4) }

function change_line(number,    directive) {
  if (chance(75)) Lines[number] = with_changed_token(Lines[number] "")
  else if (chance(50)) Lines[number] = chance(50) ? "" : Lines[random_line()] "\n" Lines[number]
  else {
    directive = one_of(DIRECTIVES)
    sub(/~/, " ", directive)
    Lines[number] = with_insertion(Lines[number] "", "\n#pragma gtap " directive "\n")
  }
}

function tokenise(line, tokens,    count) {
  for (count = 0; match(line, /^[ \t]*([A-Za-z0-9_]+|.)/); line = substr(line, RLENGTH + 1))
    tokens[++count] = substr(line, 1, RLENGTH)
  return count
}

function joined(tokens, count,    n, text) {
  for (n = 1; n <= count; n++) text = text tokens[n]
  return text ""
}

function with_insertion(line, text,    tokens, count, n) {
  count = tokenise(line, tokens) + 1
  n = 1 + below(count)
  tokens[n] = text tokens[n]
  return joined(tokens, count)
}

# Replaces up to four tokens, or none, with up to two words.
function with_changed_token(line,    tokens, count, n, last, text) {
  count = tokenise(line, tokens) + 1
  for (n = below(3); n > 0; n--) text = text " " one_of(WORDS) " "
  n = 1 + below(count)
  for (last = n + below(5); last > n; last--) if (tokens[last - 1] !~ /[][(){}]/ || chance(4)) tokens[last - 1] = ""
  tokens[n] = text tokens[n]
  return joined(tokens, count)
}
