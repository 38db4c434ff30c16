# Translates task functions into state machines, for the back ends that have workers.
# runtime/gtap/abi/contract.h describes what the result must do.

function emit_machines(    f, item, entry, call) {
  number_routes()
  if (ResumePoints = Waits) limit_resume_points(Waits, WaitDirective[Waits])
  for (f = 1; f <= Functions; f++)
    if (FunctionLeavesChildren[f]) limit_resume_points(FunctionFinalWait[f] = ++ResumePoints, ItemName[FunctionItem[f]])
  for (call = 1; call <= Calls; call++) if (runs_at_once(call)) EmitMachinesIsCalled[CallCallee[call]] = 1
  for (f = 1; f <= Functions; f++) if (FunctionItem[f]) analyse_function(f)
  for (item = 1; item <= Items; item++) if (ItemFunction[item]) emit_machine_item(item)
  for (entry = 1; entry <= Entries; entry++) {
    Prologue = Prologue template("ENTRY_PROTOTYPES", entry) "\n"
    call = EntryCall[entry]
    add_edit(CallDirective[call], CallEnd[call], machine_entry(entry))
  }
  bound_kernels()
  Epilogue = emit_dispatch()
}

function limit_resume_points(count, token) {
  if (count > MAX_RESUME_POINTS)
    refuse(token, "more than " MAX_RESUME_POINTS " waits in one program, with one for each function that may " \
        "return before its children; merge some task functions")
}

function emit_machine_item(item,    f, text, open) {
  f = ItemFunction[item]
  open = ItemName[item] + 1
  text = at(open) "typedef " result_type_of(item) " " own_part_of(f, "result") "; "
  text = text template("PROTOTYPES", FunctionName[f], then_list(open, "flat"), f, render(open, Partner[open], "flat"))
  if (f in EmitMachinesIsCalled) text = text " " template("CALL_PROTOTYPE", FunctionName[f], then_list(open, "flat"))
  if (ItemBody[item]) text = text "\n" emit_machine(f)
  if (ItemBody[item] && f in EmitMachinesIsCalled)
    text = text "\n" template("CALL_DEFINITION", FunctionName[f], parameters_of(f), parameter_names_of(f))
  edit_item(item, in_namespace_of(item, text))
}

function for_each_kept(wait, action, f,    symbols, count, n, text) {
  if (FunctionHasTarget[f]) text = action "(gtap_target)"
  count = split(WaitKeeps[wait], symbols, " ")
  for (n = 1; n <= count; n++) text = list_with(text, " ", action "(" SymbolName[symbols[n]] ")")
  return text
}

# Rewrites the waits, and returns the cases that resume at them.
function rewrite_waits(f,    waits, count, n, directive, label, cases) {
  count = split(FunctionWaits[f], waits, " ")
  for (n = 1; n <= count; n++) {
    directive = WaitDirective[waits[n]]
    replace(directive, DirectiveEnd[directive],
        template("WAIT", waits[n], queue_of(directive), for_each_kept(waits[n], "GTAP_SAVE", f)))
    label = n < count || FunctionFinalWait[f] ? "case " waits[n] : "default"
    cases = cases "\n" template("RESUME_CASE", label, waits[n], for_each_kept(waits[n], "GTAP_RESTORE", f))
  }
  return FunctionFinalWait[f] ? cases "\n" template("RESUME_CASE", "default", FunctionFinalWait[f]) : cases
}

function spawn_of(call, turn, is_reserved, target,    route) {
  route = clause_of(CallDirective[call], "sibling") ? "GTAP_AS_SIBLING" : CallRoute[call]
  if (clause_of(CallDirective[call], "deferred")) target = target ", true, gtap_newest(gtap_siblings)"
  return template("SPAWN", part_of(CallCallee[call], runs_at_once(call) ? "call" : "spawn"), turn, route, is_reserved,
      queue_of(CallDirective[call]), target, arguments_of(call), callee_check(call), CallLaterSpawns[call] + 0)
}

