# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Translating, building and starting'
x_label = 'workload'
y_label = 'wall-clock time (ms)'
category_count = 3; array category_name[3]
category_name[1] = 'fib'
category_name[2] = 'uts'
category_name[3] = 'cilksort'
x_least = 1.000000000e+00; x_most = 3.000000000e+00; x_log = 0
y_least = 1.950274000e+00; y_most = 1.047393315e+04; y_log = 1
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
1 250.827895 247.831787 318.619283 NaN
2 251.374894 248.568215 254.542149 NaN
3 255.124332 252.736277 259.702858 NaN


1 10473.9331 10473.9331 10473.9331 NaN


1 351.48889 326.914885 435.042507 NaN
2 326.12566 322.235291 326.632409 NaN
3 339.92608 334.618021 350.479496 NaN


1 2.29906 1.950274 2.566406 NaN
2 3.900052 3.702123 4.060809 NaN
3 14.427452 14.115405 14.602126 NaN
END
ratio_label = 'ratio'
