# The heads of taskloops: those that codegen/loop_plans.awk counts, those that it takes for short, and stepped ones.
#
# The letters are those of spawn_loops.awk, but N may exceed a thousand. `value` is a number that tells iterations
# apart. `setup` declares a local that the head reads through its address, so such a loop must wait.

function add_head(types, header, value, setup) {
  HeadTypes[++Heads] = types
  HeadText[Heads] = header
  HeadValue[Heads] = value == "" ? "K" : value
  HeadSetup[Heads] = setup ""
}

function define_counted_heads(signed, any) {
  add_head(any, "T K = 0; K < N; K++")
  add_head(any, "T K = 0; K < N; ++K", "table[K]")
  add_head(any, "T K = 1; N >= K; K++", "table[K] + K")
  add_head(any, "T K = S; K <= N * S; K += S")
  add_head(any, "T K = N; K > 0; K--")
  add_head(any, "T K = N * S + 3; 4 <= K; K -= S")
  add_head(any, "T K = 0; K != N * S; K += S")
  add_head(any, "T K = N; K != 0; --K")
  add_head(any, "T K = TOP - N; K < TOP; K++")
  add_head(any, "T K = BOTTOM + N; K > BOTTOM; K--")
  add_head(signed, "T K = N / 2; K > -N; K += -S - 1")
  add_head(signed, "T K = -N; K < 0; K -= -S")
  add_head("int64_t Word", "T K = 0; K < (int64_t)N << 32; K += 4294967297")
  add_head("uint32_t Word", "T K = N; K <= N; K--")
  add_head("uint8_t", "T K = 200; K != (T)(200 + N); K++")
  add_head("int", "const uint32_t *K = table; K < table + N; K++", "*K")
  add_head("int", "auto K = table + N * S; K != table; K -= S", "*K")
  add_head("int", "const uint32_t *K = box; K != box + N % 41; K++", "*K", "uint32_t box[40] = {1, 2, 3, 4};")
}

function define_short_heads(any) {
  add_head(any, "T K = 0; K < 2; K++")
  add_head(any, "T K = 1; K <= 4; K++")
  add_head(any, "T K = 3; K > 0; K--")
  add_head(any, "T K = 0; K != 18; K++")
  add_head("uint32_t Word uint8_t", "T K = (T)(mix(N, 1) & mix(N, 2) & mix(N, 3)); K; K &= K - 1")
  add_head("uint32_t Word", "T K = N * 2654435761u; K != 0; K &= (K - 1)")
}

function define_stepped_heads(any) {
  add_head(any, "T K = 0; K < N; K = K + 1")
  add_head(any, "T K = 0; K < N && K < 300; K++")
  add_head(any, "T K = 0; K < N - K / 2; K += S")
  add_head("int int64_t Word", "T K = 1; K < N * N; K *= 2")
  add_head("float double", "T K = 0; K < N; K++")
  add_head("int", "const Node *K = nodes + N; K != nodes; K = K->next", "K->value")
  add_head("int", "Pair K = {0, 5}; K.narrow < N; K.narrow++, K.wide *= 3", "K.wide")
  add_head("int", "Bulk K = make_Bulk(0); K.narrow < N; K = make_Bulk(K.narrow + 1)", "fold_Bulk(K)")
}

function define_loop_heads(    signed, any) {
  signed = "int int int64_t int16_t"
  any = signed " uint32_t Word"
  define_counted_heads(signed, any)
  define_short_heads(any)
  define_stepped_heads(any)
}

# Declares what a head needs, and returns it. Sets IterationValue.
function loop_head(waits,    head, type, serial, most) {
  do head = 1 + below(Heads); while (!waits && HeadSetup[head] != "")
  type = one_of(HeadTypes[head])
  serial = ++Serial
  most = one_of(Loops ? "3 5 20 40" : "20 40 100 400 400 1200")
  if (HeadText[head] ~ /N[^a-z]/) emit("const int n" serial " = length_of(" expression() ", " most ");")
  if (HeadText[head] ~ /S/) emit(one_of("int int8_t int64_t") " s" serial " = 1 + " expression() " % 3;")
  if (HeadSetup[head] != "") emit(HeadSetup[head])
  IterationValue = "(Word)(" filled_in(HeadValue[head], type, serial) ")"
  return "for (" filled_in(HeadText[head], type, serial) ")"
}
