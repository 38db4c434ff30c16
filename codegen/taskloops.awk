# The text of a taskloop: where it stood, and up to three task functions, for an iteration, a short loop and a range.
# loop_plans.awk has chosen the forms, and runtime/gtap/abi/ranges.h says how they work together.

function counter_of(body) { return " " SymbolName[BodyCounter[body]] " " }
function counter_type(body) { return " " value_type(BodyCounter[body]) " " }
function condition_of(body) { return "(" copied(BodyCondition[body], BodyStep[body] - 2) ")" }
function step_of(body) { return copied(BodyStep[body], BodyFirst[body] - 2) ";" }
function plain_head(body) { return " for (;" copied(BodyCondition[body], BodyFirst[body] - 1) }
function operand_of(ends,    pair) { return split(ends, pair, " ") ? "(" copied(pair[1] + 0, pair[2] + 0) ")" : 1 }
function has_clause(body, name) { return clause_of(BodyDirective[body], name) > 0 }
function clause_value(body, name) { return has_clause(body, name) ? " gtap_" name "_" body : 0 }

function stride_of(body) {
  return operand_of(body in LoopStride ? LoopStride[body] : "") ", " truth(LoopSubtracts[body])
}

function counter_declaration(body,    declaration) {
  declaration = SymbolDeclaration[BodyCounter[body]]
  return copied(DeclarationFirst[declaration], DeclarationLast[declaration] + 1)
}

# `total` is where the result goes, or "sibling"; `style` is that of captures_of; each argument ends with a comma.
function spawn_for_loop(body, callee, total, style, arguments,    queue) {
  queue = has_clause(body, "queue") ? clause_value(body, "queue") : ""
  return marked("@" BodyDirective[body]) marked("#task") (total == "sibling" ? marked("%sibling") : "") \
      (queue == "" ? "" : marked("%queue") "(" queue ")") " " \
      (BodyReduces[body] == "" || total == "sibling" ? "" : total " += ") "gtap_" callee "_" body "(" \
      without_last_comma(captures_of(body, style) arguments (callee == "body" || queue == "" ? "" : queue ",")) ");"
}

function loop_function(body, callee, clause, parameters, definition) {
  if (callee != "body" && has_clause(body, "queue"))
    parameters = parameters parameter_of("int64_t") clause_value(body, "queue") ","
  outline(body, clause, "gtap_" callee "_" body, parameters, definition)
}

function outline_loop(body,    counter) {
  counter = parameter_of(counter_type(body))
  loop_function(body, "body", "", counter counter_of(body) (InBlockMode ? ", const int gtap_runner," : ","),
      iteration_definition(body))
  if (body in LoopIsTask)
    loop_function(body, "short", "", literal_count(body) ? "" : counter "gtap_first,", short_loop_definition(body))
  if (body in LoopHasRange)
    loop_function(body, "range", marked("%range"), counter "gtap_first," parameter_of("uint64_t") "gtap_range,",
        range_definition(body))
}

function spawned_iteration(body, total, style) {
  return spawn_for_loop(body, "body", total, style, counter_of(body) (InBlockMode ? ", gtap_rank()," : ","))
}

# What the iteration itself contributes goes to `own`.
function iteration_in_place(body, total, own,    symbols, n, outer, waits, i, changed, text) {
  for (n = list_reduced(body, symbols); n > 0; n--) {
    outer[symbols[n]] = spelling_of(symbols[n])
    Spelling[symbols[n]] = body in LoopForwards ? total : own_copy_of(body, symbols[n])
  }
  for (n = split(BodyWaits[body], waits, " "); n > 0; n--) changed[WaitDirective[waits[n]]] = ";"
  for (i = BodyFirst[body]; body in LoopIsTask && i <= BodyLast[body]; i++)
    if (Kind[i] Text[i] == "directivetask") changed[i] = marked(i) marked("%at_once")
  for (i in changed) rewrite_as(i + 0, i + 0, changed[i])
  text = copied(BodyFirst[body], BodyLast[body])
  for (i in changed) delete Rewritten[i]
  for (n in outer) Spelling[n] = outer[n]
  if (BodyContinues[body] != "") text = " for (bool gtap_once = true; gtap_once; gtap_once = false) " text
  if (BodyReduces[body] == "" || body in LoopForwards) return text
  return "{" own_copies(body) text combined_into(body, own, contribution(body)) "}"
}

