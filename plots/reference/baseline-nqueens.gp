# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'N-Queens: tasks against a hand-written kernel'
x_label = 'board size n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.200000000e+01; x_most = 1.600000000e+01; x_log = 0
y_least = 1.568000000e-02; y_most = 1.401097600e+01; y_log = 1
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
12 0.14544 0.141152 0.145568 NaN
14 0.595616 0.584256 0.600608 NaN
16 14.009664 14.007008 14.010976 NaN


12 0.075712 0.075648 0.077984 NaN
14 0.242496 0.239552 0.250592 NaN
16 4.538752 4.522016 4.54784 NaN


12 0.016576 0.01568 0.021504 NaN
14 0.15872 0.155168 0.161216 NaN
16 1.697184 1.696128 1.70304 NaN
END
ratio_label = 'ratio to hand-written'
ratio_least = 1.000000000e+00; ratio_most = 8.774131274e+00; ratio_log = 0
$ratios << END
12 8.77413127
14 3.75262097
16 8.25465241


12 4.56756757
14 1.52782258
16 2.67428399


12 NaN
14 NaN
16 NaN
END
