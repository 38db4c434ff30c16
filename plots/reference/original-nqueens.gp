# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "N-Queens with cutoff 7"; figure_title_lines = 1
x_label = "n"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.400000000e+01; x_most = 1.600000000e+01; x_log = 0
y_least = 2.521920000e-01; y_most = 4.814144000e+00; y_log = 0
swept_inches = 0.1374
swept_count = 3; array swept_name[3]
swept_name[1] = "14"
swept_name[2] = "15"
swept_name[3] = "16"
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
14 0.25744 0.252192 0.264192 NaN
15 0.929296 0.9184 0.9432 NaN
16 4.801344 4.74448 4.814144 NaN


14 NaN NaN NaN 1
15 NaN NaN NaN 1
16 NaN NaN NaN 1
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
