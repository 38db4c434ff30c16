# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "SpMV with 67 million entries"; figure_title_lines = 1
x_label = "gen"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 1.43703 0.91
2 1 1.3688 0.87
1 2 5.67631 3.6
2 2 4.27465 2.7
1 3 10.3231 6.5
1 4 10.1756 6.4
1 5 10.1716 6.4
1 6 10.092 6.4
2 3 1.50863 0.96
2 4 1.49273 0.95
2 5 1.49519 0.95
2 6 1.62349 1.0
1 7 1 0.63
2 7 1 0.64
1 8 94.1999 60
2 8 92.273 59
1 9 1505.29 951
2 9 1540.71 982
END
row_inches = 1.3116
row_count = 9; array row_name[9]
row_name[1] = "Block tasks"
row_name[2] = "Thread tasks"
row_name[3] = "Loop method=static"
row_name[4] = "Loop method=block"
row_name[5] = "Loop method=warp"
row_name[6] = "Loop method=grid"
row_name[7] = "cuSPARSE"
row_name[8] = "OpenMP"
row_name[9] = "Serial"
category_inches = 0.6115
category_count = 2; array category_name[2]
category_name[1] = "powerlaw"
category_name[2] = "uniform"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
