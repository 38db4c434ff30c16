# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "Discovered against reported occupancy"; figure_title_lines = 1
x_label = "threads in a block"; x_label_lines = 1
y_label = "blocks discovered /\nreported"; y_label_lines = 2
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 3.200000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 1.000000000e+00; y_most = 1.000000000e+00; y_log = 0
swept_inches = 0.2748
swept_count = 6; array swept_name[6]
swept_name[1] = "32"
swept_name[2] = "64"
swept_name[3] = "128"
swept_name[4] = "256"
swept_name[5] = "512"
swept_name[6] = "1024"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8639
curve_count = 5; array curve_name[5]
curve_name[1] = "shared=0"
curve_name[2] = "shared=8192"
curve_name[3] = "shared=16384"
curve_name[4] = "shared=32768"
curve_name[5] = "shared=49000"
array curve_look[5]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
curve_look[5] = 5
$points << END
# x, median, first quartile, third quartile, row of failure
32 1 1 1 NaN
64 1 1 1 NaN
128 1 1 1 NaN
256 1 1 1 NaN
512 1 1 1 NaN
1024 1 1 1 NaN


32 1 1 1 NaN
64 1 1 1 NaN
128 1 1 1 NaN
256 1 1 1 NaN
512 1 1 1 NaN
1024 1 1 1 NaN


32 1 1 1 NaN
64 1 1 1 NaN
128 1 1 1 NaN
256 1 1 1 NaN
512 1 1 1 NaN
1024 1 1 1 NaN


32 1 1 1 NaN
64 1 1 1 NaN
128 1 1 1 NaN
256 1 1 1 NaN
512 1 1 1 NaN
1024 1 1 1 NaN


32 1 1 1 NaN
64 1 1 1 NaN
128 1 1 1 NaN
256 1 1 1 NaN
512 1 1 1 NaN
1024 1 1 1 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
