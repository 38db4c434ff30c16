# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E3: scaling of cilksort, 20M keys"; figure_title_lines = 1
x_label = "blocks of 128 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 6.890166920e+02
x_least = 8.000000000e+00; x_most = 2.048000000e+03; x_log = 1
y_least = 6.183680000e+00; y_most = 1.430019530e+02; y_log = 1
swept_inches = 0.2748
swept_count = 9; array swept_name[9]
swept_name[1] = "8"
swept_name[2] = "16"
swept_name[3] = "32"
swept_name[4] = "64"
swept_name[5] = "128"
swept_name[6] = "256"
swept_name[7] = "512"
swept_name[8] = "1024"
swept_name[9] = "2048"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.5327
curve_count = 3; array curve_name[3]
curve_name[1] = "steal"
curve_name[2] = "chaselev"
curve_name[3] = "global"
array curve_look[3]
curve_look[1] = 1
curve_look[2] = 3
curve_look[3] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
8 86.1270865 85.886147 86.344864 NaN
16 44.916832 44.776897 44.980736 NaN
32 23.8659675 23.778048 23.90864 NaN
64 13.276064 13.1376 13.399552 NaN
128 8.35096 8.239456 8.49296 NaN
256 6.810672 6.675168 7.039744 NaN
512 6.46432 6.217568 6.589056 NaN
1024 6.379936 6.18368 6.635008 NaN
2048 6.563488 6.256128 6.79904 NaN


8 142.08403 141.594376 143.001953 NaN
16 78.172642 77.69072 78.676735 NaN
32 43.699505 43.16291 44.218079 NaN
64 25.741615 25.203072 26.013664 NaN
128 17.5396795 16.898687 18.076288 NaN
256 14.32104 13.519968 14.608768 NaN
512 12.616176 12.39264 12.848768 NaN
1024 12.52432 12.113728 12.778496 NaN
2048 12.219232 11.92752 13.05264 NaN


8 105.15123 104.643677 105.564095 NaN
16 59.114561 58.910336 59.349026 NaN
32 34.693056 34.296127 35.019455 NaN
64 22.7045755 22.214369 23.382912 NaN
128 19.881424 18.514145 20.122656 NaN
256 18.5422075 17.770817 19.586048 NaN
512 20.1698565 19.288033 20.429792 NaN
1024 20.357248 19.564672 21.138111 NaN
2048 20.7457445 20.148479 21.092768 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 3.190823231e+00; ratio_log = 0
$ratios << END
8 NaN
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN


8 1.64970204
16 1.74038637
32 1.83103849
64 1.9389493
128 2.10031895
256 2.10273524
512 1.95166328
1024 1.96307925
2048 1.86169793


8 1.22088456
16 1.31608928
32 1.45366225
64 1.71018877
128 2.38073515
256 2.72252246
512 3.12018225
1024 3.19082323
2048 3.16078044
END
note = ""; note_lines = 0
