# Whether the address of a variable may be taken. The tokens show where it could be, and the types, which
# only the compiler knows, decide: so the answer is a C++ constant expression.

function ends_operand(i) {
  return Kind[i] ~ /^(number|string)$/ || (Kind[i] == "name" && !(Text[i] in Keyword)) || Text[i] ~ /^([\])]|\+\+|--)$/
}

# After `(name)` it could be either a cast or a value, and counts as unary unless the name is a local.
function is_unary(operator,    i) {
  if (Text[operator - 1] != ")") return !ends_operand(operator - 1)
  if (ends_operand(Partner[operator - 1] - 1) && Text[Partner[operator - 1] - 1] != ")") return 0
  for (i = Partner[operator - 1] + 1; i < operator - 1; i = past(i))
    if (is_variable(Binding[i]) || Kind[i] == "number") return Text[operator - 2] ~ /^[*>]$/
  return 1
}

# The last token of the operand of a unary operator.
function end_of_postfix(i) {
  while (Text[i] ~ /^(\*|\+\+|--|::)$/) i++
  for (i = past(i); Text[i] ~ /^([[(.]|->|::)$/ ||
      (Text[i] == "<" && Kind[i - 1] == "name" && !Binding[i - 1] && Text[past_angles(i)] == "(");)
    i = Text[i] == "<" ? past_angles(i) : opens(i) ? past(i) : i + 2
  return i - 1
}

# The last token of the members and subscripts that follow a name.
function end_of_selectors(i) {
  for (i++; Text[i] == "[" || (Text[i] == "." && Kind[i + 1] == "name" && Text[i + 2] !~ /^[(<]$/) ||
      (Text[i] == "." && Text[i + 2] == "<" && Text[past_angles(i + 2)] != "(");)
    i = Text[i] == "[" ? past(i) : i + 2
  return i - 1
}

# Marks the names in an lvalue that it may be a part of: not those in subscripts, behind *, or in arithmetic.
function mark_addressed(first, last,    i, end) {
  for (i = first; i <= last; i++) {
    if (Text[i] == "[") i = Partner[i]
    else if (Text[i] == "*" && (i == first || is_unary(i))) i = end_of_postfix(i + 1)
    else if (is_variable(Binding[i])) {
      end = end_of_selectors(i)
      if ((i == first || Text[i - 1] ~ /^([(,?:]|\+\+|--)$/) &&
          (end >= last || Text[end + 1] ~ /^([(),:.}]|->|[-+*\/%&|^]?=|<<=|>>=)$/))
        IsAddressed[i] = 1
    }
  }
}

# Whether a function of this name takes a reference and may turn it into a pointer, or pass it on to one that may.
function may_keep_reference(name,    pending, count, seen, other) {
  if (name in KeepsReference) return KeepsReference[name]
  for (pending[count = 1] = name; count > 0;) {
    other = pending[count--]
    if (other in seen) continue
    seen[other] = 1
    if (other ~ /addressof$/ || (count = add_borrowers(other, pending, count)) < 0) return KeepsReference[name] = 1
  }
  return KeepsReference[name] = 0
}

# Appends the functions to which one of this name may pass a reference to a list of `count`. Returns its new length,
# or -1 if this one may keep the reference itself.
function add_borrowers(name, list, count,    items, n, item, open, i) {
  for (n = name in Definitions ? split(Definitions[name], items, " ") : 0; n > 0; n--) {
    open = ItemName[item = items[n]] + 1
    if (joined(open, Partner[open]) !~ /&/) continue
    if (joined(ItemHead[item], open) ~ /\*|auto/) return -1
    for (i = ItemBody[item]; i < ItemLast[item]; i++) {
      if (Text[i] == "&" && is_unary(i)) return -1
      if (Text[i + 1] == "(") list[++count] = Text[i]
    }
  }
  return count
}

# The condition under which the mention at token i gives away the address of `name`, or "" for never.
function escape_condition(i, name,    symbol, end, j, path, inside, gives) {
  symbol = Binding[i]
  if (Text[i - 1] == "sizeof" || (Text[i - 1] == "(" && (Text[i - 2] == "sizeof" || Text[i - 2] in TypeOperator)))
    return ""
  end = end_of_selectors(i)
  if (end == i && i in IsAddressed && Text[i + 1] != "->") return "true"
  if (SymbolIsScalar[symbol]) return ""
  if (i in InInnerBlock) return "!gtap_is_scalar<decltype(" name ")>"
  path = name
  for (j = i + 1; j <= end; j = Text[j] == "[" ? past(j) : j + 2) {
    if (Text[j] == "[") inside = inside "!gtap_is_pointer<decltype(" path ")> && "
    path = path (Text[j] == "[" ? "[0]" : "." Text[j + 1])
  }
  if (Text[j] == "->" || Text[j] == "(") gives = "!gtap_is_pointer<decltype(" path ")>"
  else if (i in IsAddressed || Text[j] == ".") gives = "true"
  else gives = "gtap_is_array<decltype(" path ")>"
  # `(s).a` and `(s.rows)[1]` select further than these tokens show.
  if (gives != "true" && Text[i - 1] == "(" && Text[j] == ")" && !ends_operand(i - 2) && Text[j + 1] == ".")
    gives = "true"
  return inside == "" ? gives : "(" inside gives ")"
}

# Fills SymbolEscapes for the hoisted variables of a function: a list of conditions, of which any suffices.
function find_escapes(f,    body, i, symbol, condition, seen) {
  body = ItemBody[FunctionItem[f]]
  if (FunctionCalls[f] FunctionWaits[f] == "") return
  for (i = body; i < Partner[body]; i++) {
    symbol = Binding[i]
    if (!SymbolIsHoisted[symbol] || i == SymbolToken[symbol] || SymbolEscapes[symbol] == "true") continue
    condition = escape_condition(i, scope_prefix(DeclarationScope[SymbolDeclaration[symbol]]) SymbolName[symbol])
    if (condition == "" || condition in seen) continue
    if (condition != "true") seen[condition] = 1
    SymbolEscapes[symbol] = condition == "true" ? condition : list_with(SymbolEscapes[symbol] "", ", ", condition)
  }
}
