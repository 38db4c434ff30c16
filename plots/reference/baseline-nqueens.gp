# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'N-Queens: tasks against a hand-written kernel'
x_label = 'board size n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.200000000e+01; x_most = 1.600000000e+01; x_log = 0
y_least = 1.699200000e-02; y_most = 2.977641700e+01; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '12'
swept_name[2] = '14'
swept_name[3] = '16'
failure_count = 0; array failure_name[1]
curve_count = 3; array curve_name[3]
curve_name[1] = 'Every node a task'
curve_name[2] = 'Cutoff 7 no joins'
curve_name[3] = 'Hand-written'
$points << END
# x, median, first quartile, third quartile, row of failure
12 0.26784 0.261632 0.272512 NaN
14 1.073696 1.048352 1.089344 NaN
16 29.76704 29.7568 29.776417 NaN


12 0.138784 0.134688 0.144096 NaN
14 0.462528 0.458944 0.465024 NaN
16 14.267072 14.266784 14.279424 NaN


12 0.022336 0.016992 0.022656 NaN
14 0.15936 0.15712 0.160704 NaN
16 1.703232 1.69904 1.704192 NaN
END
ratio_label = 'ratio to hand-written'
ratio_least = 1.000000000e+00; ratio_most = 1.747679705e+01; ratio_log = 0
$ratios << END
12 11.991404
14 6.7375502
16 17.4767971


12 6.21346705
14 2.90240964
16 8.37647015


12 NaN
14 NaN
16 NaN
END
