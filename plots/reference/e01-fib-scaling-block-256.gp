# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "E1: scaling of fib(35)"; figure_title_lines = 1
x_label = "blocks of 256 threads"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
ideal_work = 6.313104840e+02
x_least = 4.000000000e+00; x_most = 1.024000000e+03; x_log = 1
y_least = 5.062080000e-01; y_most = 3.998775330e+02; y_log = 1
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
4 157.827621 157.789658 157.917053 NaN
8 81.04216 80.951012 81.087166 NaN
16 40.9307845 40.907009 40.967999 NaN
32 20.9269125 20.912577 20.957151 NaN
64 10.670688 10.649568 10.6776 NaN
128 5.638832 5.63216 5.648672 NaN
256 3.515584 3.507424 3.523008 NaN
512 3.179264 3.174176 3.185696 NaN
1024 3.24512 3.238976 3.248352 NaN


4 11.17496 11.1504 11.185312 NaN
8 5.79864 5.783168 5.814848 NaN
16 3.066304 3.056992 3.08064 NaN
32 1.74976 1.745888 1.754944 NaN
64 1.0352 1.027712 1.043616 NaN
128 0.653792 0.649952 0.6568 NaN
256 0.509728 0.506208 0.51088 NaN
512 0.5228 0.517888 0.5248 NaN
1024 0.55072 0.545568 0.557248 NaN


4 399.686218 399.451111 399.877533 NaN
8 216.975471 216.871033 217.043808 NaN
16 112.184589 112.084702 112.302979 NaN
32 58.0032005 57.919327 58.097378 NaN
64 31.4301755 31.280928 31.547199 NaN
128 16.1027995 16.020576 16.149216 NaN
256 9.278272 9.235648 9.350464 NaN
512 7.212112 7.178112 7.26368 NaN
1024 7.237616 7.086528 7.274496 NaN


4 234.073029 233.874939 234.473923 NaN
8 123.765152 123.681122 123.929375 NaN
16 67.8329125 67.522781 68.070595 NaN
32 38.9716015 38.412415 39.697567 NaN
64 24.5531035 24.137953 25.558336 NaN
128 19.0554875 18.556095 19.499552 NaN
256 17.452976 15.635104 19.136127 NaN
512 23.228736 21.281887 23.831232 NaN
1024 23.1917915 21.968449 24.097055 NaN
END
ratio_label = "ratio to steal"; ratio_label_lines = 1
ratio_least = 7.080484347e-02; ratio_most = 7.306324986e+00; ratio_log = 1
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


4 0.0708048435
8 0.0715509063
16 0.0749143716
32 0.0836129075
64 0.0970134259
128 0.115944579
256 0.144990989
512 0.164440575
1024 0.169707129


4 2.5324225
8 2.677316
16 2.74083652
32 2.77170369
64 2.94546851
128 2.85569769
256 2.6391837
512 2.26848478
1024 2.23030766


4 1.48309293
8 1.52716996
16 1.65725904
32 1.86227192
64 2.30098598
128 3.37933237
256 4.96445996
512 7.30632499
1024 7.14666684
END
note = ""; note_lines = 0
