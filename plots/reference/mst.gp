# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Minimum spanning forest"; figure_title_lines = 1
x_label = "graph"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5113
category_count = 2; array category_name[2]
category_name[1] = "Grid"
category_name[2] = "R-MAT"
category_angle = 0; category_depth = 0.1250
x_least = 1.000000000e+00; x_most = 2.000000000e+00; x_log = 0
y_least = 4.416640000e+00; y_most = 8.550624000e+00; y_log = 0
swept_inches = 0.0687
swept_count = 2; array swept_name[2]
swept_name[1] = "1"
swept_name[2] = "2"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.3127
curve_count = 3; array curve_name[3]
curve_name[1] = "method=barrier"
curve_name[2] = "method=cooperative"
curve_name[3] = "method=launches"
$points << END
# x, median, first quartile, third quartile, row of failure
1 8.371328 8.345056 8.37808 NaN
2 4.456848 4.437728 4.470656 NaN


1 8.424352 8.392256 8.430816 NaN
2 4.43296 4.41664 4.446816 NaN


1 8.544384 8.522784 8.550624 NaN
2 4.532096 4.513664 4.537056 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
