# The text of a taskloop's reductions; runtime/gtap/abi/reductions.h says what a partial is.

# Splits a body's list into the symbols and the first and last tokens of their operators, and returns how many.
function list_reduced(body, symbols, firsts, lasts,    words, count, n) {
  count = split(BodyReduces[body], words, " ") / 3
  for (n = 1; n <= count; n++) {
    symbols[n] = words[3 * n - 2] + 0
    firsts[n] = words[3 * n - 1] + 0
    lasts[n] = words[3 * n] + 0
  }
  return count
}

function partial_type(body,    symbols, n, effect) {
  if (BodyReduces[body] == "") return "void"
  if (lone_sum_of(body)) return value_type(lone_sum_of(body))
  for (n = list_reduced(body, symbols); n > 0; n--)
    if (SymbolEffect[symbols[n]] > effect) effect = SymbolEffect[symbols[n]]
  return generated_type("gtap_partial_" body, effect + 0)
}

function operators_of(body,    symbols, firsts, lasts, n, text) {
  for (n = list_reduced(body, symbols, firsts, lasts); n > 0; n--)
    if (!PartialsHasOperator[firsts[n]]++)
      text = text at(firsts[n]) in_scope(BodyScope[body], operator_definition(firsts[n], lasts[n]))
  return text
}

function partial_typedef(body,    symbols, firsts, n, home, type, part) {
  if (BodyReduces[body] == "" || lone_sum_of(body)) return ""
  home = part_of(Function, "types") "::" scope_prefix(BodyScope[body])
  for (n = list_reduced(body, symbols, firsts); n > 0; n--) {
    part = "gtap_reduced<" home "gtap_by_" firsts[n] ", " value_type(symbols[n]) ">"
    type = type == "" ? part : "gtap_pair<" part ", " type ">"
  }
  return at(BodyDirective[body]) "typedef " type " " partial_type(body) ";"
}

# The part of a partial for the nth of `count` variables.
function part_for(partial, n, count,    before) {
  for (before = 1; before < n; before++) partial = partial ".gtap_rest"
  return partial (n < count ? ".gtap_first" : "")
}

function neutral(body) { return " gtap_neutral<" partial_type(body) ">()" }
function own_copy_of(body, symbol) { return "gtap_own_" body "_" SymbolName[symbol] }

function new_partial(body, name) {
  return BodyReduces[body] == "" ? "" : " " partial_type(body) " " name " =" neutral(body) ";"
}

function combined_into(body, partial, part) {
  return partial "= gtap_combined<" partial_type(body) ">(" partial "," part ");"
}

function own_copies(body,    symbols, count, n, text) {
  count = list_reduced(body, symbols)
  for (n = 1; n <= count; n++)
    text = text " " value_type(symbols[n]) " " own_copy_of(body, symbols[n]) " =" \
        (lone_sum_of(body) ? neutral(body) : part_for(neutral(body), n, count) ".gtap_value") ";"
  return text
}

function contribution(body,    symbols, count, n, text) {
  count = list_reduced(body, symbols)
  for (n = 1; n <= count; n++) text = list_with(text, ", ", own_copy_of(body, symbols[n]))
  return count ? " gtap_partial_of<" partial_type(body) ">(" text ")" : ""
}

function merged_into_variables(body, total,    symbols, count, n, text) {
  if (lone_sum_of(body)) return combined_into(body, spelling_of(lone_sum_of(body)), total)
  count = list_reduced(body, symbols)
  for (n = 1; n <= count; n++)
    text = text spelling_of(symbols[n]) "= gtap_merged(" spelling_of(symbols[n]) ", " part_for(total, n, count) ");"
  return text
}
