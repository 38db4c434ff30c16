# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
width = 3.3300
figure_title = "The serial and OpenMP back ends against\nhand-written programs"; figure_title_lines = 2
x_label = ""; x_label_lines = 0
y_label = "time (ms)"; y_label_lines = 1
has_bars = 1; has_speedups = 0; has_means = 0
category_inches = 1.1761
category_count = 8; array category_name[8]
category_name[1] = "fib"
category_name[2] = "fib by hand"
category_name[3] = "N-Queens"
category_name[4] = "N-Queens by hand"
category_name[5] = "mergesort"
category_name[6] = "mergesort by hand"
category_name[7] = "cilksort"
category_name[8] = "cilksort by hand"
category_angle = 45; category_depth = 0.9051
x_least = 1.000000000e+00; x_most = 8.000000000e+00; x_log = 0
y_least = 3.374161500e+01; y_most = 1.780682495e+03; y_log = 1
swept_inches = 0.0687
swept_count = 8; array swept_name[8]
swept_name[1] = "1"
swept_name[2] = "2"
swept_name[3] = "3"
swept_name[4] = "4"
swept_name[5] = "5"
swept_name[6] = "6"
swept_name[7] = "7"
swept_name[8] = "8"
failure_inches = 0.0000
failure_count = 0; array failure_name[1]
curve_inches = 0.4977
curve_count = 2; array curve_name[2]
curve_name[1] = "serial"
curve_name[2] = "openmp"
$points << END
# x, median, first quartile, third quartile, row of failure
1 37.9760585 34.330105 41.69978 NaN
2 35.5215875 33.741615 37.01487 NaN
3 1702.78326 1596.41467 1761.94263 NaN
4 1677.32166 1630.17322 1716.43677 NaN
5 621.957825 576.466187 664.447021 NaN
6 1250.01471 1174.74475 1287.68848 NaN
7 685.591797 630.456116 732.702026 NaN
8 1242.83575 1194.3916 1289.80798 NaN


1 1494.74243 1201.54504 1780.6825 NaN
2 1400.11597 1141.29321 1637.0271 NaN
3 200.459122 171.996826 224.125137 NaN
4 181.69194 165.709885 226.14679 NaN
5 96.852798 95.937904 152.16748 NaN
6 187.126816 173.283218 197.708603 NaN
7 50.015343 48.166801 80.375999 NaN
8 93.571983 88.366547 96.628166 NaN
END
$captions << END
# x, curve, y (0 for where the bar would start), text
1 1 0 " "
END
ratio_label = "ratio"; ratio_label_lines = 1
note = ""; note_lines = 0
