# The directives and their clauses, and the reading of one.
#
# A directive becomes one token of kind "directive". Each clause follows as one of kind "clause", and then its value in
# brackets, with its macros expanded.

function define_directives(    in_task) {
  in_task = "is not a statement of a task function; " \
      "mark the function with `#pragma gtap function`, and keep directives out of lambdas, try blocks and expressions"
  # Name, clauses, the assignments that may store its call's result, and what is wrong when it is out of place.
  add_directive("function", "team worker_size return_thread", "",
      "is not at file or namespace scope; put it just before a free __device__ function")
  add_directive("task", "queue depend shared firstprivate", "= +=", in_task)
  add_directive("taskwait", "queue", "", in_task)
  add_directive("taskloop", "reduction shared firstprivate nogroup grainsize queue", "", in_task)
  add_directive("entry", "", "=", "is not a statement of a __global__ kernel; inside a task function, write `task`")
  add_directive("reducer", "reducer", "", "is not at file or namespace scope; put it just before a __device__ variable")
  # A clause is "ignored", has a value that is given "once" or "often", or is a "flag".
  DirectivesClause["queue"] = DirectivesClause["grainsize"] = DirectivesClause["team"] = "once"
  DirectivesClause["reducer"] = "once"
  DirectivesClause["shared"] = DirectivesClause["reduction"] = DirectivesClause["depend"] = "often"
  DirectivesClause["worker_size"] = DirectivesClause["return_thread"] = DirectivesClause["firstprivate"] = "ignored"
  DirectivesClause["nogroup"] = "flag"
  # Only taskloops.awk and dependences.awk write these.
  DirectivesClause["range"] = DirectivesClause["sibling"] = DirectivesClause["at_once"] = "flag"
  DirectivesClause["deferred"] = "flag"
}

function add_directive(name, clauses, assignments, misplaced) {
  DirectiveNames = list_with(DirectiveNames, ", ", name)
  DirectivesClauses[name] = clauses
  DirectiveAssignments[name] = assignments
  DirectivesMisplaced[name] = misplaced
}

# directive: name {clause [( value )]}. A reducer's name is also its clause.
function read_gtap_directive(line,    directive, name, i, clauses, count, given, expanded) {
  getline expanded < ExpandedClauses
  directive = add_token("directive", "")
  if (Current in IsSystem)
    refuse(directive, "a directive in a system or -include header; " \
        "include the header from the source, and name its folder with -I")
  if (!("GTAP_H" in IsMacro))
    refuse(directive, "a directive before any GTaP header; include gtap_thread.cuh, gtap_block.cuh or gtap.h first")
  tokenise(line)
  name = Text[directive] = Tokens > directive ? Text[directive + 1] : ""
  if (!(name in DirectivesClauses)) refuse(directive, "unknown directive '" name "'; write one of " DirectiveNames)
  for (i = directive + 2 - (name == "reducer"); i <= Tokens; i = end_of_clause(directive, i) + 1) {
    if (!has_word(DirectivesClauses[name], clauses[++count] = Text[i]))
      refuse(directive, "unknown clause '" Text[i] "'; " name " takes " \
          (DirectivesClauses[name] == "" ? "none" : "only " DirectivesClauses[name]))
    if (given[Text[i]]++ && DirectivesClause[Text[i]] == "once") refuse(directive, "two " Text[i] " clauses; keep one")
  }
  if (name == "taskwait" || (name == "taskloop" && !("nogroup" in given))) note_wait(directive, name)
  # The preprocessor leaves macros in a pragma alone, so gtapcc has had the clauses expanded apart.
  add_clauses(directive, clauses, count, substr(expanded, index(expanded, "(")))
  DirectiveEnd[directive] = Tokens
  Directives++
}

function note_wait(token, what) {
  if ("GTAP_ASSUME_NO_TASKWAIT" in IsMacro)
    refuse(token, what " under GTAP_ASSUME_NO_TASKWAIT; remove the wait, or the macro and -fgtap-no-taskwait")
  # Counted this early so that the rest of a source with too many is never read.
  if (HasWorkers) limit_resume_points(++WaitsRead, token)
}

function end_of_clause(directive, clause,    i, depth) {
  if (DirectivesClause[Text[clause]] == "flag") return clause
  if (Text[clause + 1] == "(" && Text[clause + 2] != ")")
    for (i = clause + 1; i <= Tokens; i++)
      if ((depth += (Text[i] == "(") - (Text[i] == ")")) == 0) return i
  refuse(directive, "the clause '" Text[clause] "' has no value in brackets; write " Text[clause] "(value)")
}

function drop_tokens_after(last) { for (; Tokens > last; Tokens--) Text[Tokens] = Kind[Tokens] = "" }

# A clause's name may have been expanded too, so the values are matched to the names by their order.
function add_clauses(directive, clauses, count, values,    i, n, last, text, kind, spaced, depth, clause) {
  drop_tokens_after(directive)
  if (count) tokenise(values)
  for (last = i = Tokens; i > directive; i--) { text[i] = Text[i]; kind[i] = Kind[i]; spaced[i] = Spaced[i] }
  drop_tokens_after(directive)
  for (n = 1; n <= count; n++) {
    clause = DirectivesClause[clauses[n]] == "ignored" ? 0 : add_token("clause", clauses[n])
    if (DirectivesClause[clauses[n]] == "flag") continue
    while (i < last && text[i + 1] != "(") i++
    while (i++ < last) {
      if (clause) Spaced[add_token(kind[i], text[i])] = spaced[i]
      if (!(depth += (text[i] == "(") - (text[i] == ")"))) break
    }
    if (clauses[n] == "depend") read_dependence(directive, clause)
  }
}

function past_clause(clause) { return DirectivesClause[Text[clause]] == "flag" ? clause + 1 : past(clause + 1) }

# The token of the first such clause after token i, which is a directive or one of its clauses, or 0.
function clause_of(i, name) {
  for (i = Kind[i] == "clause" ? past_clause(i) : i + 1; Kind[i] == "clause"; i = past_clause(i))
    if (Text[i] == name) return i
  return 0
}

function refuse_stray_directive(i) {
  if (Text[i] == "function" && Text[i - 1] == ">") refuse_template(i)
  refuse(i, "this " Text[i] " directive " DirectivesMisplaced[Text[i]])
}
