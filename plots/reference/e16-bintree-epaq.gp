# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E16: EPAQ on a tree of mixed work'
x_label = 'depth (mem and compute 512)'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.200000000e+01; x_most = 2.000000000e+01; x_log = 0
y_least = 8.423360000e-01; y_most = 1.690166500e+01; y_log = 0
swept_count = 3; array swept_name[3]
swept_name[1] = '12'
swept_name[2] = '16'
swept_name[3] = '20'
failure_count = 0; array failure_name[1]
curve_count = 4; array curve_name[4]
curve_name[1] = 'steal'
curve_name[2] = 'steal EPAQ'
curve_name[3] = 'lazy'
curve_name[4] = 'lazy EPAQ'
$points << END
# x, median, first quartile, third quartile, row of failure
12 0.949232 0.938176 0.957088 NaN
16 1.449408 1.432544 1.481216 NaN
20 6.997728 6.970656 7.024672 NaN


12 0.867408 0.842336 0.887168 NaN
16 2.426016 2.395456 2.455328 NaN
20 12.441296 12.313568 12.468544 NaN


12 0.93512 0.92672 0.945568 NaN
16 1.296208 1.271776 1.326144 NaN
20 6.561024 6.546112 6.573216 NaN


12 3.64464 3.5104 3.879264 NaN
16 5.157504 4.206496 5.218464 NaN
20 15.14728 14.497696 16.901665 NaN
END
ratio_label = 'EPAQ on / off'
ratio_least = 9.137997876e-01; ratio_most = 3.978916964e+00; ratio_log = 0
$ratios << END
12 NaN
16 NaN
20 NaN


12 0.913799788
16 1.67379785
20 1.77790506


12 NaN
16 NaN
20 NaN


12 3.89751048
16 3.97891696
20 2.30867621
END
