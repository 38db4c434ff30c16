# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by depth'
x_label = 'depth (mem and compute 256)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.000000000e+01; x_most = 3.200000000e+01; x_log = 0
y_least = 3.366400000e-01; y_most = 3.143805176e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '20'
swept_name[2] = '26'
swept_name[3] = '32'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
20 0.874368 0.868256 0.8776 NaN
26 2.80096 2.763296 2.808512 NaN
32 29.89888 29.864767 29.963009 NaN


20 1.522848 1.513408 1.528416 NaN
26 3.693408 3.669856 3.732896 NaN
32 30.458176 30.397024 30.536127 NaN


20 0.378144 0.373824 0.384768 NaN
26 2.78896 2.77552 2.789856 NaN
32 38.078976 38.065727 38.091553 NaN


20 0.339584 0.33664 0.349504 NaN
26 2.450656 2.448768 2.455104 NaN
32 32.858498 32.854527 32.870529 NaN


20 14.804098 14.804098 14.804098 NaN
26 218.816177 218.816177 218.816177 NaN
32 3143.80518 3143.80518 3143.80518 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 3.883765188e-01; ratio_most = 1.051479245e+02; ratio_log = 1
$ratios << END
20 NaN
26 NaN
32 NaN


20 1.74165569
26 1.31862219
32 1.01870625


20 0.432476943
26 0.995715755
32 1.27359205


20 0.388376519
26 0.874934308
32 1.09898759


20 16.9311983
26 78.12185
32 105.147924
END
