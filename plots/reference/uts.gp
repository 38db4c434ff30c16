# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Unbalanced Tree Search'
x_label = 'tree (4 million nodes; L: 100 million)'
y_label = 'time (ms)'
category_count = 8; array category_name[8]
category_name[1] = 'T1'
category_name[2] = 'T2'
category_name[3] = 'T3'
category_name[4] = 'T4'
category_name[5] = 'T5'
category_name[6] = 'T1L'
category_name[7] = 'T2L'
category_name[8] = 'T3L'
x_least = 1.000000000e+00; x_most = 8.000000000e+00; x_log = 0
y_least = 7.040960000e-01; y_most = 5.247916260e+02; y_log = 1
swept_count = 8; array swept_name[8]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
swept_name[4] = '4'
swept_name[5] = '5'
swept_name[6] = '6'
swept_name[7] = '7'
swept_name[8] = '8'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
$points << END
# x, median, first quartile, third quartile, row of failure
1 1.515328 1.49648 1.520096 NaN
2 1.989664 1.95088 2.013088 NaN
3 17.360449 17.322687 17.393888 NaN
4 1.912256 1.85536 1.92752 NaN
5 1.436256 1.434592 1.438656 NaN
6 26.516191 26.509344 26.533089 NaN
7 25.352575 25.336992 25.365025 NaN
8 168.694916 168.395813 168.815262 NaN


1 0.7088 0.704096 0.710784 NaN
2 1.190784 1.189376 1.214208 NaN
3 11.166304 11.151072 11.198592 NaN
4 1.011296 1.004672 1.013024 NaN
5 0.760448 0.7576 0.766464 NaN
6 8.971968 8.967776 8.972384 NaN
7 8.709216 8.706624 8.71216 NaN
8 105.408318 104.874908 105.425507 NaN


1 268.602447 267.33252 269.872375 NaN


1 524.244293 523.69696 524.791626 NaN
3 468.785919 468.320587 469.251251 NaN
END
ratio_label = 'ratio'
