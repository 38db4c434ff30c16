# How many batches had each length, in octaves. It follows profile.gp. Columns: from, below, spans.
# Batches that ended within one tick of the clock have length 0, and a light bar of their own at the left.

stats $rows using 3 nooutput
most = STATS_max
stats $rows using 2 nooutput
longest = STATS_max > 2 ? STATS_max : 2.0
any_zero = STATS_min == 1
stats $rows using ($1 > 0 ? $1 : longest / 2) nooutput
octave(ticks) = log(ticks) / log(2)
first = octave(STATS_min) - 1
last = octave(longest) + 1
zero_at = first - 1

x_name = simulated ? 'length of a batch (simulated steps, not time)' : 'length of a batch'
set label x_label x_name
set label y_label 'batches'
if (dropped_samples ne '0') { set label note dropped_samples . ' dropped samples are left out' }
set xrange [(any_zero ? zero_at - 1 : first):last]
set yrange [0:1.1 * most]
set format y count_format(most)
# Room for a tic such as 800.0k.
if (most >= 1e6) { set lmargin at screen (left + 0.12) / width }
if (most < 8) { set ytics 1 }

# Tics at powers of ten, and at three times those where the range is narrow.
length_name(ticks) = simulated ? gprintf('%.0s%c', ticks) : \
                     gprintf('%.0s ', ticks) . word('ns µs ms s ks', floor(log10(ticks) / 3 + 1e-9) + 1)
set xtics ()
if (any_zero) { set xtics add ('0' zero_at) }
do for [power = 0:13:(last - first > 20 ? 2 : 1)] {
  do for [factor = 1:(last - first < 9 ? 3 : 1):2] {
    ticks = factor * 10.0 ** power
    if (octave(ticks) >= first + (any_zero ? 0.5 : 0)) { set xtics add (length_name(ticks) octave(ticks)) }
  }
}

# Colours as numbers, since they vary with the row. The border keeps a bar of very few batches in sight.
as_number(colour) = int('0x' . colour[2:7])
plot $rows using ($1 > 0 ? octave($2) - 0.5 : zero_at):3:(0.9):(as_number($1 > 0 ? dark : light)) \
       with boxes fillstyle solid border linecolor rgb dark linewidth 0.8 fillcolor rgb variable
