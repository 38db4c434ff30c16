# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Cliques: tasks against hand-written kernels"; figure_title_lines = 1
x_label = "series"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 0.5292
category_count = 4; array category_name[4]
category_name[1] = "Band k5"
category_name[2] = "Band k7"
category_name[3] = "R-MAT\nk5"
category_name[4] = "R-MAT\nk7"
category_angle = 0; category_depth = 0.2500
x_least = 1.000000000e+00; x_most = 4.000000000e+00; x_log = 0
y_least = 1.029312000e+00; y_most = 6.544624300e+01; y_log = 1
swept_inches = 0.0687
swept_count = 4; array swept_name[4]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.4385
curve_count = 3; array curve_name[3]
curve_name[1] = "method=tasks"
curve_name[2] = "method=kernel"
curve_name[3] = "method=thread_kernel"
$points << END
# x, median, first quartile, third quartile, row of failure
1 3.171984 3.158304 3.18448 NaN
2 4.52216 4.504768 4.535328 NaN
3 2.023104 1.988224 2.037568 NaN
4 5.155104 5.138144 5.1656 NaN


1 2.428384 2.426208 2.43008 NaN
2 3.078784 3.072896 3.087616 NaN
3 1.03176 1.029312 1.03312 NaN
4 5.882672 5.803936 5.927296 NaN


1 2.069312 2.067488 2.073824 NaN
2 4.082448 4.04752 4.114464 NaN
3 1.338 1.314176 1.351008 NaN
4 63.6755825 63.197662 65.446243 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
