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
  if (is_declaration && (symbol = DeclarationFirstSymbol[Declarations]) != Symbols) return 0
  if (!(name = callee_of_statement(first, end, symbol + 0))) return 0
  if (symbol && (SymbolKind[symbol] != "variable" || SymbolPin[symbol] != "" ||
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

function call_statement(start,    first, name, symbol, spawn, call, wait, f) {
  first = Kind[start] == "directive" ? DirectiveEnd[start] + 1 : start
  name = DirectCallsName[start]
  spawn = start < first ? tokens_between(start, first - 1) : marked("@" first) marked("#task")
  call = tokens_between(start_of_qualified(name), CallStatementEnd[start])
  wait = start < first ? "" : marked("#taskwait")
  if (symbol = DirectCallsSymbol[start]) {
    call = blank_declaration(symbol, function_at(name, FunctionSpace[Function])) \
        spawn marked(SymbolToken[symbol]) "=" call wait
    return ScopeIsBlock[DeclarationScope[SymbolDeclaration[symbol]]] ? call : "{" call "}"
  }
  if (Text[first] != "return") return "{" spawn tokens_between(first, CallStatementEnd[start]) wait "}"
  if (FunctionIsVoid[f = ItemFunction[FunctionItem[Function]]]) return "{" spawn call wait " return; }"
  return marked("@" first) "{" result_variable(f, "gtap_outcome") spawn "gtap_outcome =" call wait \
      " return gtap_outcome; }"
}

function result_variable(f, name,    item) {
  item = FunctionItem[f]
  generated_type(own_part_of(f, "result"), effect_between(item, ItemResultFirst[item], ItemResultLast[item], 0))
  return " gtap_plain< " part_of(f, "result") " > " name " = gtap_blank<gtap_plain< " part_of(f, "result") " > >();"
}

# The variable must wait for its value, so it loses its own `const`.
function blank_declaration(symbol, callee,    declaration, name, i, star, text, angles_end) {
  declaration = SymbolDeclaration[symbol]
  name = SymbolToken[symbol]
  if (FunctionIsVoid[callee]) refuse(name, "'" FunctionName[callee] "' returns nothing; remove the declaration")
  if ((declaration, "auto") in DeclarationHas) return marked("@" name) result_variable(callee, Text[name])
  for (i = SymbolFirst[symbol]; i < name; i++) if (Text[i] == "*") star = i
  for (i = DeclarationFirst[declaration]; i <= name; i++) {
    if (i >= angles_end && (Text[i] == "<" || opens(i))) angles_end = opens(i) ? past(i) : past_angles(i)
    if (Text[i] != "const" || i < star || i < angles_end) text = text marked(i)
  }
  return text (SymbolIsScalar[symbol] ? ";" : " = gtap_blank<decltype(" Text[name] ")>();")
}
