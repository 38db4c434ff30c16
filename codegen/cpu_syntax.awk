# A filter, run with lexer.awk, that rewrites the two pieces of CUDA syntax that a host compiler rejects:
#
#   kernel<<<a, b>>>          becomes  GTAP_CPU_LAUNCH((a, b), kernel)
#   extern __shared__ T x[]   gains    GTAP_CPU_DYNAMIC_SHARED, or in a template, where g++ would drop that,
#                             becomes  T (&x)[] = gtap_cpu_dynamic_shared()
#
# Lines are gathered until they hold no half of either. Code is Held with its comments and literals blanked.

{
  Held = Held $0 "\n"
  LineCode = code_of($0)
  Code = Code LineCode "\n"
  if ((LineCode ~ /[;{}][ \t]*$/ || (length(Held) > 4096 && LineCode ~ /,[ \t]*$/)) && !is_inside_launch()) flush()
}

END { flush() }

function is_inside_launch(    code) {
  code = Code
  return gsub(/<<</, "", code) > gsub(/>>>/, "", code)
}

function flush() {
  while (match(Code, /<<</)) rewrite_launch(RSTART)
  while (match(Code, /(extern[ \t\n][^;{}]*__shared__|__shared__[ \t\n]+extern)[^;{}]*\][ \t\n]*;/))
    rewrite_dynamic_shared(RSTART, RLENGTH)
  release(length(Held))
}

# Writes the start of what is held. A template lasts to the first `;` or `}` outside its own braces.
function release(size,    code, mark) {
  printf "%s", substr(Held, 1, size)
  code = substr(Code, 1, size)
  Held = substr(Held, size + 1)
  Code = substr(Code, size + 1)
  if (!InTemplate && code !~ /template/) return
  for (; match(code, /[{};]|template[ \t\n]*</); code = substr(code, RSTART + RLENGTH)) {
    mark = substr(code, RSTART, 1)
    if (mark == "t") InTemplate = 1
    else if (InTemplate && (TemplateBraces += (mark == "{") - (mark == "}")) <= 0) InTemplate = TemplateBraces = 0
  }
}

function rewrite_dynamic_shared(start, size,    text) {
  release(start - 1)
  text = substr(Held, 1, size - 1)
  if (!InTemplate) return rewrite(1, size, text " GTAP_CPU_DYNAMIC_SHARED;")
  sub(/extern/, "", text)
  sub(/__shared__/, "", text)
  match(text, /[A-Za-z0-9_]+[ \t]*\[[ \t]*\]/)
  text = substr(text, 1, RSTART - 1) "(&" substr(text, RSTART)
  sub(/\[[ \t]*\]/, ")[]", text)
  rewrite(1, size, text " = gtap_cpu_dynamic_shared();")
}

function rewrite(start, size, text) {
  Held = substr(Held, 1, start - 1) text substr(Held, start + size)
  Code = substr(Code, 1, start - 1) blanks(length(text)) substr(Code, start + size)
}

function rewrite_launch(open,    start, end) {
  if (substr(Code, 1, open - 1) ~ /operator[ \t]*$/ || !match(substr(Code, open + 3), />>>[ \t\n\\]*\(/))
    return rewrite(open, 3, "<<<")
  end = open + 2 + RSTART
  start = start_of_kernel(open)
  rewrite(start, end + 3 - start,
      "GTAP_CPU_LAUNCH((" substr(Held, open + 3, end - open - 3) "), " substr(Held, start, open - start) ")")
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
