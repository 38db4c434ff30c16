# Decides which declarations move to the top of a task function, and under which names.
#
# A resumed task jumps to its wait, and C++ forbids jumping past an initialiser: so a declaration is
# hoisted if a wait follows it in its scope. It is also hoisted if a child may write to it or hold its
# address. Its type must then be known outside the function, so it and all that its type mentions are
# "mirrored" in a namespace.

function analyse_function(f,    declaration, symbol) {
  mark_left_sides(f)
  for (declaration = FunctionFirstDeclaration[f]; declaration <= FunctionLastDeclaration[f]; declaration++)
    if (must_hoist(f, declaration)) hoist(f, declaration)
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++)
    if (SymbolPin[symbol] != "" && SymbolKind[symbol] == "variable") confine(f, symbol)
  rename_clashes(f)
  follow_spawns(f)
}

# Only a state machine needs these. They take time, and make code, for each pair of a variable and a wait.
function analyse_frame(f,    symbol, hoisted) {
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++)
    if (SymbolIsHoisted[symbol] && ++hoisted > MAX_HOISTED)
      refuse(SymbolToken[symbol], "more than " MAX_HOISTED " variables of one task function come before a spawn " \
          "or a wait; put some in an array, or in a block that has neither")
  find_escapes(f)
  find_kept_variables(f)
}

function mark_left_sides(f,    calls, n, i) {
  for (n = split(FunctionCalls[f], calls, " "); n > 0; n--)
    for (i = CallLeft[calls[n]]; i && i < CallOperator[calls[n]]; i = Text[i] == "[" ? past(i) : i + 1)
      if (Binding[i]) {
        if (SymbolKind[Binding[i]] == "variable" &&
            (!SymbolIsScalar[Binding[i]] || i in IsAddressed || CallTarget[calls[n]] || Text[i - 1] == "&"))
          HoldsLeftSide[SymbolDeclaration[Binding[i]]] = 1
        mirror(Binding[i])
      }
}

# The first wait after a declaration and within its scope, or 0.
function wait_after(f, declaration,    waits, count, n, directive) {
  count = split(FunctionWaits[f], waits, " ")
  for (n = 1; n <= count; n++) {
    directive = WaitDirective[waits[n]]
    if (directive > DeclarationLast[declaration])
      return directive <= ScopeLast[DeclarationScope[declaration]] ? directive : 0
  }
  return 0
}

function must_hoist(f, declaration,    calls, count) {
  if (DeclarationPlace[declaration] == "parameter" || declaration in HoldsLeftSide || wait_after(f, declaration))
    return 1
  count = split(FunctionCalls[f], calls, " ")
  return DeclarationScope[declaration] == FunctionScope[f] && count &&
      (FunctionHasGoto[f] || CallDirective[calls[count]] > DeclarationLast[declaration])
}

function hoist(f, declaration,    symbol) {
  for (symbol = DeclarationFirstSymbol[declaration]; symbol <= DeclarationLastSymbol[declaration]; symbol++) {
    if (SymbolKind[symbol] != "variable" || SymbolPin[symbol] != "") continue
    DeclarationIsHoisted[declaration] = 1
    if (SymbolIsConstant[symbol]) continue
    SymbolIsHoisted[symbol] = 1
    mirror(symbol)
  }
}

function mirror(symbol,    declaration) {
  for (Unmirrored[UnmirroredCount = 1] = symbol; UnmirroredCount > 0;) {
    symbol = Unmirrored[UnmirroredCount--]
    if (!symbol || SymbolIsMirrored[symbol]) continue
    declaration = SymbolDeclaration[symbol]
    if (SymbolPin[symbol] ~ /^(lambda|structured binding|variable-length array)$/ ||
        (SymbolPin[symbol] == "range variable" && (declaration, "auto") in DeclarationHas))
      refuse(SymbolToken[symbol], "a spawn's left side, or the type of a variable that a wait keeps, depends on the " \
          SymbolPin[symbol] " '" SymbolName[symbol] "'; spell that type out, or go through a plain pointer")
    SymbolIsMirrored[symbol] = DeclarationIsMirrored[declaration] = 1
    if ((declaration, "using") in DeclarationHas) {
      note_mentions(DeclarationFirst[declaration], DeclarationLast[declaration])
      continue
    }
    note_mentions(DeclarationFirst[declaration], DeclarationSpecifiersEnd[declaration] - 1)
    if (SymbolFirst[symbol])
      note_mentions(SymbolFirst[symbol], type_needs_initializer(symbol) ? SymbolEnd[symbol] : SymbolLast[symbol])
  }
}

