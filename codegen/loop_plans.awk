# How a taskloop will run. Any doubt makes each iteration a task and steps through the head, which costs speed alone.

function plan_loop(body) {
  find_counted_head(body)
  if (BodyInTeam[body] || !is_short_loop(body)) LoopHasRange[body] = 1
  LoopKind[body] = "GTAP_SPAWNED"
  if (!can_run_in_place(body)) return
  LoopKind[body] = BodySpawns[body] ? "GTAP_SPAWNING" : "GTAP_HEAVY"
  if (may_loop(BodyFirst[body], BodyLast[body])) return
  LoopIsBrief[body] = 1
  if (!BodySpawns[body]) LoopKind[body] = "GTAP_LIGHT"
  if (!BodySpawns[body] && HasWorkers) find_streams(body)
  if (is_better_as_task(body)) LoopIsTask[body] = 1
  # Where the loop stands the variables are not constant, so a call might mean another function, which changes one.
  else if (effect_in(Function, BodyFirst[body], BodyLast[body]) < WRITES) LoopRunsInOwner[body] = 1
}

# Lists in LoopStreams the ends of each `a` or `a.b` from outside the body whose element at the counter is read before
# any branch. The compiler cannot load that for a later iteration, since an earlier one might store there.
function find_streams(body,    i, last, first, seen) {
  last = BodyLast[body]
  for (i = BodyFirst[body]; i <= last && Text[i] !~ /^(&&|\|\||\?|and|or|continue|switch|do)$/; i++) {
    if (Text[i] ~ /^(new|using|sizeof|alignof)$/ || Text[i] in TypeOperator) return
    if (Text[i] == "if") last = past(i + 1) - 1
    if (Text[i] != "[" || Binding[i + 1] != BodyCounter[body] || Text[i + 2] != "]" || Text[i + 3] == "=") continue
    for (first = i - 1; Text[first - 1] == ".";) first -= 2
    if (joined(first, i - 1) !~ /^[A-Za-z0-9_.]+$/ || Text[first - 1] ~ /^(->|::)$/ || first in InInnerBlock) continue
    if (SymbolToken[Binding[first]] < BodyDirective[body] && !seen[joined(first, i - 1)]++)
      append(LoopStreams, body, first " " (i - 1))
  }
}

# Whether tokens are one operand of a comparison or an assignment, without the counter.
function is_steady_operand(first, last, counter,    i) {
  for (i = first; i <= last; i++) if (Binding[i] == counter || Text[i] ~ /^(and|or|xor|bitand|bitor|not_eq)$/) return 0
  return first <= last && find(first, "< > <= >= == != & ^ | && || ? , =") > last
}

function step_text(body) { return joined(BodyStep[body], BodyFirst[body] - 2) }

# Sets LoopRelation, LoopBound and LoopStride if the head has the form; the runtime judges its types and values.
function find_counted_head(body,    counter, first, last, step, end, form, name, relation) {
  name = SymbolName[counter = BodyCounter[body]]
  first = BodyCondition[body]
  last = (step = BodyStep[body]) - 2
  end = BodyFirst[body] - 2
  form = step_text(body)
  if (Binding[step] == counter && Text[step + 1] ~ /^[-+]=$/ && is_steady_operand(step + 2, end, counter))
    LoopStride[body] = (step + 2) " " end
  else if (form != name "++" && form != "++" name && form != name "--" && form != "--" name) return
  LoopSubtracts[body] = (Text[step] Text[step + 1]) ~ /-/
  if (Binding[first] == counter && is_steady_operand(first + 2, last, counter)) {
    relation = Text[first + 1]
    LoopBound[body] = (first + 2) " " last
  } else if (Binding[last] == counter && is_steady_operand(first, last - 2, counter)) {
    relation = Text[last - 1]
    if (!sub(/^</, ">", relation)) sub(/^>/, "<", relation)
    LoopBound[body] = first " " (last - 2)
  }
  if (relation == "!=") LoopRelation[body] = "GTAP_UNEQUAL"
  if (relation ~ /^<=?$/) LoopRelation[body] = relation == "<" ? "GTAP_BELOW" : "GTAP_UP_TO"
  if (relation ~ /^>=?$/) LoopRelation[body] = relation == ">" ? "GTAP_ABOVE" : "GTAP_DOWN_TO"
}

# A loop over the bits of a word, or between two small numbers, needs no range task.
function is_short_loop(body,    name) {
  name = SymbolName[BodyCounter[body]]
  return step_text(body) == name "&=" name "-1" || step_text(body) == name "&=(" name "-1)" || literal_count(body) > 0
}

# The iterations of a loop that goes by ones between two numbers below 20, or 0.
function literal_count(body,    counter, bound, first, count) {
  if (!(body in LoopRelation) || body in LoopStride || !SymbolIsScalar[counter = BodyCounter[body]]) return 0
  split(LoopBound[body], bound, " ")
  first = joined(SymbolLast[counter] + 2, SymbolEnd[counter])
  if ((first " " joined(bound[1] + 0, bound[2] + 0)) !~ /^1?[0-9] 1?[0-9]$/) return 0
  if (LoopRelation[body] !~ (LoopSubtracts[body] ? "ABOVE|UNEQUAL" : "BELOW|UP_TO|UNEQUAL")) return 0
  count = (LoopSubtracts[body] ? first - Text[bound[1]] : Text[bound[1]] - first) + (LoopRelation[body] ~ /UP_TO/)
  return count > 0 ? count : 0
}

