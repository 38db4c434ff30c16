# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by loads'
x_label = 'loads at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 2.048000000e+03; x_log = 1
y_least = 7.302496000e+00; y_most = 3.143805176e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '8'
swept_name[2] = '256'
swept_name[3] = '2048'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
8 7.318752 7.302496 7.338368 NaN
256 29.89888 29.864767 29.963009 NaN
2048 220.950081 218.650497 223.249664 NaN


8 7.944768 7.903008 7.976448 NaN
256 30.458176 30.397024 30.536127 NaN
2048 230.307693 227.320602 233.294785 NaN


8 33.231712 33.228065 33.238689 NaN
256 38.078976 38.065727 38.091553 NaN
2048 236.697029 233.766342 239.627716 NaN


8 23.077152 23.066401 23.094208 NaN
256 32.858498 32.854527 32.870529 NaN
2048 230.723823 228.032196 233.415451 NaN


256 3143.80518 3143.80518 3143.80518 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 1.000000000e+00; ratio_most = 1.051479245e+02; ratio_log = 1
$ratios << END
8 NaN
256 NaN
2048 NaN


8 1.08553589
256 1.01870625
2048 1.04235171


8 4.54062551
256 1.27359205
2048 1.07126926


8 3.15315398
256 1.09898759
2048 1.04423507


256 105.147924
END
