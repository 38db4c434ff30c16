# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E7: N-Queens, cutoff 7, no joins'
x_label = 'board size n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 1.600000000e+01; x_log = 0
y_least = 4.321200000e-02; y_most = 1.101480859e+04; y_log = 1
swept_count = 4; array swept_name[4]
swept_name[1] = '8'
swept_name[2] = '12'
swept_name[3] = '14'
swept_name[4] = '16'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
$points << END
# x, median, first quartile, third quartile, row of failure
8 0.100192 0.099552 0.107168 NaN
12 0.195872 0.1936 0.200384 NaN
14 0.632448 0.600384 0.63968 NaN
16 15.10576 15.085344 15.118848 NaN


8 0.063104 0.062592 0.064704 NaN
12 0.138784 0.134688 0.144096 NaN
14 0.462528 0.458944 0.465024 NaN
16 14.267072 14.266784 14.279424 NaN


8 0.128515 0.122662 0.134368 NaN
12 8.864208 8.720756 9.00766 NaN
14 70.529835 70.246094 70.813576 NaN
16 1076.32001 1068.95227 1083.68774 NaN


8 0.046727 0.043212 0.064655 NaN
12 10.181474 10.169935 10.20593 NaN
14 273.422974 271.587311 277.67215 NaN
16 11014.8086 11014.8086 11014.8086 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 4.663745608e-01; ratio_most = 7.291793722e+02; ratio_log = 1
$ratios << END
8 NaN
12 NaN
14 NaN
16 NaN


8 0.629830725
12 0.708544355
14 0.73132969
16 0.944478927


8 1.28268724
12 45.2551054
14 111.518789
16 71.252291


8 0.466374561
12 51.9802422
14 432.32483
16 729.179372
END
