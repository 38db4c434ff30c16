# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Task memory in use'
x_label = 'workload, at its headline size'
y_label = 'bytes'
category_count = 6; array category_name[6]
category_name[1] = 'fib'
category_name[2] = 'nqueens'
category_name[3] = 'cilksort'
category_name[4] = 'bintree'
category_name[5] = 'T1L'
category_name[6] = 'T3L'
band_least = 5.000000000e+09; band_most = 4.700000000e+10; band_label = 'original GTaP, published settings: 5 to 47 GB'
x_least = 1.000000000e+00; x_most = 6.000000000e+00; x_log = 0
y_least = 7.117772800e+07; y_most = 4.700000000e+10; y_log = 1
swept_count = 6; array swept_name[6]
swept_name[1] = '1'
swept_name[2] = '2'
swept_name[3] = '3'
swept_name[4] = '4'
swept_name[5] = '5'
swept_name[6] = '6'
failure_count = 0; array failure_name[1]
curve_count = 2; array curve_name[2]
curve_name[1] = 'steal'
curve_name[2] = 'lazy'
$points << END
# x, median, first quartile, third quartile, row of failure
1 258314240 258243584 258371328 NaN
2 210625792 210529280 210696704 NaN
3 275559680 273737728 276066816 NaN
4 187339776 187315200 187446272 NaN
5 275278336 275220992 275607296 NaN
6 238974208 238968064 239105024 NaN


1 95931392 95877632 95973888 NaN
2 81979200 81954720 82025440 NaN
3 107846080 107536448 108007200 NaN
4 71299072 71177728 71306496 NaN
5 97842016 97797568 97969568 NaN
6 96429184 96321792 96839328 NaN
END
ratio_label = 'ratio'
