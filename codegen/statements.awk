# Parses the statements of a task function, and builds its flow graph as it goes.
#
# A point of the graph uses the symbols that its tokens name, and may then kill one. Flow is the point
# that control has just passed, or 0 where nothing falls through. Each parsing function takes the first
# token of its rule and returns the token after it.

function parse_function(f,    item, i, body) {
  Function = f
  item = FunctionItem[f]
  body = ItemBody[item]
  FunctionFirstDeclaration[f] = Declarations + 1
  FunctionFirstSymbol[f] = Symbols + 1
  Flow = 0
  FunctionExit[f] = new_point()
  Flow = new_point()
  note_declarators(item, ItemName[item] + 1, ItemLast[item], 1)
  open_scope(1)
  FunctionScope[f] = Scope
  for (i = ItemName[item] + 1; FunctionArity[f] && Text[i] != ")";) i = parse_parameter(i + 1)
  parse_statement_list(body)
  close_scope(Partner[body])
  link(Flow, FunctionExit[f])
  FunctionLastDeclaration[f] = Declarations
  FunctionLastSymbol[f] = Symbols
  FunctionLastPoint[f] = Points
  for (i = body; i < Partner[body]; i++) {
    if (!(i in IsCallee) && is_task_call(i, FunctionSpace[f])) refuse_stray_call(i)
    check_reducer_mention(i)
    if (FunctionRunners[f] == "team" && Text[i] ~ /^(__shared__|__syncthreads(_[a-z]+)?)$/)
      refuse(i, Text[i] " in a team function, which has one warp of its block; " \
          "use __syncwarp() and the warp intrinsics")
  }
}

function parse_parameter(i,    end) {
  if (Text[i] == "...") refuse(i, "a task function cannot take a variable number of arguments; pass a struct")
  end = parse_declaration(i, "parameter")
  if (SymbolPin[Symbols] == "reference")
    refuse(i, "a reference parameter would have to outlive its spawn; pass a pointer or a value")
  if (Text[end] !~ /^[,)]$/) refuse(end, "cannot make out this parameter; give its type a typedef")
  return end
}

function new_point() { return ++Points }

function link(from, to) {
  if (!from) return
  append(Successors, from, to)
  append(Predecessors, to, from)
}

function flow_to(point) {
  link(Flow, point)
  return Flow = point
}

