# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E6: Fibonacci, every call a task'
x_label = 'n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 4.000000000e+01; x_log = 0
y_least = 1.052000000e-03; y_most = 1.335892481e+04; y_log = 1
swept_count = 5; array swept_name[5]
swept_name[1] = '10'
swept_name[2] = '20'
swept_name[3] = '26'
swept_name[4] = '30'
swept_name[5] = '40'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.126592 0.114816 0.129856 NaN
20 0.258848 0.242944 0.262944 NaN
26 0.367392 0.357088 0.373056 NaN
30 0.713312 0.694368 0.715104 NaN
40 57.054462 57.052895 57.085247 NaN


10 0.059616 0.055008 0.06048 NaN
20 0.174624 0.171936 0.17968 NaN
26 0.25696 0.249696 0.257344 NaN
30 0.374944 0.370976 0.380032 NaN
40 4.400416 4.366304 4.401216 NaN


10 0.060992 0.045352 0.06165 NaN
20 1.11184 1.107603 1.187032 NaN
26 16.435591 16.006851 16.435766 NaN
30 108.348991 107.516136 110.092087 NaN
40 13358.9248 13358.9248 13358.9248 NaN


10 0.0010975 0.001052 0.001143 NaN
20 0.112935 0.111531 0.114339 NaN
26 1.198836 1.19829 1.199382 NaN
30 11.157496 10.926192 11.3888 NaN
40 990.825683 988.127563 993.523804 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 8.669584176e-03; ratio_most = 2.341433840e+02; ratio_log = 1
$ratios << END
10 NaN
20 NaN
26 NaN
30 NaN
40 NaN


10 0.470930233
20 0.674619854
26 0.699416427
30 0.52563815
40 0.0771265883


10 0.481799798
20 4.29533935
26 44.7358435
30 151.895652
40 234.143384


10 0.00866958418
20 0.436298523
26 3.26309773
30 15.6418173
40 17.3663137
END
