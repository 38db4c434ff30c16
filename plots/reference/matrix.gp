# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
figure_title = 'Every workload in every variant'
x_label = 'series'
y_label = 'time (ms)'
category_count = 7; array category_name[7]
category_name[1] = 'fib'
category_name[2] = 'nqueens'
category_name[3] = 'uts'
category_name[4] = 'cilksort'
category_name[5] = 'mergesort'
category_name[6] = 'bintree'
category_name[7] = 'prunedtree'
$entries << END
# column, row, median over the least in its column, text
1 1 1.90245 0.71
1 2 2.13126 0.80
1 3 1 0.37
1 4 1.1666 0.44
1 5 4.39464 1.6
1 6 4.54092 1.7
1 7 11.8637 4.4
1 8 8.02791 3.0
1 9 25.1954 9.4
1 10 14.7568 5.5
1 11 58.4913 22
2 1 1.70748 0.45
2 2 1.907 0.51
2 3 1 0.27
2 4 1.18022 0.31
2 5 6.95259 1.8
2 6 5.91761 1.6
2 7 5.90555 1.6
2 8 4.25525 1.1
2 9 14.854 3.9
2 10 9.77732 2.6
2 11 31.883 8.5
3 1 2.13788 1.5
3 2 2.55716 1.8
3 3 1 0.71
3 4 2.03837 1.4
3 5 3.73034 2.6
3 6 5.08736 3.6
3 7 5.0712 3.6
3 8 4.36321 3.1
3 9 6.11761 4.3
3 10 4.94388 3.5
3 11 8.0986 5.7
4 1 4.74505 3.4
4 2 3.3094 2.3
4 3 2.86174 2.0
4 4 2.89712 2.0
4 5 8.19629 5.8
4 6 5.68263 4.0
4 7 3.89051 2.7
4 8 2.9378 2.1
4 9 1.10324 0.78
4 10 1.28843 0.91
4 11 1 0.71
5 1 16.6155 1.6
5 2 15.861 1.6
5 3 16.7823 1.6
5 4 14.6531 1.4
5 5 19.4788 1.9
5 6 16.78 1.6
5 7 14.7983 1.5
5 8 14.9024 1.5
5 9 1.0483 0.10
5 10 1 0.098
5 11 1.12794 0.11
6 1 1.59223 0.86
6 2 3.78845 2.0
6 3 1.41128 0.76
6 4 8.16598 4.4
6 5 2.33405 1.3
6 6 4.14887 2.2
6 7 1.82261 0.98
6 8 3.89105 2.1
6 9 1.12309 0.60
6 10 1 0.54
6 11 4.38757 2.4
7 1 1.15808 3.0
7 2 3.08089 7.9
7 3 1.19147 3.0
7 4 3.01854 7.7
7 5 1.356 3.5
7 6 3.25056 8.3
7 7 1.55182 4.0
7 8 2.15063 5.5
7 9 1.14977 2.9
7 10 1 2.6
7 11 5.51443 14
END
row_count = 11; array row_name[11]
row_name[1] = 'thread steal'
row_name[2] = 'thread steal EPAQ'
row_name[3] = 'thread lazy'
row_name[4] = 'thread lazy EPAQ'
row_name[5] = 'thread chaselev'
row_name[6] = 'thread chaselev EPAQ'
row_name[7] = 'thread global'
row_name[8] = 'thread global EPAQ'
row_name[9] = 'block steal'
row_name[10] = 'block lazy'
row_name[11] = 'block global'
