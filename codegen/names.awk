# What using a name can do to the variables beside it in an expression: READS, as in C; the same, but its type perhaps
# HOLDS_ARRAY; WRITES, through a reference that goes no further; or KEEPS an address. A name has the worst effect of
# the items that declare it, and an item that of its own tokens and the names in it. A name that only a system header
# declares KEEPS, unless it is known to be plain.

function define_plain_names() {
  INTEGER_TYPE = "u?int((_fast|_least)?[0-9]+|ptr|max)_t|s?size_t|ptrdiff_t"
  PLAIN_TYPE = "^(" INTEGER_TYPE "|u?(char|short|int|long|longlong|float|double)[1-4]?|dim3|(__)?half2?|" \
      "(__)?nv_bfloat162?|__u?int128_t|cu(Float|Double)?Complex|cu(rand|daTexture|daSurface)[A-Za-z0-9_]*)$"
  RETURNS_ARGUMENT = "^(min|max|clamp)$"
  PLAIN_VALUE = "^(true|false|nullptr|__null|this|final|(thread|block)Idx|(block|grid)Dim|warpSize|" \
      "__.*(func|FUNCTION)__|(gtap|GTAP)_.*|load_L2|atomic[A-Z].*|make_(u?[a-z]+[1-4]|cu[A-Za-z]*Complex)|" \
      "cuC[a-z]+|(tex|surf)[123]D.*|printf|mem(cpy|set|move|cmp)|str(len|n?cmp)|malloc|free|clock(64)?|swap|clamp|" \
      "(u?(ll)?|f)(min|max)f?|(l?l|f)?absf?|is(nan|inf|finite)|signbit|(a?(sin|cos|tan)h?|atan2|sincos|(sin|cos)pi|" \
      "exp(2|10|m1)?|log(2|10|1p|b)?|r?(sqrt|cbrt|hypot)|pow|floor|ceil|trunc|l?l?(round|rint)|nearbyint|fmod|fma|" \
      "fdim|fdivide|remainder|copysign|(ld|fr)exp|modf|scalbn|erfc?(inv)?|[lt]gamma|normcdf(inv)?|nextafter|nan)f?)$"
}

function is_local(i) { return Binding[i] && SymbolKind[Binding[i]] != "using" }

function is_type(i) {
  if (is_local(i)) return SymbolKind[Binding[i]] == "type"
  return !is_member(i) && (Text[i] in BasicType || Text[i] in Qualifier || Text[i] in NamesType || Text[i] ~ PLAIN_TYPE)
}

# Whether the operator at token i has a value on its left, and not a type, a cast or nothing.
function is_binary(i,    open) {
  if (Text[--i] != ")") return ends_operand(i) && !is_type(i)
  if (Text[(open = Partner[i]) - 1] in TypeOperator || is_attribute(open - 1)) return 0
  return (Kind[open - 1] == "name" && !(Text[open - 1] in StatementWord) && Text[open - 1] != "__extension__") ||
      !(is_type(open + 1) || Text[open + 1] in TypeOperator || is_type(i - 1) || Text[i - 1] ~ /^([*>]|>>)$/)
}

