# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Shortest paths"; figure_title_lines = 1
x_label = "graph"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5131
category_count = 4; array category_name[4]
category_name[1] = "Grid"
category_name[2] = "R-MAT"
category_name[3] = "Grid in\nblock\nmode"
category_name[4] = "R-MAT\nin block\nmode"
category_angle = 0; category_depth = 0.3750
x_least = 1.000000000e+00; x_most = 4.000000000e+00; x_log = 0
y_least = 4.837120000e-01; y_most = 4.343471900e+01; y_log = 1
swept_inches = 0.0687
swept_count = 4; array swept_name[4]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.3127
curve_count = 4; array curve_name[4]
curve_name[1] = "method=tasks"
curve_name[2] = "method=barrier"
curve_name[3] = "method=cooperative"
curve_name[4] = "method=launches"
$points << END
# x, median, first quartile, third quartile, row of failure
1 7.12456 7.084384 7.181984 NaN
2 1.202096 1.188768 1.21616 NaN
3 36.3456805 35.386658 37.499714 NaN
4 1.700048 1.656736 1.77584 NaN


1 13.974096 13.96976 13.986752 NaN
2 0.487776 0.483712 0.491424 NaN


1 14.297344 14.277952 14.306688 NaN
2 0.492064 0.489632 0.495008 NaN


1 43.2845765 43.096066 43.434719 NaN
2 0.652288 0.64688 0.65792 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
3 2 0 "not run"
4 2 0 "not run"
3 3 0 "not run"
4 3 0 "not run"
3 4 0 "not run"
4 4 0 "not run"
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
