# The variables of reductions, the reducers of loops.h, and the statements that update them.
#
# In its loop a variable has the Role "reduced" and an Operator, or else it is a "sum" that only spawns add to.

function operator_for(type) {
  if (is_struct(type)) return "joined"
  return one_of("+ + + min max" (is_real(type) ? "" : " & | ^") (type ~ /uint32|Word/ ? " times" : ""))
}

# Sums stay small, and a word is as unlikely to lose all its bits as to gain them.
function update_of(name, type, operator,    value) {
  value = varying()
  if (operator == "+") value = value (type ~ /^u|Word/ ? "" : " % 16")
  if (operator ~ /[&|]/) value = (operator == "&" ? "~" : "") "rare_bit(" value ")"
  if (operator == "times") value = value " | 1"
  value = converted(type, "(" value ")")
  if (operator !~ /[a-z]/) return name " " operator "= " value ";"
  return name " = " operator "(" name ", " (is_struct(type) ? "" : "(" type ")") value ");"
}

function update_reducer(    parts) {
  split(one_of("tally:Word:+ tally:Word:+ lowest:int64_t:min parity:uint16_t:^ both:Pair:joined"), parts, ":")
  emit(parts[3] == "+" && chance(40) ? one_of("tally++; ++tally;") : update_of(parts[1], parts[2], parts[3]))
}

function update(    variable) {
  if (variable = busy_variable("reduced", "")) emit(update_of(Name[variable], Type[variable], Operator[variable]))
  else if (UsesReducers) update_reducer()
}

# One that the loop around reduces, one that is free, or a new one.
function reduced_variable(given,    variable) {
  if ((variable = busy_variable("reduced", "")) && !(variable in given)) return variable
  variable = free_variable(1)
  if (chance(50) || !variable || variable in given || Type[variable] == "array")
    variable = declare(one_of(VALUE_TYPES), "v" (++Serial))
  Operator[variable] = operator_for(Type[variable])
  return variable
}

function reduction_clauses(given,    n, variable, operator, previous, text) {
  for (n = one_of("1 1 1 2 2 3"); n > 0; n--) {
    operator = Operator[variable = reduced_variable(given)]
    give(given, variable, operator == "+" && chance(50) ? "sum" : "reduced")
    if (operator == "times") operator = "times, 1"
    if (operator == "joined") operator = "joined, " Type[variable] "{0, 0}"
    if (operator == previous) sub(/[)]$/, ", " Name[variable] ")", text)
    else text = text " reduction(" operator " : " Name[variable] ")"
    previous = operator
  }
  return text
}
