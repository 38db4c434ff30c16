# The text of a taskloop: where it stood, its iteration as a task function, and its range task. loop_plans.awk has chosen
# the forms, and runtime/gtap/abi/ranges.h says how they work together.

function partial_type(body) { return BodyReduces[body] == "" ? "void" : reduced_type(body) }

function reduced_type(body,    reduced, n, effect, sum) {
  if (sum = lone_sum_of(body)) return value_type(sum)
  for (n = split(BodyReduces[body], reduced, " ") - 2; n > 0; n -= 3)
    if (SymbolEffect[reduced[n]] > effect) effect = SymbolEffect[reduced[n]]
  return generated_type("gtap_partial_" body, effect + 0)
}

function operators_of(body,    reduced, n, text) {
  for (n = split(BodyReduces[body], reduced, " ") - 2; n > 0; n -= 3)
    if (!TaskloopsHasOperator[reduced[n + 1]]++)
      text = text at(reduced[n + 1]) in_scope(BodyScope[body], operator_definition(reduced[n + 1] + 0, reduced[n + 2] + 0))
  return text
}

function partial_typedef(body,    reduced, n, type, leaf) {
  if (BodyReduces[body] == "" || lone_sum_of(body)) return ""
  for (n = split(BodyReduces[body], reduced, " ") - 2; n > 0; n -= 3) {
    leaf = "gtap_reduced<" part_of(Function, "types") "::" scope_prefix(BodyScope[body]) "gtap_by_" reduced[n + 1] ", " \
        value_type(reduced[n] + 0) ">"
    type = type == "" ? leaf : "gtap_pair<" leaf ", " type ">"
  }
  return at(BodyDirective[body]) "typedef " type " " partial_type(body) ";"
}

# The part of a partial for the reduced variable at place n of a list of `count`.
function leaf_of(partial, n, count,    before) {
  for (before = 1; before < n; before += 3) partial = partial ".gtap_rest"
  return partial (n + 2 < count ? ".gtap_first" : "")
}

function neutral(body) { return " gtap_neutral<" partial_type(body) ">()" }
function new_partial(body, name) { return BodyReduces[body] == "" ? "" : " " partial_type(body) " " name " =" neutral(body) ";" }
function own_copy_of(body, symbol) { return "gtap_own_" body "_" SymbolName[symbol] }

function own_copies(body,    reduced, count, n, text) {
  count = split(BodyReduces[body], reduced, " ")
  for (n = 1; n < count; n += 3)
    text = text " " value_type(reduced[n] + 0) " " own_copy_of(body, reduced[n]) " =" \
        (lone_sum_of(body) ? neutral(body) : leaf_of(neutral(body), n, count) ".gtap_value") ";"
  return text
}

function contribution(body,    reduced, count, n, text) {
  count = split(BodyReduces[body], reduced, " ")
  for (n = 1; n < count; n += 3) text = list_with(text, ", ", own_copy_of(body, reduced[n]))
  return count ? " gtap_partial_of<" partial_type(body) ">(" text ")" : ""
}

function merged_into_variables(body, total,    reduced, count, n, name, leaf, text) {
  count = split(BodyReduces[body], reduced, " ")
  for (n = 1; n < count; n += 3) {
    name = spelling_of(reduced[n] + 0)
    leaf = leaf_of(total, n, count)
    text = text name (lone_sum_of(body) ? "= gtap_combined<" partial_type(body) ">(" : "= gtap_merged(") name ", " leaf ");"
  }
  return text
}

function counter_of(body) { return " " SymbolName[BodyCounter[body]] " " }
function condition_of(body) { return "(" copied(BodyCondition[body], BodyStep[body] - 2) ")" }
function step_of(body) { return copied(BodyStep[body], BodyFirst[body] - 2) }
function operand_of(ends,    pair) { return split(ends, pair, " ") ? "(" copied(pair[1] + 0, pair[2] + 0) ")" : 1 }
function stride_of(body) { return operand_of(body in LoopStride ? LoopStride[body] : "") ", " truth(LoopSubtracts[body]) }
function has_clause(body, name) { return clause_of(BodyDirective[body], name) > 0 }
function clause_value(body, name) { return has_clause(body, name) ? " gtap_" name "_" body : 0 }

