# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
figure_title = 'The largest cases'
x_label = 'backend'
y_label = 'time (ms)'
category_count = 1; array category_name[1]
category_name[1] = 'cuda'
$entries << END
# column, row, median over the least in its column, text
1 1 1 75
1 2 6.93875 521
1 3 3.61298 271
END
row_count = 3; array row_name[3]
row_name[1] = 'T1XL'
row_name[2] = 'T3XXL'
row_name[3] = 'fib-50'
