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
y_least = 7.536076800e+07; y_most = 2.796705280e+08; y_log = 0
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
$points << END
# x, median, first quartile, third quartile, row of failure
1 258323456 258197504 258374144 NaN
2 210693632 210636032 210737408 NaN
3 277986048 277437696 279670528 NaN
4 197346304 197325824 197510144 NaN
5 275282176 275088640 275513344 NaN
6 238980864 238804480 239100416 NaN


1 95936512 95745536 95976192 NaN
2 81980832 81901952 81985728 NaN
3 106976960 105755936 107730880 NaN
4 75474432 75360768 75524352 NaN
5 97903104 97801952 98030496 NaN
6 96575648 96416384 96870976 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
