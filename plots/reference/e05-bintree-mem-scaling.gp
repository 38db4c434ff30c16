# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E5: scaling of a load-heavy tree, block mode"; figure_title_lines = 1
x_label = "blocks of 32 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 1.337259082e+04
x_least = 1.600000000e+01; x_most = 8.192000000e+03; x_log = 1
y_least = 1.763414400e+01; y_most = 1.007242065e+03; y_log = 1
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
16 835.786926 835.514343 837.315674 NaN
32 424.330353 424.168945 424.635071 NaN
64 214.754883 214.410019 215.039322 NaN
128 105.978752 105.910561 106.08992 NaN
256 53.923103 53.891136 53.948994 NaN
512 27.9122875 27.906591 27.9216 NaN
1024 19.7675835 19.759104 19.777023 NaN
2048 18.581376 18.579489 18.588257 NaN
4096 18.0778565 18.0688 18.09264 NaN
8192 18.094368 18.080095 18.097952 NaN


16 651.615356 649.743835 652.177368 NaN
32 327.691162 327.135925 327.986267 NaN
64 163.098877 162.993027 163.27037 NaN
128 81.68256 81.655327 81.787231 NaN
256 41.5016155 41.447968 41.517632 NaN
512 21.724735 21.708256 21.727167 NaN
1024 18.5156165 18.511999 18.5184 NaN
2048 17.9144 17.91152 17.915712 NaN
4096 17.648464 17.634144 17.651615 NaN
8192 17.686 17.668545 17.695456 NaN


16 1007.17236 1007.16693 1007.24207 NaN
32 514.37616 514.243591 514.446777 NaN
64 260.580216 260.512238 260.598022 NaN
128 132.446701 132.435745 132.473602 NaN
256 67.9962235 67.963043 68.006943 NaN
512 35.71616 35.696033 35.78397 NaN
1024 29.922879 29.816929 30.047104 NaN
2048 30.5846085 30.301855 30.810335 NaN
4096 35.258017 34.226849 35.849888 NaN
8192 35.8498555 33.661823 36.302498 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 7.594652801e-01; ratio_most = 1.981271493e+00; ratio_log = 0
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


16 0.779642916
32 0.772254824
64 0.75946528
128 0.770744687
256 0.769644423
512 0.778321555
1024 0.936665653
2048 0.964105134
4096 0.976247599
8192 0.97743121


16 1.20505877
32 1.21220685
64 1.21338436
128 1.24974769
256 1.26098499
512 1.27958556
1024 1.5137348
2048 1.6459819
4096 1.95034279
8192 1.98127149
END
note = ""; note_lines = 0