function loop_in_owner(body,    is_direct, total, text, names, n, clause) {
  is_direct = lone_sum_of(body) && !BodyInTeam[body]
  total = is_direct ? spelling_of(lone_sum_of(body)) : " gtap_total_" body " "
  for (n = split("queue grainsize", names, " "); n > 0; n--)
    if (clause = clause_of(BodyDirective[body], names[n]))
      text = text parameter_of("int64_t") clause_value(body, names[n]) " = (int64_t)" \
          copied(clause + 1, Partner[clause + 1]) ";"
  text = marked("@" BodyDirective[body]) text (is_direct ? "" : new_partial(body, total)) \
      (BodyInTeam[body] ? " if (gtap_rank() == 0)" : "") " {" counter_declaration(body) start_of_loop(body, total) "}"
  if (!has_clause(body, "nogroup")) text = text marked("@" BodyDirective[body]) marked("#taskwait")
  if (BodyInTeam[body] && BodyReduces[body] != "") text = text total "= gtap_combined_in_team(" total ");"
  return text (is_direct ? "" : merged_into_variables(body, total))
}

function start_of_loop(body, total,    count, grain, range, head, iteration) {
  count = "gtap_count_" body
  grain = clause_value(body, "grainsize")
  range = body in LoopRelation ? "gtap_range_of(" count ", " LoopKind[body] ", " grain ")" : "GTAP_STEPPED"
  range = spawn_for_loop(body, "range", total, "arguments", counter_of(body) ", " range ",")
  if (body in LoopRelation && body in LoopHasRange)
    head = " const uint64_t " count " =" condition_of(body) "? gtap_iterations<" LoopRelation[body] ">(" \
        counter_of(body) "," operand_of(LoopBound[body]) "," stride_of(body) ") : 0;"
  if (BodyInTeam[body]) return head " if " condition_of(body) range
  if (head != "")
    head = head " if (gtap_is_long(" count ", " (body in LoopRunsInOwner ? grain : 0) "))" range " else"
  if (body in LoopIsTask)
    return head " if " condition_of(body) \
        spawn_for_loop(body, "short", total, "arguments", literal_count(body) ? "" : counter_of(body) ",")
  if (body in LoopRunsInOwner) iteration = iteration_in_place(body, total, total)
  else iteration = spawned_iteration(body, total, "arguments")
  if (head != "" || !(body in LoopHasRange)) return head plain_head(body) iteration
  return " uint32_t " count " = 0;" plain_head(body) \
      "{ if (gtap_has_stepped_enough(" count "++)) {" range " break; }" iteration "}"
}

# In block mode the whole block starts an iteration's task, and the thread that spawned it runs it.
function iteration_definition(body,    waits, ending, leaving, continues, n, text) {
  waits = BodyReduces[body] != "" && BodySpawns[body]
  ending = (waits ? marked("#taskwait") : "") " return" contribution(body) ";"
  leaving = InBlockMode && waits ? " goto gtap_done;" : "{" ending "}"
  for (n = split(BodyContinues[body], continues, " "); n > 0; n--) rewrite_as(continues[n], continues[n] + 1, leaving)
  text = own_copies(body) (InBlockMode ? " if (gtap_rank() != gtap_runner)" leaving : "") statements_of(body)
  for (n in continues) delete Rewritten[continues[n]]
  return text (InBlockMode && waits ? " gtap_done: " : "") ending
}

# The lanes of a batch stay together best if each turn does the same: a few iterations written out, or one of a loop
# whose length is not known.
function short_loop_definition(body,    iteration, count, text) {
  iteration = iteration_in_place(body)
  text = (count = literal_count(body)) ? counter_declaration(body) : counter_type(body) counter_of(body) "= gtap_first;"
  if (!(body in LoopRelation))
    return text iteration step_of(body) " if " condition_of(body) \
        spawn_for_loop(body, "short", "sibling", "names", counter_of(body) ",")
  if (!count || count >= MANY_CHILDREN) return text plain_head(body) iteration
  while (count-- > 0) text = text iteration step_of(body)
  return text
}

