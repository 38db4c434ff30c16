# Writes the namespace that mirrors a task function's declarations, from which the compiler works out its
# types and its layout, and rewrites the hoisted declarations as assignments.

function in_scope(scope, text,    path) {
  path = scope_prefix(scope)
  return "  " (path == "" ? text : "namespace " substr(path, 1, length(path) - 2) " { " text " }")
}

function type_of(f, symbol) {
  return own_part_of(f, "types") "::" scope_prefix(DeclarationScope[SymbolDeclaration[symbol]]) "gtap_type_" \
      SymbolName[symbol]
}

function initializer_of(symbol, style) { return render(SymbolLast[symbol] + 1, SymbolEnd[symbol], style) }

function constant_declaration(symbol) {
  return "GTAP_UNUSED static constexpr " declarator_named(symbol, SymbolName[symbol]) " " \
      initializer_of(symbol, "flat") ";"
}

function typedef_of(symbol, name,    declaration, first, value) {
  declaration = SymbolDeclaration[symbol]
  if (DeclarationPlace[declaration] == "parameter" && !SymbolIsScalar[symbol])
    return "typedef " declarator_named(symbol, name "_declared") "; typedef gtap_parameter<" name "_declared> " name ";"
  if (!type_needs_initializer(symbol)) return "typedef " declarator_named(symbol, name) ";"
  first = SymbolLast[symbol] + 1 + (Text[SymbolLast[symbol] + 1] == "=")
  value = render(first, SymbolEnd[symbol], "flat")
  if (has_open_bound(symbol))
    return template("BOUNDED_TYPE", name, declarator_named(symbol, name "_open"),
        Text[first] == "{" ? value : "{" value "}")
  if (Text[first] == "{") value = render(first + 1, SymbolEnd[symbol] - 1, "flat")
  value = (SymbolPin[symbol] == "reference" ? "gtap_referent" : "gtap_decayed") "<decltype((" value "))>"
  if ((declaration, "const") in DeclarationHas)
    value = SymbolIsScalar[symbol] ? "const gtap_pointee<" value "> *" : "const " value
  return "typedef " value " " name ";"
}

function mirror_symbol(symbol,    name) {
  name = SymbolName[symbol]
  if (SymbolIsConstant[symbol]) return constant_declaration(symbol)
  if (SymbolKind[symbol] == "type") return "typedef " declarator_named(symbol, name) ";"
  return typedef_of(symbol, "gtap_type_" name) " " (SymbolKind[symbol] == "function" ? "__device__" : "extern") \
      " gtap_type_" name " " name ";"
}

# A type defined in the function moves to the mirror, and the function refers to it there.
function lift_type(f, declaration,    first, last, home, name, text, symbol) {
  first = DeclarationTagged[declaration]
  last = DeclarationTaggedEnd[declaration]
  home = own_part_of(f, "types") "::" scope_prefix(DeclarationScope[declaration])
  name = "gtap_defined_" declaration
  text = "typedef " render(first, last, "flat") " " name "; "
  replace(first, last, home name)
  for (symbol = DeclarationFirstSymbol[declaration]; symbol <= DeclarationLastSymbol[declaration]; symbol++)
    if (!SymbolFirst[symbol])
      DeclarationUsings[declaration] = DeclarationUsings[declaration] "using " home SymbolName[symbol] "; "
  return text
}

function mirror_declaration(f, declaration,    text, symbol) {
  if ((declaration, "using") in DeclarationHas) {
    if (!DeclarationIsMirrored[declaration] &&
        DeclarationLastSymbol[declaration] >= DeclarationFirstSymbol[declaration])
      return ""
    text = render(DeclarationFirst[declaration], DeclarationLast[declaration] + 1, "flat")
  } else {
    if (!DeclarationIsMirrored[declaration]) return ""
    if (DeclarationBody[declaration]) text = lift_type(f, declaration)
    for (symbol = DeclarationFirstSymbol[declaration]; symbol <= DeclarationLastSymbol[declaration]; symbol++)
      if (SymbolIsMirrored[symbol] && SymbolFirst[symbol])
        text = list_with(text, " ", mirror_symbol(symbol) alignment_holder(symbol))
  }
  return at(DeclarationFirst[declaration]) in_scope(DeclarationScope[declaration], text)
}

function alignment_holder(symbol,    attributes, n, text) {
  for (n = split(DeclarationAlignments[SymbolDeclaration[symbol]], attributes, " "); n > 0; n--)
    text = text render(attributes[n] + 0, past_attribute(attributes[n] + 0) - 1, "flat") " "
  return text == "" || !SymbolIsHoisted[symbol] ? "" : " struct " text "gtap_aligned_" SymbolName[symbol] " {};"
}

# Subscripts do not affect the type, and may name what is not mirrored.
function mirror_left_side(call,    i, text) {
  for (i = CallLeft[call]; i < CallOperator[call]; i = Text[i] == "[" ? past(i) : i + 1)
    text = text (Spaced[i] && i > CallLeft[call] ? " " : "") (Text[i] == "[" ? "[0]" : render(i, i, "flat"))
  return at(CallLeft[call]) in_scope(CallScope[call], "typedef gtap_referent<decltype((" text "))> gtap_left_" call ";")
}

