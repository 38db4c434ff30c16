# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Unbalanced Tree Search'
x_label = 'tree (4 million nodes; L: 100 million)'
y_label = 'time (ms)'
category_count = 8; array category_name[8]
category_name[1] = 'T1'
category_name[2] = 'T2'
category_name[3] = 'T3'
category_name[4] = 'T4'
category_name[5] = 'T5'
category_name[6] = 'T1L'
category_name[7] = 'T2L'
category_name[8] = 'T3L'
x_least = 1.000000000e+00; x_most = 8.000000000e+00; x_log = 0
y_least = 3.785920000e-01; y_most = 5.247924800e+02; y_log = 1
swept_count = 8; array swept_name[8]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
swept_name[4] = '4'
swept_name[5] = '5'
swept_name[6] = '6'
swept_name[7] = '7'
swept_name[8] = '8'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
$points << END
# x, median, first quartile, third quartile, row of failure
1 0.785344 0.782592 0.785952 NaN
2 1.52816 1.517984 1.5832 NaN
3 10.962816 10.941024 10.993312 NaN
4 1.310464 1.302592 1.323776 NaN
5 0.826368 0.826336 0.827136 NaN
6 19.433472 19.4112 19.458113 NaN
7 17.33552 17.145697 17.437536 NaN
8 115.50563 115.493919 115.566238 NaN


1 0.383136 0.378592 0.387296 NaN
2 0.791328 0.779008 0.795968 NaN
3 5.519136 5.50768 5.523648 NaN
4 0.62384 0.610816 0.655456 NaN
5 0.43552 0.428032 0.435584 NaN
6 4.595456 4.592224 4.595456 NaN
7 4.691296 4.670048 4.703104 NaN
8 52.435905 52.399166 52.5056 NaN


1 309.398026 304.339813 314.456238 NaN


1 523.220397 521.648315 524.79248 NaN
3 501.563385 496.845062 506.281708 NaN
END
ratio_label = 'ratio'
