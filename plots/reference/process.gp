# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Translating, building and starting"; figure_title_lines = 1
x_label = "workload"; x_label_lines = 1
y_label = "wall-clock time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.6932
category_count = 7; array category_name[7]
category_name[1] = "fib"
category_name[2] = "nqueens"
category_name[3] = "uts"
category_name[4] = "cilksort"
category_name[5] = "mergesort"
category_name[6] = "bintree"
category_name[7] = "prunedtree"
category_angle = 45; category_depth = 0.5622
x_least = 1.000000000e+00; x_most = 7.000000000e+00; x_log = 0
y_least = 2.402021000e+00; y_most = 4.686485125e+04; y_log = 1
swept_inches = 0.0687
swept_count = 7; array swept_name[7]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
swept_name[5] = "5"
swept_name[6] = "6"
swept_name[7] = "7"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8440
curve_count = 4; array curve_name[4]
curve_name[1] = "translate"
curve_name[2] = "build"
curve_name[3] = "GPU process"
curve_name[4] = "serial process"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
1 385.742327 381.881069 390.521332 NaN
2 402.154375 399.828251 408.650528 NaN
3 386.440074 382.619672 390.085707 NaN
4 395.283227 392.38341 398.057678 NaN
5 378.107918 376.422358 383.689564 NaN
6 367.603361 365.225504 372.183397 NaN
7 373.108819 370.72981 377.035 NaN


1 46864.8512 46864.8512 46864.8512 NaN


1 378.464075 375.243084 387.926931 NaN
2 376.197339 374.353692 379.385367 NaN
3 374.861855 370.860692 379.988565 NaN
4 371.395603 366.588635 377.786562 NaN
5 388.284711 384.957245 391.961288 NaN
6 384.191964 379.116012 391.288225 NaN
7 384.167511 380.253101 395.717176 NaN


1 2.5741795 2.402021 2.77461 NaN
2 3.1498175 3.070447 3.436319 NaN
3 5.4699205 4.843238 5.726158 NaN
4 16.7460325 16.032489 17.036672 NaN
5 15.298868 14.983092 16.35297 NaN
6 41.8402035 40.574751 42.217118 NaN
7 37.163487 36.552967 38.649066 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
