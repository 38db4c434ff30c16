# The block after `task` and the body of a taskloop: how a scout parses one, and what it captures. Body is the
# innermost that the parser is in, or 0.

function open_body(directive,    body) {
  BodyAt[directive] = body = ++Bodies
  BodyDirective[body] = directive
  BodiesOuter[body] = Body + 0
  BodyScope[body] = Scope
  BodyInTeam[body] = InBlockMode ||
      (Body ? BodyInTeam[Body] && !BodyCounter[Body] : FunctionRunners[ItemFunction[FunctionItem[Function]]] == "team")
  BodySpawns[Body + 0] = 1
  return body
}

# Only an iteration's `continue` may leave.
function parse_body(body, first,    outer_break, outer_continue, outer_switch, end) {
  outer_break = BreakPoint; outer_continue = ContinuePoint; outer_switch = SwitchPoint
  BodyExit[Body = body] = new_point()
  BreakPoint = SwitchPoint = OUTSIDE
  ContinuePoint = BodyCounter[body] ? BodyExit[body] : OUTSIDE
  BodyLast[body] = (end = parse_substatement(BodyFirst[body] = first)) - 1
  flow_to(BodyExit[body])
  Body = BodiesOuter[body]
  BreakPoint = outer_break; ContinuePoint = outer_continue; SwitchPoint = outer_switch
  return end
}

# taskloop: #pragma gtap taskloop {clause} for ( declaration ; condition ; step ) statement
function parse_taskloop(directive,    body, open, condition, step, end) {
  note_wait_in_body(directive)
  body = open_body(directive)
  for (open = DirectiveEnd[directive] + 1; Kind[open] == "pragma";) open++
  open_scope(0)
  if (Text[open++] == "for" && Text[open] == "(" && starts_declaration(open + 1))
    step = find(condition = parse_declaration(open + 1, "header") + 1, ";") + 1
  if (!step || DeclarationFirstSymbol[Declarations] != Symbols || SymbolEnd[Symbols] == SymbolLast[Symbols] ||
      SymbolKind[Symbols] != "variable" || SymbolPin[Symbols] != "" || Text[SymbolSuffix[Symbols]] == "[" ||
      Text[condition - 1] != ";" || step == condition + 1 || step >= Partner[open])
    refuse(open - 1, "taskloop must be followed by `for (T i = first; condition; step)`; " \
        "declare one variable in the head, and give all three parts")
  BodyCounter[body] = Symbols
  BodiesIsValue[Symbols] = 1
  BodyCondition[body] = condition
  BodyStep[body] = step
  flow_through(condition, step - 2, 0)
  flow_through(step, Partner[open] - 1, 0)
  check_head_changes(body, Partner[open])
  end = parse_body(body, past(open))
  close_scope(end - 1)
  if (!clause_of(directive, "nogroup")) BodyWaitsInside[Body + 0] = 1
  return end
}

# Several threads may evaluate a head, or none, so the step's change of the variable must be all that it does.
function check_head_changes(body, bracket,    i) {
  for (i = BodyCondition[body]; i < bracket; i++)
    if (Kind[i] == "punctuator" && Text[i] ~ CHANGE && !(i in InInnerBlock) && Text[i - 1] != "operator" &&
        (i < BodyStep[body] || !changes_only(i, BodyCounter[body])))
      refuse(i, "a taskloop's condition may change nothing, and its step only the loop's variable; " \
          "compute the rest from that variable in the body")
}

