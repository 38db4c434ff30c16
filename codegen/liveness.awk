# Which variables each wait must keep. Any mention of a variable is a use. Only its declaration, a
# whole assignment to a scalar, or a spawn into one kills it.

# Fills `reached` with the points to which `edges` lead from those listed, going no further than one in `stops`, or
# than a wait if `in_one_turn`.
function search(starts, edges, stops, in_one_turn, reached,    pending, count, onward, n, point) {
  delete reached
  for (count = split(starts, pending, " "); count > 0;)
    for (n = split(edges[pending[count--]], onward, " "); n > 0; n--) {
      if ((point = onward[n]) in reached) continue
      reached[point] = 1
      if (!(point in stops) && !(in_one_turn && point in PointIsWait)) pending[++count] = point
    }
}

function evaluates_tokens(point) {
  return point in PointLast && PointLast[point] && PointFirst[point] <= PointLast[point]
}

function find_kept_variables(f,    symbol, waits, count, n, kills, live) {
  count = split(FunctionWaits[f], waits, " ")
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f] && count; symbol++) {
    if (!SymbolIsHoisted[symbol]) continue
    delete kills
    fill_set(kills, SymbolKills[symbol] "")
    search(SymbolUses[symbol] "", Predecessors, kills, 0, live)
    for (n = 1; n <= count; n++) {
      if (!(WaitResumes[waits[n]] in live)) continue
      append(WaitKeeps, waits[n], symbol)
      SymbolIsKept[symbol] = 1
    }
  }
}
