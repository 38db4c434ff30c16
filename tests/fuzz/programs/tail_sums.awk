# Functions that only return the sum of their children, as codegen/tail_sums.awk finds them, and some that nearly do.
# While TailSum names a type, every result that fits goes to the variable `sum`.

function tail_sum_statements(    type, n) {
  type = chance(85) || is_real(Result[Function]) ? Result[Function] : one_of("Word uint16_t")
  emit(type " sum = " (chance(50) ? 0 : converted(type, expression())) ";")
  TailSum = type
  for (n = 1 + below(3); n > 0; n--) {
    if (chance(20)) spawn_loop()
    else if (chance(15)) summing_loop()
    else {
      if (chance(40)) emit("if (" condition(70) ")")
      spawn("")
    }
  }
  TailSum = ""
  if (chance(15)) emit("sum += " call_of(Function, "") ";")
  else wait()
  n = one_of("sum sum sum sum+1 2+sum sum+(salt&1)")
  emit("return " (type == Result[Function] ? n : converted(Result[Function], "(" n ")")) ";")
}

function summing_loop(    head) {
  emit("{")
  head = loop_head(1)
  emit("#pragma gtap taskloop reduction(+ : sum)")
  emit(head)
  LoopSalt = IterationValue
  spawn(varying())
  LoopSalt = 0
  emit("}")
}