# `total` is where the results go, and `style` that of captures_of.
function spawn_for_loop(body, callee, total, style, arguments) {
  return marked("@" BodyDirective[body]) marked("#task") (total == "sibling" ? marked("%sibling") : "") \
      (has_clause(body, "queue") ? marked("%queue") "(" clause_value(body, "queue") ")" : "") " " \
      (BodyReduces[body] == "" || total == "sibling" ? "" : total " += ") "gtap_" callee "_" body "(" \
      captures_of(body, style) arguments (callee == "range" && has_clause(body, "queue") ? "," clause_value(body, "queue") : "") ");"
}

function spawned_iteration(body, total, style) {
  return spawn_for_loop(body, "body", total, style, counter_of(body) (InBlockMode ? ", gtap_rank()" : ""))
}

# What the iteration itself contributes goes to `own`.
function iteration_in_place(body, total, own,    reduced, n, outer, waits, text) {
  for (n = split(BodyReduces[body], reduced, " ") - 2; n > 0; n -= 3) {
    outer[reduced[n]] = spelling_of(reduced[n] + 0)
    Spelling[reduced[n]] = body in LoopForwards ? total : own_copy_of(body, reduced[n])
  }
  for (n = split(BodyWaits[body], waits, " "); n > 0; n--) rewrite_as(WaitDirective[waits[n]], WaitDirective[waits[n]], ";")
  text = copied(BodyFirst[body], BodyLast[body])
  for (n in waits) delete Rewritten[WaitDirective[waits[n]]]
  for (n in outer) Spelling[n] = outer[n]
  if (BodyContinues[body] != "") text = " do " text " while (0);"
  if (BodyReduces[body] == "" || body in LoopForwards) return text
  return "{" own_copies(body) text own "= gtap_combined<" partial_type(body) ">(" own "," contribution(body) "); }"
}

function loop_in_owner(body,    is_direct, total, text, names, n, clause, head) {
  is_direct = lone_sum_of(body) && !BodyInTeam[body]
  total = is_direct ? spelling_of(lone_sum_of(body)) : " gtap_total_" body " "
  for (n = split("queue grainsize", names, " "); n > 0; n--)
    if (clause = clause_of(BodyDirective[body], names[n]))
      text = text parameter_of("int64_t") clause_value(body, names[n]) " = (int64_t)" \
          copied(clause + 1, Partner[clause + 1]) ";"
  head = SymbolDeclaration[BodyCounter[body]]
  text = marked("@" BodyDirective[body]) text (is_direct ? "" : new_partial(body, total)) \
      (BodyInTeam[body] ? " if (gtap_rank() == 0)" : "") " {" \
      copied(DeclarationFirst[head], DeclarationLast[head] + 1) start_of_loop(body, total) "}"
  if (!has_clause(body, "nogroup")) text = text marked("@" BodyDirective[body]) marked("#taskwait")
  if (BodyInTeam[body] && BodyReduces[body] != "") text = text total "= gtap_combined_in_team(" total ");"
  return text (is_direct ? "" : merged_into_variables(body, total))
}

function start_of_loop(body, total,    count, range, head, iteration, grain) {
  count = "gtap_count_" body
  grain = clause_value(body, "grainsize")
  range = body in LoopRelation ? "gtap_range_of(" count ", " LoopKind[body] ", " grain ")" : "GTAP_STEPPED"
  range = spawn_for_loop(body, "range", total, "arguments", counter_of(body) ", " range)
  if (body in LoopRelation && body in LoopHasRange)
    head = " const uint64_t " count " =" condition_of(body) "? gtap_iterations<" LoopRelation[body] ">(" counter_of(body) \
        "," operand_of(LoopBound[body]) "," stride_of(body) ") : 0;"
  if (BodyInTeam[body]) return head " if " condition_of(body) range
  iteration = body in LoopRunsInOwner ? iteration_in_place(body, total, total) : spawned_iteration(body, total, "arguments")
  if (head != "") head = head " if (gtap_is_long(" count ", " (body in LoopRunsInOwner ? grain : 0) "))" range " else"
  else if (body in LoopHasRange) {
    head = " uint32_t " count " = 0;"
    iteration = "{ if (gtap_has_stepped_enough(" count "++)) {" range " break; }" iteration "}"
  }
  return head " for (;" copied(BodyCondition[body], BodyFirst[body] - 1) iteration
}

