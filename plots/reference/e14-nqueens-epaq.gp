# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E14: EPAQ on N-Queens 16'
x_label = 'cutoff'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 5.000000000e+00; x_most = 9.000000000e+00; x_log = 0
y_least = 1.110041600e+01; y_most = 2.335689500e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '5'
swept_name[2] = '7'
swept_name[3] = '9'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
5 17.633103 17.440031 17.739456 NaN
7 15.111088 15.096288 15.134784 NaN
9 16.7625285 16.74288 16.787104 NaN


5 18.7381915 18.591936 18.918337 NaN
7 16.347168 16.27632 16.401119 NaN
9 22.953232 22.940161 22.99728 NaN


5 21.6999845 21.315712 22.442656 NaN
7 14.305744 14.282944 14.429696 NaN
9 11.101488 11.100416 11.103264 NaN


5 22.069728 21.751808 23.356895 NaN
7 14.274336 14.256768 14.316448 NaN
9 11.465744 11.461504 11.479136 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 9.978045182e-01; ratio_most = 1.369318000e+00; ratio_log = 0
$ratios << END
5 NaN
7 NaN
9 NaN


5 1.06267124
7 1.08179954
9 1.369318


5 NaN
7 NaN
9 NaN


5 1.01703888
7 0.997804518
9 1.03281146
END
