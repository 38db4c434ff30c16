# Whether a function may write anything but its own variables, itself or through what it names. Tasks that cannot have
# no way to tell in which order they run, and helpers none to keep an address. Any doubt counts as a write.

function may_write(item,    pending, count, seen, i, named, n, own) {
  if (!WritesAreListed++) list_declaring_items()
  for (pending[count = 1] = item; count > 0;) {
    if ((item = pending[count--]) in seen) continue
    seen[item] = 1
    split("", own)
    for (i = ItemHead[item]; i <= ItemLast[item]; i++) {
      if (is_attribute(i)) i = past_attribute(i) - 1
      else if (token_may_write(item, i, own)) return 1
      else if (Text[i] in WritesDeclaredBy && !is_local(i))
        for (n = split(WritesDeclaredBy[Text[i]], named, " "); n > 0; n--) pending[++count] = named[n]
    }
  }
  return 0
}

function list_declaring_items(    item, names, n) {
  for (item = 1; item <= Items; item++)
    for (n = split(ItemExports[item], names, " "); n > 0; n--) append(WritesDeclaredBy, names[n], item)
}

# `own` is the set of names that the item has declared so far.
function token_may_write(item, i, own) {
  if (is_trimmed_after(i) || Text[i] ~ /^(volatile|(__)?asm(__)?|operator|new|delete)$/) return 1
  if (Text[i] ~ /^(static|extern|__shared__)$/) return ItemBody[item] && i > ItemBody[item]
  if (Text[i] ~ /^&&?$/) return !is_binary(i)
  if (Text[i] ~ CHANGE) return !((i - 1) in IsDeclarator) && !changes_own_variable(i, own)
  if (Kind[i] != "name" || Text[i] in Keyword || is_type(i) || Text[i] in IsNamespaceName || Text[i] == "std") return 0
  if (names_reducer(i)) return 0
  if (is_local(i) || i in IsDeclarator || is_declared_at(i)) own[Text[i]] = 1
  if (Text[i + 1] == "(" && (is_member(i) || is_local(i))) return 1
  if (Text[i] in WritesDeclaredBy) return Text[i + 1] == "(" && !(Text[i] in Definitions)
  if (is_member(i) || Text[i] in own) return Text[i + 1] == "("
  if (Text[i] ~ /^(gtap_rank|gtap_team_size|__(popc|ffs|clz|brev)(ll)?|__u?mul(64)?hi|__(exp|log|log2|pow)f)$/) return 0
  if (Text[i] ~ /^(__(device|host|constant|forceinline|noinline|align)__)$/) return 0
  return Text[i] !~ PLAIN_VALUE || Text[i] ~ /^(gtap|GTAP|load_L2|atomic|surf|printf|mem|malloc|free|clock|swap|sincos)/
}

# After a type, or after a comma in a statement that starts with one.
function is_declared_at(i) {
  while (Text[i - 1] == "*") i--
  if (Text[i - 1] != ",") return is_type(i - 1)
  for (i--; Text[i] !~ /^[;{([]$/ && (Text[i] != "}" || Text[Partner[i] - 1] == "="); i--)
    if (i in Partner) i = Partner[i]
  return is_type(i + 1)
}

# Whether the operator at token i changes such a variable, or its member, by name.
function changes_own_variable(i, own,    name) {
  name = Text[i] ~ /^(\+\+|--)$/ && !ends_operand(i - 1) ? i + 1 : i - 1
  while (name < i && Text[name - 1] == ".") name -= 2
  if (names_reducer(name)) return 1
  if (name > i && Text[name + 1] ~ /^([[(.]|->|::)$/) return 0
  if (Text[name - 1] ~ /^(->|::)$/ || (Text[name - 1] == "*" && !is_type(name - 2))) return 0
  return Text[name] in own && (is_local(name) || !(Text[name] in WritesDeclaredBy))
}

# Whether the bracket at token `open` calls only helpers that write nothing, and whose results have no room for an
# address.
function only_inspects(open,    name, items, n, i) {
  name = Text[open - 1]
  if (Text[open] != "(" || is_local(open - 1) || Text[open - 2] ~ /^(\.|->|::)$/ || !(name in Definitions)) return 0
  if (name in WritesInspects) return WritesInspects[name]
  if (!WritesAreListed++) list_declaring_items()
  WritesInspects[name] = 0
  if (!(name in WritesDeclaredBy)) return 0
  for (n = split(WritesDeclaredBy[name], items, " "); n > 0; n--) {
    if (!ItemName[items[n]] || ItemFunction[items[n]] || may_write(items[n])) return 0
    for (i = ItemHead[items[n]]; i < ItemName[items[n]]; i++)
      if (is_attribute(i)) i = past_attribute(i) - 1
      else if (!(Text[i] in FunctionSpecifier) &&
          Text[i] !~ /^(bool|char|short|int|(un)?signed|float|u?int(8|16|32)_t)$/)
        return 0
  }
  return WritesInspects[name] = 1
}
