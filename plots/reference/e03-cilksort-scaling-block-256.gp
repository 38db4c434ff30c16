# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E3: scaling of cilksort, 20M keys"; figure_title_lines = 1
x_label = "blocks of 256 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 3.735326680e+02
x_least = 4.000000000e+00; x_most = 1.024000000e+03; x_log = 1
y_least = 4.308160000e+00; y_most = 1.495727690e+02; y_log = 1
swept_inches = 0.2748
swept_count = 9; array swept_name[9]
swept_name[1] = "4"
swept_name[2] = "8"
swept_name[3] = "16"
swept_name[4] = "32"
swept_name[5] = "64"
swept_name[6] = "128"
swept_name[7] = "256"
swept_name[8] = "512"
swept_name[9] = "1024"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.5327
curve_count = 4; array curve_name[4]
curve_name[1] = "steal"
curve_name[2] = "lazy"
curve_name[3] = "chaselev"
curve_name[4] = "global"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
4 93.383167 93.163139 93.58931 NaN
8 48.235344 48.041218 48.308929 NaN
16 25.39744 25.301537 25.511072 NaN
32 14.17536 14.108288 14.388576 NaN
64 8.944496 8.867936 9.131488 NaN
128 6.630656 6.505792 6.73504 NaN
256 6.259136 6.169056 6.50256 NaN
512 6.39352 6.227456 6.568128 NaN
1024 6.744208 6.500224 7.213408 NaN


4 59.066784 58.985374 59.103519 NaN
8 30.43608 30.345247 30.565311 NaN
16 16.412255 16.302431 16.479456 NaN
32 9.201968 9.152096 9.22384 NaN
64 5.682688 5.633952 5.7504 NaN
128 4.336544 4.30816 4.35152 NaN
256 4.542176 4.491168 4.566464 NaN
512 4.526176 4.496352 4.549632 NaN
1024 4.643024 4.6248 4.663968 NaN


4 148.907875 148.604095 149.572769 NaN
8 82.12397 81.881409 82.504707 NaN
16 45.733791 45.399166 45.867554 NaN
32 27.2748005 27.002657 27.510847 NaN
64 18.130113 17.901024 18.818176 NaN
128 14.029584 13.688864 14.29872 NaN
256 12.547216 12.218624 13.25296 NaN
512 12.477792 12.275488 13.0168 NaN
1024 12.751136 12.409632 13.069248 NaN


4 112.30283 112.010048 112.602142 NaN
8 61.2134075 61.028992 61.507328 NaN
16 36.215872 35.683006 36.339649 NaN
32 24.18824 23.454208 24.65152 NaN
64 19.85616 19.429184 20.36112 NaN
128 19.044768 18.008097 19.496832 NaN
256 19.577344 18.767776 20.912895 NaN
512 19.91016 19.269567 20.632929 NaN
1024 20.1613595 19.193216 20.796896 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 6.309912499e-01; ratio_most = 3.127802943e+00; ratio_log = 0
$ratios << END
4 NaN
8 NaN
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN


4 0.632520677
8 0.63099125
16 0.646216902
32 0.649152332
64 0.635327916
128 0.654014324
256 0.725687379
512 0.707931781
1024 0.688446145


4 1.59459011
8 1.70256835
16 1.80072444
32 1.92409932
64 2.02695747
128 2.11586667
256 2.00462428
512 1.95163103
1024 1.89067953


4 1.2026025
8 1.26905714
16 1.42596545
32 1.70635807
64 2.21993056
128 2.87222984
256 3.12780294
512 3.11411554
1024 2.98943323
END
note = ""; note_lines = 0
