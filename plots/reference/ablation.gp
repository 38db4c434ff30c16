# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/matrix.gp > OUT.svg
width = 3.3300
figure_title = "fib(n) without each fast path"; figure_title_lines = 1
x_label = "n"; x_label_lines = 1
$entries << END
# column, row, median over the least in its column, text
1 1 1.12051 0.20
2 1 1.0047 2.3
1 2 1.136 0.21
2 2 1.14859 2.6
1 3 1.1323 0.21
2 3 1.00499 2.3
1 4 1.12192 0.20
2 4 1.00462 2.3
1 5 1 0.18
2 5 1.39747 3.1
1 6 1.08392 0.20
2 6 1.21068 2.7
1 7 1.14585 0.21
2 7 1.00895 2.3
1 8 1.13283 0.21
2 8 1.01256 2.3
1 9 1.20989 0.22
2 9 1.02313 2.3
1 10 1.15306 0.21
2 10 1.22812 2.8
1 11 1.11735 0.20
2 11 1.00553 2.3
1 12 1.11013 0.20
2 12 1.02467 2.3
1 13 1.1279 0.21
2 13 1.0588 2.4
1 14 1.15025 0.21
2 14 1.01023 2.3
1 15 1.66045 0.30
2 15 1.0896 2.5
1 16 1.51724 0.28
2 16 1.04261 2.3
1 17 1.13213 0.21
2 17 1.00566 2.3
1 18 1.09166 0.20
2 18 1 2.3
1 19 1.19053 0.22
2 19 1.40404 3.2
1 20 1.30084 0.24
2 20 1.01093 2.3
1 21 1.14251 0.21
2 21 1.10172 2.5
END
row_inches = 2.8565
row_count = 21; array row_name[21]
row_name[1] = "without=0"
row_name[2] = "without=GTAP_HELD_IN_REGISTERS"
row_name[3] = "without=GTAP_HELD_IN_SLOTS"
row_name[4] = "without=GTAP_RESERVED_PLACES"
row_name[5] = "without=GTAP_FREE_ORDER"
row_name[6] = "without=GTAP_STREAKS"
row_name[7] = "without=GTAP_LOW_STREAKS"
row_name[8] = "without=GTAP_LONE_QUEUE_WORKER"
row_name[9] = "without=GTAP_RECALL"
row_name[10] = "without=GTAP_HELD_RESULTS"
row_name[11] = "without=GTAP_JOIN_FREE_WORKER"
row_name[12] = "without=GTAP_NARROW_BATCHES"
row_name[13] = "without=GTAP_PARTIAL_PROMOTION"
row_name[14] = "without=GTAP_TAIL_SUMS"
row_name[15] = "without=GTAP_BLOCK_CACHE"
row_name[16] = "without=GTAP_BULK_REFILL"
row_name[17] = "without=GTAP_HEAP_CACHES"
row_name[18] = "without=GTAP_SPREADING"
row_name[19] = "without=GTAP_UNWANTED_MARK"
row_name[20] = "without=GTAP_IDLE_RANKS"
row_name[21] = "without=GTAP_RECONVERGENCE"
category_inches = 0.1374
category_count = 2; array category_name[2]
category_name[1] = "30"
category_name[2] = "40"
y_label = "median time (ms)"; y_label_lines = 1
note = "darkest: 16 times the column's least; t/o: timed out"; note_lines = 1
