# Turning tokens back into text, with edits, and filling in the templates of skeleton.m4.
#
# Generated text may hold two marks: LINE_MARK token LINE_MARK says whose line an output line is, and
# PIECE_MARK number PIECE_MARK stands for a piece of text. m4 only ever sees such numbers, so it cannot
# rewrite anything of the user's.

function at(token) { return "\n" LINE_MARK token LINE_MARK }

function replace(first, last, text) {
  TextReplacement[first] = text
  TextReplacementEnd[first] = last
}


function starts_line(i) {
  return Line[i] != Line[i - 1] || Inclusion[i] != Inclusion[i - 1] || Kind[i] == "pragma" || Kind[i - 1] == "pragma"
}
function is_replaced(i) { return i in TextReplacement }

# A directive has no indentation of its own once preprocessed.
function indent_of(i) { return Kind[i] == "directive" ? Indent[DirectiveEnd[i] + 1] : Indent[i] }

# `style` is "lines" to keep the line breaks, "flat" for one line, or "type" for one line without the
# words that are no part of a type.
function render(first, last, style,    i, text, line) {
  for (i = first; i <= last; i++) {
    if (style == "type" && i in NotInType) {
      i = NotInType[i]
      continue
    }
    if (i > first && starts_line(i) && (style == "lines" || Kind[i] == "pragma" || Kind[i - 1] == "pragma")) {
      text = text line
      line = at(i) indent_of(i)
    }
    else if (line != "" && (Spaced[i] || Kind[i] == "directive" || i - 1 in NotInType)) line = line " "
    if (style == "lines" && i in Before) line = line Before[i] (Kind[i] == "pragma" ? at(i) : "")
    if (i in TextReplacement && TextReplacementEnd[i] <= last) {
      line = line TextReplacement[i]
      i = TextReplacementEnd[i]
    }
    else line = line spelling(i)
    if (style == "lines" && i in After) line = line After[i]
  }
  return text line
}

function spelling(i) {
  if (!SymbolIsHoisted[Binding[i]]) return Text[i]
  return SymbolName[Binding[i]] (SymbolToken[Binding[i]] ? "" : "." Text[i])
}

function piece(text) {
  TextPiece[++Pieces] = text ""
  return PIECE_MARK Pieces PIECE_MARK
}

# Stands for a template of skeleton.m4 with these arguments.
function template(name, a1, a2, a3, a4, a5, a6, a7, a8, a9,    arguments) {
  arguments = piece(a1) "," piece(a2) "," piece(a3) "," piece(a4) "," piece(a5) "," piece(a6) "," piece(a7)
  arguments = arguments "," piece(a8) "," piece(a9)
  print LINE_MARK (++Pieces) "\n" name "(" arguments ")" > TemplateCalls
  return PIECE_MARK Pieces PIECE_MARK
}

function run_templates(    command, line, number, lines) {
  printf "" > TemplateCalls
  close(TemplateCalls)
  command = "m4 -P -- \"$GTAP_SKELETON\" \"$GTAP_WORK/calls.m4\""
  while ((command | getline line) > 0) {
    if (index(line, LINE_MARK) == 1) number = substr(line, 2) + (lines = 0)
    else if (number) TextPiece[number] = TextPiece[number] (lines++ ? "\n" : "") line
  }
  if (close(command) != 0) {
    print "gtapcc: error: m4 failed; install it (Debian: apt-get install m4)" > "/dev/stderr"
    exit 1
  }
}

function with_pieces(text,    parts, count, n) {
  # Given one character to split at, BWK awk also splits at newlines.
  count = split(text, parts, "[" PIECE_MARK "]")
  for (n = 2; n < count; n += 2) parts[n] = with_pieces(TextPiece[parts[n]])
  return concatenated(parts, count)
}

# In pairs, since adding one part at a time would copy the whole text for each.
function concatenated(parts, count,    gap, n) {
  for (gap = 1; gap < count; gap *= 2)
    for (n = 1; n + gap <= count; n += 2 * gap) parts[n] = parts[n] parts[n + gap]
  return parts[1] ""
}

function list_with(list, separator, element) { return list == "" ? element : list separator element }
function truth(value) { return value ? "true" : "false" }

# The names that the translator gives a task function's parts, as seen from anywhere or from beside it.
function part_of(f, part) { return FunctionSpace[f] "::" own_part_of(f, part) }
function own_part_of(f, part) { return "gtap_" part "_of_" FunctionName[f] }

function queue_of(directive,    clause) {
  clause = clause_of(directive, "queue")
  return clause ? "(int64_t)" render(clause + 1, Partner[clause + 1], "flat") : 0
}
function left_side_of(call) { return render(CallLeft[call], CallOperator[call] - 1, "flat") }
function arguments_of(call) { return then_list(CallArguments[call], "lines") }
function adds(call) { return truth(Text[CallOperator[call]] == "+=") }

# The contents of a pair of brackets, after a comma if there are any.
function then_list(open, style,    gap) {
  gap = style == "lines" && starts_line(open + 1) ? at(open + 1) indent_of(open + 1) : " "
  return list_length(open) ? "," gap render(open + 1, Partner[open] - 1, style) : ""
}

function parameter(f, n) { return DeclarationLastSymbol[FunctionFirstDeclaration[f] + n] }

# A definition's parameters, all named and without defaults, each after a comma.
function parameters_of(f,    n, text) {
  for (n = 0; n < FunctionArity[f]; n++) text = text ", " declarator_named(parameter(f, n), SymbolName[parameter(f, n)])
  return text
}

function parameter_names_of(f,    n, text) {
  for (n = 0; n < FunctionArity[f]; n++) text = text ", " SymbolName[parameter(f, n)]
  return text
}

function specifiers_of(declaration) {
  return render(DeclarationFirst[declaration], DeclarationSpecifiersEnd[declaration] - 1, "type")
}

function declarator_named(symbol, name,    prefix) {
  prefix = render(SymbolFirst[symbol], SymbolSuffix[symbol] - 1 - (SymbolToken[symbol] != 0), "type")
  return specifiers_of(SymbolDeclaration[symbol]) " " prefix (prefix ~ /[a-z_]$/ ? " " : "") name \
      render(SymbolSuffix[symbol], SymbolLast[symbol], "type")
}

function statement_line(call,    first) {
  first = DirectiveEnd[CallDirective[call]] + 1
  return at(first) Indent[first]
}

# Replaces each return with a template that takes the result's type and the value.
function rewrite_returns(f, with_value, without, type,    returns, n, first, end, value) {
  for (n = split(FunctionReturns[f], returns, " "); n > 0; n--) {
    end = find(first = returns[n] + 0, ";")
    value = render(first + 1, end - 1, "lines")
    replace(first, end, template(FunctionIsVoid[f] || value == "" ? without : with_value, type,
        find(first, ",") < end ? "(" value ")" : value))
  }
}

function result_type_of(item) { return render(ItemResultFirst[item], ItemResultLast[item], "type") }

# What is defined under a qualified name is translated inside that namespace.
function in_namespace_of(item, text,    qualifier) {
  item = origin_of(item)
  qualifier = joined(start_of_qualified(ItemName[item]), ItemName[item] - 2)
  sub(/^::/, "", qualifier)
  return qualifier == "" ? text : "namespace " qualifier " {\n" text "\n}"
}
