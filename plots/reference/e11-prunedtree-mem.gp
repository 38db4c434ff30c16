# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by loads'
x_label = 'loads at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 2.048000000e+03; x_log = 1
y_least = 7.066688000e+00; y_most = 2.484891113e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '8'
swept_name[2] = '256'
swept_name[3] = '2048'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
8 7.195104 7.160512 7.244512 NaN
256 30.499264 30.478912 30.548479 NaN
2048 221.321968 219.641785 223.002151 NaN


8 7.078368 7.066688 7.083168 NaN
256 28.723808 28.708672 28.82896 NaN
2048 221.56697 219.8759 223.258041 NaN


8 34.537247 34.528641 34.539295 NaN
256 38.885345 38.833694 38.891582 NaN
2048 236.387223 234.526535 238.24791 NaN


8 24.400415 24.397633 24.43088 NaN
256 33.838879 33.800961 33.845215 NaN
2048 230.379013 228.661636 232.09639 NaN


256 2484.89111 2484.89111 2484.89111 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 9.417869231e-01; ratio_most = 8.147380583e+01; ratio_log = 1
$ratios << END
8 NaN
256 NaN
2048 NaN


8 0.983775634
256 0.941786923
2048 1.001107


8 4.80010393
256 1.27496011
2048 1.0680694


8 3.39125258
256 1.10949822
2048 1.04092249


256 81.4738058
END
