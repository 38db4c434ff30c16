# Variables and expressions. Expressions have no side effects and compute in unsigned 64 bits.
#
# Variables 1 to Variables are in scope. One is Busy while a child may use it, and Fixed if it steers a loop.

function define_types() {
  SCALARS = "uint8_t int8_t uint16_t int16_t int int uint32_t uint32_t int64_t Word Word Word float double"
  VALUE_TYPES = SCALARS " Pair Bulk"
  # Few names, so that they often shadow each other. The translator would rename `a` to `a_1`.
  NAMES = "a b c d e a_1 i n"
}

function is_struct(type) { return type == "Pair" || type == "Bulk" }
function is_real(type) { return type == "float" || type == "double" }
function is_scalar(type) { return !is_struct(type) && type != "array" && type != "void" }

# Signed and real values stay small, so that their sums neither overflow nor round.
function converted(type, value) {
  if (is_struct(type)) return "make_" type "(" value ")"
  if (is_real(type)) return "(" type ")(" value " % 128)"
  return "(" (type == "int" ? "int16_t" : type == "int64_t" ? "int32_t" : type) ")" value
}

function as_word(type, name) {
  if (!is_scalar(type)) return "fold_" type "(" name ")"
  return (is_real(type) ? "(Word)(int64_t)" : "(Word)") name
}

function is_visible(variable,    later) {
  for (later = variable + 1; later <= Variables; later++) if (Name[later] == Name[variable]) return 0
  return 1
}

# A variable that no child is using, or 0.
function free_variable(to_write,    tries, variable) {
  for (tries = 0; tries < 6; tries++) {
    variable = 1 + below(Variables)
    if (variable <= Variables && !Busy[variable] && is_visible(variable) && !(to_write && Fixed[variable]))
      return variable
  }
  return 0
}

function operand(    variable) {
  if (!(variable = free_variable(0)) || chance(10)) return chance(70) ? "salt" : "(Word)" below(1000)
  if (Type[variable] == "array" && chance(70)) return "(Word)" Name[variable] "[" below(4) "]"
  if (is_struct(Type[variable]) && chance(70)) return "(Word)" Name[variable] "." one_of("narrow wide")
  if (Type[variable] == "Word" && chance(40)) return wrapped_in("value", Name[variable])
  return as_word(Type[variable], Name[variable])
}

function expression(    left, right) {
  left = operand()
  right = operand()
  if (chance(50)) return "mix(" left ", " right ")"
  return "(" left " " one_of("+ - ^") " " right " * " (3 + 2 * below(50)) ")"
}

function condition(percent) { return "mix(salt, " expression() ") % 100 < " percent }

function add_variable(name, type) {
  Name[++Variables] = name
  Type[Variables] = type
  Busy[Variables] = Fixed[Variables] = 0
  Role[Variables] = ""
  return Variables
}

# A name that the innermost scope does not have yet.
function fresh_name(    name, variable) {
  name = one_of(NAMES)
  for (variable = ScopeStart + 1; variable <= Variables; variable++) if (Name[variable] == name) return "v" (++Serial)
  return name
}

# The new variable hides its namesake from its own initialiser.
function declare(type, name,    variable) {
  if (name == "") name = fresh_name()
  Busy[variable = add_variable(name, type)] = 1
  if (type == "array") emit("uint32_t " name "[" (chance(50) ? 4 : "") "] = {(uint32_t)" expression() ", 1, 2, 3};")
  else if (chance(25)) emit(type " " name "; " name " = " converted(type, expression()) ";")
  else emit(type " " name " = " converted(type, expression()) ";")
  Busy[variable] = 0
  return variable
}

function assign(variable) {
  if (Type[variable] == "array") emit(Name[variable] "[" expression() " % 4] ^= (uint32_t)" expression() ";")
  else if (is_struct(Type[variable]) && chance(50)) emit(Name[variable] ".wide += " expression() ";")
  else emit(Name[variable] " = " converted(Type[variable], expression()) ";")
}