# Marks the names that these tokens of an item declare, and lists in ItemExports those that other items can use.
# A declarator follows a type, or a comma after another declarator. Each depth of brackets has a statement of its own.
function note_declarators(item, first, last, notes_arrays,    i, depth, tag, listing, alias, rank, header_end, name) {
  for (i = first + (depth = 0); i <= last; i++) {
    if (i in Partner) depth += opens(i) ? 1 : -1
    if (Text[i] == ";" && depth && tag[depth - 1] && ends_prototype(i)) NamesUnseenBody[i] = 1
    if (Text[i] == ";" || opens(i)) tag[depth] = alias[depth] = listing[depth] = rank[depth] = ""
    if (Text[i] == "{") listing[depth] = tag[depth - 1] == "enum"
    if (Text[i] ~ /^(typedef|using)$/) alias[depth] = 1
    if (Text[i] == "template" && !depth) header_end = past_angles(i + 1)
    if (Text[i] in TagWord && !tag[depth] && i >= header_end) tag[depth] = Text[i]
    if (Text[i] in TypeOperator || Text[i] == "__attribute__") rank[depth] += dimensions_between(i, past(i + 1) - 1)
    else if (rank_of(i) && is_type(i)) rank[depth] += rank_of(i)
    if (Text[i] == ")" && !is_attribute(Partner[i] - 1) && !(Text[Partner[i] - 1] in TypeOperator)) tag[depth] = ""
    if (Text[i] in TagWord || Text[i] == "typename") name = tag_after(i)
    else if (Text[i] ~ /^(using|namespace)$/ && Text[i + 2] == "=") name = i + 1
    else if (Text[i] in TypeOperator) name = declarator_at(past(i + 1))
    else if (Kind[i] == "name" && (is_type(i) || !(depth || Text[i] in Keyword)))
      name = declarator_at(Text[i + 1] == "<" ? past_angles(i + 1) : i + 1)
    else name = (Text[i] == "}" ? tag[depth] : Text[i] ~ /^[{,]$/ && listing[depth]) ? declarator_at(i + 1) : 0
    if (!name) continue
    IsDeclarator[name] = NamesKnown[item, Text[name]] = 1
    if (i >= header_end) listing[depth] = 1
    if (i >= header_end && (!depth || (depth == 1 && tag[0] == "enum"))) export_name(item, Text[name])
    if (alias[depth]) note_alias(name)
    if (alias[depth] || notes_arrays) note_rank(name, rank[depth] + 0)
  }
}

function export_name(item, name) {
  append(ItemExports, item, name)
  NamesEffect[name] = READS
}

# Names a type that only generated code declares, with the effect of the one that it stands for.
function generated_type(name, effect) {
  NamesType[name] = 1
  NamesEffect[name] = effect
  return name
}

# A member function that is defined elsewhere, as against a pointer to a function or an attribute.
function ends_prototype(i) {
  while (Text[--i] ~ /^(const|noexcept)$/) continue
  return Text[i] == ")" && !is_attribute(i = Partner[i] - 1) && (Text[i] != ")" || Text[i - 2] == "operator")
}

# `struct name` is a type, but only a definition or a template's parameter says what kind.
function tag_after(i) {
  for (i++; is_attribute(i);) i = past_attribute(i)
  if (Kind[i] != "name" || Text[i] in Keyword || Text[i + 1] == "::") return 0
  NamesType[Text[i]] = 1
  return Text[i + 1] ~ /^([{:<,>=]|final)$/ ? i : 0
}

function declarator_at(i) {
  while (Text[i] ~ /^(\*|&|&&)$/ || Text[i] in Qualifier || is_attribute(i) || Text[i] Text[i + 1] ~ /^\([*&]$/)
    i = is_attribute(i) ? past_attribute(i) : i + 1
  return Kind[i] == "name" && !(Text[i] in Keyword) && (Text[i + 1] ~ /^[=,;:[(){}<>]$/ || is_attribute(i + 1)) ? i : 0
}

function note_alias(name,    last) {
  NamesType[Text[name]] = 1
  last = (Text[name + 1] == "=" ? find(name, ";") : name) - 1
  NamesReference[Text[name]] = Text[last] ~ /^&&?$/ || is_reference_alias(last)
}

function is_reference_alias(i) {
  return Text[i] in NamesReference ? NamesReference[Text[i]] : Text[i] ~ /^(const_|add_[lr]value_)?reference(_t)?$/
}

function note_rank(name, rank) {
  if (Text[name - 1] == "using") rank = dimensions_between(name + 1, find(name, ";"))
  else rank += subscripts_after(name) + is_attribute(name + 1)
  if (rank > rank_of(name)) NamesRank[Text[name]] = rank
}

# At least as many as a type that is spelt with these tokens has. A vector counts as an array.
function dimensions_between(first, last,    count) {
  for (; first <= last; first++) count += rank_of(first) + (Text[first] ~ /\[|vector_size/)
  return count < ANY_RANK ? count : ANY_RANK
}

function rank_of(i) { return Text[i] in NamesRank ? NamesRank[Text[i]] : 0 }

function subscripts_after(i,    count) {
  for (i++; Text[i] == "["; i = past(i)) count++
  return count + 0
}

# A function or variable that takes no reference and spells out its type cannot reach its user's variables, whatever
# its body or value may be. So only its head counts.
function note_names(    item, end) {
  for (item = 1; item <= Items; item++) {
    end = ItemBody[item] ? ItemBody[item] : ItemValue[item]
    if (!end || joined(ItemHead[item], end) ~ /&|auto|^(using|namespace|template<.*>using)/) end = ItemLast[item]
    note_declarators(item, ItemHead[item], NamesLast[item] = end, !ItemName[item])
    if (ItemName[item]) export_name(item, Text[ItemName[item]])
    # An operator has only its symbol for a name. Those of streams have a stream beside them.
    if (ItemOperator[item] && Text[ItemOperator[item] - 2] != "::" && joined(ItemHead[item], end) !~ /[io]stream&/)
      export_name(item, Text[ItemOperator[item]])
  }
}

function find_effects(    changed, item, effect, names, n) {
  do
    for (item = 1 + (changed = 0); item <= Items; item++) {
      effect = effect_between(item, ItemHead[item], NamesLast[item], NamesLast[item] == ItemLast[item])
      for (n = split(ItemExports[item], names, " "); n > 0; n--)
        if (effect > NamesEffect[names[n]]) changed = NamesEffect[names[n]] = effect
    }
  while (changed)
}

# Where `is_opaque`, as in a lambda, nobody follows what an address is taken of, so taking any counts.
function effect_between(item, first, last, is_opaque,    i, effect, worst) {
  worst = READS
  for (i = first; i <= last && worst < KEEPS; i = is_attribute(i) ? past_attribute(i) : i + 1) {
    if (is_attribute(i)) continue
    if ((is_opaque || i in InInnerBlock) && takes_address(i)) return KEEPS
    effect = Kind[i] == "name" ? effect_of_name(item, i) : effect_of_symbol(i)
    if (effect < HOLDS_ARRAY && rank_of(i)) effect = HOLDS_ARRAY
    if (effect > worst) worst = effect
  }
  return worst
}

function takes_address(i) {
  if (Text[i] == "&") return !is_binary(i) && !follows_type(i)
  if (Text[i] == "this") return Text[i - 1] != "*" && Text[i + 1] != "->"
  if (Text[i] == "=") return Text[i + 1] == "]" && !(i in InInnerBlock)
  return i in NamesUnseenBody || Text[i] == "decltype" ||
      (rank_of(i) > subscripts_after(i) && !(i in IsDeclarator) && !Binding[i] && !is_type(i))
}

function follows_type(i) { return is_type(i - 1) || Text[i - 1] ~ /^>>?$/ }

function effect_of_symbol(i,    after) {
  if (Text[i] ~ /^&&?$/ && !is_binary(i) && (follows_type(i) || Text[i + 1] ~ /^([]),>]|>>)$/)) {
    if (Text[i + 1] == "operator") return Text[i + 2] ~ /^([-+*\/%&|^]?=|<<=|>>=|\+\+|--)$/ ? WRITES : KEEPS
    # The body of a function shows what it does with a reference parameter. No other reference is followed.
    after = find(find(i, "") + 1, "{ ; , : =")
    if (Text[find(i, "")] != ")" || Text[after] Text[after + 1] !~ /^([{:]|=default|=delete)/) return KEEPS
    for (i--; Kind[i] == "name" || Text[i] == "::"; i--) if (Text[i] == "const") return READS
    return WRITES
  }
  # A pointer to a member, or an array as a template's argument, may select an array under any name.
  if ((Text[i] == "*" && is_member(i)) || (Text[i] == "[" && Text[i - 2] ~ /^[<,]$/ && is_type(i - 1))) return KEEPS
  return Text[i] in NamesEffect ? NamesEffect[Text[i]] : READS
}

function effect_of_name(item, i,    word) {
  word = Text[i]
  if (is_type(i) && rank_of(i) && Text[i + 1] ~ /^(>|>>|,)$/ && !(i in IsDeclarator)) return KEEPS
  if (is_local(i)) return SymbolEffect[Binding[i]] + 0
  if (is_member(i)) return Text[i + 1] == "(" ? WRITES : READS
  if (i in IsDeclarator && Text[i + 1] != "(") return READS
  if (word == "decltype")
    return Text[i + 3] != ")" || Text[i + 2] == "auto" || SymbolPin[Binding[i + 2]] ? KEEPS : READS
  if (word ~ RETURNS_ARGUMENT && Text[i + 1] == "<") return KEEPS
  if (word ~ /^(std|cuda)$/ && Text[i + 1] == "::")
    return Text[i + 2] == "std" || Text[i + 2] ~ PLAIN_VALUE || Text[i + 2] ~ PLAIN_TYPE ? READS : KEEPS
  if (word == "operator" || (word == "swap" && !(word in NamesEffect && NamesEffect[word]))) return WRITES
  if (word in NamesEffect) return NamesEffect[word]
  if (Text[i - 1] == "::" && follows_type(i - 1)) return READS
  return word in Keyword || (item, word) in NamesKnown || word in IsNamespaceName || word ~ PLAIN_VALUE ||
      word ~ PLAIN_TYPE || (word Text[i + 1] ~ /^__.*\($/ && word !~ /addressof/) ? READS : KEEPS
}
