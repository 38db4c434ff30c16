# Draws one figure of curves or bars to standard output.
# `format` is 'svg' or 'pdf'; the other variables and $points come from the figure's NAME.gp.
# Curves differ in marker and dash, and bars in lightness and hatching, so they stay apart in greyscale.

set encoding utf8
least(a, b) = a < b ? a : b
most(a, b) = a > b ? a : b

# Lengths in inches. From the top: title, a row for each kind of failure, plot, ratios, x axis, key, note.
line = 0.125
# The margin holds tics of four characters, and grows for 10000 and 150.0M.
longer_tics = y_most < 1e5 ? y_most > 9000 : y_log ? 0 : 2
left = most(0.58 + 0.08 * longer_tics + line * most(y_label_lines - 1, 0), failure_inches + 0.1)
right = 0.14
title_height = figure_title_lines > 0 ? 0.155 + line * figure_title_lines : 0.08
failure_height = failure_count > 0 ? 0.14 * failure_count + 0.06 : 0
has_ratios = exists('ratio_least')
has_ideal = exists('ideal_work')
plot_height = has_ratios ? 1.5 : 1.75
ratio_height = has_ratios ? 0.8 : 0
ratio_gap = has_ratios ? 0.16 : 0
tics_height = category_count > 0 ? 0.09 + category_depth : 0.25
axis_height = tics_height + (x_label_lines > 0 ? 0.045 + line * x_label_lines : 0)
note_height = note_lines > 0 ? 0.03 + line * note_lines : 0

# The key has as many columns as fit. A name too long for the page makes its type smaller.
key_entries = (curve_inches > 0) * curve_count + has_ideal
key_sample = has_bars ? 0.32 : 0.5
key_columns = most(floor((width - 0.1) / (most(curve_inches, 0.3 * has_ideal) + key_sample)), 1)
key_rows = (key_entries + key_columns - 1) / key_columns
key_scale = least(1, (width - 0.1) / (curve_inches + key_sample))
key_top = note_height + (key_rows > 0 ? 0.15 * key_rows * key_scale + 0.08 : 0.02)

axis_top = key_top + axis_height
plot_bottom = axis_top + ratio_height + ratio_gap
plot_top = plot_bottom + plot_height
height = plot_top + failure_height + title_height

# A PDF holds its font, so it names a real one: "Helvetica" would be whichever stands in for it on this machine.
if (format eq 'pdf') {
  set terminal pdfcairo noenhanced size width in, height in font 'DejaVu Sans,8' fontscale 0.7 linewidth 1.3
  marker_size = 0.55
  type_size = 8
} else {
  set terminal svg noenhanced size 160 * width, 160 * height dynamic font 'Helvetica,13' fontscale 1.2 \
    linewidth 1.4 background 'white'
  marker_size = 0.75
  type_size = 13
}
scaled_font(scale) = sprintf(',%.2f', scale * type_size)
label_font = scaled_font(0.875)
key_font = scaled_font(key_scale)

array colours[6] = ['#000000', '#0072B2', '#D55E00', '#009E73', '#AA4499', '#777777']
array markers[7] = [7, 4, 9, 12, 11, 6, 2]
do for [i = 1:curve_count] {
  look = (exists('curve_look') ? curve_look[i] : i) - 1
  dash = look % 5 + 1
  set style line i linecolor rgb colours[look % 6 + 1] dashtype dash linewidth 1.2 \
    pointtype markers[look % 7 + 1] pointsize marker_size
}

# Plain fills, and then hatchings. A kind of fill cannot vary within one iteration, so the part of a plot that
# draws column 2 of a block as bars is a macro. It holds no text of a user's.
array plain_fills[5] = ['#1F64A8', '#F7D98F', '#E8834A', '#FFFFFF', '#262626']
array hatchings[6] = [2, 1, 4, 5, 6, 7]
bars(block, first, last, fill) = sprintf('for [i = %d:%d] %s index i - 1 ', first, last, block) . \
  'using (place($1, i)):2:(place($1, i) - slot / 2):(place($1, i) + slot / 2):(bar_foot):2 with boxxyerror ' . \
  'linewidth 0.5 ' . fill . " border linecolor rgb 'black' title curve_name[i]"
plain = 'fillcolor rgb plain_fills[i] fillstyle solid'
hatched = 'fillcolor rgb colours[i % 5 + 1] fillstyle pattern hatchings[i % 6 + 1]'
all_bars(block) = bars(block, 1, least(curve_count, 5), plain) . \
                  (curve_count > 5 ? ', ' . bars(block, 6, curve_count, hatched) : '')
