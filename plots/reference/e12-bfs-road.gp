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
y_least = 8.528032000e+00; y_most = 7.978300500e+01; y_log = 1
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
1 8.545504 8.528032 8.5688 NaN
2 15.804416 15.802176 15.830784 NaN
3 12.368944 10.579264 14.158624 NaN
4 15.243424 15.233952 15.354816 NaN
5 15.289632 15.284512 15.330272 NaN
6 79.667809 79.586082 79.783005 NaN
7 22.093184 22.080256 22.127617 NaN
END
ratio_label = 'ratio'
