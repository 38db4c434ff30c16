# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by arithmetic'
x_label = 'steps at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.560000000e+02; x_most = 3.276800000e+04; x_log = 1
y_least = 4.694816000e+00; y_most = 1.210875854e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '2048'
swept_name[3] = '32768'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
256 4.717632 4.694816 4.71968 NaN
2048 6.201344 6.19136 6.224608 NaN
32768 72.934013 70.76403 73.763069 NaN


256 4.845824 4.841984 4.851552 NaN
2048 7.27392 7.244224 7.274176 NaN
32768 77.428253 77.240509 77.697411 NaN


256 5.597728 5.590432 5.59952 NaN
2048 6.172928 6.168416 6.175328 NaN
32768 41.116287 41.093506 41.122623 NaN


256 4.978912 4.974976 4.979264 NaN
2048 5.234528 5.233568 5.24144 NaN
32768 40.69389 40.65696 40.719425 NaN


256 476.745407 474.025177 479.465637 NaN
2048 1210.54596 1210.21606 1210.87585 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 5.579549010e-01; ratio_most = 1.952070324e+02; ratio_log = 1
$ratios << END
256 NaN
2048 NaN
32768 NaN


256 1.02717295
2048 1.17295864
32768 1.06162063


256 1.18655461
2048 0.995417768
32768 0.563746396


256 1.05538372
2048 0.844095732
32768 0.557954901


256 101.056082
2048 195.207032
END
