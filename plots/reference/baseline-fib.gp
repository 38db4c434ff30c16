# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Fibonacci: tasks against a kernel for each task'
x_label = 'n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 2.000000000e+01; x_log = 0
y_least = 5.500800000e-02; y_most = 5.149355470e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '10'
swept_name[2] = '15'
swept_name[3] = '20'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'Tasks'
curve_name[2] = 'Streams'
curve_name[3] = 'Graph'
curve_name[4] = 'Graph replay'
curve_name[5] = 'Device launch'
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.059616 0.055008 0.06048 NaN
15 0.10336 0.099296 0.104992 NaN
20 0.174624 0.171936 0.17968 NaN


10 0.748672 0.74288 0.762912 NaN
15 7.996832 7.839584 8.165376 NaN
20 86.736351 86.141373 86.852577 NaN


10 1.167648 1.162592 1.213536 NaN
15 21.956833 20.965376 24.748896 NaN
20 469.753876 455.189117 514.935547 NaN


10 0.10528 0.098272 0.11424 NaN
20 17.262367 17.212 17.508192 NaN


10 0.23264 0.216096 0.23808 NaN
15 1.011456 1.011328 1.032608 NaN
20 15.559616 15.549216 15.584288 NaN
END
ratio_label = 'ratio to tasks'
ratio_least = 1.000000000e+00; ratio_most = 2.690087708e+03; ratio_log = 1
$ratios << END
10 NaN
15 NaN
20 NaN


10 12.5582394
15 77.3687307
20 496.703494


10 19.5861514
15 212.43066
20 2690.08771


10 1.76596887
20 98.8544931


10 3.90230811
15 9.78575851
20 89.1035367
END
