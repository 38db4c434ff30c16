# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'What joins cost'
x_label = 'workload (N-Queens: n = 16, no cutoff)'
y_label = 'time (ms)'
category_count = 3; array category_name[3]
category_name[1] = 'N-Queens'
category_name[2] = 'UTS T1L'
category_name[3] = 'UTS T3L'
x_least = 1.000000000e+00; x_most = 3.000000000e+00; x_log = 0
y_least = 3.789984000e+00; y_most = 1.902886050e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'join=on steal'
curve_name[2] = 'join=off steal'
curve_name[3] = 'join=on lazy'
curve_name[4] = 'join=off lazy'
$points << END
# x, median, first quartile, third quartile, row of failure
1 189.495712 189.224701 190.288605 NaN
2 19.412319 19.364096 19.423807 NaN
3 115.360863 115.341629 115.403969 NaN


1 57.543678 57.194847 57.621346 NaN
2 18.541697 18.41728 18.585119 NaN
3 69.991074 69.985664 70.176323 NaN


1 14.009664 14.007008 14.010976 NaN
2 4.593248 4.590464 4.59952 NaN
3 52.436672 52.320095 52.469791 NaN


1 6.322816 6.320032 6.328288 NaN
2 3.795712 3.789984 3.805792 NaN
3 29.282528 29.2528 29.328896 NaN
END
ratio_label = 'join on / off'
ratio_least = 1.000000000e+00; ratio_most = 3.293076122e+00; ratio_log = 0
$ratios << END
1 3.29307612
2 1.04695482
3 1.6482225


1 NaN
2 NaN
3 NaN


1 2.21573172
2 1.21011499
3 1.79071534


1 NaN
2 NaN
3 NaN
END
