# Divides the file into top-level declarations ("items"), and finds the task functions and the entries.

function scan_program(    item) {
  scan_namespaces()
  for (item = 1; item <= Items; item++) if (ItemMark[item]) register_function(item)
  for (item = 1; item <= Items; item++) attach_item(item)
  for (item = 1; item <= Items; item++) {
    if (!ItemFunction[item]) scan_ordinary_item(item)
    else if (ItemBody[item]) parse_function(ItemFunction[item])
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
        if (Kind[j] == "name") IsNamespace[space[depth] = space[depth] "::" Text[j]] = 1
      i = brace + 1
    }
    else i = scan_item(i, last[depth], space[depth])
  }
}

# item: [#pragma gtap function] tokens up to a semicolon or through the first braces
function scan_item(i, last, space,    item, end) {
  item = ++Items
  ItemSpace[item] = space
  ItemFirst[item] = i
  if (Kind[i] == "directive" && Text[i] == "function") ItemMark[item] = i++
  ItemHead[item] = i
  end = find(i, "; {")
  if (end > last) end = last
  ItemLast[item] = past(end) - 1
  for (; i < end && Text[i] != "="; i = past(i)) {
    if (Text[i] ~ /^(__device__|__global__|template|typedef)$/) ItemHas[item, Text[i]] = 1
    if (Text[i] == "<" && past_angles(i)) i = past_angles(i) - 1
    else if (is_attribute(i) || Text[i] in TypeOperator) i = past_attribute(i) - 1
    else if (Text[i] == "(" && Kind[i - 1] == "name" && !(Text[i - 1] in Keyword)) {
      ItemName[item] = i - 1
      if (Text[end] == "{") ItemBody[item] = end
      break
    }
    if (i in Partner) i = Partner[i] < i ? Partner[i] : i
  }
  return ItemLast[item] + 1
}

function start_of_qualified(name) {
  while (Text[name - 1] == "::") {
    if (Kind[name - 2] != "name" || Text[name - 2] in Keyword) return name - 1
    name -= 2
  }
  return name
}

