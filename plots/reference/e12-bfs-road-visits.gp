# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "BFS on a road-like grid"; figure_title_lines = 1
x_label = "side of the grid"; x_label_lines = 1
y_label = "visits for each edge"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 2.500000000e+02; x_most = 4.000000000e+03; x_log = 1
y_least = 1.000000000e+00; y_most = 5.335727540e+00; y_log = 0
swept_inches = 0.2748
swept_count = 5; array swept_name[5]
swept_name[1] = "250"
swept_name[2] = "500"
swept_name[3] = "1000"
swept_name[4] = "2000"
swept_name[5] = "4000"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8708
curve_count = 7; array curve_name[7]
curve_name[1] = "Thread"
curve_name[2] = "Thread steal"
curve_name[3] = "Block"
curve_name[4] = "Barrier"
curve_name[5] = "Cooperative"
curve_name[6] = "Launches"
curve_name[7] = "Launches x32"
array curve_look[7]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
curve_look[5] = 5
curve_look[6] = 6
curve_look[7] = 7
$points << END
# x, median, first quartile, third quartile, row of failure
250 1.03050126 1.01896433 1.04628487 NaN
500 1.04122945 1.01977459 1.0540415 NaN
1000 1.09015908 1.07005105 1.13209918 NaN
2000 1.11147087 1.0847901 1.1339082 NaN
4000 1.15782967 1.14938542 1.17304374 NaN


250 1.00981367 1.00796754 1.01536351 NaN
500 1.01119679 1.00739261 1.01626689 NaN
1000 1.00895336 1.00840303 1.01020031 NaN
2000 1.02880173 1.02747026 1.03315042 NaN
4000 1.11668633 1.10898519 1.12062675 NaN


250 1.11333448 1.09087791 1.11962734 NaN
500 1.09749917 1.08960577 1.10957467 NaN
1000 1.06335064 1.0600926 1.06699021 NaN
2000 1.07823025 1.07325733 1.08181298 NaN
4000 5.0728253 4.68970332 5.33572754 NaN


250 1 1 1 NaN
500 1 1 1 NaN
1000 1 1 1 NaN
2000 1 1 1 NaN
4000 1 1 1 NaN


250 1 1 1 NaN
500 1 1 1 NaN
1000 1 1 1 NaN
2000 1 1 1 NaN
4000 1 1 1 NaN


250 1 1 1 NaN
500 1 1 1 NaN
1000 1 1 1 NaN
2000 1 1 1 NaN
4000 1 1 1 NaN


250 1 1 1 NaN
500 1 1 1 NaN
1000 1 1 1 NaN
2000 1 1 1 NaN
4000 1 1 1 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
