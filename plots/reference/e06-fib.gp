# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E6: Fibonacci, every call a task'
x_label = 'n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 4.000000000e+01; x_log = 0
y_least = 1.629000000e-03; y_most = 1.506565430e+04; y_log = 1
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
10 0.082432 0.078496 0.08496 NaN
20 0.143808 0.142368 0.156096 NaN
26 0.199104 0.1984 0.209952 NaN
30 0.424832 0.424032 0.42528 NaN
40 47.454048 47.421986 47.515167 NaN


10 0.039776 0.037184 0.040672 NaN
20 0.100896 0.100768 0.102016 NaN
26 0.14256 0.142304 0.143232 NaN
30 0.189728 0.187104 0.199904 NaN
40 2.456256 2.453824 2.456384 NaN


10 0.075166 0.046834 0.081357 NaN
20 1.366121 1.340704 1.481676 NaN
26 15.371442 14.388338 15.473939 NaN
30 121.854988 120.716148 132.213516 NaN
40 15065.6543 15065.6543 15065.6543 NaN


10 0.0018575 0.001629 0.002086 NaN
20 0.104186 0.098318 0.110054 NaN
26 1.780936 1.758556 1.803316 NaN
30 12.7756175 12.770916 12.780319 NaN
40 1497.40344 1490.40723 1504.39966 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 2.253372477e-02; ratio_most = 3.174788017e+02; ratio_log = 1
$ratios << END
10 NaN
20 NaN
26 NaN
30 NaN
40 NaN


10 0.482531056
20 0.701602136
26 0.716007715
30 0.44659536
40 0.0517607265


10 0.91185462
20 9.49961755
26 77.2030798
30 286.831001
40 317.478802


10 0.0225337248
20 0.724479862
26 8.94475249
30 30.0721638
40 31.5548095
END
