# Direct calls, spawns that declare or depend, blocks and loops are rewritten as plain spawns and waits, so that no
# later pass knows them. A function that has any is first parsed as a *scout*, whose number is negative, to learn what
# its names mean. The new text then becomes tokens and items after all others, which take the old item's place.
#
# In that text, TOKEN_MARK encloses the number of a token to copy, "@" and one whose line to take, "#" and a
# directive's name, or "%" and a clause's.

function marked(what) { return TOKEN_MARK what TOKEN_MARK }

# It may say yes for a function that has none.
function may_need_rewriting(item,    i, first) {
  for (i = ItemBody[item]; i < ItemLast[item]; i++) {
    if (is_task_call(i, ItemSpace[item]) || (Kind[i] == "directive" && Text[i] == "taskloop")) return 1
    if (Kind[i] != "directive" || Text[i] != "task") continue
    if (HasWorkers && clause_of(i, "depend")) return 1
    i = find(first = DirectiveEnd[i] + 1, "= ; {")
    if (Text[i] == "{" || (Text[i] == "=" && i > first + 1 && Kind[i - 1] == "name" && !is_member(i - 1))) return 1
    i = find(i, ";")
  }
  return 0
}

# Returns whether the item has been replaced. Calls go first, so that a body has only spawns and waits.
function rewrite_function(item,    f, calls, waits, statements, bodies, text) {
  if (item in RewritingIsFinal || !may_need_rewriting(item)) return 0
  f = ItemFunction[item]
  FunctionItem[-item] = item
  FunctionName[-item] = "0_" FunctionName[f]
  FunctionSpace[-item] = FunctionSpace[f]
  FunctionArity[-item] = FunctionArity[f]
  calls = Calls; waits = Waits; statements = CallStatements; bodies = Bodies
  Calls = Waits = SCOUTED + ItemFirst[item]
  parse_function(-item)
  Calls = calls; Waits = waits
  if (!(item in ItemOrigin)) add_edit(ItemFirst[item], ItemLast[item], "")
  text = CallStatements > statements ? copied(ItemHead[item], ItemLast[item]) : with_bodies_outlined(item, bodies + 1)
  add_items(item, text, CallStatements == statements)
  return 1
}

function origin_of(item) { return item in ItemOrigin ? ItemOrigin[item] : item }

# The text for these tokens, with Spelling and Rewritten in force.
function copied(first, last,    i, end, text) {
  for (i = first; i <= last; i = end + 1) {
    if (i in CallStatementEnd) {
      text = text call_statement(i)
      end = CallStatementEnd[i]
    } else if (i in BodyAt && !CallStatementsOf[Function]) {
      text = text in_owner(BodyAt[i])
      end = BodyLast[BodyAt[i]]
    } else if (Kind[i] == "directive" && clause_of(i, "depend") && !CallStatementsOf[Function]) {
      end = find(DirectiveEnd[i] + 1, ";")
      text = text spawn_with_clauses(i, copied(DirectiveEnd[i] + 1, end))
    } else if (i in Rewritten) {
      text = text marked("@" i) Rewritten[i]
      end = RewritingEnd[i]
    }
    else text = text spelt(end = i)
  }
  return text
}

function spelt(i) {
  if (Text[i] ~ /^__(func|FUNCTION|PRETTY_FUNCTION)__$/) return " \"" substr(FunctionName[Function], 3) "\" "
  return Binding[i] in Spelling ? marked("@" i) Spelling[Binding[i]] : marked(i)
}

function rewrite_as(first, last, text) {
  Rewritten[first] = text
  RewritingEnd[first] = last
}

function add_items(old, text, is_final,    first, i, item) {
  # No line has this token, so splice.awk stops before it.
  Inclusion[add_token("punctuator", ";")] = 0
  first = Tokens + 1
  add_marked_tokens(text)
  pair_brackets(first)
  for (i = first; i <= Tokens; i++) if (Kind[i] == "directive") find_directive_end(i)
  FunctionItem[ItemFunction[old]] = 0
  ItemFunction[old] = 0
  for (i = first; i <= Tokens;) {
    i = scan_item(i, Tokens, Kind[i] == "directive" ? FunctionSpace[-old] : ItemSpace[old])
    ItemOrigin[item = Items] = origin_of(old)
    if (is_final) RewritingIsFinal[item] = 1
    if (ItemMark[item]) register_function(item)
    attach_item(item)
  }
}

function find_directive_end(directive,    i) {
  for (i = directive + 1; Kind[i] == "clause";) i = past_clause(i)
  DirectiveEnd[directive] = i - 1
}

function add_marked_tokens(text,    parts, count, n, i, previous) {
  count = split(text, parts, "[" TOKEN_MARK "]")
  for (n = 1; n <= count; n++) {
    if (n % 2) tokenise(parts[n])
    else if (parts[n] ~ /^[#%]/) add_token(parts[n] ~ /^#/ ? "directive" : "clause", substr(parts[n], 2))
    else {
      i = substr(parts[n], 1 + (parts[n] ~ /^@/)) + 0
      Current = Inclusion[i]
      CurrentLine = Line[i]
      if (parts[n] ~ /^@/) continue
      Indent[add_token(Kind[i], Text[i])] = Indent[i]
      Spaced[Tokens] = Spaced[i] || previous != i - 1 || parts[n - 1] != ""
      previous = i
    }
  }
}

# An item's translation goes where the item stood, or after those of the others that replace the same one.
function edit_item(item, text) {
  if (item in ItemOrigin) extend_edit(ItemFirst[ItemOrigin[item]], "\n" text)
  else add_edit(ItemFirst[item], ItemLast[item], text)
}
