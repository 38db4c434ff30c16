# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "N-Queens: tasks against a hand-written kernel"; figure_title_lines = 1
x_label = "board size n"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.000000000e+01; x_most = 1.700000000e+01; x_log = 0
y_least = 8.544000000e-03; y_most = 1.014776610e+02; y_log = 1
swept_inches = 0.1374
swept_count = 8; array swept_name[8]
swept_name[1] = "10"
swept_name[2] = "11"
swept_name[3] = "12"
swept_name[4] = "13"
swept_name[5] = "14"
swept_name[6] = "15"
swept_name[7] = "16"
swept_name[8] = "17"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 1.1447
curve_count = 3; array curve_name[3]
curve_name[1] = "Every node a task"
curve_name[2] = "Cutoff 7 no joins"
curve_name[3] = "Hand-written"
array curve_look[3]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.071008 0.069952 0.07216 NaN
11 0.093296 0.091232 0.094496 NaN
12 0.130816 0.127136 0.132128 NaN
13 0.232496 0.230496 0.236192 NaN
14 0.575936 0.573152 0.577888 NaN
15 2.452576 2.448256 2.456224 NaN
16 14.686144 14.677248 14.688832 NaN
17 100.069424 100.052063 100.082237 NaN


10 0.062304 0.06096 0.063456 NaN
11 0.067408 0.06464 0.068288 NaN
12 0.083664 0.08208 0.084576 NaN
13 0.123024 0.113984 0.126656 NaN
14 0.253808 0.250048 0.257952 NaN
15 0.923888 0.918752 0.93856 NaN
16 4.76736 4.742144 4.821632 NaN
17 101.357761 101.305504 101.477661 NaN


10 0.012144 0.009792 0.012448 NaN
11 0.01304 0.008544 0.01408 NaN
12 0.0208 0.015648 0.021312 NaN
13 0.057296 0.051712 0.058016 NaN
14 0.154752 0.15328 0.159232 NaN
15 0.31744 0.314208 0.318624 NaN
16 1.697888 1.696544 1.702048 NaN
17 10.903136 10.898816 10.906112 NaN
END
ratio_label = "ratio to hand-written"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 9.296202579e+00; ratio_log = 0
$ratios << END
10 5.84716733
11 7.15460123
12 6.28923077
13 4.05780508
14 3.7216708
15 7.72610887
16 8.64965416
17 9.17804052


10 5.13043478
11 5.16932515
12 4.02230769
13 2.1471656
14 1.64009512
15 2.91043347
16 2.80781771
17 9.29620258


10 NaN
11 NaN
12 NaN
13 NaN
14 NaN
15 NaN
16 NaN
17 NaN
END
note = ""; note_lines = 0
