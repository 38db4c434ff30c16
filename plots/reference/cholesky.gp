# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Cholesky factorisation by tiles"; figure_title_lines = 1
x_label = "n"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 2.048000000e+03; x_most = 1.638400000e+04; x_log = 1
y_least = 8.661120000e-01; y_most = 1.377951350e+02; y_log = 1
swept_inches = 0.3435
swept_count = 4; array swept_name[4]
swept_name[1] = "2048"
swept_name[2] = "4096"
swept_name[3] = "8192"
swept_name[4] = "16384"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8395
curve_count = 4; array curve_name[4]
curve_name[1] = "Dependences"
curve_name[2] = "Joins"
curve_name[3] = "CUDA graph"
curve_name[4] = "cuSOLVER"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
2048 6.771216 6.718464 6.794848 NaN
4096 12.095664 11.982592 12.153056 NaN
8192 31.4555685 31.227297 31.514112 NaN
16384 137.442886 136.8927 137.795135 NaN


2048 4.169536 4.144288 4.206048 NaN
4096 9.538128 9.518496 9.551232 NaN
8192 29.809056 29.660192 29.854591 NaN
16384 136.244156 135.84198 136.543579 NaN


2048 9.020272 8.024352 9.4256 NaN
4096 13.452336 12.518848 13.875648 NaN
8192 29.475312 28.472095 29.817505 NaN
16384 108.228081 106.746529 109.079102 NaN


2048 0.868144 0.866112 0.870496 NaN
4096 1.853808 1.846976 1.85872 NaN
8192 7.287376 7.246784 7.315072 NaN
16384 37.319742 36.899776 37.460865 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
