# Makes each body a task function of its own, whose parameters are its captures. A mirror of the scout gives their
# types. taskloops.awk adds what only loops need.

# The text of the item, after the prototypes and before the definitions of its bodies, which start at `first`.
function with_bodies_outlined(item, first,    body, text) {
  for (body = first; body <= Bodies; body++) find_captures(body)
  find_escapes(Function)
  for (body = first; body <= Bodies; body++) {
    if (BodyCounter[body]) keep_addresses_in_head(body)
    check_spellings(body)
  }
  for (body = Bodies; body >= first; body--) if (BodyCounter[body]) plan_loop(body)
  if (first <= Bodies) extend_edit(ItemFirst[origin_of(item)], in_namespace_of(item, mirror_scout(first)))
  text = copied(ItemHead[item], ItemLast[item])
  OutlinedPrototypes = OutlinedDefinitions = ""
  for (body = first; body <= Bodies; body++) {
    spell_captures(body)
    if (BodyCounter[body]) outline_loop(body)
    else outline(body, BodyInTeam[body] && !InBlockMode ? marked("%team") "(warp)" : "", "gtap_body_" body, "",
        statements_of(body))
  }
  delete Spelling
  outline_gate()
  return OutlinedPrototypes text OutlinedDefinitions
}

function mirror_scout(first,    declaration, body, text, typedefs, symbols, n) {
  for (declaration = FunctionFirstDeclaration[Function]; declaration <= FunctionLastDeclaration[Function]; \
      declaration++) {
    text = text mirror_declaration(Function, declaration)
    if (DeclarationIsMirrored[declaration] && DeclarationBody[declaration]) refer_to_lifted_type(declaration)
  }
  for (body = first; body <= Bodies; body++) {
    for (n = split(BodyCaptures[body] " " BodyCounter[body], symbols, " "); n > 0; n--)
      if (symbols[n] && !OutliningIsTyped[symbols[n]]++) typedefs = typedefs capture_typedefs(symbols[n] + 0)
    text = text operators_of(body)
    typedefs = typedefs partial_typedef(body)
  }
  return template("CAPTURE_TYPES", own_part_of(Function, "types"), text, typedefs)
}

function refer_to_lifted_type(declaration,    first, last, type) {
  first = DeclarationFirst[declaration]
  last = DeclarationTaggedEnd[declaration]
  type = tokens_between(first, DeclarationTagged[declaration] - 1) " " \
      render(DeclarationTagged[declaration], last, "flat")
  generated_type("gtap_defined_" declaration, effect_in(Function, first, last))
  rewrite_as(first, last, DeclarationUsings[declaration] (last < DeclarationLast[declaration] ? type : ""))
}

# declarations.awk takes a type named gtap_scalar_ for a number or a pointer.
function value_type(symbol) {
  return generated_type((SymbolIsScalar[symbol] ? "gtap_scalar_" : "gtap_object_") symbol, SymbolEffect[symbol] + 0)
}
function address_type(symbol, is_constant) {
  return generated_type("gtap_scalar_" (is_constant ? "view_" : "address_") symbol, SymbolEffect[symbol] + 0)
}

# A mirror has a constant itself, and only the type of any other variable.
function capture_typedefs(symbol,    type) {
  type = type_of(Function, symbol)
  if (SymbolIsConstant[symbol])
    type = "decltype(" own_part_of(Function, "types") "::" prefix_of(symbol) SymbolName[symbol] ")"
  return at(SymbolToken[symbol]) template(is_array_symbol(symbol) ? "CAPTURED_ARRAY" : "CAPTURED_VALUE",
      type, value_type(symbol), SymbolName[symbol]) " " \
      template("CAPTURED_ADDRESS", type, address_type(symbol, 0), address_type(symbol, 1))
}

function parameter_name(body, symbol,    name) {
  name = SymbolName[symbol]
  if (BodyCapture[body, symbol] == "shared") return "gtap_shared_" name
  return is_array_symbol(symbol) || (body, name) in BodyDeclares ? "gtap_copy_" name : name
}

