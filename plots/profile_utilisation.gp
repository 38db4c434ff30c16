# How many workers spent each share of the launch working. It follows profile.gp.
# Columns: from %, below %, workers.

stats $rows using 3 nooutput
x_name = simulated ? 'utilisation (% of simulated steps)' : 'utilisation (%)'
set label x_label x_name
set label y_label worker_kind . 's'
set label note sprintf('%s of %s %ss ran a task', active_workers, workers, worker_kind)
set xrange [0:100]
set yrange [0:1.1 * STATS_max]
set format y (STATS_max < 1e5 ? '%g' : count_format(STATS_max))
if (STATS_max < 8) { set ytics 1 }

plot $rows using (($1 + $2) / 2.0):3:(0.9 * ($2 - $1)) with boxes fillcolor rgb dark
