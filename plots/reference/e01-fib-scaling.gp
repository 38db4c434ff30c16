# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E1: scaling of fib(35)'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 4.870480000e+03
x_least = 1.280000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 8.650240000e-01; y_most = 1.099313280e+02; y_log = 1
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
128 38.050625 38.03363 38.068542 NaN
1024 6.045424 6.027072 6.053088 NaN
4096 4.589488 4.583936 4.592736 NaN


128 6.383632 6.339584 6.393312 NaN
1024 1.264096 1.247456 1.274816 NaN
4096 0.86944 0.865024 0.879776 NaN


128 109.864861 109.723907 109.931328 NaN
1024 15.9918405 15.93152 16.024799 NaN
4096 7.838528 7.78112 7.908736 NaN


128 60.6486725 60.524513 60.840961 NaN
1024 16.6009285 15.824064 17.739008 NaN
4096 23.2909115 22.289824 24.736544 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 1.677668107e-01; ratio_most = 5.074838740e+00; ratio_log = 1
$ratios << END
128 NaN
1024 NaN
4096 NaN


128 0.167766811
1024 0.209099643
4096 0.189441611


128 2.88733393
1024 2.64528022
4096 1.70793082


128 1.59389425
1024 2.74603212
4096 5.07483874
END
