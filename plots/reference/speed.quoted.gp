# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/quoted.gp > OUT.svg
width = 7.0000
$times << END
# row, then milliseconds: measured, the original's, the limit
1 0.201936 0.92 NaN
2 2.28405 92.4 NaN
3 20.8617 NaN NaN
4 0.887456 4.31 NaN
5 14.6848 NaN 1.41
6 4.76736 124 1.41
7 4.67613 31.3 3.05
8 3.92691 10.6 3.05
9 53.9032 232 10.5
10 28.8687 103 10.5
11 17.9216 90.7 5.28
12 7.15866 NaN 5.28
13 18.0007 3689 0.57
14 5.04998 16.0 NaN
15 0.908016 NaN 0.62
16 0.53688 NaN 1.03
17 3.33243 NaN 1.41
18 10.2987 NaN 1.41
19 0.263376 NaN 0.51
20 0.637408 NaN 0.444
21 3.1712 NaN 0.57
22 0.98824 NaN 0.62
23 1.1409 NaN 0.64
24 8.55318 NaN NaN
END
row_inches = 3.5308
row_count = 24; array row_name[24]
row_name[1] = "fib n=30"
row_name[2] = "fib n=40"
row_name[3] = "fib n=45"
row_name[4] = "fib n=40 cutoff=10 --epaq on"
row_name[5] = "nqueens n=16"
row_name[6] = "nqueens n=16 cutoff=7 join=off"
row_name[7] = "uts tree=T1L"
row_name[8] = "uts tree=T1L join=off"
row_name[9] = "uts tree=T3L"
row_name[10] = "uts tree=T3L join=off"
row_name[11] = "cilksort n=100000000"
row_name[12] = "cilksort n=100000000 --mode block"
row_name[13] = "mergesort n=10000000 --mode block"
row_name[14] = "bintree depth=20 mem=256 compute=256 --mode block"
row_name[15] = "spmv gen=powerlaw rows=2097152 --mode block"
row_name[16] = "fib n=40 style=loop join=off"
row_name[17] = "nqueens n=16 style=loop join=off"
row_name[18] = "nqueens n=16 style=loop"
row_name[19] = "skynet leaves=100000000 join=off"
row_name[20] = "saxpy n=100000000"
row_name[21] = "quicksort n=10000000"
row_name[22] = "spmv gen=powerlaw rows=2097152 style=loop"
row_name[23] = "bfs gen=rmat scale=20 style=loop"
row_name[24] = "bfs gen=grid side=2000 style=loop"
remark_inches = 1.2413
remark_count = 24; array remark_name[24]
remark_name[1] = "4.56x"
remark_name[2] = "40.5x"
remark_name[3] = "original fails"
remark_name[4] = "4.86x"
remark_name[5] = ""
remark_name[6] = "26.0x (other leaves)"
remark_name[7] = "6.69x"
remark_name[8] = "2.70x"
remark_name[9] = "4.30x"
remark_name[10] = "3.57x"
remark_name[11] = "5.06x (other leaves)"
remark_name[12] = ""
remark_name[13] = "205x (thread mode)"
remark_name[14] = "3.17x"
remark_name[15] = ""
remark_name[16] = ""
remark_name[17] = ""
remark_name[18] = ""
remark_name[19] = ""
remark_name[20] = ""
remark_name[21] = ""
remark_name[22] = ""
remark_name[23] = ""
remark_name[24] = ""
note = "The original's times and the limits are quoted, and cannot be rerun from this repository."; note_lines = 1
