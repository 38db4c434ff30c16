# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by depth'
x_label = 'depth (mem and compute 256)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 2.200000000e+01; x_log = 0
y_least = 1.632640000e-01; y_most = 4.193009340e+02; y_log = 1
swept_count = 5; array swept_name[5]
swept_name[1] = '10'
swept_name[2] = '15'
swept_name[3] = '16'
swept_name[4] = '20'
swept_name[5] = '22'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.4344 0.430816 0.446656 NaN
15 0.72016 0.719968 0.723232 NaN
16 0.857664 0.857184 0.862912 NaN
20 5.008576 5.003712 5.021568 NaN
22 17.940384 17.922943 17.947935 NaN


10 0.422528 0.420672 0.449856 NaN
15 0.633312 0.633312 0.633728 NaN
16 0.760192 0.756064 0.767168 NaN
20 4.623936 4.622944 4.632416 NaN
22 16.58832 16.587904 16.593311 NaN


10 0.203904 0.195872 0.203968 NaN
15 0.426912 0.423584 0.430656 NaN
16 0.60496 0.604704 0.615456 NaN
20 5.806624 5.804192 5.81232 NaN
22 22.282335 22.281183 22.288927 NaN


10 0.16336 0.163264 0.167296 NaN
15 0.37904 0.371232 0.38528 NaN
16 0.538656 0.537024 0.54848 NaN
20 5.216512 5.207936 5.221376 NaN
22 19.951744 19.944672 20.014879 NaN


10 0.678644 0.552632 0.804656 NaN
15 13.683854 13.666415 13.701293 NaN
16 28.5031885 27.884478 29.121899 NaN
20 418.254456 417.207977 419.300934 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 3.760589319e-01; ratio_most = 8.350765876e+01; ratio_log = 1
$ratios << END
10 NaN
15 NaN
16 NaN
20 NaN
22 NaN


10 0.97267035
15 0.879404577
16 0.886351765
20 0.923203721
22 0.924635727


10 0.469392265
15 0.5928016
16 0.705357809
20 1.15933631
22 1.24202107


10 0.376058932
15 0.526327483
16 0.628050146
20 1.04151599
22 1.11211354


10 1.56225599
15 19.0011303
16 33.2335139
20 83.5076588
END
