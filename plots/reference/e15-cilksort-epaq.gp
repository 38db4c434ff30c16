# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E15: EPAQ on cilksort, 50M keys'
x_label = 'cutoff of sorts and merges'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 6.400000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 9.732096000e+00; y_most = 2.822019200e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '64'
swept_name[2] = '256'
swept_name[3] = '1024'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
64 28.1853925 28.081888 28.220192 NaN
256 14.50424 14.174592 14.533024 NaN
1024 10.693648 10.507168 10.705376 NaN


64 24.075712 23.381439 24.110241 NaN
256 13.99112 13.84736 14.07248 NaN
1024 10.760912 10.685056 10.767232 NaN


64 16.0231195 15.508736 16.228191 NaN
256 13.001072 12.596128 13.098336 NaN
1024 9.812176 9.732096 9.843488 NaN


64 16.633408 16.576704 16.664 NaN
256 11.88096 11.8392 11.901632 NaN
1024 11.230128 11.16352 11.24528 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 8.541911205e-01; ratio_most = 1.144509434e+00; ratio_log = 0
$ratios << END
64 NaN
256 NaN
1024 NaN


64 0.85419112
256 0.964622759
1024 1.00629009


64 NaN
256 NaN
1024 NaN


64 1.038088
256 0.913844643
1024 1.14450943
END
