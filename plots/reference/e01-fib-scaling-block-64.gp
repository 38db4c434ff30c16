# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E1: scaling of fib(35)"; figure_title_lines = 1
x_label = "blocks of 64 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 2.350145016e+03
x_least = 1.600000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 3.175872000e+00; y_most = 4.169703670e+02; y_log = 1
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
16 146.884064 146.705383 146.957306 NaN
32 73.6871985 73.652542 73.710976 NaN
64 37.596529 37.577023 37.615967 NaN
128 19.1924 19.17408 19.222273 NaN
256 10.184256 10.160704 10.197312 NaN
512 5.664064 5.653248 5.671552 NaN
1024 3.497632 3.491776 3.50544 NaN
2048 3.1804 3.175872 3.184576 NaN
4096 3.345616 3.335904 3.349184 NaN


16 416.737946 416.598694 416.970367 NaN
32 215.25354 215.146881 215.481766 NaN
64 103.975055 103.854462 104.134529 NaN
128 56.645504 56.534592 56.725471 NaN
256 30.0037765 29.87808 30.092129 NaN
512 15.941072 15.792768 16.011744 NaN
1024 9.598 9.549184 9.653248 NaN
2048 7.084272 7.052192 7.161504 NaN
4096 6.977904 6.930784 7.018624 NaN


16 223.488007 223.449661 223.537369 NaN
32 119.017151 118.904449 119.191681 NaN
64 64.23312 63.833279 64.766243 NaN
128 36.3539675 35.786976 37.148224 NaN
256 24.0296955 23.22064 24.69952 NaN
512 18.7143515 18.363808 19.483393 NaN
1024 18.2776965 16.424992 20.019327 NaN
2048 23.3855525 21.835615 24.715073 NaN
4096 22.7231835 22.41456 23.695936 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 7.353022419e+00; ratio_log = 0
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


16 2.83718966
32 2.92117959
64 2.76554933
128 2.95145495
256 2.9460941
512 2.814423
1024 2.74414232
2048 2.2274783
4096 2.08568586


16 1.52152658
32 1.61516727
64 1.70848538
128 1.89418559
256 2.35949445
512 3.30405015
1024 5.22573458
2048 7.35302242
4096 6.79192815
END
note = ""; note_lines = 0