function note_mentions(first, last) { for (; first <= last; first++) Unmirrored[++UnmirroredCount] = Binding[first] }

function has_open_bound(symbol) {
  return Text[SymbolSuffix[symbol]] == "[" && Text[SymbolSuffix[symbol] + 1] == "]" &&
      SymbolEnd[symbol] > SymbolLast[symbol] && DeclarationPlace[SymbolDeclaration[symbol]] != "parameter"
}

function type_needs_initializer(symbol) {
  return SymbolIsConstant[symbol] || (SymbolDeclaration[symbol], "auto") in DeclarationHas || has_open_bound(symbol)
}

# Whether something that cannot be hoisted has storage on the stack, and gives its address away.
# A reference has none, unless it may be bound to a temporary.
function lends_own_storage(symbol,    declaration, is_array, i) {
  declaration = SymbolDeclaration[symbol]
  if (SymbolPin[symbol] == "reference" && !binds_temporary(symbol)) return 0
  is_array = SymbolPin[symbol] == "variable-length array"
  for (i = SymbolToken[symbol] + 1; i <= ScopeLast[DeclarationScope[declaration]]; i++)
    if (Binding[i] == symbol && (i in IsAddressed || (is_array && Text[i + 1] != "[" && Text[i - 1] != "sizeof")))
      return 1
  return 0
}

function binds_temporary(symbol,    first, last) {
  if (!((SymbolDeclaration[symbol], "const") in DeclarationHas) && Text[SymbolFirst[symbol]] != "&&") return 0
  first = SymbolLast[symbol] + 2
  last = SymbolEnd[symbol]
  return Kind[first] == "number" || Text[last] ~ /^[)}]$/ || find(first + 1, "+ - * / ;") <= last
}

# What cannot be hoisted gets braces that end its scope before the wait, if nothing after needs it.
function confine(f, symbol,    declaration, scope, wait, starts, n, end, i, needed) {
  declaration = SymbolDeclaration[symbol]
  scope = DeclarationScope[declaration]
  if (must_hoist(f, declaration) && lends_own_storage(symbol))
    refuse(SymbolToken[symbol], "the address of the " SymbolPin[symbol] " '" SymbolName[symbol] \
        "' would not outlive a spawn or a wait; use a plain variable, or an array of fixed size")
  if (!(wait = wait_after(f, declaration)) || declaration in DeclarationConfinedTo) return
  if (!ScopeIsBlock[scope]) refuse_pinned(symbol, symbol)
  for (n = split(ScopeStatements[scope], starts, " "); starts[n] + 0 > wait; n--) continue
  end = DeclarationConfinedTo[declaration] = starts[n] + 0
  for (i = end; i <= ScopeLast[scope]; i++) {
    needed = Binding[i]
    if (needed && !SymbolIsHoisted[needed] && SymbolToken[needed] >= DeclarationFirst[declaration] &&
        SymbolToken[needed] < end)
      refuse_pinned(SymbolPin[needed] != "" ? needed : symbol, needed)
  }
}

function refuse_pinned(symbol, needed,    what) {
  what = "the " SymbolPin[symbol] " '" SymbolName[symbol] "'"
  if (needed != symbol)
    refuse(SymbolToken[symbol], what " must end before the wait, but '" SymbolName[needed] \
        "' is needed after it; declare '" SymbolName[needed] "' first")
  refuse(SymbolToken[symbol],
      what " would have to live across a wait; " \
      "use a plain variable, a pointer or an array of fixed size, or declare it again after the wait")
}

# A hoisted variable keeps its name unless that name means anything else in the function.
function rename_clashes(f,    item, i, meaning, symbol, suffix) {
  item = FunctionItem[f]
  for (i = ItemName[item]; i <= ItemLast[item]; i++)
    if (Kind[i] == "name" && !is_member(i)) {
      symbol = (Text[i] in meaning) && meaning[Text[i]] != Binding[i] ? -1 : Binding[i]
      meaning[Text[i]] = symbol
    }
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++) {
    if (!SymbolIsHoisted[symbol] || !SymbolToken[symbol] || meaning[SymbolName[symbol]] == symbol) continue
    for (suffix = 1; (SymbolName[symbol] "_" suffix) in meaning || (SymbolName[symbol] "_" suffix) in IsMacro;) suffix++
    SymbolName[symbol] = SymbolName[symbol] "_" suffix
    meaning[SymbolName[symbol]] = symbol
  }
}

# The namespace that mirrors a scope, within its function's own.
function scope_prefix(scope) {
  return OuterScope[scope] ? scope_prefix(OuterScope[scope]) "gtap_scope_" scope "::" : ""
}
