# Draws one figure to standard output, at the width of a paper's column (3.33 in).
# `format` is 'svg' or 'pdf'; the other variables and $points come from the figure's NAME.gp.
# Curves differ in marker and dash as well as in colour, so they stay apart in greyscale.

set encoding utf8

# Lengths in inches. From the top: title, a row for each kind of failure, plot, ratios, x axis, key.
width = 3.33
left = 0.58
right = 0.14
title_height = 0.28
failure_height = failure_count > 0 ? 0.14 * failure_count + 0.06 : 0
has_ratios = exists('ratio_least')
has_ideal = exists('ideal_work')
plot_height = has_ratios ? 1.5 : 1.75
ratio_height = has_ratios ? 0.8 : 0
ratio_gap = has_ratios ? 0.16 : 0

longest_category = 0
do for [i = 1:category_count] {
  if (strlen(category_name[i]) > longest_category) { longest_category = strlen(category_name[i]) }
}
upright_categories = longest_category * category_count > 42
axis_height = 0.42 + (upright_categories ? 0.06 * longest_category : 0)

longest_curve = 0
do for [i = 1:curve_count] {
  if (strlen(curve_name[i]) > longest_curve) { longest_curve = strlen(curve_name[i]) }
}
key_columns = longest_curve <= 8 ? 3 : longest_curve <= 18 ? 2 : 1
key_rows = (curve_count + has_ideal + key_columns - 1) / key_columns
key_height = 0.15 * key_rows + 0.08

axis_top = key_height + axis_height
plot_bottom = axis_top + ratio_height + ratio_gap
plot_top = plot_bottom + plot_height
height = plot_top + failure_height + title_height

if (format eq 'pdf') {
  set terminal pdfcairo noenhanced size width in, height in font 'Helvetica,8' fontscale 0.7 linewidth 1.3
  marker_size = 0.55
  label_font = ',7'
} else {
  set terminal svg noenhanced size 160 * width, 160 * height dynamic font 'Helvetica,13' fontscale 1.2 \
    linewidth 1.4 background 'white'
  marker_size = 0.75
  label_font = ',11'
}

array colours[6] = ['#000000', '#0072B2', '#D55E00', '#009E73', '#AA4499', '#777777']
array markers[7] = [7, 4, 9, 12, 11, 6, 2]
do for [i = 1:curve_count] {
  dash = (i - 1) % 5 + 1
  set style line i linecolor rgb colours[(i - 1) % 6 + 1] dashtype dash linewidth 1.2 \
    pointtype markers[(i - 1) % 7 + 1] pointsize marker_size
}

# Categories stand side by side and are not joined by lines.
if (category_count > 0) {
  set xrange [0.5:category_count + 0.5]
  set xtics ()
  do for [i = 1:category_count] { set xtics add ((has_ratios ? '' : category_name[i]) i) }
  if (upright_categories) { set xtics rotate by 90 right }
  place(x, curve) = x + 0.6 * (curve - 0.5 - curve_count / 2.0) / curve_count
} else {
  if (x_log) {
    set logscale x
    margin = x_most > x_least ? (x_most / x_least) ** 0.04 : 2
    set xrange [x_least / margin:x_most * margin]
    # A sweep over powers of two gets its tics there.
    in_twos = x_most < 1e5
    do for [i = 1:swept_count] {
      in_twos = in_twos && 2.0 ** floor(log(swept_name[i] + 0.0) / log(2) + 0.5) == swept_name[i] + 0.0
    }
    if (in_twos) {
      set xtics x_least, (x_most > 64 * x_least ? 4 : 2)
      unset mxtics
    }
  } else {
    margin = x_most > x_least ? 0.04 * (x_most - x_least) : 1 + 0.1 * abs(x_most)
    set xrange [x_least - margin:x_most + margin]
    if (x_most - x_least >= 1 && x_most - x_least < 8 && x_most < 1e5 && x_least == floor(x_least)) { set xtics 1 }
  }
  place(x, curve) = x
}

if (y_log) {
  set logscale y
  set yrange [10 ** floor(log10(y_least / 1.1)):10 ** ceil(log10(y_most * 1.1))]
} else {
  set yrange [(y_least < 0 ? 1.1 * y_least : 0):(y_most > 0 ? 1.1 * y_most : 1)]
}

