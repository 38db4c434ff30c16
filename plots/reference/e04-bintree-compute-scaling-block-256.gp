# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E4: scaling of a compute-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 256 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 9.611196288e+03
x_least = 1.600000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 1.495132800e+01; y_most = 7.865595090e+02; y_log = 1
swept_inches = 0.2748
swept_count = 7; array swept_name[7]
swept_name[1] = "16"
swept_name[2] = "32"
swept_name[3] = "64"
swept_name[4] = "128"
swept_name[5] = "256"
swept_name[6] = "512"
swept_name[7] = "1024"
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
16 600.699768 600.699646 600.818115 NaN
32 303.763885 303.713531 303.769745 NaN
64 151.041054 151.035675 151.05661 NaN
128 76.963776 76.953598 76.972702 NaN
256 39.865761 39.848671 39.871136 NaN
512 21.4018715 21.387327 21.405151 NaN
1024 20.887377 20.874687 20.89056 NaN


16 418.524109 418.490265 418.590729 NaN
32 210.54229 210.532059 210.614822 NaN
64 105.137794 105.1241 105.158142 NaN
128 52.8671835 52.855679 52.880417 NaN
256 27.705567 27.699455 27.716288 NaN
512 15.279664 15.263328 15.28416 NaN
1024 14.961248 14.951328 14.971872 NaN


16 786.125916 785.959534 786.559509 NaN
32 402.603668 402.59494 402.615204 NaN
64 205.86187 205.844666 205.870361 NaN
128 105.459106 105.431358 105.497665 NaN
256 55.228384 55.172958 55.242241 NaN
512 29.9015675 29.84688 29.918625 NaN
1024 29.1314565 29.084543 29.199871 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 6.869099497e-01; ratio_most = 1.397147324e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN


16 0.696727602
32 0.693111656
64 0.696087531
128 0.68690995
256 0.694971482
512 0.713940554
1024 0.7162818


16 1.30868357
32 1.32538359
64 1.36295309
128 1.3702434
256 1.38535883
512 1.39714732
1024 1.39469195
END
note = ""; note_lines = 0
