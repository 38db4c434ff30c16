# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E2: scaling of N-Queens 16, cutoff 7"; figure_title_lines = 1
x_label = "blocks of 256 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.140197754e+03
x_least = 4.000000000e+00; x_most = 1.024000000e+03; x_log = 1
y_least = 4.705856000e+00; y_most = 3.266060180e+02; y_log = 1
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
4 285.049439 284.95285 285.07901 NaN
8 142.898651 142.825821 142.95018 NaN
16 71.326687 71.257599 71.352257 NaN
32 35.65008 35.605282 35.675167 NaN
64 17.893215 17.860384 17.903072 NaN
128 9.083568 9.053696 9.099968 NaN
256 5.732176 5.706784 5.74832 NaN
512 4.838 4.822176 4.851584 NaN
1024 4.943824 4.91408 4.981664 NaN


4 272.753052 272.705414 272.784088 NaN
8 136.761337 136.725632 136.806396 NaN
16 68.4760815 68.416222 68.504257 NaN
32 34.335968 34.280991 34.373695 NaN
64 17.29688 17.243776 17.333632 NaN
128 8.90384 8.869824 8.920608 NaN
256 5.638192 5.613216 5.665504 NaN
512 4.785968 4.756576 4.809376 NaN
1024 4.77368 4.705856 4.802144 NaN


4 326.378113 326.266571 326.606018 NaN
8 166.439835 166.339523 166.517441 NaN
16 83.9062425 83.85952 83.936287 NaN
32 42.5120945 42.453182 42.552959 NaN
64 21.8540155 21.818815 21.901377 NaN
128 11.395648 11.312832 11.438496 NaN
256 7.148592 7.10192 7.18176 NaN
512 5.613328 5.559616 5.641472 NaN
1024 5.723552 5.690688 5.752832 NaN


4 280.266007 280.163177 280.282166 NaN
8 141.024902 140.940475 141.112671 NaN
16 71.201664 71.157631 71.246208 NaN
32 36.4679205 36.399681 36.519329 NaN
64 19.2230085 19.100737 19.28768 NaN
128 10.61408 10.525408 10.694208 NaN
256 7.281296 7.149216 7.402464 NaN
512 6.705968 6.58128 6.902208 NaN
1024 6.658192 6.560448 6.709728 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 9.568622672e-01; ratio_most = 1.386103348e+00; ratio_log = 0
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


4 0.956862267
8 0.957051278
16 0.960034517
32 0.963138596
64 0.966672563
128 0.980213942
256 0.983604132
512 0.989245143
1024 0.965584535


4 1.14498774
8 1.16474042
16 1.17636534
32 1.19248244
64 1.22135768
128 1.25453434
256 1.24709918
512 1.16025796
1024 1.15771759


4 0.983218939
8 0.986887563
16 0.998247178
32 1.02294078
64 1.07431831
128 1.16849238
256 1.2702499
512 1.38610335
1024 1.34676963
END
note = ""; note_lines = 0