point_bars = all_bars('$points')
ratio_bars = all_bars('$ratios')

# Categories stand side by side and are not joined by lines.
if (category_count > 0) {
  set xrange [0.5:category_count + 0.5]
  set xtics 1
  slot = (has_bars ? 0.8 : 0.6) / curve_count
  place(x, curve) = x + slot * (curve - 0.5 - curve_count / 2.0)
  do for [i = 1:category_count] {
    if (category_angle == 0) {
      set label 10 + i category_name[i] at first i, screen (axis_top - 0.13) / height center
    } else {
      set label 10 + i category_name[i] at first i, screen (axis_top - 0.08) / height right rotate by category_angle
    }
  }
} else {
  if (x_log) {
    set logscale x
    margin = x_most > x_least ? (x_most / x_least) ** 0.04 : 2
    set xrange [x_least / margin:x_most * margin]
    # A sweep that doubles gets its tics at its values.
    in_twos = x_most < 1e5
    do for [i = 1:swept_count] {
      in_twos = in_twos && x_least * 2.0 ** floor(log(swept_name[i] / x_least) / log(2) + 0.5) == swept_name[i] + 0.0
    }
    if (in_twos) {
      set xtics x_least, (x_most > 64 * x_least ? 4 : 2)
      unset mxtics
    }
  } else {
    margin = x_most > x_least ? 0.04 * (x_most - x_least) : 1 + 0.1 * abs(x_most)
    set xrange [x_least - margin:x_most + margin]
    if (x_most - x_least >= 1 && x_most - x_least < 8 && x_most < 1e5 && x_least == floor(x_least)) { set xtics 1 }
    # gnuplot's own tics take no account of their width, so long numbers would run together.
    if (x_most >= 1000 && x_most > x_least) {
      gap = (x_most - x_least + 2 * margin) * (x_most < 1e4 ? 0.38 : 0.48) / most(width - left - right, 0.5)
      decade = 10.0 ** floor(log10(gap))
      set xtics decade * (gap > 5 * decade ? 10 : gap > 2 * decade ? 5 : 2)
    }
  }
  place(x, curve) = x
}

# Commands for tics at the powers of `base`. Small powers of two are too long for the margin as decimals.
power_tics = 'set ytics (); do for [power = -12:12] { set ytics add (base ** power) }; ' . \
             "do for [power = 4:(base == 2 ? 12 : 0)] { set ytics add (sprintf('1/%d', 2 ** power) 0.5 ** power) }"

# The values of the means stand on their bars, and need this share of the plot. The caption of a missing bar
# starts at caption_foot, from where it has room and does not cross the line at 1.
headroom = has_bars && has_means ? 0.2 : 0
if (y_log && has_speedups) {
  # Bars start at 1, so that a slowdown hangs down.
  set logscale y
  span = most(y_most / y_least, 1.5)
  set yrange [y_least / span ** 0.06:y_least * span ** (1.04 + headroom)]
  base = span < 100 ? 2.0 : 10.0 ** ceil(log10(span) / 7)
  evaluate power_tics
  bar_foot = 1
  caption_foot = y_least * span ** 0.75 > 1 ? 1 : y_least
} else {
  if (y_log) {
    set logscale y
    bar_foot = 10.0 ** floor(log10(y_least / (has_bars ? 1.5 : 1.1)))
    set yrange [bar_foot:10.0 ** ceil(log10(y_most * 1.1))]
    caption_foot = 1.01 * bar_foot
  } else {
    set yrange [least(1.1 * y_least, 0):(y_most > 0 ? (1.1 + 0.7 * headroom) * y_most : 1)]
    bar_foot = 0
    caption_foot = has_speedups && y_most > 3 ? 1 : 0
  }
}

set multiplot
set lmargin at screen left / width
set rmargin at screen 1 - right / width
set bmargin at screen plot_bottom / height
set tmargin at screen plot_top / height
set border 3
set tics nomirror out scale 0.6, 0.3
# Large numbers get SI prefixes: 10k, 100M.
tic_format(greatest, is_log) = greatest < 1e5 ? '%g' : is_log ? '%.0s%c' : '%.1s%c'
x_format = category_count > 0 ? '' : tic_format(x_most, x_log)
set format x (has_ratios ? '' : x_format)
set format y tic_format(y_most, y_log)
set grid ytics linecolor rgb '#D8D8D8' dashtype solid linewidth 0.6
set errorbars 0.6 dashtype solid
# A white disc behind each marker would hide short bars, and gnuplot 5 ignores a size of 0.
set pointintervalbox 0.01
set label 1 figure_title at screen 0.5, screen 1 - 0.14 / height center
set label 2 x_label at graph 0.5, screen (axis_top - tics_height - 0.07) / height center
set label 3 y_label at screen 0.09 / width, graph 0.5 center rotate by 90
set label 5 note at screen 0.5, screen (note_height - 0.06) / height center font label_font
set key at screen 0.5, screen key_top / height center top Left reverse samplen (has_bars ? 1.2 : 2.5) spacing 1.15 \
  width (has_bars ? 0.5 : 1.5) vertical maxrows most(key_rows, 1) font key_font