set multiplot
set lmargin at screen left / width
set rmargin at screen 1 - right / width
set bmargin at screen plot_bottom / height
set tmargin at screen plot_top / height
set border 3
set tics nomirror out scale 0.6, 0.3
# Large numbers get SI prefixes: 10k, 100M.
tic_format(most, is_log) = most < 1e5 ? '%g' : is_log ? '%.0s%c' : '%.1s%c'
set format x tic_format(x_most, x_log)
set format y tic_format(y_most, y_log)
set grid ytics linecolor rgb '#D8D8D8' dashtype solid linewidth 0.6
set errorbars 0.6 dashtype solid
# A white disc behind each marker would hide short bars, and gnuplot 5 ignores a size of 0.
set pointintervalbox 0.01
set label 1 figure_title at screen 0.5, screen 1 - 0.5 * title_height / height center
set label 2 x_label at screen 0.5 * (left + width - right) / width, screen (key_height + 0.1) / height center
set label 3 y_label at screen 0.09 / width, graph 0.5 center rotate by 90
set key at screen 0.5, screen key_height / height center top Left reverse samplen 2.5 spacing 1.15 width 1.5 \
  vertical maxrows key_rows

if (exists('band_least')) {
  set object 2 rectangle from graph 0, first band_least to graph 1, first band_most behind \
    fillcolor rgb '#D8D8D8' fillstyle solid noborder
  set label 4 band_label at graph 0.5, first sqrt(band_least * band_most) center front font label_font
}
if (has_ratios) { set format x '' }

joined = category_count == 0
plot for [i = 1:curve_count] $points index i - 1 using (place($1, i)):(joined ? $2 : NaN) \
       with linespoints linestyle i title curve_name[i], \
     for [i = 1:curve_count] $points index i - 1 using (place($1, i)):2:3:4 \
       with yerrorbars linestyle i dashtype solid notitle, \
     (has_ideal ? ideal_work / x : NaN) with lines linecolor rgb '#999999' linewidth 0.7 title (has_ideal ? 'ideal' : '')
unset label
unset key
unset object

if (has_ratios) {
  set bmargin at screen axis_top / height
  set tmargin at screen (axis_top + ratio_height) / height
  set format x tic_format(x_most, x_log)
  do for [i = 1:category_count] { set xtics add (category_name[i] i) }
  set format y '%g'
  # A few tics, one of them at 1.
  if (ratio_most > 4 * ratio_least) {
    set logscale y
    set yrange [ratio_least / 1.5:ratio_most * 1.5]
    base = ratio_most < 16 * ratio_least ? 2.0 : 10.0 ** ceil(log10(ratio_most / ratio_least) / 5)
    set ytics ()
    do for [power = -8:8] { set ytics add (base ** power) }
    if (base == 10 && ratio_most < 150 * ratio_least) { set ytics add (0.03, 0.3, 3, 30) }
  } else {
    unset logscale y
    step = ratio_most - ratio_least < 0.3 ? 0.1 : ratio_most - ratio_least < 0.8 ? 0.25 : ratio_most < 2.4 ? 0.5 : 1.0
    set yrange [step * floor(ratio_least / step - 0.2):step * ceil(ratio_most / step + 0.2)]
    set ytics step
  }
  set label 3 ratio_label at screen 0.09 / width, graph 0.5 center rotate by 90 font label_font
  plot 1 with lines linecolor rgb '#000000' linewidth 0.7, \
       for [i = 1:curve_count] $ratios index i - 1 using (place($1, i)):2 with points linestyle i, \
       for [i = 1:curve_count] $ratios index i - 1 using 1:(joined ? $2 : NaN) with lines linestyle i
}

if (failure_count > 0) {
  set bmargin at screen (plot_top + 0.06) / height
  set tmargin at screen (plot_top + failure_height) / height
  unset label
  unset border
  unset xtics
  unset grid
  set object 1 rectangle from graph 0, 0 to graph 1, 1 behind fillcolor rgb '#E8E8E8' fillstyle solid noborder
  unset logscale y
  set yrange [0.5:failure_count + 0.5]
  set ytics scale 0 ()
  do for [i = 1:failure_count] { set ytics add (failure_name[i] i) }
  # Each curve sits a little higher, so that failures at one x do not hide each other.
  plot for [i = 1:curve_count] $points index i - 1 \
         using (place($1, i)):($5 + 0.6 * (i - 0.5 - curve_count / 2.0) / curve_count) with points linestyle i
}
unset multiplot
