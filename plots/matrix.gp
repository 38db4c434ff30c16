# Draws a table of medians to standard output, at the width of a paper's column (3.33 in). An entry is
# darker the further it is from the least in its column. `format` is 'svg' or 'pdf'; the other variables
# and $entries come from the figure's NAME.gp.

set encoding utf8

longest_row = 0
do for [i = 1:row_count] { if (strlen(row_name[i]) > longest_row) { longest_row = strlen(row_name[i]) } }
longest_column = 0
do for [i = 1:category_count] {
  if (strlen(category_name[i]) > longest_column) { longest_column = strlen(category_name[i]) }
}

# Lengths in inches. From the top: title, table, the columns' names, two lines of key.
width = 3.33
left = 0.1 + 0.052 * (longest_row < 30 ? longest_row : 30)
right = 0.05
title_height = 0.28
table_height = 0.19 * row_count
names_height = 0.16 + 0.04 * longest_column
key_height = 0.3
height = title_height + table_height + names_height + key_height

if (format eq 'pdf') {
  set terminal pdfcairo noenhanced size width in, height in font 'Helvetica,7' fontscale 0.7
} else {
  set terminal svg noenhanced size 160 * width, 160 * height dynamic font 'Helvetica,11' fontscale 1.2 \
    background 'white'
}

set lmargin at screen left / width
set rmargin at screen 1 - right / width
set bmargin at screen (key_height + names_height) / height
set tmargin at screen 1 - title_height / height
set xrange [0.5:category_count + 0.5]
set yrange [row_count + 0.5:0.5]
set xtics scale 0 rotate by 45 right ()
set ytics scale 0 ()
do for [i = 1:category_count] { set xtics add (category_name[i] i) }
do for [i = 1:row_count] { set ytics add (row_name[i] i) }
set border 0
unset key
unset colorbox
set cbrange [0:4]
set palette defined (0 '#F7F7F7', 1 '#4A97CC')
set label 1 figure_title at screen 0.5, screen 1 - 0.5 * title_height / height center
set label 2 'median ' . y_label at screen 0.5, screen 0.22 / height center
set label 3 "darkest: 16 times the column's least; t/o: timed out" at screen 0.5, screen 0.09 / height center

plot $entries using 1:2:(0.48):(0.46):(log($3) / log(2)) with boxxyerror fillstyle solid noborder linecolor palette, \
     $entries using 1:2:(stringcolumn(4)) with labels center