if (exists('band_least')) {
  set object 2 rectangle from graph 0, first band_least to graph 1, first band_most behind \
    fillcolor rgb '#D8D8D8' fillstyle solid noborder
  set label 4 band_label at graph 0.5, first sqrt(band_least * band_most) center front font label_font \
    offset 0, 0.44 * (band_label_lines - 1)
}
if (has_speedups) { set arrow 1 from graph 0, first 1 to graph 1, first 1 nohead back linewidth 0.7 }
if (has_means) {
  set arrow 2 from first category_count - 0.5, graph 0 to first category_count - 0.5, graph 1 nohead back \
    linecolor rgb '#777777' dashtype (3, 5) linewidth 0.7
}

joined = category_count == 0
if (has_bars) {
  # A lone bar does not fill a wide plot. Captions and whiskers shrink with the bars.
  category_width = (width - left - right) / category_count
  slot = least(slot, 0.3 / category_width)
  bar_width = slot * category_width
  set errorbars least(0.6, 5 * bar_width)
  caption_font = scaled_font(least(0.8, most(0.6, bar_width / 0.11)))
  # A mean's value stands over the line at 1 where it would cross it.
  above_bar(y) = y_log || y > 1 - 0.25 * y_most ? most(y, 1) : y
  plot @point_bars, \
       for [i = 1:curve_count] $points index i - 1 using (place($1, i)):2:3:4 \
         with yerrorbars linecolor rgb 'black' linewidth 0.8 pointtype -1 notitle, \
       $captions using (place($1, $2)):($3 == 0 ? caption_foot : above_bar($3)):(stringcolumn(4)) \
         with labels left rotate by 90 offset 0, 0.2 font caption_font notitle
} else {
  plot for [i = 1:curve_count] $points index i - 1 using (place($1, i)):(joined ? $2 : NaN) \
         with linespoints linestyle i title curve_name[i], \
       for [i = 1:curve_count] $points index i - 1 using (place($1, i)):2:3:4 \
         with yerrorbars linestyle i dashtype solid notitle, \
       (has_ideal ? ideal_work / x : NaN) with lines linecolor rgb '#999999' linewidth 0.7 \
         title (has_ideal ? 'ideal' : '')
}
unset label
unset key
unset object
unset arrow

if (has_ratios) {
  set bmargin at screen axis_top / height
  set tmargin at screen (axis_top + ratio_height) / height
  set format x x_format
  set format y '%g'
  # A few tics, one of them at 1.
  if (ratio_most > 4 * ratio_least) {
    set logscale y
    set yrange [ratio_least / 1.5:ratio_most * 1.5]
    base = ratio_most < 16 * ratio_least ? 2.0 : 10.0 ** ceil(log10(ratio_most / ratio_least) / 5)
    evaluate power_tics
    if (base == 10 && ratio_most < 150 * ratio_least) { set ytics add (0.03, 0.3, 3, 30) }
  } else {
    unset logscale y
    step = ratio_most - ratio_least < 0.3 ? 0.1 : ratio_most - ratio_least < 0.8 ? 0.25 : ratio_most < 2.4 ? 0.5 : 1.0
    set yrange [step * floor(ratio_least / step - 0.2):step * ceil(ratio_most / step + 0.2)]
    set ytics step
  }
  set label 3 ratio_label at screen 0.09 / width, graph 0.5 center rotate by 90 font label_font
  if (has_bars) {
    bar_foot = 1
    plot 1 with lines linecolor rgb '#000000' linewidth 0.7, @ratio_bars
  } else {
    plot 1 with lines linecolor rgb '#000000' linewidth 0.7, \
         for [i = 1:curve_count] $ratios index i - 1 using (place($1, i)):2 with points linestyle i, \
         for [i = 1:curve_count] $ratios index i - 1 using 1:(joined ? $2 : NaN) with lines linestyle i
  }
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
