# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E4: scaling of a compute-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 128 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 9.419753904e+03
x_least = 1.600000000e+01; x_most = 2.048000000e+03; x_log = 1
y_least = 1.158982400e+01; y_most = 7.693357540e+02; y_log = 1
swept_inches = 0.2748
swept_count = 8; array swept_name[8]
swept_name[1] = "16"
swept_name[2] = "32"
swept_name[3] = "64"
swept_name[4] = "128"
swept_name[5] = "256"
swept_name[6] = "512"
swept_name[7] = "1024"
swept_name[8] = "2048"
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
16 588.734619 588.702942 588.928101 NaN
32 297.111877 297.062042 297.342682 NaN
64 149.202125 149.115295 149.274429 NaN
128 75.5725785 75.518974 75.587967 NaN
256 38.716528 38.700802 38.730049 NaN
512 20.245184 20.239361 20.254784 NaN
1024 11.804832 11.802496 11.807872 NaN
2048 11.601568 11.589824 11.6064 NaN


16 769.274658 769.01709 769.335754 NaN
32 395.225098 395.201324 395.255249 NaN
64 201.928993 201.901215 201.944839 NaN
128 103.647472 103.611168 103.661598 NaN
256 53.833504 53.778175 53.865696 NaN
512 28.6621925 28.606785 28.725632 NaN
1024 17.9353915 17.749409 18.095425 NaN
2048 17.864241 17.685793 18.067713 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 1.539812636e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN


16 1.30665776
32 1.33022315
64 1.3533922
128 1.37149578
256 1.39045278
512 1.41575362
1024 1.51932628
2048 1.53981264
END
note = ""; note_lines = 0
