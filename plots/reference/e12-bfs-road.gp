# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "BFS on a road-like grid"; figure_title_lines = 1
x_label = "side of the grid"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 2.500000000e+02; x_most = 4.000000000e+03; x_log = 1
y_least = 1.063904000e+00; y_most = 1.592023320e+02; y_log = 1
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
250 1.06624 1.063904 1.067328 NaN
500 2.077872 2.06912 2.08432 NaN
1000 4.269168 4.259296 4.28032 NaN
2000 9.3668 9.351936 9.388544 NaN
4000 18.559904 18.51696 18.595873 NaN


250 1.77832 1.77328 1.781312 NaN
500 3.444624 3.444096 3.446656 NaN
1000 6.99504 6.9896 7.003104 NaN
2000 14.616096 14.595296 14.629472 NaN
4000 32.491135 32.448318 32.514591 NaN


250 1.387104 1.37536 1.400224 NaN
500 2.536848 2.527008 2.55328 NaN
1000 4.928144 4.920096 4.937824 NaN
2000 9.801472 9.788864 9.808768 NaN
4000 76.6778415 71.12397 80.306976 NaN


250 1.537904 1.535968 1.542848 NaN
500 3.125344 3.10496 3.128448 NaN
1000 6.4392 6.435808 6.443392 NaN
2000 15.251152 15.21856 15.290816 NaN
4000 30.879488 30.798912 30.916864 NaN


250 1.610368 1.609152 1.611168 NaN
500 3.418304 3.417184 3.419456 NaN
1000 6.930688 6.928544 6.933952 NaN
2000 15.97232 15.930688 15.979392 NaN
4000 32.5154095 32.496098 32.542656 NaN


250 10.158272 10.079456 10.222656 NaN
500 20.09824 19.898111 20.483232 NaN
1000 40.1177445 39.646721 40.519711 NaN
2000 81.099632 80.161949 81.82077 NaN
4000 158.826599 158.745209 159.202332 NaN


250 2.514368 2.496736 2.532448 NaN
500 5.236064 5.2256 5.252512 NaN
1000 10.373776 10.343296 10.403776 NaN
2000 23.106368 23.075808 23.137568 NaN
4000 47.536415 47.502174 47.583775 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
