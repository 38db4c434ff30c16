# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Shortest paths"; figure_title_lines = 1
x_label = "graph"; x_label_lines = 1
y_label = "visits for each edge"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5131
category_count = 4; array category_name[4]
category_name[1] = "Grid"
category_name[2] = "R-MAT"
category_name[3] = "Grid in\nblock\nmode"
category_name[4] = "R-MAT\nin block\nmode"
category_angle = 0; category_depth = 0.3750
x_least = 1.000000000e+00; x_most = 4.000000000e+00; x_log = 0
y_least = 2.564551289e+00; y_most = 5.261102267e+01; y_log = 0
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
1 27.3436261 26.9502127 27.8522644 NaN
2 3.16359859 3.12254621 3.21813478 NaN
3 29.3726764 28.6769544 30.1256253 NaN
4 3.02079907 2.98663287 3.04111433 NaN


1 52.6110227 52.6110227 52.6110227 NaN
2 2.58870325 2.56755045 2.59952854 NaN


1 52.6110227 52.6110227 52.6110227 NaN
2 2.59635567 2.57425044 2.60193431 NaN


1 52.6110227 52.6110227 52.6110227 NaN
2 2.58500557 2.56455129 2.60723268 NaN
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
