# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E5: scaling of a load-heavy tree, block mode'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 1.309404390e+04
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 1.762457700e+01; y_most = 6.634502400e+01; y_log = 1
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
256 51.148609 51.126625 51.182785 NaN
1024 19.709087 19.708416 19.721409 NaN
4096 18.067039 18.036928 18.068895 NaN


256 39.275425 39.249504 39.289761 NaN
1024 18.489952 18.48624 18.521568 NaN
4096 17.631071 17.624577 17.639072 NaN


256 66.323776 66.29213 66.345024 NaN
1024 29.101025 29.080544 29.299105 NaN
4096 32.150082 31.746113 34.394432 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 7.678688779e-01; ratio_most = 1.779488161e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.767868878
1024 0.938143507
4096 0.975869427


256 1.29668778
1024 1.47652831
4096 1.77948816
END
