# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Shortest paths'
x_label = 'method'
y_label = 'time (ms)'
category_count = 2; array category_name[2]
category_name[1] = 'tasks'
category_name[2] = 'launches'
x_least = 1.000000000e+00; x_most = 2.000000000e+00; x_log = 0
y_least = 6.516800000e-01; y_most = 4.369673500e+01; y_log = 1
swept_count = 2; array swept_name[2]
swept_name[1] = '1'
swept_name[2] = '2'
failure_count = 0; array failure_name[1]
curve_count = 2; array curve_name[2]
curve_name[1] = 'Grid'
curve_name[2] = 'R-MAT'
$points << END
# x, median, first quartile, third quartile, row of failure
1 6.899392 6.89168 6.95536 NaN
2 43.578335 43.442848 43.696735 NaN


1 1.193376 1.177568 1.223616 NaN
2 0.65264 0.65168 0.656608 NaN
END
ratio_label = 'ratio'
