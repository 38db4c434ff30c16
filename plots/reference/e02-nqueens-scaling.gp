# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E2: scaling of N-Queens 16, cutoff 7'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 1.023391309e+04
x_least = 1.280000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 1.424892800e+01; y_most = 9.218185400e+01; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '128'
swept_name[2] = '1024'
swept_name[3] = '4096'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'lazy'
curve_name[3] = 'chaselev'
curve_name[4] = 'global'
$points << END
# x, median, first quartile, third quartile, row of failure
128 79.952446 79.888672 80.070625 NaN
1024 15.22 15.18128 15.310272 NaN
4096 15.18624 15.143488 15.202752 NaN


128 71.33712 71.283455 71.440964 NaN
1024 14.546976 14.490016 14.584384 NaN
4096 14.283712 14.248928 14.388768 NaN


128 92.11792 91.867485 92.181854 NaN
1024 16.606079 16.440928 16.633856 NaN
4096 16.244064 16.14736 16.297567 NaN


128 80.547714 79.907646 80.743073 NaN
1024 15.883552 15.871552 16.102207 NaN
4096 16.525984 16.049568 16.685152 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 8.922443724e-01; ratio_most = 1.152158872e+00; ratio_log = 0
$ratios << END
128 NaN
1024 NaN
4096 NaN


128 0.892244372
1024 0.955780289
4096 0.940569358


128 1.15215887
1024 1.09106958
4096 1.06965674


128 1.00744528
1024 1.04359737
4096 1.08822092
END
