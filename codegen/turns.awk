# What can happen in one turn of a task: the paths of its flow graph that pass no wait.
# Each question takes time in proportion to the function's size.

# Adds one to `passes` at each point to which `edges` lead from `start` in the same turn. Counts stop at
# MANY_CHILDREN, and so does the walk: all that lies beyond such a point has been passed as often.
function follow_turn(start, edges, passes,    pending, count, point, seen, onward, n) {
  for (count = split(edges[start], pending, " "); count > 0;) {
    point = pending[count--]
    if (point in seen || passes[point] >= MANY_CHILDREN) continue
    seen[point] = 1
    passes[point]++
    if (!(point in PointIsWait))
      for (n = split(edges[point], onward, " "); n > 0; n--) pending[++count] = onward[n]
  }
}

# Lists the points of a turn from each spawn on, in the order in which a depth-first search finishes them, and
# returns how many. A negative entry of the stack marks a point's end.
function list_finishing_order(calls, count, order,    pending, point, seen, finished, after, n) {
  for (n = 1; n <= count; n++) pending[n] = CallPoint[calls[n]]
  for (finished = 0; count > 0;) {
    point = pending[count--] + 0
    if (point < 0) order[++finished] = -point
    else if (!(point in seen) && !(point in PointIsWait)) {
      seen[point] = 1
      pending[++count] = -point
      for (n = split(Successors[point], after, " "); n > 0; n--) pending[++count] = after[n]
    }
  }
  return finished
}

# Marks in TurnsRepeats the points that can follow themselves in a turn. By Kosaraju's method, a search backwards
# from the point that finished last finds just its strongly connected component.
function find_repeating_points(calls, spawns,    order, last, component, pending, count, before, n) {
  last = list_finishing_order(calls, spawns, order)
  for (n = 1; n <= last; n++) component[order[n]] = 0
  for (; last > 0; last--) {
    if (component[order[last]]) continue
    for (component[pending[count = 1] = order[last]] = last; count > 0;) {
      for (n = split(Predecessors[pending[count--]], before, " "); n > 0; n--) {
        if (!(before[n] in component)) continue
        if (!component[before[n]]) component[pending[++count] = before[n]] = last
        if (component[before[n]] == last) TurnsRepeats[before[n]] = 1
      }
    }
  }
}

function can_repeat(point) { return point in TurnsRepeats }

# Whether a spawn runs its child's one turn as part of its own. No such child has such a spawn.
function runs_at_once(call) {
  return clause_of(CallDirective[call], "at_once") && FunctionWaits[CallCallee[call]] == ""
}

# Sets FunctionLeavesChildren if it can return without waiting, and FunctionFanOut to at least the most children
# of a turn, or MANY_CHILDREN.
function follow_spawns(f,    calls, count, n, point, after_any, later, children) {
  count = split(FunctionCalls[f], calls, " ")
  find_repeating_points(calls, count)
  for (n = 1; n <= count; n++) {
    point = CallPoint[calls[n]]
    follow_turn(point, Successors, after_any)
    follow_turn(point, Predecessors, later)
  }
  FunctionLeavesChildren[f] = FunctionExit[f] in after_any
  for (n = 1; n <= count; n++) {
    point = CallPoint[calls[n]]
    children = can_repeat(point) || later[point] >= MANY_CHILDREN ? MANY_CHILDREN : later[point] + 1
    if (runs_at_once(calls[n]) && FunctionFanOut[CallCallee[calls[n]]] > 1) children = MANY_CHILDREN
    if (later[point] <= 1) CallIsLast[calls[n]] = 1
    CallLaterSpawns[calls[n]] = later[point] + 0
    if (children > FunctionFanOut[f]) FunctionFanOut[f] = children
  }
}

function spawns_after_wait(f,    waits, calls, n, starts, none, after_wait) {
  for (n = split(FunctionWaits[f], waits, " "); n > 0; n--) starts = starts " " WaitResumes[waits[n]]
  search(starts "", Successors, none, 1, after_wait)
  for (n = split(FunctionCalls[f], calls, " "); n > 0; n--) if (CallPoint[calls[n]] in after_wait) return 1
  return 0
}
