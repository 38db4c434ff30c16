# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Greedy graph colouring"; figure_title_lines = 1
x_label = "graph"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5113
category_count = 2; array category_name[2]
category_name[1] = "Grid"
category_name[2] = "R-MAT"
category_angle = 0; category_depth = 0.1250
x_least = 1.000000000e+00; x_most = 2.000000000e+00; x_log = 0
y_least = 4.448480000e+00; y_most = 1.209428480e+02; y_log = 0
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
1 4.450752 4.44848 4.451744 NaN
2 120.762718 120.60685 120.942848 NaN


1 5.813248 5.810592 5.82544 NaN
2 22.265823 22.234495 22.953568 NaN


1 5.772 5.768096 5.780224 NaN
2 23.301888 23.106785 23.334848 NaN


1 6.04208 6.039264 6.051264 NaN
2 59.511105 58.957664 59.899326 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
