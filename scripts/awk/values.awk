# The keys of a config, and the values that each takes. Part of config.awk's reader.

# In [sweep] and [series], any other key is a parameter of the workload, so that list is closed:
# a new key there must be spelt as no parameter can be, with a dot or a hyphen.
function known_keys(kind) {
  if (kind == "") return "title, kind"
  if (kind == "figure")
    return "title, series, x, y, xlabel, ylabel, xscale, yscale, style, width, speedup, baseline, ratiolabel, " \
           "ideal, band, bandlabel, table"
  if (kind == "claim") return "statement, of, over, where, quantity, expect, paper, gpu, figure, original, limit"
  if (kind == "table") return "task_bytes, initialize_ms, note"
  return "workload, backend, mode, scheduler, epaq, runs, warmups, rounds, timeout, scales, curve-label, " \
         "run-budget, fewest-runs, process-stage, l2-cache, build-flags, build-commit, run-command, " \
         "time-pattern, time-unit, result-pattern"
}

# Every workload takes l2-cache.
function is_parameter(key) {
  return key == "l2-cache" || !is_choice(key, known_keys("sweep"))
}

function canonical_key(kind, key, line) {
  if (is_choice(tolower(key), known_keys(kind))) return tolower(key)
  if (kind == "")
    config_error(line, "unknown key '" key "' before the first section; choose from " known_keys(kind) \
                       ", or put it under [sweep]")
  if (is_choice(kind, "figure, claim, table") || key ~ /-/)
    config_error(line, "unknown key '" key "' in a " kind "; choose from " known_keys(kind))
  return key
}

function read_value(kind, key, text, line) {
  if (key == "l2-cache") return parameter_list(tolower(split_list(without_comment(text), line)), line)
  if ((kind != "sweep" && kind != "series") || (key ~ /-/ && !is_choice(key, "run-budget, fewest-runs")))
    return read_description(key, text, line)
  text = split_list(without_comment(text), line)
  if (key == "scales") return choice_list("scale", text, line)
  if (is_choice(key, "workload, backend, mode, scheduler, epaq")) return choice_list(key, text, line)
  if (key == "timeout" || key == "run-budget") return seconds(key, text, line)
  if (key == "warmups") return count_from(0, key, text, line)
  if (is_choice(key, "runs, rounds, fewest-runs")) return count_from(1, key, text, line)
  return parameter_list(text, line)
}

