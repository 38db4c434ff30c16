# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
figure_title = 'Speed against the targets'
x_label = 'backend'
y_label = 'time (ms)'
category_count = 1; array category_name[1]
category_name[1] = 'cuda'
$entries << END
# column, row, median over the least in its column, text
1 1 1 0.19
1 2 12.9462 2.5
1 3 126.009 24
1 4 4.83522 0.92
1 5 73.816 14
1 6 23.9224 4.5
1 7 24.2213 4.6
1 8 20.0061 3.8
1 9 276.374 52
1 10 154.34 29
1 11 114.184 22
1 12 37.7846 7.2
1 13 104.31 20
1 14 26.2424 5.0
1 15 4.70568 0.89
END
row_count = 15; array row_name[15]
row_name[1] = 'fib-30'
row_name[2] = 'fib-40'
row_name[3] = 'fib-45'
row_name[4] = 'fib-40-epaq'
row_name[5] = 'nqueens'
row_name[6] = 'nqueens-cutoff'
row_name[7] = 'T1L'
row_name[8] = 'T1L-no-joins'
row_name[9] = 'T3L'
row_name[10] = 'T3L-no-joins'
row_name[11] = 'cilksort'
row_name[12] = 'cilksort-block'
row_name[13] = 'mergesort-block'
row_name[14] = 'bintree-block'
row_name[15] = 'spmv-block'
