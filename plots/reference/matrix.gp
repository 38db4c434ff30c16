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
1 1 2.23916 0.42
1 2 3.14185 0.60
1 3 1 0.19
1 4 1.5468 0.29
1 5 8.40057 1.6
1 6 9.07286 1.7
1 7 44.0977 8.4
1 8 28.9492 5.5
1 9 48.309 9.2
1 10 28.4915 5.4
1 11 127.594 24
2 1 1.83218 0.25
2 2 2.17335 0.30
2 3 1 0.14
2 4 1.287 0.18
2 5 12.3875 1.7
2 6 11.1445 1.5
2 7 14.9991 2.1
2 8 10.4126 1.4
2 9 27.2031 3.8
2 10 17.9534 2.5
2 11 58.7432 8.2
3 1 2.04978 0.79
3 2 4.02405 1.5
3 3 1 0.38
3 4 2.53896 0.97
3 5 6.21941 2.4
3 6 9.23511 3.5
3 7 16.5051 6.3
3 8 7.29358 2.8
3 9 10.4553 4.0
3 10 8.26877 3.2
3 11 14.6728 5.6
4 1 1.9684 1.3
4 2 1.88553 1.2
4 3 2.15261 1.4
4 4 2.51813 1.7
4 5 5.62853 3.7
4 6 3.96259 2.6
4 7 4.5127 3.0
4 8 2.56136 1.7
4 9 1.10846 0.73
4 10 1.28691 0.85
4 11 1 0.66
5 1 20.0572 1.8
5 2 16.6847 1.5
5 3 17.0893 1.5
5 4 15.1208 1.4
5 5 21.2917 1.9
5 6 17.7037 1.6
5 7 15.7687 1.4
5 8 15.1935 1.4
5 9 1.11088 0.10
5 10 1 0.091
5 11 1.10064 0.100
6 1 1.45934 0.72
6 2 3.68774 1.8
6 3 1.81447 0.89
6 4 8.89149 4.4
6 5 2.31063 1.1
6 6 4.09751 2.0
6 7 2.13102 1.0
6 8 4.02296 2.0
6 9 1.10291 0.54
6 10 1 0.49
6 11 5.23146 2.6
7 1 1.14294 2.8
7 2 2.71688 6.7
7 3 1.50711 3.7
7 4 2.87026 7.0
7 5 1.35359 3.3
7 6 3.06004 7.5
7 7 1.57962 3.9
7 8 2.4767 6.1
7 9 1.13805 2.8
7 10 1 2.5
7 11 5.9019 14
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
