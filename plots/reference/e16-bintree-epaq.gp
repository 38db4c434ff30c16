# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E16: EPAQ on a tree of mixed work"; figure_title_lines = 1
x_label = "depth (mem and compute 512)"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.000000000e+01; x_most = 2.000000000e+01; x_log = 0
y_least = 4.432640000e-01; y_most = 1.213516800e+01; y_log = 0
swept_inches = 0.1374
swept_count = 11; array swept_name[11]
swept_name[1] = "10"
swept_name[2] = "11"
swept_name[3] = "12"
swept_name[4] = "13"
swept_name[5] = "14"
swept_name[6] = "15"
swept_name[7] = "16"
swept_name[8] = "17"
swept_name[9] = "18"
swept_name[10] = "19"
swept_name[11] = "20"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.7752
curve_count = 4; array curve_name[4]
curve_name[1] = "steal"
curve_name[2] = "steal EPAQ"
curve_name[3] = "lazy"
curve_name[4] = "lazy EPAQ"
array curve_look[4]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.526736 0.517184 0.534016 NaN
11 0.583616 0.572864 0.589632 NaN
12 0.627056 0.619136 0.636032 NaN
13 0.712608 0.688128 0.733184 NaN
14 0.824016 0.8168 0.828256 NaN
15 0.973136 0.94736 0.990752 NaN
16 1.257168 1.210816 1.279872 NaN
17 1.604496 1.588352 1.6424 NaN
18 2.344 2.3192 2.353312 NaN
19 3.747472 3.71664 3.77088 NaN
20 6.537824 6.506752 6.549984 NaN


10 0.468784 0.462048 0.476832 NaN
11 0.570432 0.55056 0.59712 NaN
12 0.71224 0.70352 0.723104 NaN
13 0.91528 0.904768 0.934688 NaN
14 1.23216 1.198496 1.243136 NaN
15 1.583296 1.554752 1.597888 NaN
16 2.053152 2.015872 2.065888 NaN
17 2.711296 2.688928 2.760352 NaN
18 3.823888 3.80256 3.868416 NaN
19 5.824368 5.7688 5.890112 NaN
20 9.463312 9.401248 9.588032 NaN


10 0.447216 0.443264 0.449792 NaN
11 0.500272 0.496928 0.506272 NaN
12 0.550592 0.545248 0.55408 NaN
13 0.606432 0.596896 0.613696 NaN
14 0.674016 0.664128 0.680832 NaN
15 0.808624 0.8032 0.81728 NaN
16 1.135936 1.105376 1.156416 NaN
17 1.556752 1.504864 1.589568 NaN
18 2.237824 2.212224 2.250464 NaN
19 3.626912 3.601632 3.670944 NaN
20 6.352032 6.335232 6.376768 NaN


10 0.738144 0.728096 0.744736 NaN
11 1.062368 1.011072 1.077056 NaN
12 1.260688 1.251648 1.276672 NaN
13 1.592208 1.575424 1.618752 NaN
14 2.003504 1.972448 2.020608 NaN
15 2.66616 2.627264 2.689472 NaN
16 3.587984 3.50688 3.605184 NaN
17 4.493456 4.431328 4.585088 NaN
18 5.72128 5.642912 5.796992 NaN
19 8.17672 8.020064 8.375488 NaN
20 12.071536 11.868416 12.135168 NaN
END
ratio_label = "EPAQ on / off"; ratio_label_lines = 1
ratio_least = 8.899790407e-01; ratio_most = 3.297156651e+00; ratio_log = 0
$ratios << END
10 NaN
11 NaN
12 NaN
13 NaN
14 NaN
15 NaN
16 NaN
17 NaN
18 NaN
19 NaN
20 NaN


10 0.889979041
11 0.977409804
12 1.13584752
13 1.28440882
14 1.49531077
15 1.62700383
16 1.63315643
17 1.68981163
18 1.63135154
19 1.55421255
20 1.44747121


10 NaN
11 NaN
12 NaN
13 NaN
14 NaN
15 NaN
16 NaN
17 NaN
18 NaN
19 NaN
20 NaN


10 1.65053129
11 2.12358077
12 2.28969546
13 2.62553427
14 2.9724873
15 3.29715665
16 3.15861457
17 2.88643021
18 2.55662644
19 2.25445779
20 1.90042116
END
note = ""; note_lines = 0
