# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "BFS on an R-MAT graph"; figure_title_lines = 1
x_label = "log2 of the vertices"; x_label_lines = 1
y_label = "visits for each edge"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.400000000e+01; x_most = 2.200000000e+01; x_log = 0
y_least = 1.000000000e+00; y_most = 1.391994231e+00; y_log = 0
swept_inches = 0.1374
swept_count = 5; array swept_name[5]
swept_name[1] = "14"
swept_name[2] = "16"
swept_name[3] = "18"
swept_name[4] = "20"
swept_name[5] = "22"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.8084
curve_count = 6; array curve_name[6]
curve_name[1] = "Thread"
curve_name[2] = "Thread steal"
curve_name[3] = "Block"
curve_name[4] = "Barrier"
curve_name[5] = "Cooperative"
curve_name[6] = "Launches"
array curve_look[6]
curve_look[1] = 1
curve_look[2] = 2
curve_look[3] = 3
curve_look[4] = 4
curve_look[5] = 5
curve_look[6] = 6
$points << END
# x, median, first quartile, third quartile, row of failure
14 1.00262554 1.00232417 1.00280027 NaN
16 1.00299838 1.00250817 1.00320171 NaN
18 1.06420978 1.06218205 1.06610323 NaN
20 1.01351031 1.01308666 1.01370472 NaN
22 1.09014612 1.0894566 1.09041154 NaN


14 1.01031807 1.00930139 1.01072028 NaN
16 1.00442392 1.00382656 1.00712554 NaN
18 1.01077688 1.0094491 1.01112732 NaN
20 1.32096414 1.29854226 1.33558377 NaN
22 1.1330204 1.12723674 1.14705796 NaN


14 1.08258558 1.07645149 1.09127602 NaN
16 1.11042908 1.10263611 1.11528413 NaN
18 1.08124805 1.07934566 1.08300379 NaN
20 1.20298895 1.17410533 1.24618882 NaN
22 1.35585945 1.33629194 1.39199423 NaN


14 1 1 1 NaN
16 1 1 1 NaN
18 1 1 1 NaN
20 1 1 1 NaN
22 1 1 1 NaN


14 1 1 1 NaN
16 1 1 1 NaN
18 1 1 1 NaN
20 1 1 1 NaN
22 1 1 1 NaN


14 1 1 1 NaN
16 1 1 1 NaN
18 1 1 1 NaN
20 1 1 1 NaN
22 1 1 1 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
