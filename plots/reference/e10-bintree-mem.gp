# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by loads'
x_label = 'loads at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 8.192000000e+03; x_log = 1
y_least = 8.605440000e-01; y_most = 4.955868840e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '8'
swept_name[2] = '256'
swept_name[3] = '8192'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
8 0.95088 0.934528 0.95136 NaN
256 4.717632 4.694816 4.71968 NaN
8192 136.262817 136.164734 136.293991 NaN


8 0.866624 0.860544 0.867904 NaN
256 4.845824 4.841984 4.851552 NaN
8192 145.587906 145.531143 146.658905 NaN


8 4.55744 4.546432 4.563328 NaN
256 5.597728 5.590432 5.59952 NaN
8192 130.542465 130.484894 130.560638 NaN


8 3.559136 3.545056 3.562688 NaN
256 4.978912 4.974976 4.979264 NaN
8192 129.427139 129.346207 129.448578 NaN


8 239.236145 227.919128 250.553162 NaN
256 494.691376 493.795868 495.586884 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 9.113915531e-01; ratio_most = 2.515944651e+02; ratio_log = 1
$ratios << END
8 NaN
256 NaN
8192 NaN


8 0.911391553
256 1.02717295
8192 1.06843458


8 4.79286556
256 1.18655461
8192 0.958019714


8 3.74299176
256 1.05538372
8192 0.949834605


8 251.594465
256 104.860103
END
