# A filter that turns a compiler's errors in a translation into refusals at the user's lines. A check of the
# translator's has its own cause and remedy. Any other error is the translator's only if the source `is_valid`.
# An error in inline assembly on a CPU back end is taken to come from PTX.

BEGIN { find_own_files(ENVIRON["GTAP_WORK"] "/preprocessed") }
{ read_message($0) }
END { write_refusals() }

function find_own_files(preprocessed,    line, path) {
  while ((getline line < preprocessed) > 0) {
    if (line !~ /^# [0-9]+ "[^<]/ || !match(line, /".*"/)) continue
    if (!((path = substr(line, RSTART + 1, RLENGTH - 2)) in RefusalOwnFile)) RefusalOwnFile[path] = line !~ / 3( 4)?$/
  }
}

# GCC and Clang write FILE:LINE: first, and nvcc FILE(LINE): or "at line LINE of FILE". GCC names the line that led
# into a template before the error, and the others after it.
function read_message(line,    place) {
  Messages = Messages line "\n"
  if (match(line, /(:[0-9]+|\([0-9]+\))[:,]/)) place = own_place(substr(line, 1, RSTART - 1), substr(line, RSTART + 1))
  if (place == "" && match(line, /at line [0-9]+ of /))
    place = own_place(substr(line, RSTART + RLENGTH), substr(line, RSTART + 8))
  if (match(line, /: (fatal )?[Ee]rror( #[^ ]*)?: /)) {
    RefusalCause[++Errors] = substr(line, RSTART + RLENGTH)
    RefusalPlace[Errors] = place != "" ? place : Leading
  }
  if (Errors && ENVIRON["GTAP_BACKEND"] != "cuda" && is_about_assembly(line)) RefusalIsAssembly[Errors] = 1
  if (line ~ /: (fatal )?(error|warning)( #[^ ]*)?: /) Leading = ""
  else if (line ~ /:   required /) Leading = Leading != "" ? Leading : place
  else if (Errors && RefusalPlace[Errors] == "") RefusalPlace[Errors] = place
}

# GNU as writes "Error", and Clang quotes the assembly after the error.
function is_about_assembly(line) {
  return line ~ /^[^ ].*:[0-9]+: Error: |^<inline asm>:/ ||
      line ~ /: error: (invalid [^ ]*asm|.* in inline assembly|output constraint)/ ||
      line ~ /: error: (impossible|invalid) .*constraint .*asm/
}

function own_place(path, line,    quoted) {
  quoted = path
  gsub(/["\\]/, "\\\\&", quoted)
  return RefusalOwnFile[quoted] ? path ":" (line + 0) : ""
}

function write_refusals(    n, cause, refusals, explained, said) {
  for (n = 1; n <= Errors; n++) {
    if (!(n in RefusalIsAssembly) || RefusalPlace[n] == "") continue
    explained++
    if (!said[RefusalPlace[n]]++)
      refusals = refusals RefusalPlace[n] ": error: inline PTX cannot be simulated, " \
          "and this is not the CPU's assembly; put it under #ifdef __CUDA_ARCH__, with plain C under #else\n"
  }
  for (n = 1; n <= Errors; n++) {
    cause = RefusalCause[n]
    if (RefusalPlace[n] == "" || !sub(/.*assert.*gtap: /, "", cause)) continue
    sub(/"$/, "", cause)
    if (!index(refusals, cause = RefusalPlace[n] ": error: " cause "\n")) refusals = refusals cause
  }
  for (n = 1; n <= Errors && is_valid && refusals == ""; n++) {
    if (RefusalPlace[n] == "") continue
    if (RefusalCause[n] ~ /read-only|modifiable lvalue|const-qualified|(discards|drops|type) .*qualifier|from .*const /)
      cause = "this may change a constant copy (" RefusalCause[n] "); in a body, name the variable in shared(...)"
    else
      cause = "the translator cannot keep this intact (" RefusalCause[n] "); " \
          "spell out its types, use plain variables, or move it into an ordinary function"
    refusals = RefusalPlace[n] ": error: " cause "\n"
  }
  printf "%s%s", refusals, (is_valid || explained == Errors) && refusals != "" ? "" : Messages
}
