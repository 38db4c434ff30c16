# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E7: N-Queens, cutoff 7, no joins'
x_label = 'board size n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 1.600000000e+01; x_log = 0
y_least = 3.651200000e-02; y_most = 1.347603906e+04; y_log = 1
swept_count = 4; array swept_name[4]
swept_name[1] = '8'
swept_name[2] = '12'
swept_name[3] = '14'
swept_name[4] = '16'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
$points << END
# x, median, first quartile, third quartile, row of failure
8 0.05008 0.048512 0.050528 NaN
12 0.108896 0.107392 0.115136 NaN
14 0.285184 0.272928 0.297184 NaN
16 5.096576 5.049024 5.104736 NaN


8 0.037856 0.036512 0.056928 NaN
12 0.075712 0.075648 0.077984 NaN
14 0.242496 0.239552 0.250592 NaN
16 4.538752 4.522016 4.54784 NaN


8 0.161514 0.148412 0.174616 NaN
12 10.7589775 10.691156 10.826799 NaN
14 90.7910655 90.596718 90.985413 NaN
16 1383.76575 1380.09753 1387.43396 NaN


8 0.058646 0.047132 0.062592 NaN
12 12.090085 12.071858 12.09021 NaN
14 345.667755 345.036285 346.574829 NaN
16 13476.0391 13476.0391 13476.0391 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 6.952688804e-01; ratio_most = 2.644135801e+03; ratio_log = 1
$ratios << END
8 NaN
12 NaN
14 NaN
16 NaN


8 0.755910543
12 0.69526888
14 0.850314183
16 0.890549263


8 3.22511981
12 98.8004839
14 318.359605
16 271.508901


8 1.17104633
12 111.024142
14 1212.08678
16 2644.1358
END
