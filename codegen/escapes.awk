# Which variables' addresses may outlast an expression. A variable escapes unless each mention of it ends as a value,
# with no `&`, no array left to decay, and no name beside it that KEEPS addresses (names.awk); or as the argument of a
# helper that only inspects it (writes.awk).

function find_escapes(f,    symbol, point) {
  Function = f
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++)
    # Its own constructor, operators or member functions may keep `this`.
    if ((SymbolEffect[symbol] = effect_of_type(symbol)) == KEEPS && !SymbolIsScalar[symbol]) SymbolEscapes[symbol] = 1
  for (point = FunctionExit[f]; point <= FunctionLastPoint[f]; point++) if (point in PointFirst) follow_mentions(point)
}

function effect_in(f, first, last) { return effect_between(FunctionItem[f], first, last, 0) }

function effect_of_type(symbol,    declaration, effect, own) {
  declaration = SymbolDeclaration[symbol]
  if (!SymbolEnd[symbol]) return effect_in(Function, DeclarationFirst[declaration], DeclarationLast[declaration])
  effect = effect_in(Function, DeclarationFirst[declaration], DeclarationSpecifiersEnd[declaration] - 1)
  own = effect_in(Function, SymbolKind[symbol] == "type" ? SymbolFirst[symbol] : SymbolSuffix[symbol],
      (declaration, "auto") in DeclarationHas ? SymbolEnd[symbol] : SymbolLast[symbol])
  return own > effect ? own : effect
}

function follow_mentions(point,    may_keep, i, open, enclosing) {
  may_keep = effect_in(Function, PointFirst[point], PointLast[point]) == KEEPS
  for (i = PointFirst[point]; i <= PointLast[point]; i++) {
    if (i in Partner && !opens(i)) open = enclosing[Partner[i]]
    enclosing[i] = open + 0
    if (opens(i)) open = i
    if (is_variable(Binding[i]) && !SymbolEscapes[Binding[i]] &&
        ((may_keep && i in InInnerBlock) || mention_escapes(i, point, may_keep, enclosing)))
      SymbolEscapes[Binding[i]] = 1
  }
}

# The most dimensions that the variable can have. A parameter has none, and a structured binding may have any.
function rank_of_variable(i,    symbol, own) {
  if (SymbolIsScalar[symbol = Binding[i]] || DeclarationPlace[SymbolDeclaration[symbol]] == "parameter") return 0
  if (SymbolPin[symbol] == "structured binding") return SymbolEffect[symbol] >= HOLDS_ARRAY ? ANY_RANK : 0
  own = joined(SymbolSuffix[symbol], SymbolLast[symbol])
  own = gsub(/\[/, "", own)
  return own > rank_of(i) ? own : rank_of(i)
}

# Widens the mention at token i to each larger expression that may still be the variable or a part of it.
function mention_escapes(i, point, may_keep, enclosing,    from, to, rank, before, after, is_value, open) {
  for (rank = rank_of_variable(from = to = i);;) {
    before = from > PointFirst[point] ? Text[from - 1] : ""
    after = to < PointLast[point] ? Text[to + 1] : ""
    open = enclosing[from]
    if (is_value) return may_keep && element_keeps(i, from, open, point)
    if (after == "." || (after == "->" && rank)) {
      if (Kind[to += 2] != "name" || Text[to] in Keyword || Text[to + 1] == "::") return 1
      rank = rank_of(to)
      is_value = !rank && Text[to + 1] == "<" && Text[past_angles(to + 1)] == "("
    }
    else if (after == "[" && rank) {
      to = Partner[to + 1]
      rank--
    }
    else if (after ~ /^([[(]|->|\+\+|--)$/ || (before == "*" && !rank && !is_binary(from - 1))) {
      if (from == to && SymbolIsScalar[Binding[i]]) return 0
      is_value = 1
    }
    else if (before ~ /^(\+\+|--|__extension__)$/ || (before == "*" && rank)) rank -= Text[--from] == "*"
    else if (is_whole_argument(from - (before == "&"), to, open) && only_inspects(open)) return 0
    else if (before == "&" && !is_binary(from - 1)) return 1
    else if (before ~ /^(sizeof|alignof|__alignof__)$/ || before in TypeOperator) return 0
    else if (before == "(" && after == ")" && !opens_call(open, point)) to = Partner[from = open]
    else if (may_keep && element_keeps(i, from, open, point)) return 1
    else if (!SymbolIsScalar[Binding[i]] && decays(i, from, to, rank)) return 1
    else if (before ~ VALUE_OPERATOR || after ~ VALUE_OPERATOR || (after == "?" && Text[to + 2] != ":")) return 0
    else if (!open) return binds_reference(PointInitializes[point] + 0)
    else {
      rank = 0
      is_value = Text[open] == "[" || opens_call(open, point)
      to = Partner[from = open]
      if (!is_value && open > PointFirst[point] && Text[open - 1] ~ RETURNS_ARGUMENT)
        from = start_of_qualified(open - 1)
    }
  }
}

function is_whole_argument(from, to, open) { return open && Text[from - 1] ~ /^[(,]$/ && Text[to + 1] ~ /^[),]$/ }

# A function that keeps nothing returns a value.
function opens_call(open, point) {
  return open > PointFirst[point] && Text[open] == "(" && ends_operand(open - 1) && Text[open - 1] != ")" &&
      Text[open - 1] !~ RETURNS_ARGUMENT
}

function binds_reference(target) {
  return target == ADDRESS || SymbolEffect[target] == KEEPS || SymbolPin[target] == "reference"
}

# Whether anything but the mention itself KEEPS, in the element of a list, or the whole expression, that holds `from`.
function element_keeps(mention, from, open, point,    first, last) {
  first = open ? open + 1 : PointFirst[point]
  last = open ? end_of_list_element(first) - 1 : PointLast[point]
  while (last < from && Text[last + 1] == ",") last = end_of_list_element(first = last + 2) - 1
  return effect_in(Function, first, mention - 1) == KEEPS || effect_in(Function, mention + 1, last) == KEEPS
}

# Ranks go by name alone, so where the tokens only select members, the compiler has the last word.
function decays(i, from, to, rank) {
  if (from < i || joined(i, to) ~ /\[|->/ || i in InInnerBlock) return rank
  if (to == i && rank && SymbolSuffix[Binding[i]] <= SymbolLast[Binding[i]]) return 1
  if (!EscapesAsked[Binding[i], joined(i, to)]++) append(EscapesPaths, Binding[i], i " " to)
  if (rank) EscapesMayDecay[Binding[i]] = 1
  return 0
}

function may_escape(symbol) { return SymbolEscapes[symbol] || symbol in EscapesMayDecay }

# A constant expression, for the function's mirror.
function escape_condition(symbol,    ends, n, text) {
  if (SymbolEscapes[symbol]) return "true"
  for (n = split(EscapesPaths[symbol], ends, " "); n > 0; n -= 2)
    text = list_with(text, ", ", "decltype(" prefix_of(symbol) render(ends[n - 1] + 0, ends[n] + 0, "flat") ")")
  return text == "" ? "false" : "gtap_any_is_array<" text ">"
}
