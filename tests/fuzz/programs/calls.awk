# Calls of task functions with no directive, and spawns that declare their left side.

function any_callee() { return FirstOfFamily + below(FamilySize) }

# Returns the variable, which stays busy. It hides its namesake from the arguments.
function declare_by_call(callee, directive,    type, variable, spelt) {
  type = one_of(VALUE_TYPES)
  if (!can_assign(type, Result[callee]) || chance(50)) type = Result[callee]
  Busy[variable = add_variable(fresh_name(), type)] = 1
  Role[variable] = "filled"
  Fixed[variable] = chance(25)
  # No body may capture an `auto` whose initialiser holds a lambda.
  spelt = (Fixed[variable] ? "const " : "") (type == Result[callee] && chance(20) && !UsesObjects ? "auto" : type)
  if (directive) emit("#pragma gtap task" queue_clause())
  emit(spelt " " Name[variable] " = " call_of(callee, "") ";")
  return variable
}

function direct_call(    callee, result, variable, adds) {
  result = Result[callee = any_callee()]
  if (MayReturn && can_assign(Result[Function], result) && chance(25))
    return emit("if (" condition(30) ") return " call_of(callee, "") ";")
  if (result == "void" || chance(25)) return emit(left_side(result) call_of(callee, "") ";")
  adds = chance(50)
  variable = free_variable(1)
  if (variable && is_scalar(Type[variable]) && can_add(Type[variable], result))
    emit(Name[variable] (adds ? " += " : " = ") call_of(callee, "") ";")
  else Busy[variable = declare_by_call(callee, 0)] = 0
  observe(as_word(Type[variable], Name[variable]))
}