function spell_captures(body,    symbols, n, symbol, name) {
  delete Spelling
  for (n = split(BodyCaptures[body], symbols, " "); n > 0; n--) {
    name = parameter_name(body, symbol = symbols[n] + 0)
    if (BodyCapture[body, symbol] == "shared") Spelling[symbol] = "(*" name ")"
    else if (BodyCapture[body, symbol] == "reduction") Spelling[symbol] = own_copy_of(body, symbol)
    else Spelling[symbol] = name (is_array_symbol(symbol) ? "." SymbolName[symbol] : "")
  }
}

function spelling_of(symbol) { return " " (symbol in Spelling ? Spelling[symbol] : SymbolName[symbol]) " " }

# Each followed by a comma, and as "parameters", as their "names", or as "arguments" where the body stands.
function captures_of(body, style,    symbols, count, n, symbol, is_shared, text) {
  count = split(BodyCaptures[body], symbols, " ")
  for (n = 1; n <= count; n++) {
    if (BodyCapture[body, symbol = symbols[n] + 0] == "reduction") continue
    is_shared = BodyCapture[body, symbol] == "shared"
    if (style == "parameters")
      text = text parameter_of(is_shared ? address_type(symbol, is_read_only(body, symbol)) : value_type(symbol))
    if (style != "arguments") text = text parameter_name(body, symbol) ","
    else if (is_shared) text = text "&" spelling_of(symbol) ","
    else if (is_array_symbol(symbol)) text = text " gtap_copy_into<" value_type(symbol) ">(" spelling_of(symbol) "),"
    else text = text spelling_of(symbol) ","
  }
  return text
}

function parameter_of(type) { return " [[maybe_unused]] const " type " " }

function without_last_comma(list) { return substr(list, 1, length(list) - 1) }

# Adds a task function that takes the body's captures, and then these parameters, each of which ends with a comma.
function outline(body, clause, name, parameters, definition,    head) {
  head = marked("@" BodyDirective[body]) marked("#function") clause " static inline __device__ " partial_type(body) \
      " " name "(" without_last_comma(captures_of(body, "parameters") parameters) ")"
  OutlinedPrototypes = OutlinedPrototypes head ";"
  OutlinedDefinitions = OutlinedDefinitions head "{" imports_of(body) definition "}"
}

# A body's outermost scope is its function's, and so lasts until it completes.
function statements_of(body,    braces) {
  braces = Text[BodyFirst[body]] == "{"
  return copied(BodyFirst[body] + braces, BodyLast[body] - braces)
}

# The `using` declarations in force, and the types and constants that the body names.
function imports_of(body,    declaration, first, symbols, n, name, text) {
  for (declaration = FunctionFirstDeclaration[Function]; declaration <= FunctionLastDeclaration[Function]; \
      declaration++) {
    first = DeclarationFirst[declaration]
    if (!((declaration, "using") in DeclarationHas) || first > BodyDirective[body]) continue
    if (ScopeLast[DeclarationScope[declaration]] > BodyDirective[body] && joined(first, first + 2) !~ /^using.*=$/)
      text = text tokens_between(first, DeclarationLast[declaration] + 1)
  }
  for (n = split(BodyImports[body], symbols, " "); n > 0; n--) {
    name = part_of(Function, "types") "::" prefix_of(symbols[n] + 0) SymbolName[symbols[n]]
    text = text (SymbolIsConstant[symbols[n]] ? " constexpr auto " SymbolName[symbols[n]] " = " : " using ") name ";"
  }
  return text
}

# What takes the place of a directive and its body.
function in_owner(body,    symbols, n, uses) {
  # Or the compiler would call a constant unused, if only the body names it.
  for (n = split(BodyImports[body], symbols, " "); n > 0; n--)
    if (SymbolIsConstant[symbols[n]]) uses = uses " (void)" SymbolName[symbols[n]] ";"
  return "{" uses (BodyCounter[body] ? loop_in_owner(body) : block_in_owner(body)) "}"
}

function block_in_owner(body) {
  return spawn_with_clauses(BodyDirective[body],
      " gtap_body_" body "(" without_last_comma(captures_of(body, "arguments")) ");")
}
