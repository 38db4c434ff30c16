# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "Ordinary programs against their targets"; figure_title_lines = 1
x_label = "backend"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 7.55625 2.3
1 2 10.329 3.1
1 3 10.4491 3.2
1 4 39.6794 12
1 5 13.8563 4.2
1 6 6.48166 2.0
1 7 6.65622 2.0
1 8 61.3444 19
1 9 19.1824 5.8
1 10 22.6711 6.9
1 11 13.3714 4.0
1 12 35.8231 11
1 13 3.35208 1.0
1 14 3.77728 1.1
1 15 5.88 1.8
1 16 3.18318 0.96
1 17 7.24477 2.2
1 18 4.88137 1.5
1 19 8.17382 2.5
1 20 1 0.30
1 21 25.0548 7.6
1 22 4.34421 1.3
1 23 1.50428 0.46
1 24 7860.33 2379
1 25 861.963 261
END
row_inches = 1.3631
row_count = 25; array row_name[25]
row_name[1] = "fib"
row_name[2] = "fib-two-functions"
row_name[3] = "fib-loop"
row_name[4] = "fib-out-pointer"
row_name[5] = "skynet-array"
row_name[6] = "skynet-accumulate"
row_name[7] = "knapsack"
row_name[8] = "queens"
row_name[9] = "queens-by-value"
row_name[10] = "queens-limit"
row_name[11] = "cliques-halving"
row_name[12] = "cliques-flat-loop"
row_name[13] = "cliques-limit"
row_name[14] = "longtasks"
row_name[15] = "longtasks-flat-loop"
row_name[16] = "longtasks-limit"
row_name[17] = "longtasks-mixed"
row_name[18] = "longtasks-mixed-limit"
row_name[19] = "quadrature"
row_name[20] = "quadrature-limit"
row_name[21] = "saxpy"
row_name[22] = "saxpy-block"
row_name[23] = "saxpy-limit"
row_name[24] = "quicksort"
row_name[25] = "quicksort-block"
category_inches = 0.3026
category_count = 1; array category_name[1]
category_name[1] = "cuda"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
