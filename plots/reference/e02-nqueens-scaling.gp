# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E2: scaling of N-Queens 16, cutoff 7'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 8.430341760e+03
x_least = 1.280000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 4.483392000e+00; y_most = 7.982003000e+01; y_log = 1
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
128 65.862045 65.832191 65.981247 NaN
1024 9.275936 9.244288 9.290304 NaN
4096 5.143456 5.085792 5.158432 NaN


128 58.065952 58.048161 58.171585 NaN
1024 8.459264 8.410496 8.49888 NaN
4096 4.546624 4.483392 4.566496 NaN


128 79.665726 79.464127 79.82003 NaN
1024 11.62832 11.5096 11.639968 NaN
4096 5.73296 5.700288 5.775328 NaN


128 66.961502 66.901314 67.001343 NaN
1024 10.700896 10.635424 10.722144 NaN
4096 7.587392 6.371456 8.157184 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 8.816299585e-01; ratio_most = 1.475154449e+00; ratio_log = 0
$ratios << END
128 NaN
1024 NaN
4096 NaN


128 0.881629958
1024 0.911957995
4096 0.883962845


128 1.20958476
1024 1.25360071
4096 1.11461243


128 1.01669333
1024 1.153619
4096 1.47515445
END
