# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by depth'
x_label = 'depth (mem and compute 256)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.000000000e+01; x_most = 3.200000000e+01; x_log = 0
y_least = 3.934080000e-01; y_most = 2.484891113e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '20'
swept_name[2] = '26'
swept_name[3] = '32'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
20 1.045664 1.044704 1.050816 NaN
26 2.958016 2.957248 2.965344 NaN
32 30.499264 30.478912 30.548479 NaN


20 1.233568 1.233248 1.235904 NaN
26 3.043296 3.03632 3.077024 NaN
32 28.723808 28.708672 28.82896 NaN


20 0.45248 0.447008 0.458176 NaN
26 2.9368 2.928864 2.936832 NaN
32 38.885345 38.833694 38.891582 NaN


20 0.395328 0.393408 0.402176 NaN
26 2.55424 2.547232 2.562048 NaN
32 33.838879 33.800961 33.845215 NaN


20 12.556364 12.556364 12.556364 NaN
26 181.067566 181.067566 181.067566 NaN
32 2484.89111 2484.89111 2484.89111 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 3.780640818e-01; ratio_most = 8.147380583e+01; ratio_log = 1
$ratios << END
20 NaN
26 NaN
32 NaN


20 1.17969826
26 1.02883013
32 0.941786923


20 0.432720262
26 0.992827625
32 1.27496011


20 0.378064082
26 0.863497696
32 1.10949822


20 12.0080293
26 61.2125039
32 81.4738058
END
