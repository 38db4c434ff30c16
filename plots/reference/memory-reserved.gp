# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Task memory reserved"; figure_title_lines = 1
x_label = "workload, at its headline size"; x_label_lines = 1
y_label = "bytes reserved"; y_label_lines = 1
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
band_least = 5.000000000e+09; band_most = 4.700000000e+10
band_label = "reserved by the original GTaP with its\npublished settings (quoted): 5 to 47 GB"; band_label_lines = 2
x_least = 1.000000000e+00; x_most = 6.000000000e+00; x_log = 0
y_least = 5.033164800e+08; y_most = 4.700000000e+10; y_log = 1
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
1 503316480 503316480 503316480 NaN
2 503316480 503316480 503316480 NaN
3 503316480 503316480 503316480 NaN
4 503316480 503316480 503316480 NaN
5 503316480 503316480 503316480 NaN
6 503316480 503316480 503316480 NaN


1 503316480 503316480 503316480 NaN
2 503316480 503316480 503316480 NaN
3 503316480 503316480 503316480 NaN
4 503316480 503316480 503316480 NaN
5 503316480 503316480 503316480 NaN
6 503316480 503316480 503316480 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