# The rest of the loop starts only after this turn, so a long iteration is better spawned. A block's children start in
# the order of their spawns, and any that came after the sibling would take up memory until the loop ends.
function stepping_of(body, in_place) {
  return counter_type(body) counter_of(body) "= gtap_first; uint32_t gtap_steps = 0;" \
      " for (; gtap_steps < gtap_range_rank() && " condition_of(body) "; gtap_steps++) {" step_of(body) "}" \
      " const bool gtap_runs = gtap_steps == gtap_range_rank() && " condition_of(body) "; if (gtap_runs) {" \
      (InBlockMode || body in LoopIsBrief ? in_place : spawned_iteration(body, "gtap_total", "names")) "}" \
      (InBlockMode && HasWorkers && (BodySpawns[body] || LoopKind[body] == "GTAP_SPAWNED") ? " __syncthreads();" : "") \
      " if (gtap_runs && gtap_steps + 1 == gtap_range_width()) {" step_of(body) " if " condition_of(body) \
      spawn_for_loop(body, "range", "sibling", "names", counter_of(body) ", GTAP_STEPPED,") "}"
}

# Runs a statement for each of a thread's multiples of `size` within the range. Where workers have at most one each,
# no loop hides from turns.awk how few children there are.
function for_each_offset(type, size, is_single, statement,    first, test) {
  first = " " type " gtap_offset = gtap_range_rank() * " size ";"
  test = " gtap_offset < (" type ")gtap_range_count(gtap_range)"
  if (is_single && HasWorkers) return first " if (" test ")" statement
  return " for (" first test "; gtap_offset += gtap_range_width() * " size ")" statement
}

function advanced_counter(body, further) {
  return " gtap_advanced(gtap_first, gtap_offset" further "," stride_of(body) ")"
}

function prefetches_of(body, further,    ends, count, n, text) {
  count = split(LoopStreams[body], ends, " ")
  for (n = 1; n < count; n += 2)
    text = text " gtap_prefetch_element(" copied(ends[n] + 0, ends[n + 1] + 0) "," advanced_counter(body, further) ");"
  return "{" text "}"
}

function leaf_of(body, iteration,    lead_in) {
  iteration = parameter_of(counter_type(body)) counter_of(body) "=" advanced_counter(body) ";" iteration
  if (body in LoopStreams) {
    lead_in = for_each_offset("uint32_t", 1, 0, "{ if (gtap_offset >= gtap_lead()) break;" prefetches_of(body) "}")
    iteration = " if (gtap_offset + gtap_lead() < (uint32_t)gtap_range_count(gtap_range))" \
        prefetches_of(body, " + gtap_lead()") iteration
  }
  return lead_in for_each_offset("uint32_t", 1, LoopKind[body] == "GTAP_SPAWNED", "{" iteration "}")
}

function division_of(body,    part) {
  part = advanced_counter(body) ", gtap_part_from(gtap_range, gtap_offset, gtap_size),"
  return " const uint64_t gtap_size = gtap_part_size(gtap_range);" \
      for_each_offset("uint64_t", "gtap_size", 1, spawn_for_loop(body, "range", "gtap_total", "names", part))
}

function range_definition(body,    iteration, text) {
  if (LoopKind[body] == "GTAP_SPAWNED") iteration = spawned_iteration(body, "gtap_total", "names")
  else iteration = iteration_in_place(body, "gtap_total", " gtap_own ")
  text = stepping_of(body, iteration)
  if (body in LoopRelation)
    text = " if (gtap_range == GTAP_STEPPED) {" text "} else if (gtap_is_leaf(gtap_range)) {" \
        leaf_of(body, iteration) "} else {" division_of(body) "}"
  if (BodyReduces[body] == "") return text
  return new_partial(body, "gtap_total") new_partial(body, "gtap_own") "{" text "}" \
      " gtap_own = gtap_before_range_waits(gtap_own);" marked("#taskwait") \
      " return gtap_after_range_waits(gtap_combined(gtap_own, gtap_total));"
}
