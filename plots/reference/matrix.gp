# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "Every workload in every variant"; figure_title_lines = 1
x_label = "series"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 2.13192 0.43
1 2 3.17043 0.64
1 3 1 0.20
1 4 1.24443 0.25
1 5 8.14317 1.6
1 6 9.30885 1.9
1 7 20.3239 4.1
1 8 10.5034 2.1
1 9 48.0985 9.7
1 10 29.0953 5.9
1 11 110.95 22
2 1 1.77453 0.23
2 2 2.58738 0.34
2 3 1 0.13
2 4 1.27484 0.17
2 5 12.2892 1.6
2 6 12.3069 1.6
2 7 13.4259 1.7
2 8 10.8207 1.4
2 9 30.6888 4.0
2 10 20.4401 2.7
2 11 59.6266 7.8
3 1 1.90302 0.72
3 2 4.08813 1.5
3 3 1 0.38
3 4 2.84236 1.1
3 5 7.04851 2.7
3 6 11.2577 4.3
3 7 8.76933 3.3
3 8 5.59163 2.1
3 9 10.9457 4.1
3 10 8.68569 3.3
3 11 14.9511 5.7
4 1 1.68903 1.1
4 2 1.68758 1.1
4 3 1.56196 1.0
4 4 1.68577 1.1
4 5 4.25874 2.7
4 6 3.45323 2.2
4 7 3.87494 2.5
4 8 3.10845 2.0
4 9 1.06571 0.69
4 10 1.27153 0.82
4 11 1 0.64
5 1 19.9468 1.8
5 2 16.6096 1.5
5 3 15.4496 1.4
5 4 15.475 1.4
5 5 21.0558 1.9
5 6 17.3608 1.6
5 7 15.6663 1.4
5 8 15.5277 1.4
5 9 1.09926 0.10
5 10 1.04272 0.095
5 11 1 0.091
6 1 1.53973 0.77
6 2 3.34971 1.7
6 3 1.40773 0.71
6 4 6.26843 3.1
6 5 2.19486 1.1
6 6 3.68059 1.8
6 7 1.79121 0.90
6 8 4.06774 2.0
6 9 1.10071 0.55
6 10 1 0.50
6 11 4.99828 2.5
7 1 1.12859 2.8
7 2 2.32626 5.8
7 3 1.14629 2.9
7 4 3.08295 7.7
7 5 1.32991 3.3
7 6 2.61428 6.5
7 7 1.58158 3.9
7 8 2.04539 5.1
7 9 1.1526 2.9
7 10 1 2.5
7 11 6.1113 15
END
row_inches = 1.4692
row_count = 11; array row_name[11]
row_name[1] = "thread steal"
row_name[2] = "thread steal EPAQ"
row_name[3] = "thread lazy"
row_name[4] = "thread lazy EPAQ"
row_name[5] = "thread chaselev"
row_name[6] = "thread chaselev EPAQ"
row_name[7] = "thread global"
row_name[8] = "thread global EPAQ"
row_name[9] = "block steal"
row_name[10] = "block lazy"
row_name[11] = "block global"
category_inches = 0.6932
category_count = 7; array category_name[7]
category_name[1] = "fib"
category_name[2] = "nqueens"
category_name[3] = "uts"
category_name[4] = "cilksort"
category_name[5] = "mergesort"
category_name[6] = "bintree"
category_name[7] = "prunedtree"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
