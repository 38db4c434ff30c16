# Spawns, and the regions that keep them free of races.
#
# A region makes some variables busy, runs any statements, and waits. Only a return may leave it early, and only if
# its variables are in the outermost scope. Each busy variable has one Role: "sum" takes any number of +=, "slot" one
# assignment, and "lent" is used through its address.

function queue_clause() {
  if (!UsesQueues || chance(40)) return ""
  return " queue(" (chance(30) ? "GTAP_NUM_QUEUES - 1" : expression() " % GTAP_NUM_QUEUES") ")"
}

function wait() { emit("#pragma gtap taskwait" queue_clause()) }

function busy_variable(role, type,    tries, variable) {
  for (tries = 0; tries < 12; tries++) {
    variable = 1 + below(Variables)
    if (Busy[variable] && Role[variable] == role && is_visible(variable) && (type == "" || Type[variable] == type))
      return variable
  }
  return 0
}

# Whether C's += gives what converting the result first does, with no overflow or rounding.
function can_add(left, result) {
  if (!is_scalar(result)) return 0
  if (is_real(left)) return is_real(result) || result ~ /int8/
  if (left == "int" || left == "int64_t") return result == left || result ~ /int(8|16)/
  return !is_real(result)
}

function can_assign(left, result) { return left == result || (is_scalar(left) && can_add(left, result)) }

# Sets PartType.
function part_of(variable,    member) {
  PartType = Type[variable]
  if (PartType == "Word" && UsesObjects) return wrapped_in("lvalue", Name[variable])
  if (is_scalar(PartType)) return chance(85) ? Name[variable] : "*&" Name[variable]
  if (is_struct(PartType) && Role[variable] == "slot" && chance(70)) return Name[variable]
  member = PartType == "array" ? "[" expression() " % 4]" : "." one_of("narrow wide")
  PartType = member == ".wide" ? "Word" : "uint32_t"
  return Name[variable] member
}

function left_side(result,    tries, variable, part) {
  if (TailSum) return can_add(TailSum, result) ? "sum += " : ""
  for (tries = 0; tries < 4 && result != "void" && Joins; tries++) {
    if ((variable = busy_variable("slot", "")) && SlotLoops[variable] == Loops) {
      part = part_of(variable)
      if (!can_assign(PartType, result)) continue
      Role[variable] = "filled"
      return part " = "
    }
    if (variable = busy_variable("sum", "")) {
      part = part_of(variable)
      if (can_add(PartType, result)) return part " += "
    }
  }
  return Joins && can_add("Word", result) && chance(50) ? "totals.sink += " : ""
}

function argument(type,    variable) {
  if (type == "Word *") return (variable = busy_variable("lent", "Word")) ? pointer_to(Name[variable]) : OwnSink
  if (type == "const uint32_t *") return (variable = busy_variable("lent", "array")) ? Name[variable] : OwnView
  return converted(type, expression())
}

# `extra` is evaluated exactly once, so it may have a side effect on what no other expression can name.
function call_of(callee, extra,    text, n) {
  text = "task" callee "(less(fuel, salt + " below(1000) " + " LoopSalt ", " Odds "), "
  text = text "mix(salt + " below(1000) ", " (extra == "" ? expression() : extra) ")"
  for (n = 1; n <= Arity[callee]; n++) text = text ", " argument(Parameter[callee, n])
  return text ")"
}

function spawn(extra,    callee, left) {
  left = left_side(Result[callee = any_callee()])
  emit("#pragma gtap task" queue_clause())
  emit(left call_of(callee, extra) ";")
}

function claim_variable(    callee, variable, type) {
  type = Result[callee = any_callee()]
  if (type != "void" && UsesBodies && chance(20)) return declare_by_call(callee, 1)
  if (type == "void" || chance(35)) type = one_of(VALUE_TYPES " array array Word")
  if (chance(70) || !(variable = free_variable(1))) variable = declare(type)
  else assign(variable)
  type = Type[variable]
  Role[variable] = (type == "Word" || type == "array") && chance(35) ? "lent" : one_of("sum sum slot")
  if (!SpawnsInLoops && Role[variable] == "sum" && chance(60)) Role[variable] = "slot"
  SlotLoops[variable] = Loops
  Busy[variable] = 1
  return variable
}

function region(    claimed, count, n, jumps, may_return) {
  jumps = Jumps
  may_return = MayReturn
  Jumps = ""
  count = 1 + below(3)
  for (n = 1; n <= count; n++) claimed[n] = claim_variable()
  if (Depth > 1) MayReturn = 0
  for (n = 1 + below(3); n > 0; n--) {
    if (chance(60)) spawning_statement()
    else statement()
  }
  if (!Lean || chance(80)) spawning_statement()
  wait()
  for (n = 1; n <= count; n++) Busy[claimed[n]] = 0
  for (n = 1; n <= count; n++)
    if (is_visible(claimed[n]) && chance(85)) emit("salt = mix(salt, " as_word(Type[claimed[n]], Name[claimed[n]]) ");")
  Jumps = jumps
  MayReturn = may_return
}

function spawning_statement(    n) {
  if (UsesBodies && Bodies < 2 && chance(Bodies ? 25 : Lean ? 60 : 35)) body_statement()
  else if (SpawnsInLoops && chance(65)) spawn_loop()
  else for (n = !Lean && chance(15) ? 6 + below(3) : 1; n > 0; n--) spawn("")
}
