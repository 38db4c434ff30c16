# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E8: mergesort, one task a merge'
x_label = 'keys'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+03; x_most = 1.000000000e+07; x_log = 1
y_least = 2.304000000e-02; y_most = 9.955694580e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '1000'
swept_name[2] = '100000'
swept_name[3] = '10000000'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU steal'
curve_name[2] = 'GPU lazy'
curve_name[3] = 'OpenMP'
curve_name[4] = 'Serial'
curve_name[5] = 'GPU block lazy'
$points << END
# x, median, first quartile, third quartile, row of failure
1000 0.167488 0.160896 0.17376 NaN
100000 7.399168 7.21312 7.657664 NaN
10000000 995.569458 995.569458 995.569458 NaN


1000 0.109376 0.103776 0.157152 NaN
100000 7.39136 7.340288 7.486336 NaN
10000000 979.913635 979.913635 979.913635 NaN


1000 0.044453 0.035287 0.050713 NaN
100000 1.01505 1.004526 1.035015 NaN
10000000 138.211777 136.803665 141.121643 NaN


1000 0.030288 0.029986 0.03059 NaN
100000 3.572082 3.560256 3.583908 NaN
10000000 559.439911 550.60083 568.278992 NaN


1000 0.023168 0.02304 0.032128 NaN
100000 0.252256 0.251168 0.264384 NaN
10000000 19.679585 19.599808 20.184032 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 1.976716425e-02; ratio_most = 1.000000000e+00; ratio_log = 1
$ratios << END
1000 NaN
100000 NaN
10000000 NaN


1000 0.65303783
100000 0.998944746
10000000 0.984274505


1000 0.265410059
100000 0.137184343
10000000 0.138826855


1000 0.180836836
100000 0.482768063
10000000 0.561929564


1000 0.138326328
100000 0.0340924817
10000000 0.0197671643
END
