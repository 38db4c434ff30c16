# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E1: scaling of fib(35)"; figure_title_lines = 1
x_label = "blocks of 128 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.206590944e+03
x_least = 8.000000000e+00; x_most = 2.048000000e+03; x_log = 1
y_least = 3.173504000e+00; y_most = 3.935841370e+02; y_log = 1
swept_inches = 0.2748
swept_count = 9; array swept_name[9]
swept_name[1] = "8"
swept_name[2] = "16"
swept_name[3] = "32"
swept_name[4] = "64"
swept_name[5] = "128"
swept_name[6] = "256"
swept_name[7] = "512"
swept_name[8] = "1024"
swept_name[9] = "2048"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.5327
curve_count = 3; array curve_name[3]
curve_name[1] = "steal"
curve_name[2] = "chaselev"
curve_name[3] = "global"
array curve_look[3]
curve_look[1] = 1
curve_look[2] = 3
curve_look[3] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
8 150.823868 150.74086 150.881348 NaN
16 77.0677455 77.02813 77.103645 NaN
32 39.2563535 39.22451 39.279263 NaN
64 19.82256 19.806944 19.84016 NaN
128 10.32624 10.316544 10.338272 NaN
256 5.664336 5.65856 5.671104 NaN
512 3.47128 3.462656 3.478336 NaN
1024 3.179808 3.173504 3.186208 NaN
2048 3.243776 3.23376 3.254048 NaN


8 393.360154 393.180573 393.584137 NaN
16 208.216042 207.946213 208.359772 NaN
32 111.164944 111.092674 111.254463 NaN
64 55.0692005 54.989662 55.152767 NaN
128 28.24096 28.099169 28.292801 NaN
256 15.834192 15.758592 15.960992 NaN
512 9.782576 9.702816 9.829504 NaN
1024 6.891696 6.853376 6.928256 NaN
2048 7.147408 7.008608 7.315136 NaN


8 224.370621 224.286179 224.580612 NaN
16 120.79261 120.677887 121.030243 NaN
32 65.9651185 65.728157 66.25901 NaN
64 37.916832 36.953312 38.368832 NaN
128 24.1629765 23.695265 24.761791 NaN
256 19.0568635 18.060673 19.742945 NaN
512 16.3171045 15.635872 17.516577 NaN
1024 23.778879 22.238176 25.054625 NaN
2048 23.4972325 22.71904 24.109024 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 7.478086413e+00; ratio_log = 0
$ratios << END
8 NaN
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN


8 2.60807629
16 2.70172742
32 2.83176949
64 2.77810739
128 2.73487349
256 2.79541892
512 2.81814662
1024 2.16733086
2048 2.20342218


8 1.48763338
16 1.56735622
32 1.68036796
64 1.91281207
128 2.33995883
256 3.36435965
512 4.70060165
1024 7.47808641
2048 7.24379011
END
note = ""; note_lines = 0
