# Questions about a function's flow graph. Any mention of a variable is a use. Only its declaration, a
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

# Fills `reached` with the points that can follow `start` in the same turn.
function follow_turn(start, reached,    pending, count, point, after, n) {
  for (count = split(Successors[start], pending, " "); count > 0;) {
    point = pending[count--]
    if (point in reached) continue
    reached[point] = 1
    if (!(point in PointIsWait))
      for (n = split(Successors[point], after, " "); n > 0; n--) pending[++count] = after[n]
  }
}

# Sets FunctionLeavesChildren if it can return without waiting, and FunctionFanOut to at least the
# most children of a turn, up to MANY_CHILDREN.
# A spawn's ordinal is the number of spawns outside loops that can come before it in a turn.
function follow_spawns(f,    calls, n, call, reached, point, children) {
  for (n = split(FunctionCalls[f], calls, " "); n > 0; n--) {
    split("", reached)
    follow_turn(CallPoint[call = calls[n]], reached)
    if (FunctionExit[f] in reached) FunctionLeavesChildren[f] = 1
    CallInLoop[call] = CallPoint[call] in reached
    children = CallInLoop[call] ? MANY_CHILDREN : 1
    for (point in reached) {
      if (!(point in PointSpawn)) continue
      children++
      CallOrdinal[PointSpawn[point]] += !CallInLoop[call]
    }
    if (children > FunctionFanOut[f]) FunctionFanOut[f] = children > MANY_CHILDREN ? MANY_CHILDREN : children
  }
  for (n = split(FunctionCalls[f], calls, " "); n > 0; n--)
    if (!CallInLoop[calls[n]] && CallOrdinal[calls[n]] >= FunctionOrdinals[f])
      FunctionOrdinals[f] = CallOrdinal[calls[n]] + 1
}

function spawns_after_wait(f,    waits, n, reached, point) {
  split("", reached)
  for (n = split(FunctionWaits[f], waits, " "); n > 0; n--) follow_turn(WaitResumes[waits[n]], reached)
  for (point in reached) if (point in PointSpawn) return 1
  return 0
}
