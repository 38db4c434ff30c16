# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Cilksort against CUB''s merge sort'
x_label = 'keys'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+06; x_most = 1.000000000e+08; x_log = 1
y_least = 1.021440000e-01; y_most = 2.245635200e+01; y_log = 1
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
1000000 1.437024 1.41168 1.445824 NaN
100000000 21.566912 20.455263 22.456352 NaN


1000000 0.797952 0.795552 0.807264 NaN
100000000 7.220672 7.207072 7.248256 NaN


1000000 0.1032 0.102144 0.104224 NaN
100000000 5.27936 5.27296 5.279808 NaN
END
ratio_label = 'ratio to CUB'
ratio_least = 1.000000000e+00; ratio_most = 1.392465116e+01; ratio_log = 0
$ratios << END
1000000 13.9246512
100000000 4.08513759


1000000 7.73209302
100000000 1.3677173


1000000 NaN
100000000 NaN
END
