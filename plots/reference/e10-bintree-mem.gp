# The data of one figure. Draw it with: gnuplot -e "format = 'svg'" THIS_FILE plots/figure.gp > OUT.svg
figure_title = 'E10: binary tree, by loads'
x_label = 'loads at each node'
y_label = 'time (ms)'
category_count = 0; array category_name[1]
x_least = 8.000000000e+00; x_most = 8.192000000e+03; x_log = 1
y_least = 8.352320000e-01; y_most = 4.193009340e+02; y_log = 1
swept_count = 3; array swept_name[3]
swept_name[1] = '8'
swept_name[2] = '256'
swept_name[3] = '8192'
failure_count = 0; array failure_name[1]
curve_count = 5; array curve_name[5]
curve_name[1] = 'GPU thread steal'
curve_name[2] = 'GPU thread lazy'
curve_name[3] = 'GPU block steal'
curve_name[4] = 'GPU block lazy'
curve_name[5] = 'OpenMP'
$points << END
# x, median, first quartile, third quartile, row of failure
8 1.165344 1.130656 1.172992 NaN
256 5.008576 5.003712 5.021568 NaN
8192 136.18071 136.15155 136.981918 NaN


8 0.837376 0.835232 0.837632 NaN
256 4.623936 4.622944 4.632416 NaN
8192 136.23111 136.180862 136.461151 NaN


8 4.694016 4.681792 4.69488 NaN
256 5.806624 5.804192 5.81232 NaN
8192 130.833893 130.682434 130.916641 NaN


8 3.664 3.662624 3.669952 NaN
256 5.216512 5.207936 5.221376 NaN
8192 129.572357 129.493637 129.71933 NaN


8 195.748581 193.885269 197.611893 NaN
256 418.254456 417.207977 419.300934 NaN
END
ratio_label = 'ratio to thread steal'
ratio_least = 7.185655051e-01; ratio_most = 1.679749336e+02; ratio_log = 1
$ratios << END
8 NaN
256 NaN
8192 NaN


8 0.718565505
256 0.923203721
8192 1.0003701


8 4.0280089
256 1.15933631
8192 0.960737339


8 3.14413598
256 1.04151599
8192 0.951473649


8 167.974934
256 83.5076588
END
