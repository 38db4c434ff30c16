# Divides the file into top-level declarations ("items"), and finds the task functions and the entries.

function scan_program(    item) {
  scan_namespaces()
  note_names()
  find_effects()
  for (item = 1; item <= Items; item++) {
    if (ItemMark[item] && Text[ItemMark[item]] == "reducer") register_reducer(item)
    else if (ItemMark[item]) register_function(item)
  }
  for (item = 1; item <= Items; item++) attach_item(item)
  for (item = 1; item <= Items; item++) {
    if (!ItemFunction[item]) scan_ordinary_item(item)
    else if (ItemBody[item] && !rewrite_function(item)) parse_function(ItemFunction[item])
  }
}

# namespace-body: { [inline] namespace [name] { namespace-body } | extern "C" { namespace-body } | item }
function scan_namespaces(    i, depth, last, space, brace, j) {
  last[depth = 0] = Tokens
  space[depth] = ""
  for (i = 1; i <= Tokens;) {
    if (Text[i] == "inline" && Text[i + 1] == "namespace") i++
    if (i > last[depth]) i = last[depth--] + 2
    else if (Kind[i] == "pragma" || Text[i] == ";") i++
    else if ((Text[i] == "namespace" || (Text[i] == "extern" && Kind[i + 1] == "string" && Text[i + 2] == "{")) &&
        Text[brace = find(i, "{ ; =")] == "{") {
      last[++depth] = Partner[brace] - 1
      space[depth] = space[depth - 1]
      for (j = i + 1; j < brace && Text[i] == "namespace"; j++)
        if (Kind[j] == "name") ProgramNamespace[space[depth] = space[depth] "::" Text[j]] = IsNamespaceName[Text[j]] = 1
      i = brace + 1
    }
    else i = scan_item(i, last[depth], space[depth])
  }
}

# item: [#pragma gtap (function | reducer)] tokens up to a semicolon, or through a function's body
function scan_item(i, last, space,    item, end, has_tag) {
  ItemSpace[item = ++Items] = space
  ItemFirst[item] = i
  if (Kind[i] == "directive" && Text[i] ~ /^(function|reducer)$/) i = DirectiveEnd[ItemMark[item] = i] + 1
  ItemHead[item] = i
  if ((end = find(i, "; {")) > last) end = last
  for (; i < end && !ItemValue[item] && !ItemOperator[item] && !ItemName[item]; i = past(i)) {
    if (Text[i] ~ /^(__device__|__global__|template|typedef)$/) ItemHas[item, Text[i]] = 1
    has_tag += Text[i] in TagWord
    if (Text[i] == "=") ItemValue[item] = i
    else if (Text[i] == "operator") ItemOperator[item] = i + 1
    else if (Text[i] == "<" && past_angles(i)) i = past_angles(i) - 1
    else if (is_attribute(i) || Text[i] in TypeOperator) i = past_attribute(i) - 1
    else if (Text[i] == "(" && Kind[i - 1] == "name" && !(Text[i - 1] in Keyword) && Text[i + 1] != "*")
      ItemName[item] = i - 1
  }
  if (Text[end] == "{" && ItemName[item]) ItemBody[item] = end
  else if (ItemValue[item] || (has_tag && !ItemOperator[item] && Text[end - 1] != ")")) end = find(end, ";")
  ItemLast[item] = past(end > last ? last : end) - 1
  return ItemLast[item] + 1
}

function start_of_qualified(name) {
  while (Text[name - 1] == "::") {
    if (Kind[name - 2] != "name" || Text[name - 2] in Keyword) return name - 1
    name -= 2
  }
  return name
}

function item_qualified_name(item,    name) {
  name = joined(start_of_qualified(ItemName[item]), ItemName[item])
  return name ~ /^::/ ? name : ItemSpace[item] "::" name
}

function list_length(open,    i, count) {
  if (Text[open + 1] == ")" || (Text[open + 1] == "void" && Text[open + 2] == ")")) return 0
  for (i = open; i < Partner[open]; i = end_of_list_element(i + 1)) count++
  return count
}

