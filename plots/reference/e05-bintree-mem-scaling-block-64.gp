# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E5: scaling of a load-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 64 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.125348339e+04
x_least = 1.600000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 1.834249700e+01; y_most = 8.739544070e+02; y_log = 1
swept_inches = 0.2748
swept_count = 9; array swept_name[9]
swept_name[1] = "16"
swept_name[2] = "32"
swept_name[3] = "64"
swept_name[4] = "128"
swept_name[5] = "256"
swept_name[6] = "512"
swept_name[7] = "1024"
swept_name[8] = "2048"
swept_name[9] = "4096"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.3903
curve_count = 2; array curve_name[2]
curve_name[1] = "steal"
curve_name[2] = "global"
array curve_look[2]
curve_look[1] = 1
curve_look[2] = 3
$points << END
# x, median, first quartile, third quartile, row of failure
16 703.342712 703.070068 703.980164 NaN
32 356.769867 356.10791 357.091522 NaN
64 180.216736 180.063904 180.314331 NaN
128 89.5775835 89.511841 89.622307 NaN
256 45.508783 45.489311 45.518497 NaN
512 24.5266075 24.520832 24.534657 NaN
1024 19.603215 19.599457 19.608959 NaN
2048 18.3611365 18.354977 18.366753 NaN
4096 18.3533125 18.342497 18.357409 NaN


16 873.857666 873.817993 873.954407 NaN
32 449.776855 449.743225 449.835571 NaN
64 228.776291 228.761597 228.809082 NaN
128 116.760384 116.72982 116.772034 NaN
256 60.3654235 60.341473 60.402367 NaN
512 32.933216 32.868576 32.999615 NaN
1024 29.089728 28.932993 29.162592 NaN
2048 30.3234405 29.851744 30.520704 NaN
4096 30.352704 29.7544 30.607519 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 1.653799770e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN
4096 NaN


16 1.24243509
32 1.26069183
64 1.26945086
128 1.30345539
256 1.32645655
512 1.34275464
1024 1.48392639
2048 1.65150128
4096 1.65379977
END
note = ""; note_lines = 0
