# Every table that two files share, under the pass that fills it. Any other is named for its one file, and `make lint`
# checks both. Keys are numbers from 1 unless a comment gives them, 0 is none, and a list is a string of numbers
# with spaces between. "First" and "last" are tokens, and a "set" is read with `in`.
#
# Tables are sparse, and gawk 5.2.1 crashes on a missing element passed to a function: pass `Table[key] ""`.

function declare_tables() {
  # Read: source.awk, tokens.awk, trimming.awk, directives.awk
  delete SourceLines                  # path: how many
  delete SourceContinues              # path, line: the set of those that continue the line before
  delete Path; delete QuotedPath      # inclusion, which is one reading of a file: its path; that as a literal
  delete Included; delete IsSystem    # inclusion, line: what its #include read; the set of the system's inclusions
  delete IsMacro; delete WasMacro     # name: the sets of macros now defined, and ever
  delete Text; delete Kind            # token: "name", "number", "string", "punctuator", "pragma" or "directive"
  delete Inclusion; delete Line       # token: where it stands
  delete Indent; delete Spaced        # token: what comes before it if it starts a line; whether a space does
  delete Partner; delete HoldsMark    # token: its other bracket; the set of literals with a mark of text.awk
  delete DirectiveEnd                 # directive's token: the last of its clauses
  delete DirectiveAssignments         # directive's name: the operators that may store its call's result

  # Parse: program.awk, names.awk. An item is a declaration at file or namespace scope.
  delete ItemFirst; delete ItemHead; delete ItemLast    # item: its first, its first after any directive, its last
  delete ItemName; delete ItemBody                      # item: a function's name and opening brace
  delete ItemValue; delete ItemOperator                 # item: a variable's `=`; the symbol after `operator`
  delete ItemHas; delete ItemFunction                   # item, word: the set of its specifiers; item: its task function
  delete ItemMark; delete ItemSpace                     # item: the directive before it; "::outer::inner", or ""
  delete ItemResultFirst; delete ItemResultLast         # item: a task function's result type
  delete Definitions; delete IsNamespaceName            # name: the list of items that define such a function; a set
  delete ItemExports                                    # item: the list of names, and operators, that it declares
  delete IsDeclarator                                   # token: the set of names that are being declared
  delete FunctionName; delete FunctionSpace             # task function: "f"; "::outer::inner", or ""
  delete FunctionItem; delete FunctionArity; delete FunctionIsVoid    # function: of its definition
  delete FunctionRunners                                # function: "team", "range" (taskloops.awk), or ""
  delete EntryCall; delete EntryItem                    # entry: its call and its kernel
  delete CallDirective; delete CallEnd                  # call, which is a spawn or an entry: its first, and its `;`
  delete CallLeft; delete CallOperator                  # call: its left side's first; the token before the callee
  delete CallCallee; delete CallArguments               # call: the function, and the bracket after its name
  delete IsCallee; delete IsLeftSide                    # token: the sets of names that start those

  # Parse: declarations.awk. A symbol is what one declarator, tag, enumerator or `using` declares.
  delete Keyword; delete BasicType; delete Qualifier; delete TagWord    # word: sets
  delete TypeOperator; delete FunctionSpecifier; delete StatementWord   # word: sets
  delete Binding; delete NotInType    # token: the symbol that it names; the last of words that are no part of a type
  delete OuterScope; delete ScopeLast; delete ScopeIsBlock              # scope: the last says whether it has braces
  delete DeclarationFirst; delete DeclarationSpecifiersEnd; delete DeclarationLast    # declaration: without its `;`
  delete DeclarationFirstSymbol; delete DeclarationLastSymbol; delete DeclarationScope
  delete DeclarationPlace             # declaration: "block", "header" (of a statement) or "parameter"
  delete DeclarationHas               # declaration, word: the set of its specifiers, "using", "reference", "cleanup"
  delete DeclarationAlignments        # declaration: the list of its attributes that align
  delete DeclarationTagged; delete DeclarationBody; delete DeclarationTaggedEnd    # of `struct T {}`: first, `{`, last
  delete SymbolKind                   # symbol: "variable", "static", "function", "type", "enumerator" or "using"
  delete SymbolDeclaration; delete SymbolToken; delete SymbolName       # symbol: the name is the translation's
  delete SymbolFirst; delete SymbolSuffix; delete SymbolLast            # of its declarator: first, after the name, last
  delete SymbolEnd                    # symbol: the last of its initialiser
  delete SymbolIsScalar; delete SymbolIsConstant    # symbol: as its tokens show; whether it must stay a constant
  delete SymbolPin                    # symbol: why it cannot be hoisted, such as "reference", or ""

  # Parse: statements.awk. A point of the flow graph evaluates an expression, and may then overwrite a symbol.
  delete Successors; delete Predecessors          # point: lists
  delete PointFirst; delete PointLast             # point: its expression
  delete PointInitializes; delete PointIsWait     # point: a symbol, or ADDRESS; a set
  delete SymbolUses; delete SymbolKills           # symbol: lists of points
  delete InInnerBlock                             # token: the set of those in lambdas, ({ }) and local types
  delete ScopeStatements; delete StatementHoldsWait    # scope: the list of their firsts; keyword's token: a set
  delete DeclarationStatement                     # header's declaration: the first of its statement
  delete WaitDirective; delete WaitResumes        # wait: its token, and the point after it
  delete CallFunction; delete CallScope; delete CallPoint    # spawn: where it stands
  delete CallTarget                               # spawn: the symbol, if its left side is a plain variable
  delete FunctionFirstDeclaration; delete FunctionLastDeclaration; delete FunctionScope    # parameters come first
  delete FunctionFirstSymbol; delete FunctionLastSymbol
  delete FunctionExit; delete FunctionLastPoint   # function: its range of points, whose first is where returns lead
  delete FunctionCalls; delete FunctionWaits; delete FunctionReturns    # function: lists; of tokens, for returns
  delete FunctionHasGoto; delete FunctionUsesQueues
  delete FunctionHasGraph                         # the set of functions with spawns that fill nodes (dependences.awk)

  # Rewrite: rewriting.awk, direct_calls.awk, bodies.awk, outlining.awk, loop_plans.awk. Body 0 is the function itself.
  delete ItemOrigin                               # item that was made: the one in the source that it replaces
  delete CallStatementEnd; delete CallStatementsOf    # its first: the `;` of a call to rewrite; scout: how many it has
  delete Rewritten; delete Spelling               # token, and symbol: the text to copy in its place
  delete BodyAt; delete BodyDirective             # directive's token: its body; body: that token
  delete BodyFirst; delete BodyLast; delete BodyExit      # body: its statement, and the point at its end
  delete BodyScope; delete BodyInTeam             # body: where it stands; whether a team or a block reaches it
  delete BodyCounter; delete BodyCondition; delete BodyStep    # loop's body: its symbol, and the firsts of those parts
  delete BodyWaits; delete BodyContinues          # body: lists of its own waits, and of tokens
  delete BodySpawns; delete BodyWaitsInside       # body: whether it has children; and a loop that waits for them
  delete BodyIsUnique; delete BodyDeclares        # body: whether it has a label or a static; body, name: a set
  delete BodyCaptures; delete BodyCapture         # body: its symbols; body, symbol: "copy", "shared" or "reduction"
  delete BodyImports                              # body: the list of types and constants from outside that it names
  delete BodyReduces                              # body: each variable's symbol, and its operator's first and last
  delete LoopRelation; delete LoopSubtracts       # body with a counted head: a gtap_relation; whether by -- or -=
  delete LoopBound; delete LoopStride             # that body: each operand's first and last, if there is one
  delete LoopKind; delete LoopHasRange            # body: a gtap_iteration_kind; the set of those with a range task
  delete LoopIsBrief; delete LoopRunsInOwner      # sets: run in place with no loop of their own; even where they stand
  delete LoopIsTask                               # the set of those whose short loop is a task that calls its children
  delete LoopForwards                             # the set of bodies whose spawns can add straight to the total
  delete LoopStreams                              # body: the first and last of each array that a leaf prefetches

  # Analyse: turns.awk, escapes.awk, temporaries.awk, hoisting.awk, liveness.awk
  delete CallIsLast                               # spawn: the set of those that no other can follow in a turn
  delete CallLaterSpawns                          # spawn: how many others can follow it in a turn
  delete FunctionHasCounted; delete FunctionHasUncounted    # function: whether it has such a spawn (counted_loops.awk)
  delete FunctionFanOut                           # function: the most children of a turn
  delete FunctionLeavesChildren                   # function: whether it can return without waiting
  delete SymbolEffect; delete SymbolEscapes       # symbol: its type's effect (names.awk); whether it surely escapes
  delete CallLendsTemporary                       # spawn: the set of those whose child may use a temporary
  delete DeclarationIsHoisted; delete SymbolIsHoisted      # whether it moves to the top of its function
  delete DeclarationIsMirrored; delete SymbolIsMirrored    # whether its type is repeated outside the function
  delete DeclarationConfinedTo                    # pinned declaration: the token before which its scope must end
  delete SymbolIsExtended; delete FunctionExtends # sets: whose objects may move to the pool (runtime's lifetimes.h)
  delete WaitKeeps; delete SymbolIsKept           # wait: the list of symbols live after it; the set of all those

  # Emit: emit_*.awk
  delete CallRoute; delete FunctionHasTarget      # call: its route; function: whether it takes a left side's address
  delete FunctionFinalWait                        # function: the resume point of its wait after a return
  delete DeclarationUsings                        # declaration: text that names its type where the mirror has it
  delete Before; delete After                     # token: text to put there
}
