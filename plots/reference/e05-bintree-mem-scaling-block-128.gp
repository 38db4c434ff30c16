# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E5: scaling of a load-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 128 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.046837598e+04
x_least = 1.600000000e+01; x_most = 2.048000000e+03; x_log = 1
y_least = 1.966985500e+01; y_most = 8.338696290e+02; y_log = 1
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
16 654.273499 654.193359 654.547485 NaN
32 330.469788 330.245483 330.575409 NaN
64 165.20665 165.153061 165.321243 NaN
128 81.433712 81.399841 81.457123 NaN
256 43.2454875 43.23056 43.257633 NaN
512 24.370224 24.360064 24.382463 NaN
1024 19.7322725 19.726528 19.745888 NaN
2048 19.6782085 19.669855 19.694592 NaN


16 833.835876 833.739563 833.869629 NaN
32 427.971954 427.969604 427.973602 NaN
64 217.875039 217.843323 217.890915 NaN
128 111.558335 111.518684 111.592194 NaN
256 58.783407 58.74419 58.898911 NaN
512 33.223488 33.16592 33.319263 NaN
1024 29.838896 29.580832 30.148289 NaN
2048 29.7391355 29.643167 30.173664 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 1.512187509e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN
2048 NaN


16 1.27444544
32 1.29504109
64 1.31880308
128 1.36992815
256 1.35929574
512 1.36328201
1024 1.51218751
2048 1.51127251
END
note = ""; note_lines = 0
