# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by arithmetic'
x_label = 'steps at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.560000000e+02; x_most = 3.276800000e+04; x_log = 1
y_least = 4.622944000e+00; y_most = 1.066620728e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '2048'
swept_name[3] = '32768'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
256 5.008576 5.003712 5.021568 NaN
2048 6.734592 6.725568 6.77296 NaN
32768 81.152672 79.597244 81.322594 NaN


256 4.623936 4.622944 4.632416 NaN
2048 5.819008 5.757312 5.843264 NaN
32768 61.066399 60.991135 61.196991 NaN


256 5.806624 5.804192 5.81232 NaN
2048 6.600096 6.595776 6.603488 NaN
32768 40.795872 40.721951 40.964958 NaN


256 5.216512 5.207936 5.221376 NaN
2048 5.45936 5.455904 5.469696 NaN
32768 40.435776 40.301441 40.453697 NaN


256 405.598251 402.261047 408.935455 NaN
2048 1064.57068 1062.52063 1066.62073 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 4.982679560e-01; ratio_most = 1.580750072e+02; ratio_log = 1
$ratios << END
256 NaN
2048 NaN
32768 NaN


256 0.923203721
2048 0.864047592
32768 0.752487842


256 1.15933631
2048 0.98002908
32768 0.502705222


256 1.04151599
2048 0.810644505
32768 0.498267956


256 80.980752
2048 158.075007
END
