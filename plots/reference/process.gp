# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Translating, building and starting'
x_label = 'workload'
y_label = 'wall-clock time (ms)'
category_count = 3; array category_name[3]
category_name[1] = 'fib'
category_name[2] = 'uts'
category_name[3] = 'cilksort'
x_least = 1.000000000e+00; x_most = 3.000000000e+00; x_log = 0
y_least = 1.447215000e+00; y_most = 5.093420172e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'translate'
curve_name[2] = 'build'
curve_name[3] = 'GPU process'
curve_name[4] = 'serial process'
$points << END
# x, median, first quartile, third quartile, row of failure
1 207.120143 203.343982 248.916872 NaN
2 223.440354 217.096464 237.154747 NaN
3 222.974591 221.535983 228.244968 NaN


1 5093.42017 5093.42017 5093.42017 NaN


1 330.425537 304.17398 421.926027 NaN
2 306.953264 303.731437 307.471895 NaN
3 323.066475 309.591451 323.633252 NaN


1 1.571044 1.447215 1.994253 NaN
2 3.161078 3.109218 3.29435 NaN
3 13.00252 12.909483 13.107289 NaN
END
ratio_label = 'ratio'
