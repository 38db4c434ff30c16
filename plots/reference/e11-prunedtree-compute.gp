# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by arithmetic'
x_label = 'steps at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.560000000e+02; x_most = 3.276800000e+04; x_log = 1
y_least = 2.986476700e+01; y_most = 3.143805176e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '4096'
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
256 29.89888 29.864767 29.963009 NaN
4096 91.324928 91.324928 91.324928 NaN
32768 648.415955 648.415955 648.415955 NaN


256 30.458176 30.397024 30.536127 NaN
4096 118.591965 118.591965 118.591965 NaN
32768 782.446533 782.446533 782.446533 NaN


256 38.078976 38.065727 38.091553 NaN
4096 56.222431 56.222431 56.222431 NaN
32768 279.704529 279.704529 279.704529 NaN


256 32.858498 32.854527 32.870529 NaN
4096 48.377312 48.377312 48.377312 NaN
32768 277.01062 277.01062 277.01062 NaN


256 3143.80518 3143.80518 3143.80518 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 4.272112953e-01; ratio_most = 1.051479245e+02; ratio_log = 1
$ratios << END
256 NaN
4096 NaN
32768 NaN


256 1.01870625
4096 1.29857168
32768 1.20670463


256 1.27359205
4096 0.615630718
32768 0.431365895


256 1.09898759
4096 0.529727349
32768 0.427211295


256 105.147924
END
