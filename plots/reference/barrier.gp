# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Latency of a grid-wide barrier'
x_label = 'threads in a block'
y_label = 'microseconds for each step'
category_count = 0; array category_name[1]
x_least = 1.280000000e+02; x_most = 1.024000000e+03; x_log = 1
y_least = 1.558880000e+00; y_most = 6.661088000e+00; y_log = 0
swept_count = 2; array swept_name[2]
swept_name[1] = '128'
swept_name[2] = '1024'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'Barrier'
curve_name[2] = 'Barrier with 100x the grid'
curve_name[3] = 'Cooperative groups'
curve_name[4] = 'Launches'
$points << END
# x, median, first quartile, third quartile, row of failure
128 6.651552 6.646208 6.661088 NaN
1024 1.751808 1.74288 1.755936 NaN


1024 1.83568 1.833696 1.840832 NaN


128 4.643648 4.635264 4.649248 NaN
1024 1.561184 1.55888 1.561376 NaN


1024 3.947872 3.942752 4.018432 NaN
END
ratio_label = 'ratio'
