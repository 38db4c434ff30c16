# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E4: scaling of a compute-heavy tree, block mode'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 1.036844237e+04
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 3.071808000e+00; y_most = 5.285865800e+01; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '1024'
swept_name[3] = '4096'
failure_count = 0; array failure_name[1]
curve_count = 3; array curve_name[3]
curve_name[1] = 'steal'
curve_name[2] = 'lazy'
curve_name[3] = 'global'
$points << END
# x, median, first quartile, third quartile, row of failure
256 40.501728 40.467522 40.531841 NaN
1024 10.921376 10.917184 10.935456 NaN
4096 4.242976 4.223168 4.246592 NaN


256 28.130527 28.063072 28.196384 NaN
1024 7.717216 7.70448 7.732192 NaN
4096 3.078464 3.071808 3.089024 NaN


256 52.822655 52.813313 52.858658 NaN
1024 16.880287 16.574335 17.200384 NaN
4096 24.716576 24.074177 24.952896 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 6.945512794e-01; ratio_most = 5.825292436e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.694551279
1024 0.706615723
4096 0.725543581


256 1.30420744
1024 1.54561907
4096 5.82529244
END
