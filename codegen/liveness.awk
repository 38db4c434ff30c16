# Which variables each wait must keep. Any mention of a variable is a use. Only its declaration, a
# whole assignment to a scalar, or a spawn into one kills it.

# Fills `live` with the points at which the variable's value may still be needed.
function trace_liveness(symbol, live,    pending, count, point, before, n) {
  split("", live)
  for (count = split(SymbolUses[symbol], pending, " "); count > 0;) {
    point = pending[count--]
    if (point in live) continue
    live[point] = 1
    for (n = split(Predecessors[point], before, " "); n > 0; n--)
      if (PointKills[before[n]] != symbol) pending[++count] = before[n]
  }
}

# Sets WaitKeeps for each wait, and SymbolIsKept for each variable that some wait keeps.
function find_kept_variables(f,    symbol, waits, count, n, live) {
  count = split(FunctionWaits[f], waits, " ")
  for (symbol = FunctionFirstSymbol[f]; symbol <= FunctionLastSymbol[f] && count; symbol++) {
    if (!SymbolIsHoisted[symbol]) continue
    trace_liveness(symbol, live)
    for (n = 1; n <= count; n++) {
      if (!(WaitResumes[waits[n]] in live)) continue
      WaitKeeps[waits[n]] = WaitKeeps[waits[n]] " " symbol
      SymbolIsKept[symbol] = 1
    }
  }
}
