# A band for each of up to 15 workers, filled in each slice of the launch to the share that it spent working
# and having tasks. It follows profile.gp. Columns: worker, slice, having %, working %, dropped.

stats $rows using 2 nooutput
slices = floor(STATS_max) + 1
bands = STATS_records / slices
stats $rows using 5 nooutput
any_dropped = STATS_max > 0

ticks = real(duration) > 0 ? real(duration) : 1.0
unit = simulated ? 1.0 : ticks < 1e6 ? 1e3 : 1e6
slice_width = ticks / unit / slices
x_name = simulated ? 'simulated steps (not time)' : unit == 1e3 ? 'time (µs)' : 'time (ms)'
set label x_label x_name
set label y_label sprintf('%s (%d of %s active)', worker_kind, bands, active_workers)
set xrange [0:ticks / unit]
rough_step = ticks / unit / 5
magnitude = 10.0 ** floor(log10(rough_step))
set xtics magnitude * (rough_step > 5 * magnitude ? 10 : rough_step > 2 * magnitude ? 5 : 2)
if (simulated) { set format x count_format(ticks) }

# Band b rises from -b, so the first worker is at the top.
band_height = 0.85
set yrange [0.9 - bands:band_height]
unset grid
small_font = format eq 'pdf' ? ',7' : ',11'
set ytics scale 0 font small_font
set ytics ()
do for [b = 0:bands - 1] { set ytics add (word($rows[b * slices + 1], 1) band_height / 2 - b) }
set key at screen 0.5, screen note_height / height center top horizontal Left reverse samplen 1.2 width 0.5

# Each band is one outline, which keeps the files small.
set print $outlines
do for [b = 0:bands - 1] {
  print 0, -b, -b, -b, NaN
  do for [s = 0:slices - 1] {
    row = $rows[b * slices + s + 1]
    dropped = int(word(row, 5))
    do for [edge = s:s + 1] {
      print edge * slice_width, -b, band_height * (dropped ? 0 : word(row, 3) / 100.0) - b, \
            band_height * (dropped ? 0 : word(row, 4) / 100.0) - b, (dropped ? band_height / 2 - b : NaN)
    }
  }
  print slices * slice_width, -b, -b, -b, NaN
  print ''
  print ''
}
unset print

plot for [b = 0:bands - 1] $outlines index b using 1:3 with filledcurves closed fillcolor rgb light \
       title (b == 0 ? 'has tasks' : ''), \
     for [b = 0:bands - 1] $outlines index b using 1:4 with filledcurves closed fillcolor rgb dark \
       title (b == 0 ? 'working' : ''), \
     $outlines using 1:2 with lines linecolor rgb '#B0B0B0' linewidth 0.3 notitle, \
     $outlines using 1:(any_dropped ? $5 : $2 - 2 * bands) with lines linecolor rgb 'black' dashtype (2, 4) \
       title (any_dropped ? 'dropped' : '')