# Whether the operand of the assignment or increment at token i is the symbol, or a member of it.
function changes_only(i, symbol) {
  if (!ends_operand(i - 1)) {
    while (Text[++i] == "(") continue
    return Binding[i] == symbol && Text[i + 1] !~ /^(->|\[)$/
  }
  if (Text[i] ~ /=/ && Text[i - 2] == "*") return 0
  for (i--; Text[i] == ")" && Partner[i] == i - 2;) i--
  while (Text[i - 1] == "." || (Text[i] == "]" && Text[Partner[i] - 2] == "."))
    i = Text[i] == "]" ? Partner[i] - 1 : i - 2
  return Binding[i] == symbol
}

function note_wait_in_body(token) {
  if (InBlockMode && BodyCounter[Body + 0])
    refuse(token, "a wait, a direct call or a taskloop in the body of a taskloop, where block mode has one thread; " \
        "spawn a task that does it")
  if (Text[token] == "taskwait") append(BodyWaits, Body + 0, Waits)
}

function note_jump_in_body(i, to) {
  if (Text[i] == "return" || to == OUTSIDE)
    refuse(i, "this " Text[i] " would cross the edge of a body, which is a task of its own; " \
        "end an iteration with continue, or set a flag")
  if (to == BodyExit[Body]) append(BodyContinues, Body, i)
}

# Token i is a label, or the name after a goto.
function note_label(i) {
  if ((Function, Text[i]) in BodiesOfLabel && BodiesOfLabel[Function, Text[i]] != Body + 0)
    refuse(i, "a goto would cross the edge of a body, which is a task of its own; keep it and its label on one side")
  BodiesOfLabel[Function, Text[i]] = Body + 0
  if (Body) BodyIsUnique[Body] = 1
}

function clause_symbol(i, last) {
  if (Kind[i] != "name" || (i < last && Text[i + 1] != ","))
    refuse(i, "expected the name of a variable before '" Text[i + (Kind[i] == "name")] "'; list whole variables")
  return Binding[i]
}

function capture(body, symbol, how, token) {
  if ((body, symbol) in BodyCapture) refuse(token, "the clauses name '" Text[token] "' twice; keep one")
  if (!SymbolToken[symbol] || SymbolKind[symbol] == "function" ||
      SymbolPin[symbol] ~ /^(lambda|structured|variable-len)/ ||
      (SymbolPin[symbol] == "range variable" && (SymbolDeclaration[symbol], "auto") in DeclarationHas))
    refuse(token, "a body cannot capture '" Text[token] "', whose type is not known outside the function; " \
        "copy what it needs into a plain variable, or declare it in the body")
  if (joined(DeclarationFirst[SymbolDeclaration[symbol]], SymbolFirst[symbol] - 1) ~ /__shared__/)
    refuse(token, "a body may run in another block than '" Text[token] "'; copy it to a local or to global memory")
  BodyCapture[body, symbol] = how
  append(BodyCaptures, body, symbol)
  if (how == "shared") SymbolEscapes[symbol] = 1
  mirror(symbol)
}

# What a body knows of a symbol without being given it.
function is_imported(symbol) {
  return !is_variable(symbol) || SymbolKind[symbol] == "enumerator" ||
      (SymbolIsConstant[symbol] && SymbolSuffix[symbol] > SymbolLast[symbol])
}

# Whether a body may only read the symbol. Body 0 may change any.
function is_read_only(body, symbol) {
  for (; body; body = BodiesOuter[body]) {
    if (symbol == BodyCounter[body] || (body, symbol) in BodiesView) return 1
    if (!((body, symbol) in BodyCapture)) return 0
    if (BodyCapture[body, symbol] != "shared") return BodyCapture[body, symbol] == "copy"
  }
  return 0
}

# reduction: ( operator : name {, name} )
function capture_reduced(body, clause,    colon, i, last, symbol) {
  if (clause_of(BodyDirective[body], "nogroup"))
    refuse(clause, "a reduction with nogroup, so that nothing would wait for it; remove nogroup, or use a reducer")
  for (i = clause + 2; Text[i = find(i, ":")] == ":"; i++) colon = i
  last = Partner[clause + 1] - 1
  if (!colon || colon == last) refuse(clause, "a reduction with no variable; write reduction(operator: variable)")
  for (i = clause + 2; i < colon; i++) {
    if (Binding[i] && !is_imported(Binding[i]))
      refuse(i, "a reduction's function and identity cannot use '" Text[i] "'; write a constant")
    mirror(Binding[i])
  }
  for (i = colon + 1; i <= last; i += 2) {
    if (SymbolKind[symbol = clause_symbol(i, last)] != "variable" || is_imported(symbol))
      refuse(i, "'" Text[i] "' is not a local variable; reduce into a local, or use a reducer")
    if (is_read_only(BodiesOuter[body], symbol))
      refuse(i, "the body around this loop has only a constant copy of '" Text[i] "'; reduce it there too")
    capture(body, symbol, "reduction", i)
    if (Text[SymbolSuffix[symbol]] != "[") BodiesIsValue[symbol] = 1
    append(BodyReduces, body, symbol " " (clause + 2) " " (colon - 1))
  }
}

# An outer body comes before those in it.
function find_captures(body,    directive, clause, i, symbol) {
  directive = BodyDirective[body]
  for (clause = directive; clause = clause_of(clause, "reduction");) capture_reduced(body, clause)
  for (clause = directive; clause = clause_of(clause, "shared");)
    for (i = clause + 2; i < Partner[clause + 1]; i += 2)
      if ((symbol = clause_symbol(i, Partner[clause + 1] - 1)) && !is_imported(symbol))
        capture(body, symbol, "shared", i)
  mirror(BodyCounter[body] + 0)
  for (i = BodyCounter[body] ? BodyCondition[body] : BodyFirst[body]; i <= BodyLast[body]; i++) {
    if (!(symbol = Binding[i])) continue
    if (symbol == BodyCounter[body] && i >= BodyFirst[body]) check_unchanged(i)
    if (DeclarationFirst[SymbolDeclaration[symbol]] > directive) {
      BodyDeclares[body, Text[i]] = 1
      if (SymbolKind[symbol] == "static") BodyIsUnique[body] = 1
    }
    else if (!is_imported(symbol)) capture_mention(body, symbol, i)
    else if (!BodiesImported[body, symbol]++ && SymbolKind[symbol] != "using") {
      mirror(symbol)
      append(BodyImports, body, symbol)
    }
  }
}

function capture_mention(body, symbol, i,    how) {
  if (!((body, symbol) in BodyCapture)) capture(body, symbol, SymbolKind[symbol] == "static" ? "shared" : "copy", i)
  if ((how = BodyCapture[body, symbol]) == "copy") check_unchanged(i)
  if (how == "reduction" && i < BodyFirst[body])
    refuse(i, "a taskloop's head reads '" Text[i] "', which it reduces; copy it to another variable first")
}

# In `for (T *p = a; p != a + n; p++)`, `p` would never meet the end of a copy of `a`. So where a head may use a
# variable's address, the loop gets a *view*: the variable itself, to read. What a head reads does not change while its
# loop runs, but without a wait the variable may be gone by then.
function keep_addresses_in_head(body,    counter, first, is_number, i, symbol) {
  first = DeclarationFirst[SymbolDeclaration[counter = BodyCounter[body]]]
  is_number = SymbolIsScalar[counter] && SymbolFirst[counter] == SymbolLast[counter]
  for (i = is_number ? BodyCondition[body] : first; i < BodyFirst[body]; i++) {
    if (!((body, symbol = Binding[i]) in BodyCapture) || BodyCapture[body, symbol] != "copy" || !may_escape(symbol))
      continue
    if (SymbolIsScalar[symbol] && !gives_address(i) && effect_in(Function, first, BodyFirst[body] - 2) != KEEPS)
      continue
    if (!clause_of(BodyDirective[body], "nogroup")) {
      BodyCapture[body, symbol] = "shared"
      BodiesView[body, symbol] = 1
    }
    else if (!is_number || gives_address(i))
      refuse(i, "this head may use the address of '" Text[i] "', and a loop with nogroup has only a copy of it; " \
          "name it in shared(...), or count with an index")
  }
}

function gives_address(i) {
  if (Text[i - 1] == "&" && !is_binary(i - 1)) return 1
  return is_array_symbol(Binding[i]) && Text[i + 1] != "[" && Text[i - 1] != "sizeof" && Text[i + 1] !~ /^[,)]$/
}

