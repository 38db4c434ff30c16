# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E8: mergesort, one task a merge'
x_label = 'keys'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+03; x_most = 1.000000000e+07; x_log = 1
y_least = 2.182400000e-02; y_most = 9.747155150e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '1000'
swept_name[2] = '100000'
swept_name[3] = '10000000'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
curve_name[5] = 'GPU block lazy'
$points << END
# x, median, first quartile, third quartile, row of failure
1000 0.14544 0.142848 0.15632 NaN
100000 8.934976 8.826272 8.99408 NaN
10000000 958.427002 958.427002 958.427002 NaN


1000 0.10832 0.105696 0.117472 NaN
100000 7.45408 7.442144 7.577888 NaN
10000000 974.715515 974.715515 974.715515 NaN


1000 0.058247 0.042149 0.090146 NaN
100000 1.248416 1.06901 1.316258 NaN
10000000 139.22345 130.905731 149.340286 NaN


1000 0.0314525 0.030599 0.032306 NaN
100000 3.951033 3.94348 3.958586 NaN
10000000 633.635559 633.281921 633.989197 NaN


1000 0.024544 0.021824 0.035552 NaN
100000 0.240864 0.22256 0.248096 NaN
10000000 18.686848 18.374975 19.862688 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 1.949741395e-02; ratio_most = 1.016995048e+00; ratio_log = 1
$ratios << END
1000 NaN
100000 NaN
10000000 NaN


1000 0.744774477
100000 0.834258536
10000000 1.01699505


1000 0.400488174
100000 0.139722367
10000000 0.145262445


1000 0.216257563
100000 0.442198502
10000000 0.661120312


1000 0.168756876
100000 0.0269574311
10000000 0.019497414
END
