# Declarations inside a task function, and the binding of names to them.
#
# A declaration has specifiers and declarators, and each declarator makes a symbol. Names declared in lambdas are
# not recognised, which is harmless: renaming a name everywhere preserves its shadowing.

function define_words() {
  define_keywords(BasicType, "void bool _Bool char short int long float double signed unsigned wchar_t char16_t " \
      "char32_t __int128 auto")
  define_keywords(Qualifier, "const volatile __restrict__ __restrict")
  define_keywords(DeclarationsStaticWord, "static extern thread_local __shared__ __constant__ __device__")
  define_keywords(TagWord, "struct union enum class")
  define_keywords(TypeOperator, "decltype typeof __typeof__ __typeof")
  define_keywords(FunctionSpecifier,
      "static extern inline constexpr __inline__ __inline __device__ __host__ __forceinline__ __noinline__")
  define_keywords(StatementWord, "if else for while do switch case default break continue goto return try catch")
  define_keywords(DeclarationsNoType,
      "sizeof alignof __alignof__ new delete throw static_assert asm __asm__ using namespace noexcept and or not")
  fill_set(Keyword, "typedef register typename operator __extension__ template public private protected explicit " \
      "friend mutable")
}

function define_keywords(set, words) {
  fill_set(set, words)
  fill_set(Keyword, words)
}

function is_attribute(i) {
  return Text[i] ~ /^(__attribute__|alignas|__align__|__launch_bounds__)$/ || (Text[i] == "[" && Text[i + 1] == "[")
}
function past_attribute(i) { return past(Text[i] == "[" ? i : i + 1) }
function is_member(i) { return Text[i - 1] == "." || Text[i - 1] == "->" || (i - 1) in DeclarationsOffsetComma }

function hide_from_type(first, last) {
  NotInType[first] = last
  return last
}

function open_scope(is_block) {
  OuterScope[++Scopes] = Scope
  Scope = Scopes
  ScopeIsBlock[Scope] = is_block
}

function close_scope(last) {
  ScopeLast[Scope] = last
  Scope = OuterScope[Scope]
}

function look_up(name,    scope) {
  for (scope = Scope; scope; scope = OuterScope[scope])
    if ((scope, name) in DeclarationsVisible) return DeclarationsVisible[scope, name]
  return 0
}

function new_symbol(declaration, kind, token) {
  SymbolKind[++Symbols] = kind
  SymbolDeclaration[Symbols] = declaration
  SymbolToken[Symbols] = token
  SymbolName[Symbols] = token ? Text[token] : "gtap_unnamed_" Symbols
  if (token) DeclarationsVisible[Scope, Text[token]] = Binding[token] = Symbols
  return Symbols
}

function is_variable(symbol) { return symbol && SymbolKind[symbol] !~ /^(type|using)$/ }

function bind_names(first, last,    i) {
  for (i = first; i <= last; i++) {
    if (Kind[i] == "directive" && i != first) refuse_stray_directive(i)
    if (Text[i] == "__builtin_offsetof") DeclarationsOffsetComma[end_of_list_element(i + 2)] = 1
    if (Kind[i] != "name" || is_member(i) || Text[i - 1] == "::" || Binding[i]) continue
    Binding[i] = look_up((Text[i - 1] in TagWord || Text[i + 1] == "::" ? "tag " : "") Text[i])
    if (!Binding[i] && Text[i + 1] == "::" && !is_variable(look_up(Text[i]))) Binding[i] = look_up(Text[i])
  }
}

# type-name: [::] name [<arguments>] {:: name [<arguments>]}
function past_type_name(i) {
  for (i += Text[i] == "::"; Kind[i] == "name"; i += 1 + (Text[i + 1] == "template")) {
    if (Text[++i] == "<" && !(i = past_angles(i))) return 0
    if (Text[i] != "::") return i
  }
  return 0
}