# A shared variable or an array is spelt as an expression. That has another decltype, a lambda would not copy it, and it
# cannot stand where a lambda or a statement expression declares the same name.
function check_spellings(body,    i, symbol) {
  for (i = BodyCounter[body] ? BodyCondition[body] : BodyFirst[body]; i <= BodyLast[body]; i++) {
    if (!((body, symbol = Binding[i]) in BodyCapture)) continue
    if (BodyCapture[body, symbol] != "shared" && !is_array_symbol(symbol)) continue
    if (joined(i - 2, i - 1) Text[i + 1] == "decltype()" || joined(i - 6, i - 3) == "decltype(auto)" ||
        (i in InInnerBlock && (joined(BodyFirst[body], i) ~ /\[=/ || is_in_capture_list(i))))
      refuse(i, "a body cannot keep '" Text[i] "' intact under decltype, or in a lambda's captures; " \
          "spell out the type, or capture with [&]")
    if (i in InInnerBlock && (i in IsDeclarator || is_declared_at(i)))
      refuse(i, "a body captures '" Text[i] "', and cannot tell this one from it; give this one another name")
  }
}

function is_in_capture_list(i,    closing) {
  return Text[closing = find(i, "")] == "]" && !ends_operand(Partner[closing] - 1) &&
      Text[i - 1 - (Text[i - 1] == "&")] ~ /^[[,]$/
}

# Ranks go by name alone, but an array is never a loop's variable, and never reduced unless it shows its brackets.
function is_array_symbol(symbol) { return !(symbol in BodiesIsValue) && rank_of_variable(SymbolToken[symbol]) > 0 }

# The compiler finds all other changes.
function check_unchanged(i,    before_casts) {
  if (i in InInnerBlock) return
  for (before_casts = i - 1; Text[before_casts] == ")";) before_casts = Partner[before_casts] - 1
  if (Text[i + 1] ~ /^(\+\+|--)$/ || (Text[i + 1] ~ CHANGE && Text[before_casts] != "*") ||
      (Text[i - 1] ~ /^(\+\+|--)$/ && Text[i + 1] !~ /^([[(.]|->)$/))
    refuse(i, "a body has only a constant copy of '" Text[i] "'; name it in shared(...) or reduction(...), or copy it")
}
