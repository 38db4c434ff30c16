# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Latency of a grid-wide barrier'
x_label = 'threads in a block'
y_label = 'microseconds for each step'
category_count = 0; array category_name[1]
x_least = 1.280000000e+02; x_most = 1.024000000e+03; x_log = 1
y_least = 1.552928000e+00; y_most = 6.526848000e+00; y_log = 0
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
128 6.519328 6.515552 6.526848 NaN
1024 1.723328 1.722272 1.726144 NaN


1024 1.80016 1.798048 1.817632 NaN


128 4.544448 4.54304 4.550656 NaN
1024 1.553152 1.552928 1.553632 NaN


1024 3.923232 3.836128 4.0664 NaN
END
ratio_label = 'ratio'
