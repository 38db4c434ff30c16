# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Cilksort against CUB''s merge sort'
x_label = 'keys'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+06; x_most = 1.000000000e+08; x_log = 1
y_least = 9.571200000e-02; y_most = 2.538118400e+01; y_log = 1
swept_count = 2; array swept_name[2]
swept_name[1] = '1000000'
swept_name[2] = '100000000'
failure_count = 0; array failure_name[1]
curve_count = 3; array curve_name[3]
curve_name[1] = 'Cilksort thread'
curve_name[2] = 'Cilksort block'
curve_name[3] = 'CUB'
$points << END
# x, median, first quartile, third quartile, row of failure
1000000 2.15072 2.121984 2.422144 NaN
100000000 24.789152 23.717728 25.381184 NaN


1000000 0.898784 0.885952 0.911456 NaN
100000000 7.333216 7.327712 7.341568 NaN


1000000 0.097344 0.095712 0.099648 NaN
100000000 5.257472 5.257184 5.260224 NaN
END
ratio_label = 'ratio to CUB'
ratio_least = 1.000000000e+00; ratio_most = 2.209401709e+01; ratio_log = 0
$ratios << END
1000000 22.0940171
100000000 4.71503262


1000000 9.23307035
100000000 1.39481789


1000000 NaN
100000000 NaN
END
