# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E15: EPAQ on cilksort, 50M keys"; figure_title_lines = 1
x_label = "cutoff of sorts and merges"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 6.400000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 9.096960000e+00; y_most = 2.538675100e+01; y_log = 0
swept_inches = 0.2748
swept_count = 7; array swept_name[7]
swept_name[1] = "64"
swept_name[2] = "128"
swept_name[3] = "256"
swept_name[4] = "512"
swept_name[5] = "1024"
swept_name[6] = "2048"
swept_name[7] = "4096"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.7752
curve_count = 4; array curve_name[4]
curve_name[1] = "steal"
curve_name[2] = "steal EPAQ"
curve_name[3] = "lazy"
curve_name[4] = "lazy EPAQ"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
64 25.145584 24.645697 25.386751 NaN
128 16.652529 16.395201 17.09424 NaN
256 12.329936 12.090304 12.515264 NaN
512 10.353968 10.172672 10.466336 NaN
1024 9.834544 9.764032 9.89808 NaN
2048 11.2012 11.028256 11.50864 NaN
4096 12.395712 12.100704 12.861824 NaN


64 22.164305 22.076033 22.226303 NaN
128 16.5365275 16.314816 16.690144 NaN
256 13.218416 13.137216 13.299104 NaN
512 11.604192 11.404224 11.696896 NaN
1024 10.599232 10.465856 10.825344 NaN
2048 10.419808 10.345184 10.510272 NaN
4096 11.607488 11.328672 11.894656 NaN


64 12.348016 12.285344 12.377504 NaN
128 11.075568 11.029536 11.109664 NaN
256 10.290128 10.246912 10.306944 NaN
512 9.334544 9.24464 9.361344 NaN
1024 9.130192 9.09696 9.197056 NaN
2048 10.16016 9.988544 10.34992 NaN
4096 11.82248 11.640096 11.909312 NaN


64 14.061248 13.999712 14.107488 NaN
128 12.169696 12.102016 12.23984 NaN
256 10.756592 10.723072 10.777184 NaN
512 9.826112 9.7568 9.876512 NaN
1024 9.946 9.87504 9.98272 NaN
2048 10.701216 10.596768 10.750784 NaN
4096 13.098192 12.988288 13.196576 NaN
END
ratio_label = "EPAQ on / off"; ratio_label_lines = 1
ratio_least = 8.814392619e-01; ratio_most = 1.138745528e+00; ratio_log = 0
$ratios << END
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN
4096 NaN


64 0.881439262
128 0.993034001
256 1.07205877
512 1.1207483
1024 1.07775531
2048 0.930240331
4096 0.936411559


64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN
4096 NaN


64 1.13874553
128 1.09878753
256 1.04533121
512 1.05266117
1024 1.08935278
2048 1.0532527
4096 1.10790562
END
note = ""; note_lines = 0
