# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E4: scaling of a compute-heavy tree, block mode'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 9.658007808e+03
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 3.110464000e+00; y_most = 5.304092800e+01; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '256'
swept_name[2] = '1024'
swept_name[3] = '4096'
failure_count = 0; array failure_name[1]
curve_count = 3; array curve_name[3]
curve_name[1] = 'steal'
curve_name[2] = 'lazy'
curve_name[3] = 'global'
$points << END
# x, median, first quartile, third quartile, row of failure
256 37.726593 37.694721 37.802078 NaN
1024 10.403424 10.394016 10.443744 NaN
4096 4.172 4.157728 4.1744 NaN


256 25.718048 25.670143 25.746529 NaN
1024 7.125632 7.115456 7.12752 NaN
4096 3.116896 3.110464 3.120192 NaN


256 53.003872 52.920063 53.040928 NaN
1024 17.247744 17.062689 17.427296 NaN
4096 26.244385 25.836384 26.424576 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 6.816954820e-01; ratio_most = 6.290600431e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.681695482
1024 0.684931423
4096 0.747098754


256 1.40494722
1024 1.65789109
4096 6.29060043
END
