# Draws a table of medians or speed-ups to standard output. An entry is darker the larger its factor in $entries.
# `format` is 'svg' or 'pdf'; the other variables and $entries come from the figure's NAME.gp.

set encoding utf8

# Lengths in inches, for type of 7 points where the data's are for 8. From the top: title, table, the columns'
# names, the quantity, note.
line = 0.11
rows_wanted = 0.875 * row_inches
rows_room = rows_wanted < 0.55 * width ? rows_wanted : 0.55 * width
left = 0.08 + rows_room
right = 0.05
title_height = figure_title_lines > 0 ? 0.17 + line * figure_title_lines : 0.05
table_height = 0.19 * row_count
names_height = 0.16 + 0.65 * category_inches
note_height = 0.05 + line * note_lines
key_height = note_height + 0.03 + line * y_label_lines
height = title_height + table_height + names_height + key_height

if (format eq 'pdf') {
  set terminal pdfcairo noenhanced size width in, height in font 'DejaVu Sans,7' fontscale 0.7
} else {
  set terminal svg noenhanced size 160 * width, 160 * height dynamic font 'Helvetica,11' fontscale 1.2 \
    background 'white'
}

# Type shrinks where a text would not fit its room.
font_within(room, wanted) = sprintf(',%.2f', (format eq 'pdf' ? 7 : 11) * (room < wanted ? room / wanted : 1))

set lmargin at screen left / width
set rmargin at screen 1 - right / width
set bmargin at screen (key_height + names_height) / height
set tmargin at screen 1 - title_height / height
set xrange [0.5:category_count + 0.5]
set yrange [row_count + 0.5:0.5]
unset tics
do for [i = 1:category_count] {
  set label 10 + i category_name[i] at first i, graph -0.07 / table_height right rotate by 45
}
do for [i = 1:row_count] {
  set label 10 + category_count + i row_name[i] at screen (left - 0.05) / width, first i right \
    font font_within(rows_room, rows_wanted)
}
set border 0
unset key
unset colorbox
set cbrange [0:4]
set palette defined (0 '#F7F7F7', 1 '#4A97CC')
set label 1 figure_title at screen 0.5, screen 1 - 0.14 / height center
set label 2 y_label at screen 0.5, screen (key_height - 0.08) / height center
set label 3 note at screen 0.5, screen (note_height - 0.07) / height center

# An entry has up to five characters.
column_width = (width - left - right) / category_count
entry_font = font_within(column_width, 0.29)
plot $entries using 1:2:(0.48):(0.46):(log($3) / log(2)) with boxxyerror fillstyle solid noborder linecolor palette, \
     $entries using 1:2:(stringcolumn(4)) with labels center font entry_font
