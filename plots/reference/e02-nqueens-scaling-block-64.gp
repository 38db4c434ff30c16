# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E2: scaling of N-Queens 16, cutoff 7"; figure_title_lines = 1
x_label = "blocks of 64 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 4.150906008e+03
x_least = 1.600000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 4.801504000e+00; y_most = 3.092306820e+02; y_log = 1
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
16 259.431625 259.266632 259.504059 NaN
32 129.790162 129.722427 129.814819 NaN
64 64.781776 64.762367 64.803101 NaN
128 32.4571035 32.431839 32.479263 NaN
256 16.3411685 16.321056 16.377249 NaN
512 9.035616 9.017152 9.048992 NaN
1024 5.708864 5.680544 5.720288 NaN
2048 4.825968 4.801504 4.844832 NaN
4096 4.931392 4.915168 4.95712 NaN


16 309.096405 308.957428 309.230682 NaN
32 157.538849 157.5159 157.625504 NaN
64 78.7771075 78.711617 78.817375 NaN
128 39.9284 39.908001 39.985504 NaN
256 20.5238875 20.501024 20.58144 NaN
512 11.431328 11.398368 11.467104 NaN
1024 7.145888 7.103136 7.162688 NaN
2048 5.612704 5.592864 5.61984 NaN
4096 5.73824 5.69968 5.769632 NaN


16 258.590133 258.451965 258.754486 NaN
32 129.987259 129.949509 130.060928 NaN
64 65.658161 65.600609 65.720573 NaN
128 33.682209 33.62381 33.731457 NaN
256 17.842864 17.799456 17.867456 NaN
512 10.592752 10.531424 10.657024 NaN
1024 7.280864 7.137536 7.36896 NaN
2048 6.702032 6.61312 6.876864 NaN
4096 6.65424 6.480864 6.725728 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 9.967564016e-01; ratio_most = 1.388743564e+00; ratio_log = 0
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


16 1.19143687
32 1.21379654
64 1.2160381
128 1.23018987
256 1.25596205
512 1.26514097
1024 1.25171803
2048 1.16302139
4096 1.16361465


16 0.996756402
32 1.00151859
64 1.01352826
128 1.03774537
256 1.09189646
512 1.17233313
1024 1.27536126
2048 1.38874356
4096 1.34936343
END
note = ""; note_lines = 0