# A value that is no list of an axis. Double quotes round a text keep a " #" in it.
function read_description(key, text, line) {
  if (text ~ /^"[^"]*" *(#.*)?$/) {
    sub(/^"/, "", text)
    sub(/".*/, "", text)
  } else if (!is_choice(key, "run-command, build-flags")) {
    text = without_comment(text)
    if (text == "") config_error(line, key " has no value" (key ~ /^title$|label$/ ? "; for none, write \"\"" : ""))
  }
  if (key == "run-command") return command_words(text, line)
  if (key == "build-flags") return text == "" ? "" : split_words(key, text, line)
  if (key == "time-unit") return one_choice(key, replace(tolower(text), "\302\265", "u"), "s, ms, us", line)
  if (key == "kind") return one_choice(key, tolower(text), "kernel, process, profile", line)
  if (key == "process-stage") return one_choice(key, tolower(text), "run, translate, build", line)
  if (key == "style") return one_choice(key, tolower(text), "curves, bars, matrix", line)
  if (key == "table") return one_choice(key, tolower(text), "yes, no", line)
  if (key == "width") return width_in_inches(text, line)
  if (is_choice(key, "of, over, where, baseline, ideal, speedup")) return selector(text, line)
  if (key == "expect") return expectation(tolower(text), line)
  if (key == "original" || key == "limit") return quoted_time(key, text, line)
  if ((key == "task_bytes" || key == "initialize_ms") && !is_number(text))
    config_error(line, key " is '" text "'; give one number, as in 5 or 512e6")
  if (key == "band") return band_limits(text, line)
  if (key == "xscale" || key == "yscale") return one_choice(key, tolower(text), "linear, log", line)
  if (key == "series") return split_list(text, line)
  return text
}

# Conditions on a cell, as "name=value;name=value". An item without "=" names a series.
function selector(text, line,    items, count, i, equals, name, value, pairs) {
  count = split(split_list(text, line), items, ",")
  pairs = ""
  for (i = 1; i <= count; i++) {
    equals = index(items[i], "=")
    name = equals > 0 ? trim(before(items[i], equals)) : "series"
    value = trim(after(items[i], equals))
    if (name == "" || value == "") config_error(line, "'" items[i] "' is neither name=value nor a series")
    if (is_choice(tolower(name), "workload, backend, mode, scheduler, epaq")) {
      name = tolower(name)
      value = choice_list(name, value, line)
    } else if (tolower(name) == "a-or-b") {
      name = tolower(name)
      value = one_choice("side", toupper(value), "A, B", line)
    } else if (name != "series") {
      value = plain_integer(value)
    }
    if (pair_value(pairs, name) != "") config_error(line, name " is given twice")
    pairs = append(pairs, ";", name "=" value)
  }
  return pairs
}

# "above X", "below X" or "X within P%", with single spaces.
function expectation(text, line,    words, count) {
  sub(/ +%$/, "%", text)
  count = split(text, words, " ")
  if (count == 2 && is_choice(words[1], "above, below") && is_number(words[2])) return words[1] " " words[2]
  if (count == 3 && is_number(words[1]) && words[2] == "within" && words[3] ~ /^[0-9]+(\.[0-9]+)?%$/)
    return words[1] " within " words[3]
  config_error(line, "expect is '" text "'; write as in 'above 1.05', 'below 92.4' or '1.8 within 15%'")
}

# Milliseconds, which a remark may follow, or a remark alone. "3,689" must not pass for a remark, nor "2 s" for 2 ms.
function quoted_time(key, text, line) {
  if (text !~ /^([0-9]+(\.[0-9]+)?( +\(.*\))?|[A-Za-z].*)$/)
    config_error(line, key " is '" text "'; give milliseconds as in '92.4' or '3689 (thread mode)', or words")
  return text
}

function band_limits(text, line,    limits) {
  if (split(replace(text, "..", " "), limits, " ") != 2 || !is_number(limits[1]) || !is_number(limits[2]))
    config_error(line, "band is '" text "'; give two numbers, as in 5e9..47e9")
  return limits[1] " " limits[2]
}

# The keys of a [figure] that exclude each other.
function check_figure_keys(s,    style) {
  style = setting_or(s, "style", "curves")
  if (style == "bars" && (s, "ideal") in setting) config_error(setting_line[s, "ideal"], "ideal needs style = curves")
  if (!((s, "speedup") in setting)) return
  if (setting_or(s, "y", "ms") != "ms")
    config_error(setting_line[s, "y"], "a speed-up is a ratio of times; for a ratio of " setting[s, "y"] \
                                       ", write baseline in place of speedup")
  if ((s, "baseline") in setting)
    config_error(setting_line[s, "baseline"], "speedup already names the baseline; give only one of the two")
  if ((s, "ideal") in setting) config_error(setting_line[s, "ideal"], "ideal is for times, and not for speedup")
}

function width_in_inches(text, line,    number, unit, inches) {
  number = unit = tolower(text)
  sub(/ *[a-z]*$/, "", number)
  sub(/^[^a-z]*/, "", unit)
  inches = is_number(number) && is_choice(unit, "in, cm, mm, pt") ? number + 0 : 0
  inches = inches / (unit == "cm" ? 2.54 : unit == "mm" ? 25.4 : unit == "pt" ? 72.27 : 1)
  if (inches < 1.5 || inches > 20)
    config_error(line, "width is '" text "'; give from 1.5in to 20in, as in 3.33in, 8.5cm, 85mm or 240pt")
  return inches
}

function one_choice(what, word, choices, line) {
  if (!is_choice(word, choices)) config_error(line, "unknown " what " '" word "'; choose from " choices)
  return word
}

# Returns the items without their spaces and quotes, joined by commas.
function split_list(text, line,    items, count, i, list) {
  if (text ~ /(^| )[0-9][0-9]?[0-9]?(,[0-9][0-9][0-9])+(,? |$)/ || text ~ /(^| )0,[0-9]+(,? |$)/)
    config_error(line, "'" text "' is ambiguous; write numbers as 1500 or 0.5, and put a space after " \
                       "a comma that separates values")
  sub(/ *, *$/, "", text)
  count = split(text, items, ",")
  if (count == 0) config_error(line, "this line gives no value")
  list = ""
  for (i = 1; i <= count; i++) {
    items[i] = trim(items[i])
    if (items[i] ~ /^"[^"]*"$/) gsub(/"/, "", items[i])
    if (items[i] == "") config_error(line, "this list has an empty value")
    if (items[i] ~ /[;"]/)
      config_error(line, "'" items[i] "' holds a semicolon or a double quote; separate values with commas")
    list = append(list, ",", items[i])
  }
  return list
}

function choice_list(key, list, line,    items, count, i) {
  if (key != "workload") list = tolower(list)
  count = split(list, items, ",")
  for (i = 1; i <= count; i++) one_choice(key, items[i], ENVIRON["VALID_" key], line)
  return without_repeats(list, line)
}

function without_repeats(list, line,    items, count, i, seen) {
  count = split(list, items, ",")
  for (i = 1; i <= count; i++) {
    if (items[i] in seen) config_error(line, "'" items[i] "' is listed twice")
    seen[items[i]] = 1
  }
  return list
}

function seconds(key, text, line) {
  if (!is_number(text) || text + 0 < 0.001 || text + 0 >= 1000000)
    config_error(line, key " is '" text "'; give a number of seconds from 0.001 to 999999")
  return (text + 0) ""
}

function count_from(least, key, text, line) {
  text = plain_integer(text)
  if (text !~ /^[0-9]+$/ || text + 0 < least || text + 0 > 999999)
    config_error(line, key " is '" text "'; give one whole number from " least " to 999999")
  return text + 0
}

# Spells 1e6 and 2.5e3 out in digits, and leaves any other text alone. It moves digits and does no
# arithmetic, so 64-bit values stay exact.
function plain_integer(text,    parts, digits, zeros) {
  if (text !~ /^[1-9][0-9]*(\.[0-9]+)?[eE]\+?[0-9][0-9]?$/) return text
  split(tolower(text), parts, "e")
  digits = parts[1]
  zeros = parts[2] + 0
  if (index(digits, ".") > 0) zeros -= length(digits) - index(digits, ".")
  if (zeros < 0) return text
  sub(/\./, "", digits)
  while (zeros-- > 0) digits = digits "0"
  return digits
}

function parameter_list(list, line,    items, count, i) {
  count = split(list, items, ",")
  list = ""
  for (i = 1; i <= count; i++) {
    if (items[i] ~ /^[0-9][0-9.eE+]* *\.\. *[0-9]/) list = append(list, ",", expand_range(items[i], line))
    else list = append(list, ",", plain_integer(items[i]))
  }
  return without_repeats(list, line)
}

# FIRST..LAST, FIRST..LAST step N, or FIRST..LAST times N.
function expand_range(text, line,    words, count, first, last, stride, multiply, list, size) {
  count = split(replace(tolower(text), "..", " "), words, " ")
  first = plain_integer(words[1])
  last = plain_integer(words[2])
  stride = count == 4 ? plain_integer(words[4]) : "1"
  multiply = count == 4 && words[3] == "times"
  if ((first last stride) !~ /^[0-9]+$/ || !(count == 2 || multiply || (count == 4 && words[3] == "step")))
    config_error(line, "'" text "' is no range; write whole numbers as in 1..8, 2..40 step 2 or 8..64 times 2")
  first += 0
  last += 0
  stride += 0
  if (last > 1e15) config_error(line, "a range must end at 1e15 or below")
  if (first > last || (multiply ? first * stride : first + stride) <= first)
    config_error(line, "the range '" text "' never reaches its end")
  list = ""
  for (size = 1; first <= last; size++) {
    if (size > 1000) config_error(line, "the range '" text "' has more than 1000 values")
    list = append(list, ",", sprintf("%.0f", first))
    first = multiply ? first * stride : first + stride
  }
  return list
}
