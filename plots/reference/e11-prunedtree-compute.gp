# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E11: pruned tree, by arithmetic'
x_label = 'steps at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 2.560000000e+02; x_most = 3.276800000e+04; x_log = 1
y_least = 2.870867200e+01; y_most = 2.484891113e+03; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '4096'
swept_name[3] = '32768'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
256 30.499264 30.478912 30.548479 NaN
4096 91.263458 91.263458 91.263458 NaN
32768 631.684204 631.684204 631.684204 NaN


256 28.723808 28.708672 28.82896 NaN
4096 98.227325 98.227325 98.227325 NaN
32768 657.93988 657.93988 657.93988 NaN


256 38.885345 38.833694 38.891582 NaN
4096 55.973953 55.973953 55.973953 NaN
32768 282.307343 282.307343 282.307343 NaN


256 33.838879 33.800961 33.845215 NaN
4096 48.250145 48.250145 48.250145 NaN
32768 278.561005 278.561005 278.561005 NaN


256 2484.89111 2484.89111 2484.89111 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 4.409814322e-01; ratio_most = 8.147380583e+01; ratio_log = 1
$ratios << END
256 NaN
4096 NaN
32768 NaN


256 0.941786923
4096 1.0763051
32768 1.04156456


256 1.27496011
4096 0.613322728
32768 0.446912146


256 1.10949822
4096 0.528690738
32768 0.440981432


256 81.4738058
END
