# Random choices that depend on `seed` alone, whichever awk runs them (Park and Miller's generator).

function start_random(    n) {
  RandomState = seed % 2147483646 + 1
  for (n = 0; n < 8; n++) below(2)
}

function below(limit) {
  RandomState = RandomState * 48271 % 2147483647
  return int(RandomState / 2147483647 * limit)
}

function chance(percent) { return below(100) < percent }

function one_of(words,    list, count) {
  count = split(words, list, " ")
  return list[1 + below(count)]
}