# With no table of types, a statement is a declaration if it would be useless or wrong as an expression.
function starts_declaration(i,    inner) {
  while (is_attribute(i) || Text[i] == "__extension__") i = is_attribute(i) ? past_attribute(i) : i + 1
  if (Text[i] in Keyword) return !(Text[i] in StatementWord || Text[i] in DeclarationsNoType || is_functional_cast(i))
  if (is_variable(look_up(Text[i])) || !(inner = past_type_name(i))) return 0
  if (Text[inner] != "(") return starts_declarator(inner, 0)
  if (Kind[inner + 1] == "name" && joined(inner + 2, inner + 3) ~ /^\)[=,;[]$/)
    return is_type(inner - 1) && !(Text[inner - 1] in Definitions)
  # `T (*p)[2]` and `T (*f)(int)`, as against `row(*p)[2] = 0`
  if (Text[inner + 1] !~ /^[*&]$/ || Text[past(inner)] !~ /^[[(]$/ || !starts_declarator(inner + 1, 0)) return 0
  return !(Text[i] in Definitions) && (look_up(Text[i]) || !is_variable(look_up(Text[Partner[inner] - 1])))
}

# `int(x) + 1`, as against `int (x) = 1` and `int (*p)[2]`
function is_functional_cast(i) {
  if (!(Text[i] in BasicType) || Text[i + 1] != "(" || Text[i + 2] ~ /^[*&]$/) return 0
  return Text[i] == "void" || Text[past(i + 1)] !~ /^[=,;[]$/
}

function starts_declarator(i, may_nest) {
  while (Text[i] ~ /^(\*|&|&&)$/ || Text[i] in Qualifier || is_attribute(i) || (may_nest && Text[i] == "("))
    i = is_attribute(i) ? past_attribute(i) : i + 1
  return Kind[i] == "name" && (Text[i + 1] ~ /^[=,;:[({)]$/ || is_attribute(i + 1))
}

# The comma in `f<a, b>(x)` does not end an initialiser.
function end_of_initializer(i,    after) {
  while (Text[i = find(i, ", ; <")] == "<") {
    after = Kind[i - 1] == "name" && !is_variable(look_up(Text[i - 1])) ? past_angles(i) : 0
    i = after && find(i, "= ;") > after - 1 ? after : i + 1
  }
  return i
}

# specifiers: {storage | qualifier | attribute | basic-type | tagged-type | decltype(e) | type-name}
function parse_specifiers(declaration, i,    typed, end) {
  for (DeclarationsBasic[declaration] = 1;; i = end) {
    end = i + 1
    if (is_attribute(i)) end = parse_attribute(declaration, i)
    else if (Text[i] in DeclarationsStaticWord || Text[i] ~ /^(typedef|constexpr|register|__extension__)$/) {
      DeclarationHas[declaration, Text[i] in DeclarationsStaticWord ? "static" : Text[i]] = 1
      hide_from_type(i, i)
    }
    else if (Text[i] in Qualifier || Text[i] == "typename") DeclarationHas[declaration, Text[i]] = 1
    else if (Text[i] in BasicType) DeclarationHas[declaration, Text[i]] = typed = 1
    else if (typed) return i
    else {
      if (Text[i] in TagWord) end = parse_tagged_type(declaration, i)
      else end = Text[i] in TypeOperator ? past(i + 1) : past_type_name(i)
      if (!end) refuse(i, "cannot make out the type in this declaration; give it a typedef outside the function")
      if (Text[end] == "::") end = past_type_name(end)
      if (!DeclarationBody[declaration]) bind_names(i, end - 1)
      if (Text[i] in TypeOperator && find(i + 2, "[") < end - 1) flow_through(i, end - 1, 0)
      if (!(Text[i] in TypeOperator) && !(Text[i] in TagWord)) require_constants(i, end - 1)
      DeclarationsBasic[declaration] = Text[end - 1] ~ "^(" INTEGER_TYPE "|gtap_scalar_.*)$"
      if (joined(i, end - 1) == "decltype(auto)") DeclarationHas[declaration, "auto"] = 1
      if (names_reference(i, end)) DeclarationHas[declaration, "reference"] = 1
      typed = 1
    }
  }
}

# Whether the type from i up to `end` is a reference. The compiler refuses a hoisted one that the tokens do not show.
function names_reference(i, end) {
  if (Text[i] == "decltype")
    return Text[i + 2] ~ /^[(*]$/ || Text[end - 2] == "]" || (Text[i + 2] == "auto" && Text[end + 2] == "(") ||
        (SymbolPin[Binding[i + 2]] == "reference" && end == i + 4)
  return is_reference_alias((Text[end - 1] ~ />$/ ? find(i, "<") : end) - 1)
}

# A variable's alignment is no part of its type, so it is kept apart.
function parse_attribute(declaration, i,    end) {
  end = past_attribute(i)
  if (joined(i, end - 1) ~ /cleanup/) DeclarationHas[declaration, "cleanup"] = 1
  if (joined(i, end - 1) ~ /align/) {
    append(DeclarationAlignments, declaration, i)
    bind_names(i + 1, end - 1)
    require_constants(i + 1, end - 1)
  }
  if (Text[i] == "[" || (joined(i, end - 1) ~ /align/ && !((declaration, "typedef") in DeclarationHas)))
    hide_from_type(i, end - 1)
  return end
}

# tagged-type: (struct | union | class | enum [class]) {attribute} [type-name] [[: base] { members }]
function parse_tagged_type(declaration, first,    i, tag, body) {
  i = first + 1 + (Text[first + 1] in TagWord)
  while (is_attribute(i)) i = past_attribute(i)
  if (Kind[i] == "name" || Text[i] == "::") i = past_type_name(tag = i)
  body = Text[i] == ":" ? find(i, "{ ;") : i
  if (Text[body] != "{") return i
  DeclarationTagged[declaration] = first
  DeclarationBody[declaration] = body
  if (tag) DeclarationsVisible[Scope, "tag " Text[tag]] = new_symbol(declaration, "type", tag)
  bind_names(i, body)
  bind_members(declaration, first, body)
  for (i = past(body); is_attribute(i);) i = past_attribute(i)
  DeclarationTaggedEnd[declaration] = i - 1
  return i
}

# Members are not locals, but their types, bounds, values and bodies may name some.
function bind_members(declaration, first, body,    i, own) {
  for (i = body + 1; i < Partner[body]; i++) if (i in IsDeclarator) own[Text[i]] = 1
  for (i = body + 1; i < Partner[body]; i++) {
    InInnerBlock[i] = 1
    if (Kind[i] == "directive") refuse_stray_directive(i)
    if (Text[first] == "enum" && !(Text[first + 1] in TagWord) && i in IsDeclarator)
      new_symbol(declaration, "enumerator", i)
    else if (!(Text[i] in own) || (Text[first] == "enum" && !(i in IsDeclarator))) bind_names(i, i)
  }
  require_constants(body, Partner[body])
}

# The members of an anonymous union all name one unnamed variable.
function declare_anonymous_union(declaration, end,    symbol, i) {
  symbol = new_symbol(declaration, "variable", 0)
  SymbolFirst[symbol] = SymbolSuffix[symbol] = end
  SymbolLast[symbol] = SymbolEnd[symbol] = end - 1
  for (i = DeclarationBody[declaration] + 1; i < end - 1; i = Text[i] == "{" && Text[past(i)] != ";" ? past(i) : i + 1)
    if (i in IsDeclarator && Text[i + 1] != "{") DeclarationsVisible[Scope, Text[i]] = symbol
  flow_through(end, end - 1, symbol)
}

# declaration: specifiers [declarator [initializer] {, declarator [initializer]}]
# Returns the token that ends it. `place` is "block", "header" (of a statement) or "parameter".
function parse_declaration(i, place,    declaration) {
  declaration = new_declaration(i, place)
  i = DeclarationSpecifiersEnd[declaration] = parse_specifiers(declaration, i)
  if (Text[i] != ";")
    while (Text[i = parse_declarator(declaration, i)] == "," && place != "parameter") i++
  else if (joined(DeclarationFirst[declaration], DeclarationBody[declaration]) ~ /^(__extension__)?union\{$/)
    declare_anonymous_union(declaration, i)
  DeclarationLast[declaration] = i - 1
  DeclarationLastSymbol[declaration] = Symbols
  return i
}

function new_declaration(first, place) {
  DeclarationFirst[++Declarations] = first
  DeclarationPlace[Declarations] = place
  DeclarationScope[Declarations] = Scope
  DeclarationFirstSymbol[Declarations] = Symbols + 1
  DeclarationLastSymbol[Declarations] = Symbols
  return Declarations
}

# declarator: {* | & | qualifier | (} [name] {) | [bound] | (parameters) | attribute}
function parse_declarator(declaration, first,    i, name, depth, prefix, kind, symbol, suffix, variable_length) {
  for (i = first; Text[i] ~ /^(\*|&|&&|\()$/ || Text[i] in Qualifier || is_attribute(i); \
      i = is_attribute(i) ? parse_attribute(declaration, i) : i + 1) {
    depth += Text[i] == "("
    prefix = prefix Text[i]
  }
  if (Text[i] == "[" && DeclarationPlace[declaration] != "parameter") return parse_structured_binding(declaration, i)
  if (Kind[i] == "name") name = i++
  else if (DeclarationPlace[declaration] != "parameter")
    refuse(i, "cannot make out this declaration; declare one plainly named variable in it")
  kind = (declaration, "static") in DeclarationHas ? "static" : "variable"
  if ((declaration, "typedef") in DeclarationHas) kind = "type"
  suffix = i
  while (Text[i] == "[" || (Text[i] == ")" && depth) || is_attribute(i) ||
      (Text[i] == "(" && !is_direct_initializer(declaration, i, name))) {
    if (Text[i] == "(" && i == name + 1 && kind != "type" && DeclarationPlace[declaration] != "parameter")
      kind = "function"
    depth -= Text[i] == ")"
    if (Text[i] == "[" && !is_attribute(i)) {
      flow_through(i, Partner[i], 0)
      variable_length += !require_constants(i, Partner[i])
    }
    i = is_attribute(i) ? parse_attribute(declaration, i) : past(i)
  }
  symbol = new_symbol(declaration, kind, name)
  SymbolFirst[symbol] = first
  SymbolSuffix[symbol] = suffix
  SymbolLast[symbol] = i - 1
  SymbolIsScalar[symbol] = suffix == i &&
      (prefix ~ /\*/ || (DeclarationsBasic[declaration] && !((declaration, "auto") in DeclarationHas)))
  if (prefix ~ /&/ || (declaration, "reference") in DeclarationHas) SymbolPin[symbol] = "reference"
  if (variable_length && DeclarationPlace[declaration] != "parameter") SymbolPin[symbol] = "variable-length array"
  return parse_initializer(declaration, symbol, i)
}

function is_direct_initializer(declaration, open, name) {
  if (open != name + 1 || (declaration, "typedef") in DeclarationHas || DeclarationPlace[declaration] == "parameter")
    return 0
  # Nobody declares a function as `R v(unsigned(n), r)`.
  if (Text[open + 2] == "{" || (Text[open + 2] == "(" && Text[open + 3] !~ /^[*&]$/)) return 1
  return Text[open + 1] != ")" && !(starts_declaration(open + 1) && (Text[open + 1] in Keyword || is_type(open + 1)))
}

# initializer: = value | { values } | ( values ) | : range
function parse_initializer(declaration, symbol, i,    end) {
  end = Text[i] == ":" ? find(i, ")") : Text[i] == "=" ? end_of_initializer(i) : Text[i] ~ /^[({]$/ ? past(i) : i
  SymbolEnd[symbol] = end - 1
  if (DeclarationPlace[declaration] == "parameter" || SymbolKind[symbol] ~ /^(type|function)$/) return end
  PointInitializes[flow_through(i, end - 1, symbol)] = Text[i] == ":" ? ADDRESS : symbol
  if ((declaration, "auto") in DeclarationHas && has_inner_block(i, end - 1) && SymbolPin[symbol] == "")
    SymbolPin[symbol] = "lambda"
  if (Text[i] == ":") SymbolPin[symbol] = "range variable"
  if ((declaration, "constexpr") in DeclarationHas || SymbolKind[symbol] == "static") require_constants(i, end - 1)
  if ((declaration, "constexpr") in DeclarationHas && SymbolPin[symbol] == "") SymbolIsConstant[symbol] = 1
  else if ((declaration, "const") in DeclarationHas && SymbolFirst[symbol] == SymbolLast[symbol] && end > i &&
      SymbolPin[symbol] == "")
    judge_constancy(declaration, symbol, i, end - 1)
  return end
}

function parse_structured_binding(declaration, open,    i, end, symbol) {
  end = Text[past(open)] == ":" ? find(open, ")") : find(open, ";")
  flow_through(past(open), end - 1, 0)
  if (Text[open - 1] ~ /&/ || Text[past(open)] == ":") PointInitializes[Flow] = ADDRESS
  for (i = open + 1; i < Partner[open]; i += 2) {
    SymbolPin[symbol = new_symbol(declaration, "variable", i)] = "structured binding"
    SymbolSuffix[symbol] = (SymbolLast[symbol] = Partner[open]) + 1
    SymbolEnd[symbol] = end - 1
  }
  return end
}

# A const local may serve as an array bound or a case label, and must then stay a constant. It is one if
# its value is made of literals, and may be one if its value names no variable of the function.
function judge_constancy(declaration, symbol, first, last,    i, literal) {
  literal = DeclarationsBasic[declaration] && !((declaration, "volatile") in DeclarationHas)
  for (i = first; i <= last; i++) {
    if (Text[i] == "sizeof") i = past(i + 1) - 1
    else if (is_variable(Binding[i]) && !may_be_constant(Binding[i])) return
    else if (Text[i] == "[" || (Text[i] == "*" && !ends_operand(i - 1))) literal = 0
    else if (Kind[i] == "name" && !(Text[i] in BasicType) && !SymbolIsConstant[Binding[i]]) literal = 0
  }
  DeclarationsMayBeConstant[symbol] = 1
  SymbolIsConstant[symbol] = literal
}

function may_be_constant(symbol) {
  return DeclarationsMayBeConstant[symbol] || SymbolIsConstant[symbol] || SymbolKind[symbol] == "enumerator"
}

# Notes that these tokens form a constant expression, as must the values of the locals in it, and says whether they can.
function require_constants(first, last,    named, n, possible) {
  possible = 1
  for (n = add_named_variables(first, last, named, 0); n > 0; n--) possible = require_constant(named[n]) && possible
  return possible
}

function require_constant(symbol,    pending, count, other) {
  for (pending[count = 1] = symbol; count > 0;) {
    other = pending[count--]
    if (!DeclarationsMayBeConstant[other] || SymbolIsConstant[other]) continue
    SymbolIsConstant[other] = 1
    count = add_named_variables(SymbolLast[other] + 1, SymbolEnd[other], pending, count)
  }
  return may_be_constant(symbol)
}

# Appends the variables whose values these tokens read to a list of `count`, and returns its new length.
function add_named_variables(first, last, list, count,    i) {
  for (i = first; i <= last; i++) {
    if (Text[i] == "sizeof" || Text[i] in TypeOperator) i = past(i + 1) - 1
    else if (is_variable(Binding[i])) list[++count] = Binding[i]
  }
  return count
}

# using: using name = type ; | using ... ; | namespace name = ... ;
function parse_using(i,    declaration, end) {
  declaration = new_declaration(i, "block")
  end = find(i, ";")
  bind_names(Text[i + 2] == "=" ? i + 3 : end, end - 1)
  if (Text[i] == "using" && Text[i + 2] == "=") new_symbol(declaration, "type", i + 1)
  else if (Text[i] == "using" && Text[i + 1] != "namespace") new_symbol(declaration, "using", end - 1)
  DeclarationHas[declaration, "using"] = 1
  DeclarationLast[declaration] = end - 1
  DeclarationLastSymbol[declaration] = Symbols
  return end
}
