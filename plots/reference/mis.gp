# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Maximal independent set"; figure_title_lines = 1
x_label = "graph"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5113
category_count = 2; array category_name[2]
category_name[1] = "Grid"
category_name[2] = "R-MAT"
category_angle = 0; category_depth = 0.1250
x_least = 1.000000000e+00; x_most = 2.000000000e+00; x_log = 0
y_least = 2.131136000e+00; y_most = 4.747936000e+00; y_log = 0
swept_inches = 0.0687
swept_count = 2; array swept_name[2]
swept_name[1] = "1"
swept_name[2] = "2"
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
1 4.099104 4.088736 4.109792 NaN
2 2.324416 2.318112 2.325856 NaN


1 4.529664 4.528768 4.543424 NaN
2 2.183136 2.179072 2.183168 NaN


1 4.522336 4.513504 4.526208 NaN
2 2.132544 2.131136 2.138656 NaN


1 4.7352 4.72016 4.747936 NaN
2 2.28688 2.28384 2.306176 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