# Control passes through an expression, and then overwrites `killed`.
function flow_through(first, last, killed,    i, open, point) {
  bind_names(first, last)
  PointFirst[point = flow_to(new_point())] = first
  PointLast[point] = last
  if (killed) append(SymbolKills, killed, point)
  for (i = first; i <= last; i++) {
    if (Binding[i]) append(SymbolUses, Binding[i], point)
    if (Text[i] == "(" && Text[i + 1] == "{" && Text[Partner[i] - 2] ~ /^[;}]$/ &&
        (Text[i - 1] == ")" || !ends_operand(i - 1)))
      note_inner_block(i, Partner[i])
    if (Text[i] == "[" && !ends_operand(i - 1) && Text[open = find(i, "{ ;")] == "{" && open < last)
      note_inner_block(i, Partner[open])
    if (Kind[i] != "name" || is_variable(Binding[i])) continue
    open = Text[i + 1] == "<" ? past_angles(i + 1) : 0
    if (open && Text[open] ~ /^([({]|::)$/) require_constants(i + 1, open - 1)
    if (Text[i] == "__builtin_alloca" || Text[i] == "alloca")
      refuse(i, "alloca in a task function, whose stack does not last; use an array of fixed size")
  }
  return point
}

# The body of a lambda or a statement expression is not parsed, so no jump may leave the latter.
function note_inner_block(first, last,    i, loop_end, switch_end, can_jump_out) {
  can_jump_out = Text[first] == "(" && !(first in InInnerBlock)
  for (i = first; i <= last; i++) {
    InInnerBlock[i] = 1
    if (Text[i] ~ /^(for|while|do)$/ && i > loop_end) loop_end = end_of_body(i)
    if (Text[i] == "switch" && i > switch_end) switch_end = end_of_body(i)
    if (can_jump_out && (Text[i] ~ /^(return|goto)$/ || (Text[i] == "continue" && i > loop_end) ||
        (Text[i] == "break" && i > loop_end && i > switch_end)))
      refuse(i, Text[i] " out of a statement expression in a task function; write it as a statement")
  }
}

function end_of_body(i) {
  for (i = past(find(i, "; {")); Text[i] == "else";) i = past(find(i, "; {"))
  return i - 1
}

function has_inner_block(first, last) {
  while (first <= last) if (first++ in InInnerBlock) return 1
  return 0
}

function expect(i, text) {
  if (Text[i] != text) refuse(i, "expected '" text "' before '" Text[i] "'; correct the statement")
  return i + 1
}

# statement-list: { {statement} }
function parse_statement_list(brace,    i, scope) {
  scope = Scope
  for (i = brace + 1; i < Partner[brace]; i = parse_statement(i)) append(ScopeStatements, scope, i)
  return i + 1
}

# statement: {pragma | attribute | label} bare-statement
function parse_statement(i,    start) {
  if (++Nesting > MAX_NESTING) refuse(i, "statements nest more than " MAX_NESTING " deep; move some into a function")
  for (start = i;;) {
    if (Kind[i] == "pragma") require_pragma_constants(i++)
    else if (is_attribute(i) && !starts_declaration(i)) i = past_attribute(i)
    else if (Text[i] == "case" || (Kind[i] == "name" && Text[i + 1] == ":")) start = i = parse_label(i)
    else break
  }
  if (Text[i] != "}") i = parse_bare_statement(i, start)
  Nesting--
  return i
}

function require_pragma_constants(i,    words, count) {
  for (count = split(Text[i], words, /[^A-Za-z0-9_]+/); count > 3; count--) require_constant(look_up(words[count]))
}

# Only a scout (rewriting.awk) meets any but a wait and a plain spawn.
function parse_directed(directive,    first) {
  if (directive < TryEnd || Text[directive] !~ /^task/) refuse_stray_directive(directive)
  flow_through(directive + 1, DirectiveEnd[directive], 0)
  if (clause_of(directive, "queue")) FunctionUsesQueues[Function] = 1
  if (Text[directive] == "taskwait") return parse_wait(directive)
  if (Text[directive] == "taskloop") return parse_taskloop(directive)
  if (Text[first = DirectiveEnd[directive] + 1] == "{") return parse_body(open_body(directive), first)
  return Function < 0 && starts_declaration(first) ? parse_declaring_spawn(directive) : parse_spawn(directive)
}

# bare-statement: block | if | for | while | do | switch | try | jump | directed | declaration | expression ;
function parse_bare_statement(i, start,    word, declares, end) {
  word = Text[i]
  if (Kind[i] == "directive") return parse_directed(i)
  if (word == "try") return parse_try(i)
  if (word == "{") return parse_substatement(i)
  if (word ~ /^(if|for|while|switch)$/) return parse_headed(i, start)
  if (word == "do") return parse_do(i)
  if (word ~ /^(break|continue|goto|return)$/) return parse_jump(i)
  if (word == "else")
    refuse(i, "an else with no if; a directive and its statement count as one statement, so check the braces")
  if (word == "using" || word == "namespace") return expect(parse_using(i), ";")
  end = (declares = starts_declaration(i)) ? parse_declaration(i, "block") : parse_expression(i)
  if (Function < 0) note_call_statement(i, i, end, declares)
  if (!declares) note_update(i, end)
  return expect(end, ";")
}

function parse_expression(i,    end, assigned) {
  end = find(i, ";")
  bind_names(i, end - 1)
  if (Text[i] == "static_assert") require_constants(i, end - 1)
  assigned = Text[i + 1] == "=" && SymbolIsScalar[Binding[i]] && SymbolPin[Binding[i]] == "" ? Binding[i] : 0
  flow_through(assigned ? i + 1 : i, end - 1, assigned)
  return end
}

# A block, or the body of a statement, which has a scope even without braces.
function parse_substatement(i,    end) {
  if (Text[i] == "}") refuse(i, "a statement is missing before this '}'; add one")
  open_scope(Text[i] == "{")
  end = Text[i] == "{" ? parse_statement_list(i) : parse_statement(i)
  close_scope(end - 1)
  return end
}

function label_point(i,    name) {
  note_label(i)
  name = Text[i]
  if (!((Function, name) in StatementsLabel)) StatementsLabel[Function, name] = new_point()
  return StatementsLabel[Function, name]
}

# label: (name | case constant | default) :
function parse_label(i,    colon, pending) {
  for (colon = find(i, ": ?"); Text[colon] == "?" || (Text[colon] == ":" && pending-- > 0); \
      colon = find(colon + 1, ": ?"))
    pending += Text[colon] == "?"
  if (Text[i] ~ /^(case|default)$/) {
    bind_names(i, colon)
    require_constants(i, colon)
    if (Body) note_jump_in_body(i, SwitchPoint)
    link(SwitchPoint, flow_to(new_point()))
  }
  else flow_to(label_point(i))
  return expect(colon, ":")
}

# header: ( [declaration ; | expression ;] condition [; step] ) | ( declaration : range )
function parse_headed(i, start,    open, end, declarations, waits, before_loop) {
  waits = Waits
  open = i + 1 + (Text[i + 1] == "constexpr")
  expect(open, "(")
  open_scope(0)
  end = open
  if (Text[find(open + 1, ";")] == ";") {
    declarations = Declarations
    end = starts_declaration(open + 1) ? parse_declaration(open + 1, "header") : parse_expression(open + 1)
    expect(end, ";")
    if (Declarations > declarations) DeclarationStatement[Declarations] = start
  }
  if (Text[i] == "if") end = parse_if(end + 1, Partner[open])
  else if (Text[i] == "switch") end = parse_switch(end + 1, Partner[open])
  else {
    before_loop = flow_to(new_point())
    end = parse_loop(end + 1, Partner[open])
    note_loop(i, end - 1, before_loop)
  }
  if (Text[i + 1] == "constexpr") require_constants(open, Partner[open])
  if (Waits > waits) StatementHoldsWait[i] = 1
  close_scope(end - 1)
  return end
}

# condition: expression | declaration
function parse_condition(i,    end, symbol) {
  end = find(i, ";")
  if (find(i, "= : { ;") == end || find(i, "?") < find(i, "= : {") || !starts_declaration(i))
    flow_through(i, end - 1, 0)
  else {
    parse_declaration(i, "header")
    for (symbol = DeclarationFirstSymbol[Declarations]; symbol <= Symbols; symbol++)
      if (SymbolPin[symbol] == "") SymbolPin[symbol] = "condition variable"
  }
  return end
}

# if: if header statement {else if ( expression ) statement} [else statement]
function parse_if(i, bracket,    branch, merge) {
  for (merge = new_point();; i += 3) {
    parse_condition(i)
    branch = Flow
    i = parse_substatement(bracket + 1)
    link(Flow, merge)
    Flow = branch
    if (joined(i, i + 2) != "elseif(" || find(i + 3, "; = {") != Partner[i + 2]) break
    bracket = Partner[i + 2]
  }
  if (Text[i] == "else") i = parse_substatement(i + 1)
  flow_to(merge)
  return i
}

# switch: switch header statement
function parse_switch(i, bracket,    outer_switch, outer_break) {
  parse_condition(i)
  outer_switch = SwitchPoint
  outer_break = BreakPoint
  link(SwitchPoint = Flow, BreakPoint = new_point())
  Flow = 0
  i = parse_substatement(bracket + 1)
  flow_to(BreakPoint)
  SwitchPoint = outer_switch
  BreakPoint = outer_break
  return i
}

# Parses a loop's body, and leaves Flow where `continue` goes.
function parse_loop_body(i, after,    outer_break, outer_continue) {
  outer_break = BreakPoint
  outer_continue = ContinuePoint
  BreakPoint = after
  ContinuePoint = new_point()
  i = parse_substatement(i)
  flow_to(ContinuePoint)
  BreakPoint = outer_break
  ContinuePoint = outer_continue
  return i
}

# for: for header statement;  while: while header statement
function parse_loop(i, bracket,    top, after, step) {
  top = flow_to(new_point())
  step = parse_condition(i) + 1
  link(Flow, after = new_point())
  i = parse_loop_body(bracket + 1, after)
  link(flow_through(step, bracket - 1, 0), top)
  Flow = after
  return i
}

# do: do statement while ( expression ) ;
function parse_do(i,    top, after) {
  top = flow_to(new_point())
  i = expect(parse_loop_body(i + 1, after = new_point()), "while")
  expect(i, "(")
  link(flow_through(i, Partner[i], 0), top)
  flow_to(after)
  return expect(past(i), ";")
}

# jump: break ; | continue ; | goto name ; | return [expression] ;
function parse_jump(i,    end) {
  end = find(i, ";")
  if (Body && Text[i] != "goto") note_jump_in_body(i, Text[i] == "break" ? BreakPoint : ContinuePoint)
  if (Text[i] == "goto") {
    if (Kind[i + 1] != "name") refuse(i, "a computed goto in a task function; use a switch")
    FunctionHasGoto[Function] = 1
    link(Flow, label_point(i + 1))
  } else if (Text[i] == "return") {
    append(FunctionReturns, Function, i)
    link(flow_through(i + 1, end - 1, 0), FunctionExit[Function])
    if (Function < 0) note_call_statement(i, i, end, 0)
  }
  else link(Flow, Text[i] == "break" ? BreakPoint : ContinuePoint)
  Flow = 0
  return expect(end, ";")
}

# try: try block {catch ( parameter ) block}. With no wait inside, any of it may as well have been skipped.
function parse_try(i,    start, merge) {
  link(start = Flow, merge = new_point())
  do {
    if (Text[++i] == "(") bind_names(i, Partner[i])
    if (Text[i] == "(") i = past(i)
    if (TryEnd < past(i)) TryEnd = past(i)
    Flow = start
    i = parse_substatement(i)
    link(Flow, merge)
  } while (Text[i] == "catch")
  Flow = merge
  return i
}

# wait: #pragma gtap taskwait [queue(e)]
function parse_wait(directive) {
  PointIsWait[Flow] = 1
  WaitDirective[++Waits] = directive
  WaitResumes[Waits] = flow_to(new_point())
  append(FunctionWaits, Function, Waits)
  if (Body) note_wait_in_body(directive)
  return DirectiveEnd[directive] + 1
}

# spawn: #pragma gtap task {clause} call
function parse_spawn(directive,    call, first, target, killed, is_deferred) {
  first = DirectiveEnd[directive] + 1
  if (is_deferred = clause_of(directive, "deferred")) FunctionHasGraph[Function] = FunctionExtends[Function] = 1
  if (Kind[first] != "directive") bind_names(first, find(first, "; {") - 1)
  call = parse_call(directive, FunctionSpace[Function])
  if (CallLeft[call]) {
    # Each lane of a team has its own frame, and a gate has none of the parent's, so their children need addresses.
    target = CallOperator[call] == first + 1 && FunctionRunners[Function] != "team" && !is_deferred ? Binding[first] : 0
    if (SymbolToken[target] && SymbolKind[target] == "variable" && SymbolPin[target] == "") CallTarget[call] = target
    killed = Text[CallOperator[call]] == "=" && SymbolIsScalar[CallTarget[call]] ? target : 0
    if (!killed) PointInitializes[flow_through(first, CallOperator[call] - 1, 0)] = CallTarget[call] ? 0 : ADDRESS
  }
  CallPoint[call] = flow_through(CallOperator[call] + 1, CallEnd[call] - 1, killed)
  BodySpawns[Body + 0] = 1
  CallScope[call] = Scope
  CallFunction[call] = Function
  append(FunctionCalls, Function, call)
  return CallEnd[call] + 1
}
