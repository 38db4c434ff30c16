# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E16: EPAQ on a tree of mixed work'
x_label = 'depth (mem and compute 512)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.200000000e+01; x_most = 2.000000000e+01; x_log = 0
y_least = 6.556800000e-01; y_most = 1.137644800e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '12'
swept_name[2] = '16'
swept_name[3] = '20'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
12 0.675264 0.65568 0.69408 NaN
16 1.280176 1.275392 1.339136 NaN
20 6.64144 6.628992 6.661024 NaN


12 0.753536 0.741376 0.775712 NaN
16 2.127248 2.117792 2.137216 NaN
20 11.168032 11.156 11.285344 NaN


12 1.114912 1.096096 1.13632 NaN
16 1.721648 1.706432 1.726304 NaN
20 7.439504 7.409824 7.478592 NaN


12 3.93776 3.919424 3.942944 NaN
16 5.304272 5.108928 5.539552 NaN
20 10.93128 10.47344 11.376448 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 1.000000000e+00; ratio_most = 3.531902069e+00; ratio_log = 0
$ratios << END
12 NaN
16 NaN
20 NaN


12 1.11591318
16 1.66168402
20 1.68156785


12 NaN
16 NaN
20 NaN


12 3.53190207
16 3.08092711
20 1.46935602
END
