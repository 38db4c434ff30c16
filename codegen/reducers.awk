# Reducers: their declarations, the statements that may name one, and the operators that they share with reductions.

# A struct named gtap_by_FIRST for the operator that those tokens give.
function operator_definition(first, last,    comma, name) {
  name = joined(first, last)
  if (name ~ /^([+&|^]|min|max)$/) {
    name = name == "+" ? "sum" : name == "&" ? "and" : name == "|" ? "or" : name == "^" ? "xor" : name
    return "typedef gtap_by_" name " gtap_by_" first ";"
  }
  if ((comma = end_of_list_element(first)) >= last || comma == first)
    refuse(first, "unknown operator '" name "'; " \
        "write +, min, max, &, | or ^, or a function and its identity, as in `f, 1`")
  return template("OPERATOR", "gtap_by_" first, render(first, comma - 1, "flat"), render(comma + 1, last, "flat"))
}

function register_reducer(item,    mark, names, name, other, text) {
  mark = ItemMark[item]
  if (Text[ItemLast[item]] == "}" && Text[ItemLast[item] + 1] == ";") ItemLast[item]++
  if (ItemName[item] || !((item, "__device__") in ItemHas) || (item, "template") in ItemHas ||
      split(ItemExports[item], names, " ") != 1 || Text[ItemLast[item]] != ";" || is_array_or_extern(item))
    refuse(mark, "no definition of one __device__ variable follows this directive; " \
        "put it just before one, and wrap an array in a struct")
  name = names[1]
  for (other = 1; other <= Items; other++)
    if (other != item && has_word(ItemExports[other], name))
      refuse(mark, "the reducer '" name "' shares its name with line " Line[ItemHead[other]] "; " \
          "give it a name of its own")
  ReducersNamed[name] = item
  Reducers = list_with(Reducers, ", ", ItemSpace[item] "::gtap_reducer_" item)
  text = operator_definition(mark + 3, DirectiveEnd[mark] - 1)
  text = template("REDUCER", "gtap_reducer_" item, text, mark + 3, name)
  add_edit(mark, ItemLast[item], at(ItemHead[item]) render(ItemHead[item], ItemLast[item], "lines") at(mark) text)
}

function is_array_or_extern(item,    i, end) {
  end = find(ItemHead[item], "= ; {")
  for (i = ItemHead[item]; i < end; i = is_attribute(i) ? past_attribute(i) : i + 1)
    if (Text[i] == "[" && !is_attribute(i) || Text[i] == "extern") return 1
  return 0
}

function names_reducer(i) { return Kind[i] == "name" && Text[i] in ReducersNamed && !is_local(i) && !is_member(i) }

function past_qualified(i) {
  for (i += Text[i] == "::"; Text[i + 1] == "::";) i += 2
  return i + 1
}

# update: x op= e | x++ | ++x | x = op(x, e). The tokens of an expression statement run up to `end`.
function note_update(first, end,    name, open, operator, again) {
  if (!names_reducer(name = past_qualified(first + (Text[first] == "++")) - 1)) return
  open = ItemMark[ReducersNamed[Text[name]]] + 2
  operator = joined(open + 1, end_of_list_element(open + 1) - 1)
  if (Text[first] == "++" || Text[name + 1] == "++") {
    if (operator == "+" && end == name + 1 + (Text[first] != "++")) use_private_copy(name)
  }
  else if (Text[name + 1] == operator "=") {
    if (find(name, ", ;") == end) use_private_copy(name)
  }
  else if (Text[name + 1] == "=" && Text[end - 1] == ")" &&
      is_operator_call(name + 2, open = Partner[end - 1], operator) &&
      Text[again = past_qualified(open + 1) - 1] == Text[name] && Text[again + 1] == ",") {
    use_private_copy(name)
    use_private_copy(again)
  }
}

function is_operator_call(first, open, operator,    callee) {
  callee = joined(first, open - 1)
  return callee == operator || (operator ~ /^(min|max)$/ && callee ~ "^(::|(cuda::)?std::)?(f|u?(ll)?)" operator "f?$")
}

function use_private_copy(name,    item) {
  ReducersUpdate[name] = 1
  item = ReducersNamed[Text[name]]
  if (Function > 0)
    replace(start_of_qualified(name), name,
        "gtap_private< " ItemSpace[item] "::gtap_reducer_" item ">(" (HasWorkers ? "gtap_now" : "") ")")
}

function check_reducer_mention(i) {
  if (names_reducer(i) && !(i in ReducersUpdate))
    refuse(i, "a task has only a private copy of the reducer '" Text[i] "', " \
        "and may only update it with its operator; " \
        "write a statement such as `x += e;` or `x = max(x, e);`, and read the total after the kernel")
}

# Kernels and the host use the variable itself. Where a declaration hides it, the name means something else.
function check_reducers_outside_tasks(item,    i, on_device, in_braces, hidden) {
  if (Reducers == "" || (item, "__global__") in ItemHas || ItemMark[item]) return
  for (i = ItemHead[item]; i <= ItemLast[item]; i++)
    if (names_reducer(i) && (i in IsDeclarator || is_declared_at(i))) hide_namesakes(item, i, hidden)
  for (i = ItemHead[item]; i <= ItemLast[item]; i++) {
    on_device += Text[i] == "__device__"
    in_braces += on_device && Text[i] == "{"
    if (in_braces && names_reducer(i) && (!(i in hidden) || Text[i - 1] == "::"))
      refuse(i, "an ordinary device function cannot use the reducer '" Text[i] "'; " \
          "return the value, and add it in the task")
  }
}

# Adds the tokens in the scope of the declarator `name` to a set. A member's scope is its whole struct.
function hide_namesakes(item, name, hidden,    first, last) {
  if ((last = find(first = name, "")) > ItemLast[item]) last = ItemLast[item]
  else if (Text[last] != "}") last = end_of_body(last + 1)
  else if (opens_members(Partner[last])) first = Partner[last]
  for (; first <= last; first++) if (Text[first] == Text[name]) hidden[first] = 1
}

function opens_members(i) {
  while (--i > 0 && Text[i] !~ /^[;{})]$/) if (Text[i] in TagWord) return 1
  return 0
}
