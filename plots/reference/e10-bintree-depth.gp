# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by depth'
x_label = 'depth (mem and compute 256)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 2.200000000e+01; x_log = 0
y_least = 1.360000000e-01; y_most = 4.955868840e+02; y_log = 1
swept_count = 5; array swept_name[5]
swept_name[1] = '10'
swept_name[2] = '15'
swept_name[3] = '16'
swept_name[4] = '20'
swept_name[5] = '22'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.310112 0.309504 0.316192 NaN
15 0.566976 0.556608 0.574624 NaN
16 0.717856 0.717216 0.743232 NaN
20 4.717632 4.694816 4.71968 NaN
22 17.153919 17.138559 17.15696 NaN


10 0.484928 0.480032 0.487104 NaN
15 0.781408 0.780864 0.782656 NaN
16 0.892544 0.89152 0.907168 NaN
20 4.845824 4.841984 4.851552 NaN
22 16.788193 16.775743 16.789248 NaN


10 0.15664 0.151328 0.15712 NaN
15 0.361376 0.350496 0.363392 NaN
16 0.542528 0.537312 0.54368 NaN
20 5.597728 5.590432 5.59952 NaN
22 21.676416 21.671968 21.685184 NaN


10 0.139232 0.136 0.141792 NaN
15 0.328576 0.326496 0.329504 NaN
16 0.491904 0.491584 0.492256 NaN
20 4.978912 4.974976 4.979264 NaN
22 19.111103 19.109632 19.114368 NaN


10 1.068775 0.873682 1.263868 NaN
15 16.234351 15.901298 16.567404 NaN
16 32.238452 31.724222 32.752682 NaN
20 494.691376 493.795868 495.586884 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 4.489732742e-01; ratio_most = 1.048601027e+02; ratio_log = 1
$ratios << END
10 NaN
15 NaN
16 NaN
20 NaN
22 NaN


10 1.56371891
15 1.37820296
16 1.24334686
20 1.02717295
22 0.978679741


10 0.505107832
15 0.637374421
16 0.755761601
20 1.18655461
22 1.2636422


10 0.448973274
15 0.579523648
16 0.685240494
20 1.05538372
22 1.11409544


10 3.44641613
15 28.6332243
16 44.9093579
20 104.860103
END
