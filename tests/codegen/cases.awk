# Makes the cases of a `group` in cases.txt, or one `part` of its `parts`, a program for programs/check.h. Each fills
# the result with its line's number. The translator judges by name, so each case gets names of its own.

BEGIN {
  count = split("alignas alignof auto bitand bool break case catch char class const decltype default delete double " \
      "else enum explicit float for friend goto if int long mutable namespace new noexcept operator override public " \
      "reinterpret_cast return short sizeof static static_cast struct switch template this throw true try typedef " \
      "union unsigned using virtual void volatile NULL offsetof size_t uintptr_t unused vector_size begin end data " \
      "get ref reference_wrapper std SOut SBuf SSink saddr n id put constexpr do while taskloop reducer reduction shared " \
      "depend in out inout nogroup",
      words, " ")
  for (; count > 0; count--) Shared[words[count]] = 1
  if (group == "host") print "#include <algorithm>\n#include <array>\n#include <functional>\n#include <library.h>"
  print "#include <stddef.h>\n#include <initializer_list>\n#include <new>\n#include <type_traits>\n#include \"check.h\""
  print expanded("task int id(int v) { return v; } task void put(int *p, int v) { *p = v; }", "")
}

/^\[/ { InGroup = $0 == "[" group "]" }

InGroup && /\|/ && !/^#/ && Cases++ % parts == part {
  match($0, /(^| )\| /)
  print "namespace case_" NR " {"
  print expanded(substr($0, 1, RSTART - 1) " task int task_(int n) { " substr($0, RSTART + RLENGTH) " }", NR) "\n}"
  Spawns = Spawns "\n#pragma gtap task\nresults[" NR "] = case_" NR "::task__" NR "(n);"
}

END { print "__device__ void run(int n) {" Spawns "\n}" }

function expanded(text, number,    done, word) {
  for (done = ""; match(text, /"[^"]*"|[A-Za-z0-9_]+|[@$`]/); done = done word) {
    done = done substr(text, 1, RSTART - 1)
    word = substr(text, RSTART, RLENGTH)
    text = substr(text, RSTART + RLENGTH)
    if (word == "`") word = (InDirective = !InDirective) ? "\n#pragma gtap " : "\n"
    else if (word == "task") word = InDirective ? word : "\n#pragma gtap function\n__device__"
    else if (word == "dev") word = "__device__"
    else if (word ~ /^[@$]$/) word = "\n#pragma gtap task" (word == "$" ? "wait" : "") "\n"
    else if (!(word in Shared || word ~ /^["0-9]|^__/ || done ~ /std::$/ || (group == "host" && word ~ /^[ap]$/)))
      word = word "_" number
  }
  return done text
}