# Whether these tokens, or an ordinary function that they name, have a loop. With `but_taskloops`, those do not count.
function may_loop(first, last, but_taskloops,    count, firsts, lasts, i, seen, items, n) {
  firsts[count = 1] = first
  for (lasts[count] = last; count > 0;) {
    last = lasts[count]
    for (i = firsts[count--]; i <= last; i++) {
      if (but_taskloops && Kind[i] Text[i] == "directivetaskloop") i = DirectiveEnd[i] + 2
      if (Text[i] ~ /^(for|while|goto)$/ || is_trimmed_after(i)) return 1
      if (Kind[i] != "name" || !(Text[i] in Definitions) || is_task_call(i, FunctionSpace[Function]) || seen[Text[i]]++)
        continue
      for (n = split(Definitions[Text[i]], items, " "); n > 0; n--) {
        firsts[++count] = ItemBody[items[n]]
        lasts[count] = ItemLast[items[n]]
      }
    }
  }
  return 0
}

# Whether iterations can be a plain loop in another task's turn, whose children theirs then are. None may need a wait,
# or a variable that outlasts it.
function can_run_in_place(body,    waits, n, i, symbol, left_sides) {
  if (BodyIsUnique[body] || BodyWaitsInside[body]) return 0
  for (n = split(BodyWaits[body], waits, " "); n > 0; n--) if (!ends_body(waits[n] + 0, body)) return 0
  if (!BodySpawns[body]) return 1
  if (effect_in(Function, BodyFirst[body], BodyLast[body]) == KEEPS) return 0
  for (i = BodyFirst[body]; i <= BodyLast[body]; i++) {
    if ((Text[i] Text[i + 1]) ~ /^[)}]\.$/ || Kind[i] Text[i] == "clausedepend") return 0
    if (!is_variable(symbol = Binding[i]) || is_imported(symbol)) continue
    if ((body, symbol) in BodyCapture && BodyCapture[body, symbol] == "shared") continue
    if (may_escape(symbol) || SymbolPin[symbol] != "" || (i in IsLeftSide && Text[i + 1] == ".")) return 0
    if (i in IsLeftSide && Text[i - 1] != "*" && Text[i + 1] ~ /=/) left_sides = left_sides " " i
  }
  return left_sides == "" || forwards_results(body, left_sides)
}

# Whether nothing follows a wait in its body.
function ends_body(wait, body,    stops, reached, point) {
  if (DirectiveEnd[WaitDirective[wait]] > WaitDirective[wait]) return 0
  stops[BodyExit[body]] = 1
  search(WaitResumes[wait] "", Successors, stops, 0, reached)
  for (point in reached) if (evaluates_tokens(point)) return 0
  return 1
}

# Whether those `left_sides` are the only mentions of a lone sum, and add to it. They can then add to the total.
function forwards_results(body, left_sides,    sum, i) {
  if (!(sum = lone_sum_of(body))) return 0
  for (i = BodyFirst[body]; i <= BodyLast[body]; i++)
    if ((Binding[i] == sum) != (has_word(left_sides, i) > 0) || (Binding[i] == sum && Text[i + 1] != "+=")) return 0
  return LoopForwards[body] = 1
}

# The variable, if the loop's reductions are one `+` of one variable.
function lone_sum_of(body,    symbols, firsts, lasts) {
  return list_reduced(body, symbols, firsts, lasts) == 1 && joined(firsts[1], lasts[1]) == "+" ? symbols[1] : 0
}

# In a search with no waits, the short loop can be the task and its children mere calls, so that a leaf costs no task.
function is_better_as_task(body,    i) {
  if (!HasWorkers || BodyInTeam[body] || !BodySpawns[body] || !has_clause(body, "nogroup")) return 0
  if (body in LoopHasRange && !(body in LoopRelation)) return 0
  for (i = BodyFirst[body]; i <= BodyLast[body]; i++) {
    if (i in BodyAt || Kind[i] Text[i] == "clausequeue") return 0
    if (i in IsCallee && !seems_brief(function_at(i, FunctionSpace[Function]))) return 0
  }
  return 1
}

# emit_machines.awk has the last word, when the callee has been parsed.
function seems_brief(f,    item, i) {
  if (!FunctionIsVoid[f] || FunctionRunners[f] != "") return 0
  item = origin_of(FunctionItem[f])
  for (i = ItemBody[item]; i < ItemLast[item]; i++)
    if (Kind[i] == "directive" && (Text[i] == "task" ? clause_of(i, "depend") : !clause_of(i, "nogroup"))) return 0
  return !may_loop(ItemBody[item], ItemLast[item], 1)
}
