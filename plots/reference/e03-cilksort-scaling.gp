# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E3: scaling of cilksort, 20M keys'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 3.876093952e+03
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 6.251648000e+00; y_most = 3.063292900e+01; y_log = 1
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
256 15.140992 14.909088 15.4792 NaN
1024 10.044288 9.373472 11.137216 NaN
4096 10.389024 9.950624 11.493792 NaN


256 11.157248 10.9824 11.223776 NaN
1024 7.588384 7.532992 7.863008 NaN
4096 6.972032 6.251648 7.058176 NaN


256 29.717312 28.568512 30.632929 NaN
1024 18.816959 18.710815 18.966881 NaN
4096 19.844513 19.161089 22.514912 NaN


256 22.844032 22.71792 23.025503 NaN
1024 17.671232 17.381151 18.428032 NaN
4096 22.656832 21.086464 23.342176 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 6.710959567e-01; ratio_most = 2.180843167e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.736890159
1024 0.755492475
4096 0.671095957


256 1.96270575
1024 1.87339899
4096 1.91014218


256 1.50875398
1024 1.75933147
4096 2.18084317
END
