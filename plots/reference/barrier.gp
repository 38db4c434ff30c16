# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Latency of a grid-wide barrier"; figure_title_lines = 1
x_label = "threads in a block"; x_label_lines = 1
y_label = "microseconds for each\nstep"; y_label_lines = 2
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 3.200000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 1.557696000e+00; y_most = 1.330256000e+01; y_log = 0
swept_inches = 0.2748
swept_count = 6; array swept_name[6]
swept_name[1] = "32"
swept_name[2] = "64"
swept_name[3] = "128"
swept_name[4] = "256"
swept_name[5] = "512"
swept_name[6] = "1024"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.6702
curve_count = 4; array curve_name[4]
curve_name[1] = "Barrier"
curve_name[2] = "Barrier with 100x the grid"
curve_name[3] = "Cooperative groups"
curve_name[4] = "Launches"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
32 12.849472 12.843808 12.856576 NaN
64 12.932048 12.922816 12.942144 NaN
128 6.644816 6.620768 6.67184 NaN
256 3.68328 3.671616 3.686336 NaN
512 2.25704 2.254048 2.261088 NaN
1024 1.742368 1.737216 1.752448 NaN


32 13.1608 13.150784 13.173952 NaN
64 13.292256 13.259008 13.30256 NaN
128 6.81184 6.78464 6.82272 NaN
256 3.775472 3.75904 3.782528 NaN
512 2.343472 2.339584 2.35264 NaN
1024 1.835936 1.833248 1.838976 NaN


32 9.551072 9.544288 9.551968 NaN
64 9.077424 9.064992 9.082432 NaN
128 4.679136 4.67248 4.688416 NaN
256 2.668832 2.665728 2.671488 NaN
512 1.833536 1.831136 1.834336 NaN
1024 1.558768 1.557696 1.559936 NaN


32 4.594672 4.592288 4.596608 NaN
64 4.65848 4.655072 4.660672 NaN
128 3.857984 3.787552 3.968672 NaN
256 3.90312 3.818272 3.968736 NaN
512 3.795408 3.70144 3.942432 NaN
1024 3.840528 3.796096 3.883488 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
