# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Task memory in use"; figure_title_lines = 1
x_label = "workload, at its headline size"; x_label_lines = 1
y_label = "bytes used"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.5068
category_count = 6; array category_name[6]
category_name[1] = "fib"
category_name[2] = "nqueens"
category_name[3] = "cilksort"
category_name[4] = "bintree"
category_name[5] = "T1L"
category_name[6] = "T3L"
category_angle = 45; category_depth = 0.4298
x_least = 1.000000000e+00; x_most = 6.000000000e+00; x_log = 0
y_least = 9.073926400e+07; y_most = 2.734003200e+08; y_log = 0
swept_inches = 0.0687
swept_count = 6; array swept_name[6]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
swept_name[5] = "5"
swept_name[6] = "6"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.2969
curve_count = 2; array curve_name[2]
curve_name[1] = "steal"
curve_name[2] = "lazy"
array curve_look[2]
curve_look[1] = 1
curve_look[2] = 2
$points << END
# x, median, first quartile, third quartile, row of failure
1 273363840 273284352 273400320 NaN
2 225316480 225244928 225413632 NaN
3 263643264 263193600 263862272 NaN
4 210765568 210682624 210814720 NaN
5 264519936 264209920 264716544 NaN
6 240157632 240035776 240359360 NaN


1 110329248 110226048 110382016 NaN
2 95972736 95902016 95997696 NaN
3 114364912 114223584 114561696 NaN
4 90797872 90739264 90857536 NaN
5 108535792 108481792 108587968 NaN
6 113795712 113594656 113894176 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
