# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E5: scaling of a load-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 256 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.051643360e+04
x_least = 1.600000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 2.092550500e+01; y_most = 8.444180300e+02; y_log = 1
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
16 657.2771 657.25592 657.29303 NaN
32 332.048096 332.0159 332.056274 NaN
64 165.18454 165.166534 165.195938 NaN
128 83.9015195 83.887039 83.914429 NaN
256 45.6550715 45.649406 45.659649 NaN
512 26.9342565 26.932352 26.936001 NaN
1024 26.3950245 26.39296 26.396704 NaN


16 476.654816 476.633667 476.791382 NaN
32 239.485352 239.468994 239.51181 NaN
64 119.582367 119.571648 119.623581 NaN
128 60.194672 60.187328 60.207455 NaN
256 33.494753 33.487103 33.501984 NaN
512 21.1884155 21.184511 21.191456 NaN
1024 20.9313275 20.925505 20.943264 NaN


16 844.322571 844.311951 844.41803 NaN
32 431.257812 431.230286 431.297455 NaN
64 220.026452 219.996475 220.042587 NaN
128 112.505695 112.486076 112.53344 NaN
256 61.0321445 60.992226 61.071743 NaN
512 35.7914565 35.701954 36.026142 NaN
1024 35.013216 34.883297 35.127262 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 7.174443605e-01; ratio_most = 1.340925596e+00; ratio_log = 0
$ratios << END
16 NaN
32 NaN
64 NaN
128 NaN
256 NaN
512 NaN
1024 NaN


16 0.72519614
32 0.721236938
64 0.723931955
128 0.71744436
256 0.733648024
512 0.786671631
1024 0.793002768


16 1.28457628
32 1.29878116
64 1.3320039
128 1.3409256
256 1.33680975
512 1.32884516
1024 1.32650818
END
note = ""; note_lines = 0
