# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E4: scaling of a compute-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 32 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.000080176e+04
x_least = 1.600000000e+01; x_most = 8.192000000e+03; x_log = 1
y_least = 3.431392000e+00; y_most = 7.954391480e+02; y_log = 1
swept_inches = 0.2748
swept_count = 10; array swept_name[10]
swept_name[1] = "16"
swept_name[2] = "32"
swept_name[3] = "64"
swept_name[4] = "128"
swept_name[5] = "256"
swept_name[6] = "512"
swept_name[7] = "1024"
swept_name[8] = "2048"
swept_name[9] = "4096"
swept_name[10] = "8192"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.3903
curve_count = 3; array curve_name[3]
curve_name[1] = "steal"
curve_name[2] = "lazy"
curve_name[3] = "global"
array curve_look[3]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
$points << END
# x, median, first quartile, third quartile, row of failure
16 625.05011 625.042908 625.264771 NaN
32 318.606903 317.733154 319.039246 NaN
64 157.550629 157.150238 157.65155 NaN
128 78.9246065 78.824158 78.986877 NaN
256 40.329119 40.301472 40.384224 NaN
512 20.7640475 20.758144 20.775808 NaN
1024 11.052784 11.04832 11.060256 NaN
2048 6.60288 6.596256 6.608096 NaN
4096 4.481472 4.472672 4.485056 NaN
8192 4.45072 4.44544 4.458272 NaN


16 435.362335 434.45993 437.776611 NaN
32 219.411156 218.931076 219.810852 NaN
64 109.650238 109.566559 109.84317 NaN
128 55.2834875 55.187969 55.351105 NaN
256 28.048144 28.018721 28.080671 NaN
512 14.391312 14.382336 14.395936 NaN
1024 7.709728 7.696416 7.716896 NaN
2048 4.700432 4.692864 4.711808 NaN
4096 3.43448 3.431392 3.435584 NaN
8192 3.465136 3.454528 3.467424 NaN


16 795.201233 795.126709 795.439148 NaN
32 406.581299 406.576233 406.650482 NaN
64 206.761406 206.721405 206.778015 NaN
128 105.793533 105.75779 105.814301 NaN
256 54.5530545 54.526978 54.583553 NaN
512 28.4039365 28.329216 28.442495 NaN
1024 17.10744 16.942017 17.193695 NaN
2048 18.5252325 18.273024 18.953665 NaN
4096 26.21008 25.233152 26.751392 NaN
8192 26.9894565 24.399679 27.754623 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 6.886578851e-01; ratio_most = 6.064065252e+00; ratio_log = 0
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
8192 NaN


16 0.696523892
32 0.688657885
64 0.695968266
128 0.700459463
256 0.695481198
512 0.693087993
1024 0.6975372
2048 0.71187603
4096 0.766373192
8192 0.778556279


16 1.27221997
32 1.27612207
64 1.31234897
128 1.34043789
256 1.35269641
512 1.36793833
1024 1.54779466
2048 2.80562913
4096 5.84854262
8192 6.06406525
END
note = ""; note_lines = 0
