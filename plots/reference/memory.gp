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
y_least = 7.249219200e+07; y_most = 4.700000000e+10; y_log = 1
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
1 256709376 256604416 256828672 NaN
2 214963968 214945536 214966016 NaN
3 287749632 286912256 287824896 NaN
4 189772800 189740032 189777408 NaN
5 292085504 291971584 292119040 NaN
6 241178624 241072384 241326080 NaN


1 114655488 114611232 114729824 NaN
2 73954112 73928544 73970976 NaN
3 118265408 117941568 118305600 NaN
4 72551552 72492192 72564768 NaN
5 120086496 120058528 120096192 NaN
6 102540064 102532608 108506560 NaN
END
ratio_label = 'ratio'
