# Writes the random task programs of `-v seed=N`. They have no race and no undefined behaviour, so they must print the
# same with their directives ignored. Five share a source, since compiling the runtime takes longer than one program.
#
# The runtime specialises a kernel to the functions that it reaches. So a program has two families of functions,
# each with a kernel and a character of its own.

BEGIN { write_source(5) }

function write_source(programs,    n, kernels) {
  start_random()
  define_types()
  define_loop_forms()
  define_objects()
  define_loop_heads()
  if (HasReducers = chance(50)) emit("#define WITH_REDUCERS")
  emit("#include \"program.h\"")
  for (n = 1; n <= 2 * programs; n++) {
    family(n, one_of(n % 2 ? "rich objects objects objects" : "lean lean unjoined unjoined loops loops sums"))
    kernels = kernels "kernel" n ", "
  }
  emit("static Kernel *const kernels[] = {" kernels "NULL};")
  emit("int main(void) { return fill_tables(), run_kernels(kernels); }")
}

function family(number, character,    last) {
  UsesObjects = character == "objects"
  Lean = character != "rich" && !UsesObjects
  Joins = Waits = character != "unjoined"
  SpawnsInLoops = !Lean || character == "loops" || (character == "unjoined" && chance(50))
  UsesQueues = chance(50)
  UsesBodies = character != "sums" && chance(UsesObjects ? 40 : 60)
  UsesReducers = HasReducers && chance(60)
  Odds = !Lean || UsesBodies ? 8 : SpawnsInLoops ? 3 : 1
  FirstOfFamily = Functions + 1
  FamilySize = 1 + below(character == "rich" ? 3 : 2)
  last = Functions += FamilySize
  for (Function = FirstOfFamily; Function <= last; Function++) prototype(character)
  for (Function = FirstOfFamily; Function <= last; Function++) definition()
  kernel(number, FirstOfFamily)
}

function prototype(character,    n, text) {
  Style[Function] = "plain"
  if (Joins && chance(character == "sums" ? 85 : Function > FirstOfFamily ? 15 : 0)) Style[Function] = "sum"
  else if (UsesBodies && chance(FamilySize > 1 ? 25 : 10)) Style[Function] = "team"
  if (Style[Function] == "sum") Result[Function] = one_of(SCALARS)
  else Result[Function] = !Joins ? "void" : one_of(VALUE_TYPES " void int uint32_t Word")
  Arity[Function] = below(Lean ? 2 : 5)
  text = "__device__ " Result[Function] " task" Function "(uint32_t fuel, Word salt"
  for (n = 1; n <= Arity[Function]; n++) {
    Parameter[Function, n] = chance(25) ? "Word *" : chance(15) ? "const uint32_t *" : one_of(VALUE_TYPES)
    text = text ", " Parameter[Function, n] " p" n
  }
  emit("#pragma gtap function" (Style[Function] == "team" ? " team(warp)" : ""))
  emit((Signature[Function] = text ")") ";")
}

function start_function() {
  Variables = ScopeStart = Loops = LoopSalt = 0
  Depth = MayReturn = 1
  Jumps = ""
  OwnSink = "&totals.sink"
  OwnView = "constants"
}

function once() { return Style[Function] == "team" ? "if (gtap_rank() == 0) " : "" }

function take_parameter(type, name) {
  if (type == "Word *") emit(once() "atomicAdd(" (OwnSink = name) ", salt);")
  else if (type == "const uint32_t *") emit("salt += fold_array(" (OwnView = name) ");")
  else emit("salt += " as_word(type, Name[add_variable(name, type)]) ";")
}

function definition(    n) {
  start_function()
  emit(Signature[Function] " {")
  for (n = 1; n <= Arity[Function]; n++) take_parameter(Parameter[Function, n], "p" n)
  emit(once() "count_tasks(1), note(salt);")
  if (UsesReducers && Style[Function] != "team" && chance(50)) update_reducer()
  emit("if (fuel == 0) " return_statement())
  if (Style[Function] == "sum") tail_sum_statements()
  else if (Style[Function] == "team") team_statements()
  else any_statements()
  emit("}")
}

function any_statements(    n) {
  Budget = Lean ? below(3) : 14
  while (Budget > 4) statement()
  if (UsesObjects) for (n = 0; n < 2; n++) episode()
  if (Waits) region()
  if (!Waits || chance(25)) for (n = 0; n < 2; n++) spawning_statement()
  emit("note(mix(salt, " expression() "));")
  if (Result[Function] != "void") emit(return_statement())
}

# A real result may be negative, which only a signed type can take.
function kernel(number, root,    n, call, holder) {
  start_function()
  call = "task" root "(fuel, salt"
  for (n = 1; n <= Arity[root]; n++) call = call ", " argument(Parameter[root, n])
  holder = is_struct(Result[root]) ? Result[root] : is_real(Result[root]) ? "int64_t" : ""
  if (holder != "") emit("__device__ " holder " result" number ";")
  emit("__global__ void kernel" number "(uint32_t fuel) {")
  emit("const Word salt = mix(fuel, " below(1000) ");")
  emit("#pragma gtap entry")
  if (holder != "") {
    emit("result" number " = " call ");")
    emit("if (IS_FIRST_THREAD) totals.result = " as_word(holder, "result" number) ";")
  }
  else emit((Result[root] == "void" ? "" : "totals.result = ") call ");")
  emit("}")
}
