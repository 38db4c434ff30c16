# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'What joins cost'
x_label = 'workload (N-Queens: n = 16, no cutoff)'
y_label = 'time (ms)'
category_count = 3; array category_name[3]
category_name[1] = 'N-Queens'
category_name[2] = 'UTS T1L'
category_name[3] = 'UTS T3L'
x_least = 1.000000000e+00; x_most = 3.000000000e+00; x_log = 0
y_least = 5.004416000e+00; y_most = 2.660436710e+02; y_log = 1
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
1 265.753876 265.620514 266.043671 NaN
2 26.4872 26.475712 26.516384 NaN
3 168.273987 167.75209 169.016647 NaN


1 63.866402 63.823681 63.867905 NaN
2 23.519136 23.494911 23.571648 NaN
3 101.024673 100.800995 101.081505 NaN


1 29.76704 29.7568 29.776417 NaN
2 8.968384 8.960832 8.971392 NaN
3 104.349503 104.200958 104.700768 NaN


1 9.526912 9.514656 9.540096 NaN
2 5.008544 5.004416 5.01232 NaN
3 60.686497 60.334305 60.921986 NaN
END
ratio_label = 'join on / off'
ratio_least = 1.000000000e+00; ratio_most = 4.161090459e+00; ratio_log = 0
$ratios << END
1 4.16109046
2 1.12619783
3 1.66567218


1 NaN
2 NaN
3 NaN


1 3.12452136
2 1.79061699
3 1.7194847


1 NaN
2 NaN
3 NaN
END
