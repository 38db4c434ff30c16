# Loops whose body is a spawn: every form that codegen/counted_loops.awk counts, and many that only look so.
#
# In a form, K is the counter and T its type, N a small bound, S a small step, and TOP and BOTTOM the ends of T.

function add_form(types, header, extra, setup) {
  FormTypes[++Forms] = types
  FormHeader[Forms] = header
  FormExtra[Forms] = extra == "" ? "K" : extra
  FormSetup[Forms] = setup ""
}

function define_counted_forms(signed, unsigned,    any) {
  any = signed " " unsigned
  add_form(any, "K = 0; K < N; K++")
  add_form(any, "K = 2; K <= N; ++K")
  add_form(any, "K = 1; K < N; K += S")
  add_form(any, "K = S; K <= N + 2; K += S + 1")
  add_form(any, "K = N; K > 0; K--")
  add_form(any, "K = N + 4; K >= 4; K -= S")
  add_form(signed, "K = N / 2; K >= -S; --K")
  add_form(signed, "K = -N; K < -3; K += 2")
  add_form(any, "K = 0; K < N * 2 % 9 << 1; K += FIVE")
  add_form(any, "K = 0; K < seven; K++")
  add_form(any, "K = 0; K < (uint8_t)(N + 250) % 16; K++")
  add_form(any, "K = 0; K < (unsigned char)N; K++")
  add_form(any, "K = 0; K < limits.narrow; K += S", "", "Pair limits = {(uint32_t)N, 0};")
  add_form(any, "K = TOP - N; K < TOP; K++")
  add_form(any, "K = TOP - N - 4; K <= TOP - 4; K += S")
  add_form(any, "K = BOTTOM + N; K > BOTTOM; K--")
  add_form("int int64_t", "K = -N - 2; K < (Word)-2; K++")
  add_form("int", "K = -3; K < 9u; K++")
  add_form("int", "K = -2; K > 4294967280u; K -= S")
  add_form("uint32_t", "K = 3; K > (int64_t)S - 1; K--")
  add_form("int uint32_t int64_t", "K = 0; K < N * 20000; K += 30000")
  add_form("int64_t Word", "K = 0; K < (int64_t)N << 32; K += 4294967297")
  add_form(unsigned, "K = (T)(salt & salt >> 7 & salt << 9); K; K &= K - 1")
  add_form(unsigned, "K = (T)(salt & salt >> 5 & salt << 3); K != 0; K &= (K - 1)")
  add_form("int int64_t", "K = N * 37; K; K &= K - 1")
}

function define_deceptive_forms(signed, unsigned,    any) {
  any = signed " " unsigned
  add_form("uint32_t Word", "K = N; K <= N; K--")
  add_form("uint32_t Word", "K = N; K <= N; K += -1")
  add_form("uint32_t", "K = 5; K < 9; K += 4294967295u")
  add_form("uint32_t Word", "K = TOP - N; K > 9; K++")
  add_form("uint8_t", "K = 250; K < 254; K += 37")
  add_form(any, "K = 0; K != N; K++")
  add_form(any, "K = 0; N > K; K++")
  add_form(any, "K = 1; K < N; K += K")
  add_form(any, "K = 1; K < N; K *= 2")
  add_form(any, "K = 0; K < N - K / 2; K++")
  add_form(any, "K = 0; K < N && K < 4; K++")
  add_form(any, "K = 0; K < N ? K < 3 : 0; K++")
  add_form(any, "K = 0; K < N & 1; K++")
  add_form(any, "K = 0; K < N == 1; K++")
  add_form(any, "K = 0; K < N + 0.5; K++")
  add_form(any, "K = 0; K < N; K += 1.5")
  add_form(any, "K = 0; K < N; K += 1, S++")
  add_form(any, "K = 0; K < N; K += S++")
  add_form(any, "K = 0; K < N; K += 1 + 4 / N")
  add_form(any, "K = 0; K < constants[S]; K++")
  add_form("float double", "K = 0; K < N; K++")
  add_form(any, "K = 0; K < N; K++", "K++")
  add_form(any, "K = 0; K < N; K++", "(K += 2)")
  add_form(any, "K = 0; K < N; K++", "N--")
  add_form(any, "K = 0; K < N; K += S", "(S = 3)")
  add_form(signed, "K = 0; K < bound; K++", "count_down(&bound)", "int bound = N;")
  add_form(signed, "K = 0; K < bound; K++", "count_down(alias)", "int bound = N, *alias = &bound;")
  add_form(signed, "K = 0; K < *alias; K++", "count_down(alias)", "int bound = N, *alias = &bound;")
  add_form(signed, "K = 0; K < box[0]; K++", "count_down(box)", "int box[1] = {(int)N};")
  add_form(unsigned, "K = N; K; K &= K - 1", "(K &= 0xfd)")
  add_form(unsigned, "K = N; K; K &= K - 1 >> 1")
}

function define_loop_forms(    signed, unsigned, ends, count, n) {
  signed = "int int int64_t int16_t"
  unsigned = "uint32_t uint32_t Word uint8_t"
  define_counted_forms(signed, unsigned)
  CountedForms = Forms
  define_deceptive_forms(signed, unsigned)
  count = split("int INT32_MIN INT32_MAX int64_t INT64_MIN INT64_MAX int16_t INT16_MIN INT16_MAX " \
      "uint32_t 0 UINT32_MAX Word 0 UINT64_MAX uint8_t 0 UINT8_MAX", ends, " ")
  for (n = 1; n < count; n += 3) {
    Bottom[ends[n]] = ends[n + 1]
    Top[ends[n]] = ends[n + 2]
  }
}

function filled_in(form, type, serial,    text, word) {
  for (text = ""; match(form, /[A-Za-z_]+/); form = substr(form, RSTART + RLENGTH)) {
    word = substr(form, RSTART, RLENGTH)
    if (word ~ /^[KNS]$/) word = tolower(word) serial
    else if (word ~ /^(T|TOP|BOTTOM)$/) word = word == "T" ? type : word == "TOP" ? Top[type] : Bottom[type]
    text = text substr(form, 1, RSTART - 1) word
  }
  return text form
}

function spawn_loop(    form, type, serial, outlives, shape, loop_salt) {
  form = 1 + below(chance(45) ? CountedForms : Forms)
  type = one_of(FormTypes[form])
  serial = ++Serial
  emit("{")
  emit(one_of("int int int64_t int16_t") " n" serial " = " expression() " % " (Loops ? 5 : one_of("4 9 9 20 40 100")) ";")
  emit(one_of("int int8_t int64_t") " s" serial " = 1 + " expression() " % 3;")
  if (FormSetup[form] != "") emit(filled_in(FormSetup[form], type, serial))
  if (outlives = chance(30)) emit(type " k" serial ";")
  shape = one_of("bare bare bare braced braced braced guarded noted")
  emit("for (" (outlives ? "" : type " ") filled_in(FormHeader[form], type, serial) ")" (shape == "bare" ? "" : " {"))
  if (shape == "guarded") emit("if (mix(salt, (Word)k" serial ") % 3)")
  Loops++
  loop_salt = LoopSalt
  # An argument must not read what another changes.
  if (FormExtra[form] == "K") LoopSalt = "(Word)k" serial
  spawn("(Word)" filled_in(FormExtra[form], type, serial))
  LoopSalt = loop_salt
  Loops--
  if (shape == "noted") emit("note((Word)k" serial ");")
  if (shape != "bare") emit("}")
  if (outlives) emit("salt += (Word)k" serial " + (Word)n" serial ";")
  emit("}")
}