function register_function(item,    mark, name, space) {
  mark = ItemMark[item]
  if ((item, "template") in ItemHas) refuse_template(mark)
  if (!ItemName[item] || !((item, "__device__") in ItemHas) || (item, "typedef") in ItemHas)
    refuse(mark, "no __device__ function follows this directive; " \
        "put it just before a definition or prototype, and give a pointer-to-function result a typedef")
  space = name = item_qualified_name(item)
  sub(/::[^:]*$/, "", space)
  if (space != "" && !(space in ProgramNamespace))
    refuse(mark, "a member function cannot be a task function; pass the object to a free function")
  if (!(name in ProgramFunction)) {
    ProgramFunction[name] = ++Functions
    FunctionName[Functions] = Text[ItemName[item]]
    FunctionSpace[Functions] = space
    FunctionArity[Functions] = list_length(ItemName[item] + 1)
    ProgramNamesakes[FunctionName[Functions]]++
    ProgramLastNamesake[FunctionName[Functions]] = Functions
  }
  if (FunctionArity[ProgramFunction[name]] != list_length(ItemName[item] + 1)) refuse_overload(item)
  if (clause_of(mark, "range")) FunctionRunners[ProgramFunction[name]] = "range"
  if (clause_of(mark, "team")) register_team(ProgramFunction[name], clause_of(mark, "team"))
}

function register_team(f, clause) {
  if (joined(clause + 1, Partner[clause + 1]) != "(warp)") refuse(clause, "a team is a warp; write team(warp)")
  if (InBlockMode)
    refuse(clause, "team(warp) in block mode, where a block runs every task; remove it, or use thread mode")
  if (!HasWorkers) refuse(clause, "team(warp) needs lanes that run together; use --backend cuda or --backend sim")
  FunctionRunners[f] = "team"
}

function refuse_overload(item) {
  refuse(ItemName[item], "'" Text[ItemName[item]] "' already names a task function; give each its own name")
}

# Every declaration of a task function is one, marked or not.
function attach_item(item,    name, f) {
  if (!ItemName[item]) return
  if (ItemBody[item]) append(Definitions, Text[ItemName[item]], item)
  name = item_qualified_name(item)
  if (!(name in ProgramFunction)) {
    ProgramOrdinary[name] = 1
    return
  }
  f = ProgramFunction[name]
  if (!((item, "__device__") in ItemHas) || (item, "template") in ItemHas ||
      list_length(ItemName[item] + 1) != FunctionArity[f]) {
    ProgramOverloaded[f] = 1
    return
  }
  ItemFunction[item] = f
  require_untrimmed(ItemFirst[item], ItemLast[item])
  if (ItemBody[item] && FunctionItem[f]) refuse_overload(item)
  if (ItemBody[item]) FunctionItem[f] = item
  if (!ItemBody[item] && find(ItemName[item], ", ;") != ItemLast[item])
    refuse(ItemName[item], "a task function shares its declaration; give it a prototype of its own")
  parse_result_type(item)
}

# Sets ItemResultFirst and ItemResultLast, and hides the words among them that are not part of the type.
function parse_result_type(item,    i, first, last, type) {
  first = ItemHead[item]
  last = start_of_qualified(ItemName[item]) - 1
  if (Text[i = find(ItemName[item] + 1, "-> ; {")] == "->") {
    first = i + 1
    last = find(i, "; {") - 1
  }
  for (i = first; i <= last; i++) {
    if (is_attribute(i)) i = hide_from_type(i, past_attribute(i) - 1)
    else if (Text[i] in FunctionSpecifier || Kind[i] == "string" || Kind[i] == "pragma") hide_from_type(i, i)
    else type = type " " Text[i]
  }
  if (type ~ / auto( |$)/) refuse(ItemName[item], "a task function's result type cannot be deduced; write the type")
  if (type ~ /&$/) refuse(ItemName[item], "a task function cannot return a reference; return a pointer or a value")
  ItemResultFirst[item] = first
  ItemResultLast[item] = last
  FunctionIsVoid[ItemFunction[item]] = type == " void"
}

# The task function that the name at token i seems to mean from inside namespace `space`, or 0. The compiler checks it.
function function_at(i, space,    name) {
  if (SymbolKind[Binding[i]] == "using" && Text[i + 1] == "(") i = SymbolToken[Binding[i]]
  else if (Binding[i]) return 0
  if (!(Text[i] in ProgramNamesakes) || Kind[i] != "name" || is_member(start_of_qualified(i)) || Text[i - 1] in TagWord)
    return 0
  name = joined(start_of_qualified(i), i)
  if (name ~ /^::/) return (name in ProgramFunction) ? ProgramFunction[name] : 0
  do {
    if ((space "::" name) in ProgramFunction) return ProgramFunction[space "::" name]
    if ((space "::" name) in ProgramOrdinary) return 0
  } while (sub(/::[^:]*$/, "", space))
  # What is left can only have come through `using`.
  return name !~ /::/ && ProgramNamesakes[name] == 1 ? ProgramLastNamesake[name] : 0
}

