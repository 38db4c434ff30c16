# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E13: EPAQ on fib(40)'
x_label = 'cutoff'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.000000000e+00; x_most = 1.600000000e+01; x_log = 0
y_least = 9.177280000e-01; y_most = 4.745020700e+01; y_log = 1
swept_count = 4; array swept_name[4]
swept_name[1] = '2'
swept_name[2] = '6'
swept_name[3] = '10'
swept_name[4] = '16'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
2 47.336687 47.275105 47.450207 NaN
6 5.621696 5.613728 5.6296 NaN
10 1.490752 1.486816 1.5048 NaN
16 2.947312 2.887072 2.98336 NaN


2 45.587616 45.475582 45.666912 NaN
6 6.618 6.605888 6.63856 NaN
10 1.458032 1.453856 1.467616 NaN
16 1.19376 1.168896 1.21104 NaN


2 2.440128 2.434016 2.4488 NaN
6 1.370496 1.364832 1.373568 NaN
10 1.168208 1.166208 1.189888 NaN
16 1.9824 1.956064 2.045312 NaN


2 12.538192 12.51024 12.540448 NaN
6 2.405856 2.396512 2.408832 NaN
10 0.92184 0.917728 0.938464 NaN
16 1.108224 1.07104 1.134848 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 4.050334678e-01; ratio_most = 5.138333727e+00; ratio_log = 0
$ratios << END
2 NaN
6 NaN
10 NaN
16 NaN


2 0.963050414
6 1.17722481
10 0.978051346
16 0.405033468


2 NaN
6 NaN
10 NaN
16 NaN


2 5.13833373
6 1.75546372
10 0.78910605
16 0.559031477
END
