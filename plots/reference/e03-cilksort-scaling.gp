# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E3: scaling of cilksort, 20M keys'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 3.530530816e+03
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 6.177216000e+00; y_most = 3.694527800e+01; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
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
256 13.791136 13.693312 14.082624 NaN
1024 8.09056 7.761632 8.317152 NaN
4096 8.283296 8.047168 8.696992 NaN


256 10.613984 10.166304 11.277024 NaN
1024 6.438464 6.177216 8.3152 NaN
4096 7.244224 6.902336 7.609952 NaN


256 28.576927 27.216385 31.673344 NaN
1024 18.419104 17.506847 19.507904 NaN
4096 19.613249 17.213247 20.271744 NaN


256 22.194464 22.108608 22.470753 NaN
1024 19.666624 18.638817 20.205824 NaN
4096 35.999138 34.694401 36.945278 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 7.696236191e-01; ratio_most = 4.345991982e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.769623619
1024 0.795799549
4096 0.874558147


256 2.07212278
1024 2.2766167
4096 2.36780733


256 1.60932819
1024 2.43081122
4096 4.34599198
END
