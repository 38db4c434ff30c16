# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E4: scaling of a compute-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 64 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 9.707715824e+03
x_least = 1.600000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 7.202784000e+00; y_most = 7.726071780e+02; y_log = 1
swept_inches = 0.2748
swept_count = 9; array swept_name[9]
swept_name[1] = "16"
swept_name[2] = "32"
swept_name[3] = "64"
swept_name[4] = "128"
swept_name[5] = "256"
swept_name[6] = "512"
swept_name[7] = "1024"
swept_name[8] = "2048"
swept_name[9] = "4096"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.3903
curve_count = 2; array curve_name[2]
curve_name[1] = "steal"
curve_name[2] = "global"
array curve_look[2]
curve_look[1] = 1
curve_look[2] = 3
$points << END
# x, median, first quartile, third quartile, row of failure
16 606.732239 604.95343 607.669861 NaN
32 305.999146 305.096222 306.536072 NaN
64 150.243629 150.098816 150.523453 NaN
128 77.359295 77.256828 77.390495 NaN
256 39.011105 38.989536 39.027519 NaN
512 20.3011675 20.286976 20.313343 NaN
1024 11.297712 11.294304 11.308832 NaN
2048 7.282784 7.277248 7.286752 NaN
4096 7.213536 7.202784 7.215104 NaN


16 772.234375 772.179443 772.607178 NaN
32 397.836929 397.792084 397.850433 NaN
64 202.900689 202.886948 202.946503 NaN
128 103.968605 103.958557 103.992516 NaN
256 53.61376 53.57872 53.658112 NaN
512 28.2692315 28.246208 28.332607 NaN
1024 17.2517285 17.121759 17.34416 NaN
2048 18.056144 17.650816 18.432863 NaN
4096 18.225488 17.843777 18.398432 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 2.526567830e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN
4096 NaN


16 1.27277624
32 1.30012431
64 1.35047782
128 1.34397043
256 1.37432047
512 1.39249289
1024 1.52701082
2048 2.47929144
4096 2.52656783
END
note = ""; note_lines = 0
