# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "What joins cost"; figure_title_lines = 1
x_label = "workload (N-Queens: n = 16, no cutoff)"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.6276
category_count = 3; array category_name[3]
category_name[1] = "N-Queens"
category_name[2] = "UTS T1L"
category_name[3] = "UTS T3L"
category_angle = 0; category_depth = 0.1250
x_least = 1.000000000e+00; x_most = 3.000000000e+00; x_log = 0
y_least = 3.921216000e+00; y_most = 1.628317410e+02; y_log = 1
swept_inches = 0.0687
swept_count = 3; array swept_name[3]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8784
curve_count = 4; array curve_name[4]
curve_name[1] = "join=on steal"
curve_name[2] = "join=off steal"
curve_name[3] = "join=on lazy"
curve_name[4] = "join=off lazy"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
1 162.283142 162.106369 162.831741 NaN
2 17.626016 17.599327 17.652832 NaN
3 115.370865 115.270332 115.546753 NaN


1 57.328945 57.246529 57.428162 NaN
2 11.932528 11.872992 11.963616 NaN
3 70.204002 70.096802 70.236259 NaN


1 14.686144 14.677248 14.688832 NaN
2 4.677856 4.669344 4.68272 NaN
3 53.9889775 53.904034 54.115551 NaN


1 6.284832 6.279904 6.288128 NaN
2 3.926912 3.921216 3.932288 NaN
3 28.8686725 28.813536 28.902111 NaN
END
ratio_label = "join on / off"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 2.830736585e+00; ratio_log = 0
$ratios << END
1 2.83073659
2 1.47714013
3 1.64336592


1 NaN
2 NaN
3 NaN


1 2.33676
2 1.19123016
3 1.87015795


1 NaN
2 NaN
3 NaN
END
note = ""; note_lines = 0
