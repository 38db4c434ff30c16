# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E3: scaling of cilksort, 20M keys"; figure_title_lines = 1
x_label = "blocks of 64 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.328527592e+03
x_least = 1.600000000e+01; x_most = 4.096000000e+03; x_log = 1
y_least = 6.212928000e+00; y_most = 1.446874850e+02; y_log = 1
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
16 83.0329745 82.798973 83.104797 NaN
32 43.9313105 43.74144 44.09584 NaN
64 23.0658875 22.918432 23.194784 NaN
128 12.977504 12.876032 13.080736 NaN
256 8.569632 8.32912 8.631712 NaN
512 6.88752 6.606624 7.026912 NaN
1024 6.376736 6.212928 6.444832 NaN
2048 6.585008 6.449312 6.834336 NaN
4096 6.751376 6.44096 7.023584 NaN


16 144.030098 143.662811 144.687485 NaN
32 77.3249285 75.952255 80.132317 NaN
64 43.2075995 42.451714 43.721951 NaN
128 25.436416 25.121696 25.862465 NaN
256 17.595616 17.182688 17.806335 NaN
512 14.276992 14.048896 14.471968 NaN
1024 12.78296 12.228032 13.055488 NaN
2048 12.151344 11.780512 12.70736 NaN
4096 12.412192 12.02224 12.83776 NaN


16 104.67395 104.348129 105.331581 NaN
32 58.2445755 57.984322 58.563618 NaN
64 33.8654555 33.459263 34.233376 NaN
128 22.713888 22.038176 23.051264 NaN
256 19.3143995 18.868832 19.770144 NaN
512 19.189119 18.344065 19.90624 NaN
1024 20.0087515 18.985344 20.990751 NaN
2048 20.648752 20.078079 21.473951 NaN
4096 21.204896 19.86384 21.394625 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 1.000000000e+00; ratio_most = 3.140825811e+00; ratio_log = 0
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


16 1.73461325
32 1.76013253
64 1.8732251
128 1.96003916
256 2.05325223
512 2.07287848
1024 2.00462431
2048 1.84530436
4096 1.83846848


16 1.26063111
32 1.32581011
64 1.46820518
128 1.7502509
256 2.25381901
512 2.78607089
1024 3.13777323
2048 3.13572163
4096 3.14082581
END
note = ""; note_lines = 0
