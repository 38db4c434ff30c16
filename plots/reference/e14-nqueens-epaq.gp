# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E14: EPAQ on N-Queens 16'
x_label = 'cutoff'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 5.000000000e+00; x_most = 9.000000000e+00; x_log = 0
y_least = 4.447104000e+00; y_most = 1.551062400e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '5'
swept_name[2] = '7'
swept_name[3] = '9'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
5 7.450544 7.363744 7.685152 NaN
7 5.019504 5.013824 5.0352 NaN
9 7.085584 7.07568 7.107808 NaN


5 7.510256 7.346912 7.728128 NaN
7 5.641936 5.57392 5.670112 NaN
9 7.73104 7.70016 7.743456 NaN


5 14.471504 13.690784 15.510624 NaN
7 4.46496 4.447104 4.572576 NaN
9 5.336208 5.318848 5.343936 NaN


5 8.533504 8.47024 9.318144 NaN
7 4.933856 4.901792 4.970944 NaN
9 6.199168 6.194144 6.20576 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 5.896763737e-01; ratio_most = 1.161717834e+00; ratio_log = 0
$ratios << END
5 NaN
7 NaN
9 NaN


5 1.00801445
7 1.12400269
9 1.09109426


5 NaN
7 NaN
9 NaN


5 0.589676374
7 1.10501684
9 1.16171783
END
