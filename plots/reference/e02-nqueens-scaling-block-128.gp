# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E2: scaling of N-Queens 16, cutoff 7"; figure_title_lines = 1
x_label = "blocks of 128 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 2.079239260e+03
x_least = 8.000000000e+00; x_most = 2.048000000e+03; x_log = 1
y_least = 4.803936000e+00; y_most = 3.061847530e+02; y_log = 1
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
8 259.904908 259.563141 260.204285 NaN
16 129.96978 129.904327 130.000549 NaN
32 65.043312 65.010849 65.075745 NaN
64 32.513025 32.481632 32.533951 NaN
128 16.3432485 16.326977 16.36064 NaN
256 9.022576 9.006176 9.05696 NaN
512 5.69408 5.673696 5.711776 NaN
1024 4.82904 4.803936 4.849792 NaN
2048 4.930464 4.91184 4.975936 NaN


8 305.915039 305.66803 306.184753 NaN
16 155.394531 155.335129 155.453018 NaN
32 78.8530235 78.784515 78.922852 NaN
64 39.7863045 39.723713 39.804512 NaN
128 20.287792 20.250561 20.316832 NaN
256 11.35512 11.322496 11.392768 NaN
512 7.160224 7.110368 7.19408 NaN
1024 5.633168 5.594336 5.69712 NaN
2048 5.765392 5.72432 5.822624 NaN


8 259.272277 258.86203 259.369568 NaN
16 130.29586 130.156601 130.391205 NaN
32 65.805454 65.757149 65.877823 NaN
64 33.784672 33.711807 33.83149 NaN
128 17.8344955 17.764065 17.903393 NaN
256 10.5444 10.461632 10.579264 NaN
512 7.310608 7.184256 7.380704 NaN
1024 6.637584 6.514464 6.799712 NaN
2048 6.64552 6.546432 6.742528 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 9.975659175e-01; ratio_most = 1.374514189e+00; ratio_log = 0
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


8 1.17702679
16 1.19562048
32 1.21231563
64 1.22370356
128 1.24135615
256 1.25852306
512 1.25748567
1024 1.16651923
2048 1.16934065


8 0.997565917
16 1.00250889
32 1.01171745
64 1.03911193
128 1.09124545
256 1.16866846
512 1.28389626
1024 1.37451419
2048 1.3478488
END
note = ""; note_lines = 0
