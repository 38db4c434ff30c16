# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'BFS on a road-like grid'
x_label = 'method (4 million vertices)'
y_label = 'time (ms)'
category_count = 7; array category_name[7]
category_name[1] = 'Thread'
category_name[2] = 'Thread steal'
category_name[3] = 'Block'
category_name[4] = 'Barrier'
category_name[5] = 'Cooperative'
category_name[6] = 'Launches'
category_name[7] = 'Launches x32'
x_least = 1.000000000e+00; x_most = 7.000000000e+00; x_log = 0
y_least = 9.227424000e+00; y_most = 8.083194000e+01; y_log = 1
swept_count = 7; array swept_name[7]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
swept_name[4] = '4'
swept_name[5] = '5'
swept_name[6] = '6'
swept_name[7] = '7'
failure_count = 0; array failure_name[1]
curve_count = 1; array curve_name[1]
curve_name[1] = 'bfs'
$points << END
# x, median, first quartile, third quartile, row of failure
1 9.239776 9.227424 9.250496 NaN
2 15.042272 15.034048 15.054464 NaN
3 12.76816 9.972928 15.563392 NaN
4 15.182784 15.159008 15.196192 NaN
5 15.901536 15.88144 15.914144 NaN
6 80.587837 80.28019 80.83194 NaN
7 22.597248 22.563711 22.610432 NaN
END
ratio_label = 'ratio'