function joined(first, last,    text) {
  for (text = ""; first <= last; first++) text = text Text[first]
  return text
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

function end_of_list_element(i) {
  while (Text[i = find(i, ", <")] == "<") i = past_angles(i) ? past_angles(i) : i + 1
  return i
}

function register_function(item,    mark, name, space) {
  mark = ItemMark[item]
  if ((item, "template") in ItemHas) refuse_template(mark)
  if (!ItemName[item] || !((item, "__device__") in ItemHas) || (item, "typedef") in ItemHas)
    refuse(mark, "no __device__ function follows this directive; " \
        "put it just before a definition or prototype, and give a pointer-to-function result a typedef")
  space = name = item_qualified_name(item)
  sub(/::[^:]*$/, "", space)
  if (space != "" && !(space in IsNamespace))
    refuse(mark, "a member function cannot be a task function; pass the object to a free function")
  if (!(name in FunctionNamed)) {
    FunctionNamed[name] = ++Functions
    FunctionName[Functions] = Text[ItemName[item]]
    FunctionSpace[Functions] = space
    FunctionArity[Functions] = list_length(ItemName[item] + 1)
    FunctionsCalled[FunctionName[Functions]]++
    LastFunctionCalled[FunctionName[Functions]] = Functions
  }
  if (FunctionArity[FunctionNamed[name]] != list_length(ItemName[item] + 1)) refuse_overload(item)
}

function refuse_overload(item) {
  refuse(ItemName[item], "'" Text[ItemName[item]] "' already names a task function; give each its own name")
}

# Every declaration of a task function is one, marked or not.
function attach_item(item,    name, f) {
  if (!ItemName[item]) return
  if (ItemBody[item]) Definitions[Text[ItemName[item]]] = Definitions[Text[ItemName[item]]] " " item
  name = item_qualified_name(item)
  if (!(name in FunctionNamed)) {
    IsOrdinary[name] = 1
    return
  }
  f = FunctionNamed[name]
  if (!((item, "__device__") in ItemHas) || (item, "template") in ItemHas ||
      list_length(ItemName[item] + 1) != FunctionArity[f]) {
    FunctionIsOverloaded[f] = 1
    return
  }
  ItemFunction[item] = f
  if (!FunctionFirstItem[f]) FunctionFirstItem[f] = item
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

# The task function that the name at token i means from inside namespace `space`, or 0.
function function_at(i, space,    name) {
  if (!(Text[i] in FunctionsCalled) || Kind[i] != "name" || Binding[i] || is_member(start_of_qualified(i)) ||
      Text[i - 1] in TagWord)
    return 0
  name = joined(start_of_qualified(i), i)
  if (name ~ /^::/) return (name in FunctionNamed) ? FunctionNamed[name] : 0
  do {
    if ((space "::" name) in FunctionNamed) return FunctionNamed[space "::" name]
    if ((space "::" name) in IsOrdinary) return 0
  } while (sub(/::[^:]*$/, "", space))
  # What is left can only have come through `using`.
  return name !~ /::/ && FunctionsCalled[name] == 1 ? LastFunctionCalled[name] : 0
}

function is_task_call(i, space,    f) {
  if (Text[i + 1] != "(" || !(f = function_at(i, space))) return 0
  return !FunctionIsOverloaded[f] || list_length(i + 1) == FunctionArity[f]
}

function refuse_stray_call(i) {
  refuse(i, "a call of the task function '" Text[i] "' with no directive of its own; " \
      "write `#pragma gtap task` and then `x = " Text[i] "(...);` in a task function, or use `entry` in a kernel")
}

function refuse_template(i) {
  refuse(i, "a template task function; write one function for each type, and share code through ordinary templates")
}

function refuse_stray_directive(i) {
  if (Text[i] == "function" && Text[i - 1] == ">") refuse_template(i)
  if (Text[i] == "function")
    refuse(i, "a function directive that is not at file or namespace scope; " \
        "put it just before a free __device__ function")
  if (Text[i] == "entry")
    refuse(i, "an entry that is not a statement of a __global__ kernel; inside a task function, write `task`")
  refuse(i, Text[i] " is not a statement of a task function; " \
      "mark the function with `#pragma gtap function`, and keep directives out of lambdas and expressions")
}

function scan_ordinary_item(item,    i, on_device, hidden) {
  on_device = ItemBody[item] && ((item, "__device__") in ItemHas || (item, "__global__") in ItemHas) &&
      Text[ItemName[item] - 1] != "::"
  for (i = ItemFirst[item]; i <= ItemLast[item]; i++) {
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
  form = Text[directive] " must be followed by `f(...);`" \
      (Text[directive] == "task" ? ", `x = f(...);` or `x += f(...);`" : " or `x = f(...);`")
  if (Text[end] != ";" || Text[end - 1] != ")" || Text[first] == "{" || Kind[first] ~ /^(directive|pragma)$/ ||
      Kind[name = Partner[end - 1] - 1] != "name" || name < first)
    refuse(first > Tokens ? directive : first, form "; move anything else to a statement of its own")
  operator = start_of_qualified(name) - 1
  if (operator >= first && (operator == first || find(first, "= += , ? :") != operator ||
      Text[operator] !~ (Text[directive] == "task" ? "^\\+?=$" : "^=$") || Text[first] in StatementWord))
    refuse(first, form "; keep the result in a variable, and compute with it after the wait")
  if (operator >= first && starts_declaration(first))
    refuse(first, "a declaration after " Text[directive] "; declare the variable first, then assign to it")
  if (!(f = function_at(name, space)) && Text[name] in FunctionsCalled && !Binding[name])
    refuse(name, "cannot tell that this '" Text[name] "' is the task function; name it with its namespaces")
  if (!f || !is_task_call(name, space))
    refuse(name, "'" Text[name] \
        "' is not a task function; mark it with `#pragma gtap function`, or call it with no directive")
  if (!FunctionItem[f])
    refuse(name, "the task function '" Text[name] \
        "' is never defined; one translation unit must hold all task functions")
  if (operator >= first && FunctionIsVoid[f]) refuse(first, "'" Text[name] "' returns nothing; remove the left side")
  call = ++Calls
  IsCallee[name] = 1
  CallDirective[call] = directive
  CallCallee[call] = f
  CallArguments[call] = name + 1
  CallEnd[call] = end
  CallLeft[call] = operator >= first ? first : 0
  CallOperator[call] = operator
  return call
}

# Warns of reads that may come from the read-only cache, in an item and in the functions that it names.
function warn_of_stale_reads(item,    pending, count, i, line, callees, n) {
  for (pending[count = 1] = item; count > 0;) {
    if ((item = pending[count--]) in Inspected) continue
    Inspected[item] = 1
    for (i = ItemHead[item]; i <= ItemLast[item]; i++) {
      if (Text[i] ~ /^(__ldg|__restrict__|__restrict)$/ && Line[i] != line) {
        diagnose(i, "warning", Text[i] \
            " may read a stale copy of what another task wrote; use it only for data that no task writes")
        line = Line[i]
      }
      if (Kind[i] == "name" && Text[i] in Definitions)
        for (n = split(Definitions[Text[i]], callees, " "); n > 0; n--)
          if ((callees[n], "__device__") in ItemHas) pending[++count] = callees[n]
    }
  }
}
