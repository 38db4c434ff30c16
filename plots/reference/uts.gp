# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Unbalanced Tree Search"; figure_title_lines = 1
x_label = "tree (4 million nodes; L: 100 million)"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.2848
category_count = 8; array category_name[8]
category_name[1] = "T1"
category_name[2] = "T2"
category_name[3] = "T3"
category_name[4] = "T4"
category_name[5] = "T5"
category_name[6] = "T1L"
category_name[7] = "T2L"
category_name[8] = "T3L"
category_angle = 0; category_depth = 0.1250
x_least = 1.000000000e+00; x_most = 8.000000000e+00; x_log = 0
y_least = 3.734080000e-01; y_most = 2.399743750e+04; y_log = 1
swept_inches = 0.0687
swept_count = 8; array swept_name[8]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
swept_name[5] = "5"
swept_name[6] = "6"
swept_name[7] = "7"
swept_name[8] = "8"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.6671
curve_count = 4; array curve_name[4]
curve_name[1] = "GPU steal"
curve_name[2] = "GPU lazy"
curve_name[3] = "OpenMP"
curve_name[4] = "Serial"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
1 0.718592 0.71456 0.720416 NaN
2 1.3788 1.3336 1.386368 NaN
3 10.951024 10.934304 10.966528 NaN
4 1.371936 1.342304 1.387904 NaN
5 0.904416 0.901152 0.907264 NaN
6 17.64672 17.613216 17.665407 NaN
7 16.6020965 16.485855 16.698591 NaN
8 115.380001 115.167007 115.481888 NaN


1 0.37752 0.373408 0.38032 NaN
2 0.750992 0.743008 0.762304 NaN
3 5.25792 5.249248 5.261824 NaN
4 0.62488 0.600928 0.638592 NaN
5 0.447296 0.439904 0.452896 NaN
6 4.6688 4.665088 4.674656 NaN
7 4.7684 4.751072 4.786464 NaN
8 54.0055195 53.943329 54.103905 NaN


1 228.279541 226.507431 231.739655 NaN
2 252.398117 250.4552 253.075897 NaN
3 256.915749 231.49054 263.253723 NaN
4 225.939651 224.62709 227.06015 NaN
5 241.617889 235.765305 243.574829 NaN
6 5470.43555 5470.43555 5470.43555 NaN
8 23997.4375 23997.4375 23997.4375 NaN


1 621.071655 617.235962 624.907349 NaN
2 717.025635 710.027222 724.024048 NaN
3 583.897431 573.4328 594.362061 NaN
4 575.973175 574.721252 577.225098 NaN
5 706.790497 698.093506 715.487488 NaN
6 14835.3291 14835.3291 14835.3291 NaN
8 15527.5586 15527.5586 15527.5586 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
