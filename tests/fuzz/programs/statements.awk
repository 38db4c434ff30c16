# Statements. Jumps lists those that may be written here, with ~ for a space.

function emit(line) {
  if (line ~ /^}/) Indent--
  printf "%" (line ~ /^#/ || !Indent ? "" : 2 * Indent) "s%s\n", "", line
  if (line ~ /[{]$/) Indent++
}

# The statements of a scope. `counter`, if any, was declared in its header.
function scope(counter,    outer_start, outer_count, n) {
  outer_start = ScopeStart
  outer_count = ScopeStart = Variables
  Depth++
  if (counter != "") Fixed[add_variable(counter, "int")] = 1
  for (n = 1 + below(3); n > 0; n--) statement()
  Depth--
  Variables = outer_count
  ScopeStart = outer_start
}

function scope_with_jumps(counter, added,    jumps) {
  jumps = Jumps
  Jumps = Jumps " " added
  scope(counter)
  Jumps = jumps
}

function loop(    kind, counter, trips, label) {
  kind = one_of("for for while do goto")
  trips = "(int)(salt % " (2 + below(2)) ")"
  counter = one_of(NAMES)
  Loops++
  if (kind == "for") {
    emit("for (int " counter " = " trips "; " counter " >= 0; " counter "--) {")
    scope_with_jumps(counter, "break continue")
    emit("}")
  } else {
    emit("{")
    emit("int " counter " = " trips ";")
    if (kind == "goto") emit((label = "again" (++Serial)) ":")
    emit(kind == "while" ? "while (" counter "-- >= 0) {" : kind == "do" ? "do {" : "{")
    scope_with_jumps(counter, kind == "goto" ? "" : "break continue")
    emit(kind == "do" ? "} while (" counter "-- > 0);" : "}")
    if (kind == "goto") emit("if (" counter "-- > 0) goto " label ";")
    emit("}")
  }
  Loops--
}

function branch() {
  emit("if (" condition(65) ") {")
  scope("")
  while (chance(20)) {
    emit("} else if (" condition(50) ") {")
    scope("")
  }
  if (chance(40)) {
    emit("} else {")
    scope("")
  }
  emit("}")
}

function choice(    n) {
  emit("switch (" expression() " % 4) {")
  for (n = 0; n < 3; n++) {
    emit((n == 1 && chance(50) ? "default" : "case " n) ": {")
    scope_with_jumps("", "break")
    emit(chance(60) ? "} break;" : "}")
  }
  emit("}")
}

function skippable_block(    label) {
  label = "past" (++Serial)
  emit("{")
  scope_with_jumps("", "goto~" label " goto~" label)
  emit("}")
  emit(label ":;")
}

function return_statement() {
  return Result[Function] == "void" ? "return;" : "return " converted(Result[Function], expression()) ";"
}

function jump(    text) {
  if (Jumps ~ /[a-z]/ && chance(80)) {
    text = one_of(Jumps) ";"
    sub(/~/, " ", text)
  }
  else if (MayReturn) text = return_statement()
  else return
  emit("if (" condition(text ~ /^return/ ? 12 : 30) ") " text)
}

function unbraced_directive() {
  emit("if (" condition(60) ")")
  if (Waits && chance(40)) wait()
  else spawn("")
  if (chance(50)) return
  emit("else")
  spawn("")
}

function statement(    kind, variable) {
  kind = "declare assign assign note jump jump" (Bodies || UsesReducers ? " update update" : "")
  if (--Budget > 0) {
    kind = kind " spawn spawn unbraced" (Waits ? " wait region region" : "") (UsesObjects ? " episode episode episode" : "")
    if (UsesBodies && Waits) kind = kind " call call"
    if (Depth < 5) kind = kind " branch branch choice skippable" (SpawnsInLoops ? " loop loop loop" : "")
  }
  kind = one_of(kind)
  if (kind == "declare") declare(one_of(VALUE_TYPES " array"))
  else if (kind == "assign" && (variable = free_variable(1))) assign(variable)
  else if (kind == "jump") jump()
  else if (kind == "spawn") spawning_statement()
  else if (kind == "unbraced") unbraced_directive()
  else if (kind == "call") direct_call()
  else if (kind == "update") update()
  else if (kind == "wait") wait()
  else if (kind == "region") region()
  else if (kind == "episode") episode()
  else if (kind == "branch") branch()
  else if (kind == "choice") choice()
  else if (kind == "skippable") skippable_block()
  else if (kind == "loop") loop()
  else emit("note(" expression() ");")
}
