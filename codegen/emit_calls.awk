# Translates task functions for the `openmp` and `serial` back ends, where they stay functions.
# A spawn is a call of a helper, so that its arguments and left side are evaluated by the parent.

function emit_calls(    item, entry, call) {
  for (item = 1; item <= Items; item++) if (ItemFunction[item]) emit_plain_item(item)
  if (Reducers != "" && Entries) {
    Prologue = Prologue "static inline void gtap_merge_reducers(void);\n"
    Epilogue = template("PLAIN_REDUCERS", Reducers)
  }
  for (entry = 1; entry <= Entries; entry++) {
    call = EntryCall[entry]
    add_edit(CallDirective[call], CallEnd[call], statement_line(call) template("PLAIN_ENTRY", plain_spawn(call),
        Reducers == "" ? "" : "gtap_merge_reducers(); "))
  }
}

# Dependences are evaluated first, since an argument may change what they read.
function plain_spawn(call,    place, accesses) {
  place = CallLeft[call] ? "gtap_into<" adds(call) ">(" left_side_of(call) ")" : "gtap_nowhere()"
  if ((accesses = accesses_of(CallDirective[call], "rendered")) != "") {
    accesses = "const gtap_access gtap_listed[] = {" substr(accesses, 3) "}; "
    place = "gtap_after(" place ", gtap_listed)"
  }
  return template("PLAIN_SPAWN", queue_of(CallDirective[call]), part_of(CallCallee[call], "spawn"), place,
      arguments_of(call), call in CallLendsTemporary ? ", gtap_wait()" : "", accesses)
}

function emit_plain_item(item,    f, open, text) {
  f = ItemFunction[item]
  open = ItemName[item] + 1
  if (!EmitCallsDeclared[f]++)
    text = at(open) template("PLAIN_SPAWN_PROTOTYPE", FunctionName[f], then_list(open, "flat"), result_type_of(item))
  if (ItemBody[item]) rewrite_plain_body(f)
  text = text at(ItemHead[item]) render(ItemHead[item], ItemLast[item], "lines")
  if (item in ItemOrigin && ItemMark[item]) text = in_namespace_of(item, text)
  if (ItemBody[item])
    text = text "\n" in_namespace_of(item,
        template("PLAIN_SPAWN_DEFINITION", FunctionName[f], parameters_of(f), substr(parameter_names_of(f), 3)))
  edit_item(item, text)
}

function rewrite_plain_body(f,    item, list, n, directive) {
  item = FunctionItem[f]
  for (n = split(FunctionCalls[f], list, " "); n > 0; n--)
    replace(CallDirective[list[n]], CallEnd[list[n]], "/* task */" statement_line(list[n]) plain_spawn(list[n]))
  for (n = split(FunctionWaits[f], list, " "); n > 0; n--) {
    directive = WaitDirective[list[n]]
    replace(directive, DirectiveEnd[directive], template("PLAIN_WAIT", queue_of(directive)))
  }
  if (!FunctionLeavesChildren[f]) return
  # A task completes only after its children, and its locals last until then.
  Before[ItemLast[item]] = "gtap_wait(); "
  rewrite_returns(f, "PLAIN_RETURN", "PLAIN_RETURN_VOID", result_type_of(item))
}
