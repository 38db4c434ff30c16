# Statements that call a task function with no directive, and spawns that declare their left side. A scout notes them,
# and each is rewritten as a plain spawn, and then a wait if it had no directive.

# The callee's name, if the statement from `first` up to `end` is `[return | left = | left +=] f(...)`; or 0.
function callee_of_statement(first, end, symbol,    name, before) {
  if (Text[end - 1] != ")" || (name = Partner[end - 1] - 1) < first || !is_task_call(name, FunctionSpace[Function]))
    return 0
  before = start_of_qualified(name) - 1
  if (symbol) return before == SymbolLast[symbol] + 1 && Text[before] == "=" ? name : 0
  if (before < first || Text[first] == "return") return before <= first ? name : 0
  return before > first && find(first, "= += , ? :") == before && Text[before] ~ /=/ ? name : 0
}

# `start` is the directive, or else the statement's `first`. Returns whether the statement is such a call.
function note_call_statement(start, first, end, is_declaration,    symbol, name) {
  if (start < TryEnd || (is_declaration && (symbol = DeclarationFirstSymbol[Declarations]) != Symbols)) return 0
  if (!(name = callee_of_statement(first, end, symbol + 0))) return 0
  # An `auto` has the result's type, even if an argument holds a lambda.
  if (symbol && (SymbolKind[symbol] != "variable" || SymbolPin[symbol] !~ /^(lambda)?$/ ||
      SymbolSuffix[symbol] <= SymbolLast[symbol] || (Declarations, "constexpr") in DeclarationHas))
    refuse(first, "a task's result cannot initialise '" SymbolName[symbol] "'; declare a plain local variable")
  if (start == first) note_wait(first, "a direct call, which waits,")
  IsCallee[name] = 1
  CallStatements++
  CallStatementsOf[Function]++
  CallStatementEnd[start] = end
  DirectCallsName[start] = name
  DirectCallsSymbol[start] = symbol + 0
  return 1
}

function parse_declaring_spawn(directive,    first, end) {
  end = parse_declaration(first = DirectiveEnd[directive] + 1, "block")
  if (!note_call_statement(directive, first, end, 1))
    refuse(first, "a declaration after task must be `T x = f(...);`, with a task function; " \
        "give any other its own statement")
  return expect(end, ";")
}

function tokens_between(first, last,    text) {
  for (; first <= last; first++) text = text spelt(first)
  return text
}

function call_statement(start,    first, name, callee, symbol, spawn, call, wait, outcome) {
  first = Kind[start] == "directive" ? DirectiveEnd[start] + 1 : start
  callee = function_at(name = DirectCallsName[start], FunctionSpace[Function])
  spawn = start < first ? tokens_between(start, first - 1) : marked("@" first) marked("#task")
  call = tokens_between(start_of_qualified(name), CallStatementEnd[start])
  wait = start < first ? "" : marked("#taskwait")
  outcome = " gtap_outcome_" start " "
  if (symbol = DirectCallsSymbol[start]) {
    if (FunctionIsVoid[callee]) refuse(first, "'" FunctionName[callee] "' returns nothing; remove the declaration")
    if (start == first && can_initialise_later(symbol))
      call = marked("@" first) result_variable(callee, outcome) spawn outcome "=" call wait \
          tokens_between(first, SymbolLast[symbol] + 1) outcome ";"
    else call = blank_declaration(symbol, callee) spawn marked(SymbolToken[symbol]) "=" call wait
    return ScopeIsBlock[DeclarationScope[SymbolDeclaration[symbol]]] ? call : "{" call "}"
  }
  if (Text[first] != "return") return "{" spawn tokens_between(first, CallStatementEnd[start]) wait "}"
  if (FunctionIsVoid[ItemFunction[FunctionItem[Function]]]) return "{" spawn call wait " return; }"
  return marked("@" first) "{" result_variable(callee, outcome) spawn outcome "=" call wait " return" outcome "; }"
}

# An object is initialised as written, after the wait, since assigning to it may do something else. That would only
# cost a number a second place in the frame, and would hide the variable from arguments that name it.
function can_initialise_later(symbol,    i) {
  for (i = SymbolLast[symbol] + 1; i <= SymbolEnd[symbol]; i++) if (Binding[i] == symbol) return 0
  return !SymbolIsScalar[symbol] && !((SymbolDeclaration[symbol], "auto") in DeclarationHas)
}

function plain_result_of(f,    item) {
  item = FunctionItem[f]
  generated_type(own_part_of(f, "result"), effect_between(item, ItemResultFirst[item], ItemResultLast[item], 0))
  return " gtap_plain< " part_of(f, "result") " > "
}

function result_variable(f, name) { return plain_result_of(f) name " = gtap_blank<" plain_result_of(f) ">();" }

# The variable must wait for its value, so it loses its own `const`.
function blank_declaration(symbol, callee,    declaration, name, i, star, text, angles_end) {
  declaration = SymbolDeclaration[symbol]
  name = SymbolToken[symbol]
  if ((declaration, "auto") in DeclarationHas) return marked("@" name) result_variable(callee, Text[name])
  for (i = SymbolFirst[symbol]; i < name; i++) if (Text[i] == "*") star = i
  for (i = DeclarationFirst[declaration]; i <= name; i++) {
    if (i >= angles_end && (Text[i] == "<" || opens(i))) angles_end = opens(i) ? past(i) : past_angles(i)
    if (Text[i] != "const" || i < star || i < angles_end) text = text marked(i)
  }
  if (SymbolIsScalar[symbol]) return text ";"
  return text " = gtap_blank<decltype(" Text[name] ")>(); static_assert(__is_trivially_assignable(decltype(" \
      Text[name] ") &," plain_result_of(callee) "), \"gtap: a plain copy of the result cannot initialise this " \
      "variable; declare it with the function's result type, and convert it after the wait\");"
}
