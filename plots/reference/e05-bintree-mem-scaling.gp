# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E5: scaling of a load-heavy tree, block mode'
x_label = 'blocks of 32 threads'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
ideal_work = 1.380554291e+04
x_least = 2.560000000e+02; x_most = 4.096000000e+03; x_log = 1
y_least = 1.795155100e+01; y_most = 6.632032000e+01; y_log = 1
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
256 53.927902 53.920544 53.995422 NaN
1024 19.884384 19.882561 19.912992 NaN
4096 18.31008 18.306976 18.316065 NaN


256 41.574242 41.56995 41.589985 NaN
1024 18.596352 18.592352 18.613312 NaN
4096 17.958143 17.951551 17.9792 NaN


256 66.22995 66.182114 66.32032 NaN
1024 29.186399 29.170464 29.228128 NaN
4096 33.163521 31.353727 33.552353 NaN
END
ratio_label = 'ratio to steal'
ratio_least = 7.709226663e-01; ratio_most = 1.811216609e+00; ratio_log = 0
$ratios << END
256 NaN
1024 NaN
4096 NaN


256 0.770922666
1024 0.935223943
4096 0.980779057


256 1.22812028
1024 1.46780504
4096 1.81121661
END
