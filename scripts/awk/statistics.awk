# Order statistics, as the GTaP paper takes them: the median is the mean of the two middle values,
# and a quartile is the nearest rank (the 5th and 15th of 20).

# Sorts values[1..count], and fills statistic["count", "min", "q1", "median", "q3", "max"].
function describe(values, count, statistic) {
  split("", statistic)
  statistic["count"] = count
  if (count == 0) return
  shell_sort(values, count)
  statistic["min"] = values[1]
  statistic["q1"] = values[int((count + 3) / 4)]
  statistic["median"] = (values[int((count + 1) / 2)] + values[int(count / 2) + 1]) / 2
  statistic["q3"] = values[int((3 * count + 3) / 4)]
  statistic["max"] = values[count]
}

# Noisy: the quartiles lie more than a tenth of the median apart.
function is_noisy(statistic) {
  return statistic["q3"] - statistic["q1"] > 0.1 * statistic["median"]
}

function shell_sort(values, count,    gap, i, j, value) {
  for (gap = int(count / 2); gap > 0; gap = int(gap / 2)) {
    for (i = gap + 1; i <= count; i++) {
      value = values[i]
      for (j = i; j > gap && values[j - gap] > value; j -= gap) values[j] = values[j - gap]
      values[j] = value
    }
  }
}
