# Taskloops and the blocks after `task`. Bodies is how many of them are open.
#
# With its directives ignored a body has the variables themselves, so it changes only those that a clause names, and
# never reads one that it reduces. `given` has a Role for each of those: "free" and "fixed" are not busy in the body.

function body_statement() {
  if (chance(75)) taskloop()
  else task_block()
}

function give(given, variable, role) {
  given[variable] = role
  return Name[variable]
}

function open_body(given, outer,    variable) {
  outer["jumps"] = Jumps; outer["return"] = MayReturn; outer["salt"] = SaltIsConstant; outer["team"] = InTeam
  outer["start"] = ScopeStart; outer["sum"] = TailSum
  outer["count"] = ScopeStart = Variables
  Jumps = MayReturn = InTeam = TailSum = ""
  SaltIsConstant = 1
  Bodies++
  for (variable = 1; variable <= Variables; variable++) {
    outer["busy", variable] = Busy[variable]; outer["fixed", variable] = Fixed[variable]
    outer["role", variable] = Role[variable]; outer["loops", variable] = SlotLoops[variable]
    Role[variable] = variable in given ? given[variable] : ""
    Fixed[variable] = Role[variable] != "free"
    SlotLoops[variable] = Loops
    if (variable in given) Busy[variable] = Role[variable] !~ /free|fixed/
  }
}

function close_body(outer,    variable) {
  Jumps = outer["jumps"]; MayReturn = outer["return"]; SaltIsConstant = outer["salt"]; InTeam = outer["team"]
  ScopeStart = outer["start"]; TailSum = outer["sum"]; Variables = outer["count"]
  Bodies--
  for (variable = 1; variable <= Variables; variable++) {
    Busy[variable] = outer["busy", variable]; Fixed[variable] = outer["fixed", variable]
    Role[variable] = outer["role", variable]; SlotLoops[variable] = outer["loops", variable]
  }
}

# Any statements, with a salt of their own, which hides the captured one.
function rich_body(    name, n) {
  emit("const Word " (name = "seed" (++Serial)) " = mix(salt, " LoopSalt ");")
  emit("Word salt = " name ";")
  SaltIsConstant = 0
  Depth++
  Budget += 2
  for (n = 1 + below(3); n > 0; n--) statement()
  if (Waits && chance(40)) region()
  else if (chance(50)) spawning_statement()
  Depth--
  emit("note(mix(salt, " expression() "));")
}

function task_block(    given, outer, variable, names, taken) {
  if ((taken = busy_variable(one_of("slot slot reduced"), "")) && SlotLoops[taken] == Loops)
    names = give(given, taken, Role[taken] == "slot" ? "free" : "reduced")
  else taken = 0
  if (variable = busy_variable("lent", "")) names = listed(names, give(given, variable, "lent"))
  emit("#pragma gtap task" (names == "" ? "" : " shared(" names ")") queue_clause())
  emit("{")
  open_body(given, outer)
  if (taken && given[taken] == "free") assign(taken)
  use_given_variables(given)
  if (chance(70)) rich_body()
  else spawn("")
  close_body(outer)
  emit("}")
  if (taken) Role[taken] = "filled"
}

function listed(list, name) { return list (list == "" ? "" : ", ") name }

function use_given_variables(given,    variable) {
  for (variable = 1; variable <= Variables; variable++) {
    if (!(variable in given) || !is_visible(variable)) continue
    if (Role[variable] == "reduced") emit(update_of(Name[variable], Type[variable], Operator[variable]))
    if (Role[variable] == "lent" && Type[variable] == "Word") emit("atomicAdd(&" Name[variable] ", " varying() ");")
  }
}

function varying() { return "mix(" expression() ", " LoopSalt ")" }

# Only a wait lets a loop share what no region has lent. A team's other lanes would miss the changes to lane 0's.
function shared_clause(given, waits,    variable, names) {
  if (InTeam || chance(50)) return ""
  if (variable = busy_variable("lent", "")) names = give(given, variable, "lent")
  if (waits && (variable = free_variable(0)) && !(variable in given))
    names = listed(names, give(given, variable, Type[variable] == "Word" && !Fixed[variable] ? "lent" : "fixed"))
  return names == "" ? "" : " shared(" names ")"
}

# What lets an iteration run in place: no salt of its own, and a wait only at the end.
function lean_iteration(given, reduces) {
  if (chance(25)) emit("if (" varying() " % 4 == 0) continue;")
  use_given_variables(given)
  if (UsesReducers && chance(50)) update_reducer()
  if (chance(15)) emit("for (Word rest = " varying() " % 40; rest > 0; rest /= 2) note(rest);")
  if (Bodies < 3 && chance(Bodies == 1 ? 25 : 10)) return taskloop()
  if (!busy_variable("sum", "") && chance(reduces ? 65 : 20)) {
    if (!reduces || chance(30)) emit("note(" varying() ");")
    return
  }
  if (chance(30)) emit("if (" varying() " % 3)")
  spawn(varying())
  if (chance(20)) spawn(varying())
  if (Waits && chance(20)) wait()
}

function iteration(given, reduces, head,    outer) {
  open_body(given, outer)
  Jumps = "continue"
  if (!reduces && chance(15)) {
    emit(head)
    spawn(varying())
  } else {
    emit(head " {")
    if (chance(Lean || Bodies > 1 ? 85 : 50)) lean_iteration(given, reduces)
    else {
      use_given_variables(given)
      rich_body()
      if (chance(50)) use_given_variables(given)
    }
    emit("}")
  }
  close_body(outer)
}

function taskloop(    given, waits, start, count, reductions, clauses, head, loop_salt, variable) {
  start = ScopeStart
  count = ScopeStart = Variables
  waits = Waits && chance(75)
  emit("{")
  if (waits && chance(80)) reductions = reduction_clauses(given)
  head = loop_head(waits)
  clauses = reductions shared_clause(given, waits) (waits ? "" : " nogroup") queue_clause()
  if (chance(25)) clauses = clauses " grainsize(" (chance(70) ? one_of("1 2 7 64 5000") : "1 + salt % 50") ")"
  emit("#pragma gtap taskloop" clauses)
  loop_salt = LoopSalt
  LoopSalt = (LoopSalt ? LoopSalt " * 1009 + " : "") IterationValue
  Loops++
  iteration(given, reductions != "", head)
  Loops--
  LoopSalt = loop_salt
  for (variable = 1; variable <= Variables; variable++)
    if (variable in given && !Busy[variable]) observe(as_word(Type[variable], Name[variable]))
  emit("}")
  Variables = count
  ScopeStart = start
}

function observe(value) { emit(SaltIsConstant ? "note(mix(salt, " value "));" : "salt = mix(salt, " value ");") }
