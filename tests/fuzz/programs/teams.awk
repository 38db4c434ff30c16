# Team functions. Their lanes agree on every variable but a lane's share of some children's results, and the plain
# program has a team of one.

function team_statements(    n) {
  InTeam = 1
  for (n = 1 + below(3); n > 0; n--) {
    if (chance(30)) declare(one_of(VALUE_TYPES " array"))
    if (chance(50)) taskloop()
    else shared_children()
  }
  InTeam = 0
  emit("if (gtap_rank() == 0) note(mix(salt, " expression() "));")
  if (Result[Function] != "void") emit(return_statement())
}

function shared_children(    callee, adds) {
  adds = can_add("Word", Result[callee = any_callee()])
  emit("{")
  if (adds) emit("Word share = 0;")
  emit("const int children = length_of(" expression() ", " one_of("3 8 70") ");")
  emit("for (int child = gtap_rank(); child < children; child += gtap_team_size())")
  LoopSalt = "(Word)child"
  emit("#pragma gtap task" queue_clause())
  emit((adds ? "share += " : "") call_of(callee, varying()) ";")
  LoopSalt = 0
  if (adds || (Waits && chance(50))) wait()
  if (adds) emit("salt = mix(salt, team_sum(share));")
  emit("}")
}
