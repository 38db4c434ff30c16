# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/quoted.gp > OUT.svg
width = 7.0000
$times << END
# row, then milliseconds: measured, the original's, the limit
1 0.188256 0.92 NaN
2 2.4529 92.4 NaN
3 23.9072 NaN NaN
4 0.927456 4.31 NaN
5 14.0092 NaN 1.41
6 4.5257 124 1.41
7 4.6273 31.3 3.05
8 3.81962 10.6 3.05
9 52.8226 232 10.5
10 29.4569 103 10.5
11 22.0102 90.7 5.28
12 7.2088 NaN 5.28
13 18.2952 3689 0.57
14 4.97856 16.0 NaN
15 0.89456 NaN 0.62
END
row_inches = 3.5308
row_count = 15; array row_name[15]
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
remark_inches = 1.2413
remark_count = 15; array remark_name[15]
remark_name[1] = "4.89x"
remark_name[2] = "37.7x"
remark_name[3] = "original fails"
remark_name[4] = "4.65x"
remark_name[5] = ""
remark_name[6] = "27.4x"
remark_name[7] = "6.76x"
remark_name[8] = "2.78x"
remark_name[9] = "4.39x"
remark_name[10] = "3.50x"
remark_name[11] = "4.12x (other leaves)"
remark_name[12] = ""
remark_name[13] = "202x (thread mode)"
remark_name[14] = "3.21x"
remark_name[15] = ""
note = "The original's times and the limits are quoted, and cannot be rerun from this repository."; note_lines = 1