# C++17 has no lambdas in decltype, so there an argument that holds one stands for any value.
function callee_check(call,    open, i, end, arguments) {
  for (i = (open = CallArguments[call]) + 1; i < Partner[open]; i = end + 1) {
    end = find(i, ",")
    arguments = list_with(arguments, ", ", has_inner_block(i, end) ? "gtap_any_value()" : render(i, end - 1, "flat"))
  }
  return template("CHECK_CALLEE", joined(CallOperator[call] + 1, open - 1), arguments, CallCallee[call])
}

function target_of(call,    f, target) {
  f = CallFunction[call]
  if (clause_of(CallDirective[call], "sibling") && FunctionHasTarget[f]) return "gtap_target"
  if (!CallLeft[call] || CallTarget[call]) return 0
  target = template("TARGET", left_type_of(call), left_side_of(call))
  return FunctionRunners[f] FunctionRunners[CallCallee[call]] == "teamteam" ? "gtap_from_same_lane(" target ")" : target
}

function rewrite_spawns(f,    calls, n, call, target) {
  for (n = split(FunctionCalls[f], calls, " "); n > 0; n--) {
    target = target_of(call = calls[n])
    if (rewrite_counted_loop(call, target)) FunctionHasCounted[f] = 1
    else {
      FunctionHasUncounted[f] = 1
      replace(CallDirective[call], CallEnd[call],
          "/* task */" statement_line(call) spawn_of(call, "gtap_now", "false", target))
    }
  }
}

function emit_machine(f,    body, types, target, variables, symbol, cases, ending) {
  body = ItemBody[FunctionItem[f]]
  adapt_words(f)
  types = mirror_function(f)
  extend_lifetimes(f)
  types = template("TYPES", own_part_of(f, "types"), types, variable_chain(f), argument_types(f))
  types = types "\n" template("SPAWN_DEFINITION", FunctionName[f], parameters_of(f),
      FunctionHasTarget[f] ? ", gtap_where.gtap_target" : "", parameter_names_of(f))
  if (FunctionHasTarget[f]) variables = "\n" template("DECLARE", target = "gtap_target")
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f]; symbol++)
    if (SymbolIsHoisted[symbol]) variables = variables "\n" template("DECLARE", SymbolName[symbol])
  if (f in FunctionHasGraph) variables = variables "\n" template("DECLARE_GRAPH")
  if (!FunctionIsVoid[f]) {
    variables = variables "\n" template("DECLARE_RESULT", FunctionName[f])
    ending = "\n" template("DELIVER", f, target ? target : "nullptr")
  }
  if (FunctionFinalWait[f]) ending = ending "\n  " template("WAIT", FunctionFinalWait[f], 0)
  rewrite_declarations(f)
  rewrite_spawns(f)
  rewrite_returns(f, "RETURN", "RETURN_VOID", own_part_of(f, "result"))
  cases = rewrite_waits(f)
  if (cases != "") cases = "\n" template("RESUME", cases)
  if (FunctionReturns[f] != "") ending = "\ngtap_returned:" ending
  return types "\n" template("TURN", FunctionName[f], variables, cases,
      (target ? ", " target : "") parameter_names_of(f), at(body) "  " render(body, Partner[body], "lines"), ending,
      FunctionRunners[f] == "" ? tail_sum_of(f) : "\n" template("BEGIN_" toupper(FunctionRunners[f])))
}

function machine_entry(entry,    call, store) {
  call = EntryCall[entry]
  if (CallLeft[call]) store = template("STORE_ROOT", left_side_of(call), part_of(CallCallee[call], "result"))
  return at(CallDirective[call]) indent_of(CallDirective[call]) \
      template("ENTRY", entry, statement_line(call), spawn_of(call, "&gtap_root", "false", 0), store)
}
