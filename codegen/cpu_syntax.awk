# A filter, run with lexer.awk, that rewrites the two pieces of CUDA syntax that a host compiler rejects:
#
#   kernel<<<a, b>>>          becomes  GTAP_CPU_LAUNCH((a, b), kernel)
#   extern __shared__ T x[]   gains    GTAP_CPU_DYNAMIC_SHARED
#
# Lines are gathered until they hold no half of either. Code is Held with its comments and literals blanked.

{
  Held = Held $0 "\n"
  Code = Code code_of($0) "\n"
  if (Code ~ /[;{}][ \t]*\n$/ && !is_inside_launch()) flush()
}

END { flush() }

function is_inside_launch(    code) {
  code = Code
  return gsub(/<<</, "", code) > gsub(/>>>/, "", code)
}

function flush() {
  while (match(Code, /<<</)) rewrite_launch(RSTART)
  while (match(Code, /(extern[ \t\n][^;{}]*__shared__|__shared__[ \t\n]+extern)[^;{}]*\][ \t\n]*;/)) {
    rewrite(RSTART, RLENGTH, substr(Held, RSTART, RLENGTH - 1) " GTAP_CPU_DYNAMIC_SHARED;")
  }
  printf "%s", Held
  Held = Code = ""
}

function rewrite(start, size, text) {
  Held = substr(Held, 1, start - 1) text substr(Held, start + size)
  Code = substr(Code, 1, start - 1) blanks(length(text)) substr(Code, start + size)
}

function rewrite_launch(open,    start, end) {
  if (substr(Code, 1, open - 1) ~ /operator[ \t]*$/ || !match(substr(Code, open + 3), />>>[ \t\n\\]*\(/)) return rewrite(open, 3, "<<<")
  end = open + 2 + RSTART
  start = start_of_kernel(open)
  rewrite(start, end + 3 - start, "GTAP_CPU_LAUNCH((" substr(Held, open + 3, end - open - 3) "), " substr(Held, start, open - start) ")")
}

# kernel: ( expression ) | name {:: name | . name | -> name | ## name | [ index ] | < arguments >}
function start_of_kernel(end,    start, before) {
  for (start = end;;) {
    before = substr(Code, 1, start - 1)
    sub(/[ \t\n\\]*$/, "", before)
    if (before ~ /\)$/ && start == end) return start_of_group(before, "(", ")")
    if (before ~ /\]$/) start = start_of_group(before, "[", "]")
    else if (before ~ />$/) start = start_of_group(before, "<", ">")
    else if (match(before, /(::|\.|->|##)[ \t]*[A-Za-z0-9_]+$/)) start = RSTART
    else return match(before, /[A-Za-z0-9_]+$/) && substr(before, RSTART) != "else" ? RSTART : start
  }
}

function start_of_group(code, opening, closing,    i, depth) {
  for (i = length(code); i > 1; i--)
    if ((depth += (substr(code, i, 1) == closing) - (substr(code, i, 1) == opening)) == 0) break
  return i
}
