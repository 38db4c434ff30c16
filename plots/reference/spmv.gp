# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
figure_title = 'SpMV with 67 million entries'
x_label = 'gen'
y_label = 'time (ms)'
category_count = 2; array category_name[2]
category_name[1] = 'powerlaw'
category_name[2] = 'uniform'
$entries << END
# column, row, median over the least in its column, text
1 1 1.5012 0.94
2 1 1.44179 0.91
1 2 6.46748 4.0
2 2 5.24985 3.3
1 3 20.8742 13
1 4 20.6989 13
1 5 20.6973 13
1 6 20.7153 13
2 3 3.2142 2.0
2 4 3.19103 2.0
2 5 3.19434 2.0
2 6 3.97586 2.5
1 7 1 0.63
2 7 1 0.63
END
row_count = 7; array row_name[7]
row_name[1] = 'Block tasks'
row_name[2] = 'Thread tasks'
row_name[3] = 'Loop method=static'
row_name[4] = 'Loop method=block'
row_name[5] = 'Loop method=warp'
row_name[6] = 'Loop method=grid'
row_name[7] = 'cuSPARSE'
