# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "Speed against the targets"; figure_title_lines = 1
x_label = "backend"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 1 0.20
1 2 11.3108 2.3
1 3 103.309 21
1 4 4.39474 0.89
1 5 72.7199 15
1 6 23.6083 4.8
1 7 23.1565 4.7
1 8 19.4463 3.9
1 9 266.932 54
1 10 142.96 29
1 11 88.7489 18
1 12 35.4501 7.2
1 13 89.1407 18
1 14 25.0078 5.0
1 15 4.49655 0.91
1 16 2.65866 0.54
1 17 16.5024 3.3
1 18 50.9998 10
1 19 1.30425 0.26
1 20 3.15649 0.64
1 21 15.704 3.2
1 22 4.89383 0.99
1 23 5.64979 1.1
1 24 42.3559 8.6
END
row_inches = 1.0298
row_count = 24; array row_name[24]
row_name[1] = "fib-30"
row_name[2] = "fib-40"
row_name[3] = "fib-45"
row_name[4] = "fib-40-epaq"
row_name[5] = "nqueens"
row_name[6] = "nqueens-cutoff"
row_name[7] = "T1L"
row_name[8] = "T1L-no-joins"
row_name[9] = "T3L"
row_name[10] = "T3L-no-joins"
row_name[11] = "cilksort"
row_name[12] = "cilksort-block"
row_name[13] = "mergesort-block"
row_name[14] = "bintree-block"
row_name[15] = "spmv-block"
row_name[16] = "fib-loop"
row_name[17] = "nqueens-reducer"
row_name[18] = "nqueens-loop"
row_name[19] = "skynet"
row_name[20] = "saxpy"
row_name[21] = "quicksort"
row_name[22] = "spmv-loop"
row_name[23] = "bfs-rmat-loop"
row_name[24] = "bfs-grid-loop"
category_inches = 0.3026
category_count = 1; array category_name[1]
category_name[1] = "cuda"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
