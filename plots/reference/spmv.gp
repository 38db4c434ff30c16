# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
figure_title = 'SpMV with 67 million entries'
x_label = 'gen'
y_label = 'time (ms)'
category_count = 2; array category_name[2]
category_name[1] = 'powerlaw'
category_name[2] = 'uniform'
$entries << END
# column, row, median over the least in its column, text
1 1 1.40561 0.89
2 1 1.35484 0.87
1 2 5.71046 3.6
2 2 4.31343 2.8
1 3 10.1772 6.5
1 4 10.0582 6.4
1 5 10.0463 6.4
1 6 9.93385 6.3
2 3 1.50445 0.96
2 4 1.48985 0.95
2 5 1.4894 0.95
2 6 1.62236 1.0
1 7 1 0.64
2 7 1 0.64
END
row_count = 7; array row_name[7]
row_name[1] = 'Block tasks'
row_name[2] = 'Thread tasks'
row_name[3] = 'Loop method=static'
row_name[4] = 'Loop method=block'
row_name[5] = 'Loop method=warp'
row_name[6] = 'Loop method=grid'
row_name[7] = 'cuSPARSE'
