# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E13: EPAQ on fib(40)'
x_label = 'cutoff'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.000000000e+00; x_most = 1.600000000e+01; x_log = 0
y_least = 1.079424000e+00; y_most = 5.713536100e+01; y_log = 1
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
2 57.093519 57.035007 57.135361 NaN
6 7.74368 7.7344 7.7528 NaN
10 1.782064 1.7744 1.794496 NaN
16 3.341536 3.208416 3.415264 NaN


2 56.711138 56.589951 56.77808 NaN
6 8.037776 8.026176 8.056224 NaN
10 1.689376 1.677472 1.707776 NaN
16 1.395488 1.388768 1.433856 NaN


2 4.375936 4.352192 4.394464 NaN
6 1.756992 1.7544 1.760992 NaN
10 1.388608 1.38608 1.39392 NaN
16 3.966336 3.71824 4.28112 NaN


2 17.615329 17.585793 17.62528 NaN
6 3.18208 3.166656 3.202624 NaN
10 1.08512 1.079424 1.087232 NaN
16 1.13232 1.118272 1.143072 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 2.854826217e-01; ratio_most = 4.025499687e+00; ratio_log = 0
$ratios << END
2 NaN
6 NaN
10 NaN
16 NaN


2 0.99330255
6 1.03797884
10 0.9479884
16 0.417618724


2 NaN
6 NaN
10 NaN
16 NaN


2 4.02549969
6 1.81109533
10 0.781444439
16 0.285482622
END