function is_task_call(i, space,    f) {
  if (Text[i + 1] != "(" || !(f = function_at(i, space))) return 0
  return !ProgramOverloaded[f] || list_length(i + 1) == FunctionArity[f]
}

function refuse_stray_call(i) {
  refuse(i, "a call of the task function '" Text[i] "' with no statement of its own; " \
      "write `x = " Text[i] "(...);` in a task function, or use `entry` in a kernel")
}

function refuse_template(i) {
  refuse(i, "a template task function; write one function for each type, and share code through ordinary templates")
}

function scan_ordinary_item(item,    i, on_device, hidden) {
  on_device = ItemBody[item] && ((item, "__device__") in ItemHas || (item, "__global__") in ItemHas) &&
      Text[ItemName[item] - 1] != "::"
  check_reducers_outside_tasks(item)
  for (i = ItemHead[item]; i <= ItemLast[item]; i++) {
    if (Kind[i] == "directive") {
      if (Text[i] != "entry" || !((item, "__global__") in ItemHas) || !ItemBody[item] || i < ItemBody[item] ||
          (Text[i - 1] !~ /^([;{}):]|else|do)$/ && Kind[i - 1] != "pragma"))
        refuse_stray_directive(i)
      EntryCall[++Entries] = parse_call(i, ItemSpace[item])
      EntryItem[Entries] = item
    }
    else if (Kind[i - 1] == "name" && Text[i - 1] !~ /^(return|else|do)$/) hidden[Text[i]] = 1
    else if (on_device && !(Text[i] in hidden) && !(i in IsCallee) && is_task_call(i, ItemSpace[item]))
      refuse_stray_call(i)
  }
}

# call: directive [lvalue (= | +=)] name ( arguments ) ;
function parse_call(directive, space,    call, first, end, name, operator, form, f) {
  first = DirectiveEnd[directive] + 1
  end = find(first, ";")
  form = DirectiveAssignments[Text[directive]]
  gsub(/[^ ]+/, "or `x & f(...);`", form)
  form = Text[directive] " must be followed by `f(...);` " form
  if (Text[end] != ";" || Text[end - 1] != ")" || Text[first] == "{" || Kind[first] ~ /^(directive|pragma)$/ ||
      Kind[name = Partner[end - 1] - 1] != "name" || name < first)
    refuse(first > Tokens ? directive : first, form "; move anything else to a statement of its own")
  operator = start_of_qualified(name) - 1
  if (operator >= first && (operator == first || find(first, "= += , ? :") != operator ||
      !has_word(DirectiveAssignments[Text[directive]], Text[operator]) || Text[first] in StatementWord))
    refuse(first, form "; keep the result in a variable, and compute with it after the wait")
  if (operator >= first && starts_declaration(first))
    refuse(first, "a declaration after " Text[directive] "; declare the variable first, then assign to it")
  if (!(f = function_at(name, space)) && Text[name] in ProgramNamesakes && !is_variable(Binding[name]))
    refuse(name, "cannot tell that this '" Text[name] "' is the task function; name it with its namespaces")
  if (!f || !is_task_call(name, space))
    refuse(name, "'" Text[name] \
        "' is not a task function; mark it with `#pragma gtap function`, or call it with no directive")
  if (!FunctionItem[f])
    refuse(name, "the task function '" Text[name] \
        "' is never defined; define it in this translation unit")
  if (operator >= first && FunctionIsVoid[f]) refuse(first, "'" Text[name] "' returns nothing; remove the left side")
  call = ++Calls
  IsCallee[name] = IsLeftSide[first + (Text[first] == "*")] = 1
  CallDirective[call] = directive
  CallCallee[call] = f
  CallArguments[call] = name + 1
  CallEnd[call] = end
  CallLeft[call] = operator >= first ? first : 0
  CallOperator[call] = operator
  return call
}