# Declarations and left sides are mirrored in source order, so that each name means what it did there.
function mirror_function(f,    text, declaration, calls, count, n) {
  count = split(FunctionCalls[f], calls, " ")
  declaration = FunctionFirstDeclaration[f]
  for (n = 1; n <= count + 1; n++) {
    for (; declaration <= FunctionLastDeclaration[f] &&
        (n > count || DeclarationFirst[declaration] < CallDirective[calls[n]]); declaration++)
      text = text mirror_declaration(f, declaration)
    if (n <= count && CallLeft[calls[n]] && !CallTarget[calls[n]]) text = text mirror_left_side(calls[n])
  }
  return text
}

function variable_chain(f,    text, symbol, previous, prefix, name, aligned) {
  previous = "gtap_no_variable"
  if (FunctionHasTarget[f]) {
    text = "\n  typedef gtap_variable<gtap_no_variable, void *, false, " truth(FunctionWaits[f] != "") \
        "> gtap_var_gtap_target;"
    previous = "gtap_var_gtap_target"
  }
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++) {
    if (!SymbolIsHoisted[symbol]) continue
    name = SymbolName[symbol]
    prefix = scope_prefix(DeclarationScope[SymbolDeclaration[symbol]])
    aligned = alignment_holder(symbol) == "" ? "" : ", " prefix "gtap_aligned_" name
    text = text "\n" template("VARIABLE", name, previous, prefix,
        SymbolEscapes[symbol], truth(symbol in SymbolIsKept), aligned)
    if (!SymbolIsScalar[symbol])
      text = text at(SymbolFirst[symbol]) \
          template("REQUIRE_MOVABLE", name, SymbolToken[symbol] ? Text[SymbolToken[symbol]] : "a parameter")
    previous = "gtap_var_" name
  }
  return text "\n  typedef gtap_layout<" previous "> gtap_frame;"
}

function argument_types(f,    n, text) {
  text = FunctionHasTarget[f] ? "void *" : ""
  for (n = 0; n < FunctionArity[f]; n++) text = list_with(text, ", ", "gtap_type_" SymbolName[parameter(f, n)])
  return text
}

function emit_types(f,    text) {
  text = mirror_function(f)
  return template("TYPES", own_part_of(f, "types"), text, variable_chain(f), argument_types(f))
}

function initialization_of(f, symbol,    name) {
  name = SymbolName[symbol]
  if (SymbolIsConstant[symbol]) return constant_declaration(symbol)
  if (!SymbolIsHoisted[symbol]) return declarator_named(symbol, name) " " initializer_of(symbol, "lines") ";"
  if (SymbolEnd[symbol] == SymbolLast[symbol]) return SymbolIsScalar[symbol] ? "" : "gtap_construct(" name ");"
  return template("INITIALIZE", name, type_of(f, symbol), initializer_of(symbol, "lines"))
}

function rewrite_declaration(f, declaration,    first, last, symbol, text, statement) {
  first = DeclarationFirst[declaration]
  last = DeclarationLast[declaration]
  if (DeclarationIsHoisted[declaration]) {
    for (symbol = DeclarationFirstSymbol[declaration]; symbol <= DeclarationLastSymbol[declaration]; symbol++)
      if (SymbolFirst[symbol]) text = list_with(text, " ", initialization_of(f, symbol))
  }
  else if (DeclarationUsings[declaration] == "") return
  else if (DeclarationSpecifiersEnd[declaration] <= last) text = render(first, last + 1, "lines")
  text = DeclarationUsings[declaration] text
  if (DeclarationPlace[declaration] == "block") return replace(first, last + 1, text ~ /[^ ]/ ? text : ";")
  statement = DeclarationStatement[declaration]
  replace(first, last, "")
  Before[statement] = Before[statement] "{ " text " "
  After[ScopeLast[DeclarationScope[declaration]]] = After[ScopeLast[DeclarationScope[declaration]]] " }"
}

function rewrite_declarations(f,    declaration, end) {
  for (declaration = FunctionFirstDeclaration[f] + FunctionArity[f]; declaration <= FunctionLastDeclaration[f]; \
      declaration++) {
    rewrite_declaration(f, declaration)
    if (!(declaration in DeclarationConfinedTo)) continue
    end = DeclarationConfinedTo[declaration]
    Before[DeclarationFirst[declaration]] = Before[DeclarationFirst[declaration]] "{ "
    Before[end] = "} " Before[end]
  }
}

# A hoisted variable is a reference, which decltype would reveal; the function has another name; and no
# jump may enter an `if constexpr`, which outside a template means the same as `if`.
function adapt_words(f,    body, i) {
  body = ItemBody[FunctionItem[f]]
  for (i = body; i < Partner[body]; i++) {
    if (Text[i] == "decltype" && SymbolIsHoisted[Binding[i + 2]] && Text[i + 3] == ")")
      replace(i, i + 3, type_of(f, Binding[i + 2]))
    if (Text[i] == "if" && Text[i + 1] == "constexpr" && i in StatementHoldsWait) replace(i, i + 1, "if")
    if (Text[i] ~ /^__(func|FUNCTION|PRETTY_FUNCTION)__$/) replace(i, i, "\"" FunctionName[f] "\"")
  }
}
