# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "BFS on an R-MAT graph"; figure_title_lines = 1
x_label = "log2 of the vertices"; x_label_lines = 1
y_label = "time (ms)"; y_label_lines = 1
has_bars = 0; has_speedups = 0; has_means = 0
category_inches = 0.0000
category_count = 0; array category_name[1]
category_angle = 0; category_depth = 0.0000
x_least = 1.400000000e+01; x_most = 2.200000000e+01; x_log = 0
y_least = 3.014400000e-02; y_most = 1.097392000e+01; y_log = 1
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
14 0.43288 0.426848 0.43504 NaN
16 0.436576 0.431488 0.441856 NaN
18 0.539584 0.537056 0.546304 NaN
20 1.079952 1.072896 1.083776 NaN
22 3.864976 3.857568 3.869824 NaN


14 0.259936 0.249984 0.262464 NaN
16 0.266992 0.260736 0.275616 NaN
18 0.426016 0.382496 0.432608 NaN
20 1.623216 1.587712 1.643168 NaN
22 10.820736 10.769024 10.97392 NaN


14 1.124368 1.112832 1.156544 NaN
16 1.238304 1.204192 1.26432 NaN
18 1.3684 1.25504 1.400576 NaN
20 2.270512 1.993504 2.75568 NaN
22 7.621152 7.484096 7.67664 NaN


14 0.031456 0.03088 0.031968 NaN
16 0.059776 0.059584 0.06048 NaN
18 0.153472 0.152992 0.15392 NaN
20 0.54248 0.541248 0.543552 NaN
22 2.147968 2.145632 2.152096 NaN


14 0.030752 0.030144 0.031552 NaN
16 0.060336 0.059808 0.060896 NaN
18 0.151552 0.151168 0.152256 NaN
20 0.535824 0.534912 0.536928 NaN
22 2.107248 2.104832 2.111392 NaN


14 0.101488 0.098464 0.102976 NaN
16 0.149152 0.14704 0.15264 NaN
18 0.24016 0.239008 0.24288 NaN
20 0.630096 0.624128 0.6352 NaN
22 2.253792 2.24704 2.259744 NaN
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