# In block mode the whole block starts an iteration's task, and the thread that spawned it runs it.
function iteration_head(body) {
  return function_head(body, "", "gtap_body_" body, captures_of(body, "parameters") \
      parameter_of(value_type(BodyCounter[body])) counter_of(body) (InBlockMode ? ", const int gtap_runner" : ""))
}

function iteration_definition(body,    waits, ending, leaving, continues, n, text) {
  waits = BodyReduces[body] != "" && BodySpawns[body]
  ending = (waits ? marked("#taskwait") : "") " return" contribution(body) ";"
  leaving = InBlockMode && waits ? " goto gtap_done;" : "{" ending "}"
  for (n = split(BodyContinues[body], continues, " "); n > 0; n--) rewrite_as(continues[n], continues[n] + 1, leaving)
  text = own_copies(body) (InBlockMode ? " if (gtap_rank() != gtap_runner)" leaving : "") statements_of(body)
  for (n in continues) delete Rewritten[continues[n]]
  return text (InBlockMode && waits ? " gtap_done: " : "") ending
}

function range_head(body) {
  return function_head(body, marked("%range"), "gtap_range_" body, captures_of(body, "parameters") \
      parameter_of(value_type(BodyCounter[body])) "gtap_first," parameter_of("uint64_t") "gtap_range" \
      (has_clause(body, "queue") ? "," parameter_of("int64_t") clause_value(body, "queue") : ""))
}

function range_definition(body,    in_place, spawned, type, counter, text) {
  spawned = spawned_iteration(body, "gtap_total", "names")
  in_place = LoopKind[body] == "GTAP_SPAWNED" ? spawned : iteration_in_place(body, "gtap_total", " gtap_own ")
  type = " " value_type(BodyCounter[body])
  counter = counter_of(body)
  # The rest of the loop starts only after this turn, so a long iteration is better spawned.
  text = type counter "= gtap_first; uint32_t gtap_steps = 0;" \
      " for (; gtap_steps < gtap_range_rank() && " condition_of(body) "; gtap_steps++)" step_of(body) ";" \
      " if (gtap_steps == gtap_range_rank() && " condition_of(body) ") {" (InBlockMode || body in LoopIsBrief ? in_place : spawned) \
      " if (gtap_steps + 1 == gtap_range_width()) {" step_of(body) "; if " condition_of(body) \
      spawn_for_loop(body, "range", "sibling", "names", counter ", GTAP_STEPPED") "} }"
  if (body in LoopRelation)
    text = " if (gtap_range == GTAP_STEPPED) {" text "} else if (gtap_is_leaf(gtap_range)) {" \
        " for (uint32_t gtap_offset = gtap_range_rank(); gtap_offset < (uint32_t)gtap_range_count(gtap_range);" \
        " gtap_offset += gtap_range_width()) {" parameter_of(type) counter "= gtap_advanced(gtap_first, gtap_offset," \
        stride_of(body) ");" in_place "} } else { const uint64_t gtap_size = gtap_part_size(gtap_range);" \
        " for (uint64_t gtap_start = gtap_range_rank() * gtap_size; gtap_start < gtap_range_count(gtap_range);" \
        " gtap_start += gtap_range_width() * gtap_size)" spawn_for_loop(body, "range", "gtap_total", "names",
        " gtap_advanced(gtap_first, gtap_start," stride_of(body) "), gtap_part_from(gtap_range, gtap_start, gtap_size)") "}"
  if (BodyReduces[body] == "") return text
  return new_partial(body, "gtap_total") new_partial(body, "gtap_own") "{" text "} gtap_own = gtap_before_range_waits(gtap_own);" \
      marked("#taskwait") " return gtap_after_range_waits(gtap_combined(gtap_own, gtap_total));"
}
