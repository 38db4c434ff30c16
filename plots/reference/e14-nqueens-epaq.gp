# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E14: EPAQ on N-Queens 16"; figure_title_lines = 1
x_label = "cutoff"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 3.000000000e+00; x_most = 1.000000000e+01; x_log = 0
y_least = 4.742144000e+00; y_most = 1.491086730e+02; y_log = 1
swept_inches = 0.1374
swept_count = 8; array swept_name[8]
swept_name[1] = "3"
swept_name[2] = "4"
swept_name[3] = "5"
swept_name[4] = "6"
swept_name[5] = "7"
swept_name[6] = "8"
swept_name[7] = "9"
swept_name[8] = "10"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.7752
curve_count = 4; array curve_name[4]
curve_name[1] = "steal"
curve_name[2] = "steal EPAQ"
curve_name[3] = "lazy"
curve_name[4] = "lazy EPAQ"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
3 146.712158 142.761475 149.108673 NaN
4 24.1476325 20.918688 27.190432 NaN
5 7.635168 7.291104 7.756288 NaN
6 5.10296 5.014304 5.162784 NaN
7 4.798928 4.789312 4.816992 NaN
8 5.453152 5.446368 5.462208 NaN
9 7.020176 7.014688 7.029792 NaN
10 11.134 11.104 11.156928 NaN


3 139.641983 135.805634 142.344833 NaN
4 22.805584 22.358433 23.060863 NaN
5 7.973632 7.769408 8.094464 NaN
6 5.847776 5.796096 5.913664 NaN
7 5.55184 5.52048 5.5744 NaN
8 6.196064 6.177408 6.229472 NaN
9 8.363424 8.351584 8.380768 NaN
10 13.954768 13.942112 13.987008 NaN


3 89.5839385 87.380829 91.184639 NaN
4 15.790448 15.696544 16.209312 NaN
5 8.15352 8.117728 8.214368 NaN
6 5.330192 5.22192 5.39904 NaN
7 4.76736 4.742144 4.821632 NaN
8 5.187584 5.177312 5.195168 NaN
9 5.928336 5.920672 5.94944 NaN
10 6.714128 6.709984 6.719488 NaN


3 83.656334 82.091331 84.343262 NaN
4 16.4483685 16.337919 16.620447 NaN
5 9.49512 9.321312 9.531168 NaN
6 6.867024 6.61824 7.227872 NaN
7 5.581968 5.527904 5.719328 NaN
8 5.455792 5.429632 5.485888 NaN
9 6.189248 6.174432 6.198752 NaN
10 7.693184 7.688512 7.69904 NaN
END
ratio_label = "EPAQ on / off"; ratio_label_lines = 1
ratio_least = 9.338318386e-01; ratio_most = 1.288325824e+00; ratio_log = 0
$ratios << END
3 NaN
4 NaN
5 NaN
6 NaN
7 NaN
8 NaN
9 NaN
10 NaN


3 0.951809205
4 0.944423185
5 1.04432961
6 1.14595764
7 1.15689171
8 1.13623534
9 1.19134107
10 1.25334722


3 NaN
4 NaN
5 NaN
6 NaN
7 NaN
8 NaN
9 NaN
10 NaN


3 0.933831839
4 1.04166573
5 1.16454243
6 1.28832582
7 1.17087193
8 1.05170191
9 1.044011
10 1.14582028
END
note = ""; note_lines = 0
