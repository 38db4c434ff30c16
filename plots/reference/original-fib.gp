# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Fibonacci"; figure_title_lines = 1
x_label = "n"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 3.000000000e+01; x_most = 4.000000000e+01; x_log = 0
y_least = 1.999360000e-01; y_most = 2.291968000e+00; y_log = 0
swept_inches = 0.1374
swept_count = 3; array swept_name[3]
swept_name[1] = "30"
swept_name[2] = "35"
swept_name[3] = "40"
failure_inches = 0.4840
failure_count = 1; array failure_name[1]
failure_name[1] = "skipped"
curve_inches = 0.5097
curve_count = 2; array curve_name[2]
curve_name[1] = "Forklift"
curve_name[2] = "GTaP"
array curve_look[2]
curve_look[1] = 1
curve_look[2] = 2
$points << END
# x, median, first quartile, third quartile, row of failure
30 0.204368 0.199936 0.206848 NaN
35 0.477216 0.473664 0.482176 NaN
40 2.28776 2.282912 2.291968 NaN


30 NaN NaN NaN 1
35 NaN NaN NaN 1
40 NaN NaN NaN 1
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
