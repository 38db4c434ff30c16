# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Cilksort against CUB's merge sort"; figure_title_lines = 1
x_label = "keys"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.000000000e+05; x_most = 1.000000000e+08; x_log = 1
y_least = 5.116800000e-02; y_most = 1.801459100e+01; y_log = 1
swept_inches = 0.6184
swept_count = 4; array swept_name[4]
swept_name[1] = "100000"
swept_name[2] = "1000000"
swept_name[3] = "10000000"
swept_name[4] = "100000000"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.9679
curve_count = 3; array curve_name[3]
curve_name[1] = "Cilksort thread"
curve_name[2] = "Cilksort block"
curve_name[3] = "CUB"
array curve_look[3]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
$points << END
# x, median, first quartile, third quartile, row of failure
100000 0.484304 0.481728 0.488288 NaN
1000000 1.0056 0.997792 1.0168 NaN
10000000 2.944672 2.91472 2.968512 NaN
100000000 17.9216 17.858433 18.014591 NaN


100000 0.38632 0.383424 0.389312 NaN
1000000 0.818624 0.803168 0.822624 NaN
10000000 1.548688 1.540544 1.5552 NaN
100000000 7.158656 7.116032 7.197472 NaN


100000 0.05248 0.051168 0.053728 NaN
1000000 0.091936 0.091296 0.09232 NaN
10000000 0.568336 0.566976 0.568576 NaN
100000000 5.258832 5.255904 5.259936 NaN
END
ratio_label = "ratio to CUB"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 1.093804386e+01; ratio_log = 0
$ratios << END
100000 9.22835366
1000000 10.9380439
10000000 5.18121675
100000000 3.40790503


100000 7.36128049
1000000 8.90428124
10000000 2.72495144
100000000 1.36126349


100000 NaN
1000000 NaN
10000000 NaN
100000000 NaN
END
note = ""; note_lines = 0
