# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'Fibonacci: tasks against a kernel for each task'
x_label = 'n'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 1.000000000e+01; x_most = 2.000000000e+01; x_log = 0
y_least = 3.718400000e-02; y_most = 9.971712040e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '10'
swept_name[2] = '15'
swept_name[3] = '20'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'Tasks'
curve_name[2] = 'Streams'
curve_name[3] = 'Graph'
curve_name[4] = 'Graph replay'
curve_name[5] = 'Device launch'
$points << END
# x, median, first quartile, third quartile, row of failure
10 0.039776 0.037184 0.040672 NaN
15 0.067936 0.067584 0.070336 NaN
20 0.100896 0.100768 0.102016 NaN


10 0.74768 0.717696 0.772032 NaN
15 8.140512 8.098176 8.144384 NaN
20 86.911453 84.636482 87.000031 NaN


10 1.507968 1.40368 1.601504 NaN
15 30.118208 29.96928 31.54464 NaN
20 892.109863 854.184326 997.171204 NaN


10 0.118176 0.113408 0.119488 NaN
20 23.157408 22.392256 25.24752 NaN


10 0.23344 0.22688 0.233728 NaN
15 1.039072 1.017792 1.050752 NaN
20 15.546272 15.421632 15.640704 NaN
END
ratio_label = 'ratio to tasks'
ratio_least = 1.000000000e+00; ratio_most = 8.841875426e+03; ratio_log = 1
$ratios << END
10 NaN
15 NaN
20 NaN


10 18.7972647
15 119.826189
20 861.396418


10 37.9115044
15 443.332077
20 8841.87543


10 2.97103781
20 229.517602


10 5.86886565
15 15.2948658
20 154.082144
END
