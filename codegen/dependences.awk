# The clause `depend`. With workers, a spawn that has it is rewritten to fill a node, and to spawn the function's gate
# if the node is ready; runtime/gtap/abi/dependences.h says how those work. OpenMP has the clause itself.

# depend: ( (in | out | inout) : lvalue {, lvalue} ). Its first word is no name, so that no variable hides it.
function read_dependence(directive, clause,    i, questions) {
  if (Text[clause + 2] !~ /^(in|out|inout)$/ || Text[clause + 3] != ":")
    refuse(directive, "a depend clause must start with in:, out: or inout:; write depend(in: lvalue, ...)")
  Kind[clause + 2] = "punctuator"
  for (i = clause + 4; i <= Tokens; i++) {
    if (Text[i - 1] ~ /^[:,]$/ && Text[i] ~ /^[),]$/)
      refuse(directive, "a depend clause lacks an lvalue before '" Text[i] "'; name a variable or an element")
    if ((questions += (Text[i] == "?") - (Text[i] == ":")) < 0)
      refuse(directive, "a depend clause cannot name an array section; name its first element, in every sibling alike")
  }
}

# Each after a comma, and as "copied" tokens or "rendered".
function accesses_of(directive, style,    clause, first, end, text) {
  for (clause = directive; clause = clause_of(clause, "depend");)
    for (first = clause + 4; first < Partner[clause + 1]; first = end + 1) {
      end = end_of_list_element(first)
      text = text (Text[clause + 2] == "in" ? ", gtap_reads(&(" : ", gtap_writes(&(") \
          (style == "copied" ? copied(first, end - 1) : render(first, end - 1, "flat")) "))"
    }
  return text
}

function copied_clauses(directive, name,    clause, text) {
  for (clause = directive; clause = clause_of(clause, name);) text = text copied(clause, Partner[clause + 1])
  return text
}

function gate_name() { return " gtap_gate_" FunctionItem[Function] }

# The text of a scout's spawn, whose statement has been rewritten.
function spawn_with_clauses(directive, statement,    head) {
  head = marked(directive) copied_clauses(directive, "queue")
  if (!HasWorkers || !clause_of(directive, "depend")) return head copied_clauses(directive, "depend") statement
  DependencesGate[Function] = directive
  return marked("@" directive) "{ gtap_add_node(gtap_now, gtap_heap_frame, gtap_siblings" \
      accesses_of(directive, "copied") ");" head marked("%deferred") statement marked("@" directive) \
      " if (gtap_newest_is_ready(gtap_siblings))" marked("#task") gate_name() "(gtap_newest(gtap_siblings)); }"
}

# Adds the scout's gate, if it needs one, to the functions of outlining.awk.
function outline_gate(    head) {
  if (!(Function in DependencesGate)) return
  head = marked("@" DependencesGate[Function]) marked("#function") " static inline __device__ void" gate_name() \
      "(const void *gtap_gated)"
  OutlinedPrototypes = OutlinedPrototypes head ";"
  OutlinedDefinitions = OutlinedDefinitions head "{ gtap_open_gate(gtap_now, gtap_gated);" marked("#taskwait") \
      " for (const void *gtap_out = gtap_first_edge(gtap_gated); gtap_out; gtap_out = gtap_next_edge(gtap_out))" \
      " if (gtap_count_down(gtap_out))" marked("#task") marked("%sibling") gate_name() "(gtap_successor(gtap_out)); }"
}
