# Finds the loops whose spawns can be counted before they run, so that one reservation serves them all:
#
#   for (initial; v (< | <= | > | >=) bound; (v++ | ++v | v-- | --v | v += step | v -= step)) spawn
#   for (initial; v [!= 0]; v &= v - 1) spawn
#
# Reserved children lie lowest, so the loop must be the last to spawn in its turn, and run only once.
# Declarations of numbers and pointers may come before the spawn. Neither may change v, the bound or the step.
# Any doubt leaves the loop as it is, which costs speed alone. The tokens decide what they can, and
# runtime/gtap/abi/counting.h the rest.

# Notes a loop of the right form; `last` is the last token of its body, and `before` the point that leads to it.
function note_loop(keyword, last, before,    open, i) {
  open = keyword + 1
  if (Text[keyword] != "for" || Kind[keyword - 1] == "pragma" || follows_attribute(keyword)) return
  if (!Calls || CallDirective[Calls] < open || past_prelude(past(open)) != CallDirective[Calls]) return
  for (i = CallEnd[Calls]; i <= last; i++) if (Text[i] !~ /^[;}]$/) return
  if (Text[find(open + 1, ";")] != ";" || clause_of(CallDirective[Calls], "at_once")) return
  CountedLoopsKeyword[Calls] = keyword
  CountedLoopsEnd[Calls] = last
  CountedLoopsBefore[Calls] = before
}

# The first token from i on that is not an opening brace, or in a declaration of plain variables.
function past_prelude(i,    declaration, symbol) {
  for (declaration = Declarations; declaration > 1 && DeclarationFirst[declaration - 1] >= i;) declaration--
  for (;; i = DeclarationLast[declaration++] + 2) {
    while (Text[i] == "{") i++
    if (declaration > Declarations || DeclarationFirst[declaration] != i || DeclarationBody[declaration]) return i
    for (symbol = DeclarationFirstSymbol[declaration]; symbol <= DeclarationLastSymbol[declaration]; symbol++)
      if (SymbolKind[symbol] != "variable" || SymbolPin[symbol] != "" || !SymbolIsScalar[symbol]) return i
  }
}

function follows_attribute(i) { return Text[i - 1] == "]" || (Text[i - 1] == ")" && is_attribute(Partner[i - 1] - 1)) }

function body_changes_nothing(first, call, controls,    i) {
  for (i in controls) if (SymbolEscapes[i]) return 0
  for (i = first; i < CallEnd[call]; i++)
    if (Text[i] ~ CHANGE && i != CallOperator[call] && SymbolToken[Binding[i - 1]] != i - 1) return 0
  return !(CallTarget[call] in controls) && effect_in(CallFunction[call], first, CallEnd[call]) < WRITES
}

function counted_body(first, call, is_reserved, target,    i, closing) {
  for (i = first; i < CallDirective[call]; i++)
    if (Text[i] == "{" && Partner[i] > CallDirective[call]) closing = closing " }"
  return " " render(first, CallDirective[call] - 1, "lines") statement_line(call) \
      spawn_of(call, "gtap_now", is_reserved, target) closing
}

function with_test(tests, test) { return index(tests, ", " test) ? tests : tests ", " test }

# Returns `tests` and what the compiler must confirm of the operands from `first` to `last`, or "" unless they are
# plain arithmetic on constants and on locals other than `counter`. Adds those locals to `controls`.
function steadiness_of(first, last, counter, controls, tests,    i, end, symbol) {
  for (i = first; i <= last; i++) {
    symbol = Binding[i]
    if (joined(i, i + 2) == "gtap_team_size()") i += 2
    else if (Kind[i] == "number" || Text[i] in BasicType || Text[i] ~ /^([-+()\/%]|<<|>>)$/) continue
    else if (Text[i] == "*" && is_binary(i)) continue
    else if (Kind[i] != "name" || Text[i] in Keyword || Text[i + 1] == "(" || symbol == counter) return ""
    else if (SymbolKind[symbol] == "variable" && SymbolPin[symbol] == "") {
      for (end = i; Text[end + 1] == "." && Text[end + 3] != "("; end += 2) if (!SymbolIsHoisted[symbol]) return ""
      tests = with_test(tests, "gtap_is_steady<decltype((" render(i, end, "flat") "))>")
      controls[symbol] = 1
      i = end
    }
    # Between brackets, a name that is not a local may be a type.
    else if (Text[i - 1] == "(" && Text[i + 1] == ")") return ""
    else tests = with_test(tests, "gtap_is_fixed<decltype((" Text[i] "))>")
  }
  return tests
}

# The expression for the number of times that a loop runs, or "". Adds the locals that it reads to `controls`.
function count_of(condition, bracket, controls,    counter, name, step, form, sign, amount, tests) {
  counter = Binding[condition]
  if (SymbolKind[counter] != "variable" || SymbolPin[counter] != "") return ""
  controls[counter] = 1
  name = Text[condition]
  step = find(condition, ";") + 1
  if (step > bracket) return ""
  form = joined(step, bracket - 1)
  if ((joined(condition, step - 2) == name || joined(condition, step - 2) == name "!=0") &&
      (form == name "&=" name "-1" || form == name "&=(" name "-1)"))
    return "gtap_count_bits(" SymbolName[counter] ")"

  if (Text[condition + 1] !~ /^[<>]=?$/) return ""
  tests = steadiness_of(condition + 2, step - 2, counter, controls, "true")
  if (tests == "") return ""
  sign = Text[condition + 1] ~ /</ ? "+" : "-"
  if (form == name sign sign || form == sign sign name) amount = 1
  # The step is evaluated even for a loop that never runs, so it must not divide.
  else if (joined(step, step + 1) == name sign "=" && form !~ /[\/%]/) {
    amount = render(step + 2, bracket - 1, "flat")
    tests = steadiness_of(step + 2, bracket - 1, counter, controls, tests)
  }
  else return ""
  if (tests == "") return ""
  return template("COUNT_STEPS", tests, truth(Text[condition + 1] ~ /</),
      truth(Text[condition + 1] ~ /=/), SymbolName[counter], render(condition + 2, step - 2, "flat"), amount)
}

# Replaces a spawn's loop, if it can be counted, with a fast copy for when its children have room and a general one.
function rewrite_counted_loop(call, target,    keyword, condition, bracket, controls, count, i) {
  if (!(call in CountedLoopsKeyword) || !(call in CallIsLast) || can_repeat(CountedLoopsBefore[call])) return 0
  keyword = CountedLoopsKeyword[call]
  condition = find(keyword + 2, ";") + 1
  bracket = Partner[keyword + 1]
  for (i = keyword; i <= bracket; i++) if (is_replaced(i)) return 0
  count = count_of(condition, bracket, controls)
  if (count == "" || !body_changes_nothing(bracket + 1, call, controls)) return 0
  replace(keyword, CountedLoopsEnd[call],
      template("COUNTED_LOOP", render(keyword + 2, condition - 1, "lines"), count,
          at(condition) Indent[keyword] "GTAP_COUNTED for (; " render(condition, bracket, "lines"),
          counted_body(bracket + 1, call, "true", target), counted_body(bracket + 1, call, "false", target)))
  return 1
}
