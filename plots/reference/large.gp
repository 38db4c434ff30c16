# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "The largest cases"; figure_title_lines = 1
x_label = "backend"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 1 70
1 2 8.86019 616
1 3 3.20913 223
END
row_inches = 0.5010
row_count = 3; array row_name[3]
row_name[1] = "T1XL"
row_name[2] = "T3XXL"
row_name[3] = "fib-50"
category_inches = 0.3026
category_count = 1; array category_name[1]
category_name[1] = "cuda"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
