# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E1: scaling of fib(35)'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 4.789075968e+03
x_least = 1.280000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 4.776640000e-01; y_most = 1.124864350e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '128'
swept_name[2] = '1024'
swept_name[3] = '4096'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'lazy'
curve_name[3] = 'chaselev'
curve_name[4] = 'global'
$points << END
# x, median, first quartile, third quartile, row of failure
128 37.414656 37.371201 37.45533 NaN
1024 5.69632 5.6808 5.727776 NaN
4096 3.168944 3.159136 3.17168 NaN


128 3.246096 3.223456 3.258848 NaN
1024 0.689472 0.682432 0.701376 NaN
4096 0.48088 0.477664 0.492512 NaN


128 111.493263 110.51078 112.486435 NaN
1024 16.0672485 16.052383 16.110592 NaN
4096 7.067152 7.040736 7.19216 NaN


128 63.1683845 62.38224 63.364288 NaN
1024 20.511472 19.737921 21.010048 NaN
4096 39.2222255 36.523617 40.258209 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 8.676001191e-02; ratio_most = 1.237706488e+01; ratio_log = 1
$ratios << END
128 NaN
1024 NaN
4096 NaN


128 0.0867600119
1024 0.121038144
4096 0.151747712


128 2.97993554
1024 2.82063657
4096 2.2301284


128 1.68833263
1024 3.60082861
4096 12.3770649
END
