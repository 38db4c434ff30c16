# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Dual-tree traversal of the fast multipole method"; figure_title_lines = 1
x_label = "theta"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 2.000000000e-01; x_most = 5.000000000e-01; x_log = 0
y_least = 8.817920000e-01; y_most = 1.281721600e+01; y_log = 0
swept_inches = 0.1834
swept_count = 4; array swept_name[4]
swept_name[1] = "0.2"
swept_name[2] = "0.3"
swept_name[3] = "0.4"
swept_name[4] = "0.5"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.7229
curve_count = 4; array curve_name[4]
curve_name[1] = "Uniform method=tasks"
curve_name[2] = "Uniform method=worklist"
curve_name[3] = "Plummer method=tasks"
curve_name[4] = "Plummer method=worklist"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
0.2 8.714672 8.698368 8.735616 NaN
0.3 3.038896 3.035424 3.044992 NaN
0.4 1.380256 1.3752 1.383104 NaN
0.5 0.8852 0.881792 0.891936 NaN


0.2 10.834464 10.80384 10.863648 NaN
0.3 3.610336 3.603552 3.623456 NaN
0.4 1.553696 1.548288 1.55632 NaN
0.5 0.924144 0.921824 0.929024 NaN


0.2 9.554192 9.542912 9.566848 NaN
0.3 3.202864 3.196064 3.21264 NaN
0.4 1.518688 1.515488 1.525984 NaN
0.5 1.020768 1.012832 1.027968 NaN


0.2 12.798368 12.772384 12.817216 NaN
0.3 4.042896 4.033824 4.0512 NaN
0.4 1.724576 1.717408 1.726848 NaN
0.5 1.020192 1.018048 1.023136 NaN
END
ratio_label = "time over that of tasks"; ratio_label_lines = 1
ratio_least = 9.994357190e-01; ratio_most = 1.339555244e+00; ratio_log = 0
$ratios << END
0.2 NaN
0.3 NaN
0.4 NaN
0.5 NaN


0.2 1.24324404
0.3 1.18804197
0.4 1.12565785
0.5 1.04399458


0.2 NaN
0.3 NaN
0.4 NaN
0.5 NaN


0.2 1.33955524
0.3 1.26227526
0.4 1.13556965
0.5 0.999435719
END
note = ""; note_lines = 0
