# Bounds the memory of a large source. Of an ordinary function or variable the passes need only the head, unless that
# has a reference or leaves a type to be deduced (names.awk), and splice.awk copies the rest as it was written. So
# once there are many tokens, those inside such a body or initialiser are dropped as it is read.
#
# TrimmingOpen[1..TrimDepth] are the open brackets, other than a namespace's. In a body that can be trimmed, tokens up
# to TrimFloor stay: its first line, which another item may share, and whatever pairs with a token that stays.
# TrimmingGap is the set of tokens after which some were dropped.

function trim_tokens(in_line,    i) {
  if (ENVIRON["GTAP_UNTRIMMED"]) return
  for (i = TrimSeen + 1; i <= Tokens; i++) follow_token(i, in_line)
  if (TrimFloor && TrimFloor < Tokens) keep_only_open_brackets(TrimFloor)
  TrimSeen = Tokens
}

function keep_only_open_brackets(last,    depth, from) {
  TrimmingGap[last] = 1
  for (depth = 1; depth <= TrimDepth; depth++) {
    if ((from = TrimmingOpen[depth]) <= TrimFloor) continue
    TrimmingOpen[depth] = ++last
    TrimmingGap[last] = 1
    Text[last] = Text[from]; Kind[last] = Kind[from]; Inclusion[last] = Inclusion[from]; Line[last] = Line[from]
  }
  for (; Tokens > last; Tokens--) forget_token(Tokens)
}

function is_trimmed_after(i) { return i in TrimmingGap }

# A body may turn out to be a task function's, or to share a line with one. gtapcc then starts again, untrimmed.
function require_untrimmed(first, last) {
  for (; first <= last; first++) if (first in TrimmingGap) exit NEEDS_EVERY_TOKEN
}

function forget_token(i) {
  delete Text[i]; delete Kind[i]; delete Inclusion[i]; delete Line[i]; delete Spaced[i]
  delete HoldsMark[i]; delete TrimmingGap[i]
}

# `in_line` is set within a line so long that it is trimmed although it may be the body's first.
function follow_token(i, in_line,    text, opener) {
  text = Kind[i] == "punctuator" ? Text[i] : ""
  if (!HeadFirst) HeadFirst = i
  if (!TrimDepth && text ~ /^[=;{]$/ && Kind[HeadFirst] Text[HeadFirst] == "directivereducer")
    TrimmingTaskName[Text[i - 1]] = 1
  if (Kind[i] == "directive" || (Kind[i] == "name" && Text[i] in TrimmingTaskName) ||
      (Inclusion[i] != 1 && (Text[i] == "__shared__" || Text[i - 1] Text[i] == "<<<")))
    TrimFloor = 0
  if (TrimFloor && !in_line && Line[i] == Line[TrimmingOpen[1]] && Inclusion[i] == Inclusion[TrimmingOpen[1]])
    TrimFloor = i
  if (text == "{" && !TrimDepth && opens_namespace(HeadFirst)) HeadFirst = 0
  else if (text != "" && index("([{", text)) {
    if (!TrimDepth && text == "(" && Kind[HeadFirst] == "directive" && !is_attribute(i - 1))
      TrimmingTaskName[Text[i - 1]] = 1
    if (!TrimDepth && text == "{" && needs_only_head(HeadFirst, i)) TrimFloor = i
    TrimmingOpen[++TrimDepth] = i
  }
  else if (text != "" && index(")]}", text) && TrimDepth) {
    opener = TrimmingOpen[TrimDepth--]
    if (TrimFloor && opener <= TrimFloor) TrimFloor = TrimDepth ? i : 0
    if (!TrimDepth && text == "}") HeadFirst = 0
  }
  else if (!TrimDepth && (text == ";" || text == "}" || Kind[i] == "pragma")) HeadFirst = 0
}

function opens_namespace(i) {
  return Text[i + (Text[i] == "inline")] == "namespace" || (Text[i] == "extern" && Kind[i + 1] Text[i + 2] == "string{")
}

# For `... = {` and `... name(...) {`, which scan_item is sure to take for a variable and a function.
function needs_only_head(first, brace,    i, is_function, is_past_name) {
  for (i = first; i < brace; i++) {
    if (Kind[i] == "directive" || Text[i] in TrimmingTaskName) return 0
    if (Text[i] ~ /&|auto|^(using|namespace|operator|template|typedef|decltype|__global__)$/) return 0
    if (is_past_name || Text[i] !~ /^[(=<[]$/) continue
    is_past_name = 1
    is_function = Text[i] == "(" && Kind[i - 1] == "name" && Text[i + 1] != "*" &&
        !(Text[i - 1] in Keyword || Text[i - 1] in TypeOperator || is_attribute(i - 1))
  }
  return Text[brace - 1] == "=" || (Text[brace - 1] == ")" && is_function)
}
