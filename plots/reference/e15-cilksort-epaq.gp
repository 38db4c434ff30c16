# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E15: EPAQ on cilksort, 50M keys'
x_label = 'cutoff of sorts and merges'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 6.400000000e+01; x_most = 1.024000000e+03; x_log = 1
y_least = 1.136992000e+01; y_most = 3.519772700e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '64'
swept_name[2] = '256'
swept_name[3] = '1024'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
64 34.379423 31.527073 35.197727 NaN
256 16.572256 16.245377 16.679136 NaN
1024 12.742928 11.94064 13.214848 NaN


64 26.7739035 26.61248 26.879648 NaN
256 15.320816 14.94064 15.39616 NaN
1024 11.826768 11.71616 11.880864 NaN


64 17.6057595 17.28528 17.787071 NaN
256 14.083456 13.500864 14.262944 NaN
1024 12.600192 11.977184 12.823328 NaN


64 19.6182395 19.506176 19.673311 NaN
256 12.613504 12.380448 12.624128 NaN
1024 11.479536 11.36992 11.563328 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 7.787769882e-01; ratio_most = 1.114308048e+00; ratio_log = 0
$ratios << END
64 NaN
256 NaN
1024 NaN


64 0.778776988
256 0.924485839
1024 0.928104436


64 NaN
256 NaN
1024 NaN


64 1.11430805
256 0.895625619
1024 0.911060403
END
