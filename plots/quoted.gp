# Draws a row for each case to standard output: its measured time between the limit and the original's time.
# `format` is 'svg' or 'pdf'; the other variables and $times come from the figure's NAME.gp.

set encoding utf8
least(a, b) = a < b ? a : b

# Lengths in inches, for type of 7 points where the data's are for 8. From the top: key, rows, axis, note.
left = 0.12 + 0.8 * least(row_inches, 0.5 * width)
right = 0.15 + 0.8 * least(remark_inches > 0.7 ? remark_inches : 0.7, 0.3 * width)
key_height = 0.3
rows_height = 0.15 * (row_count + 0.4)
note_height = 0.05 + 0.11 * note_lines
axis_height = 0.38
height = key_height + rows_height + axis_height + note_height

if (format eq 'pdf') {
  set terminal pdfcairo noenhanced size width in, height in font 'DejaVu Sans,7' fontscale 0.7
  set pointsize 0.55
} else {
  set terminal svg noenhanced size 160 * width, 160 * height dynamic font 'Helvetica,11' fontscale 1.2 \
    background 'white'
}

set lmargin at screen left / width
set rmargin at screen 1 - right / width
set bmargin at screen (axis_height + note_height) / height
set tmargin at screen 1 - key_height / height
set logscale x
set xtics nomirror
set grid xtics linecolor rgb '#CCCCCC' dashtype solid
set xlabel 'time (ms), less is better'
set yrange [row_count + 0.7:0.3]
unset ytics
set border 1
unset key
array key_name[3] = ['limit (quoted)', 'Forklift', 'original GTaP (quoted)']
array key_inches[3] = [0, 1.1, 1.85]
set style line 1 pointtype 13 linecolor rgb '#777777'
set style line 2 pointtype 7 linecolor rgb '#0072B2'
set style line 3 pointtype 5 linecolor rgb '#D55E00'
do for [i = 1:3] {
  set label 2 + i key_name[i] at screen (left + key_inches[i]) / width, screen 1 - 0.16 / height \
    point linestyle i offset 0.6, 0
}
do for [i = 1:row_count] {
  set label 10 + i row_name[i] at screen (left - 0.07) / width, first i right
  set label 10 + row_count + i remark_name[i] at screen 1 - (right - 0.1) / width, first i left
  set arrow i from graph 0, first i to graph 1, first i nohead back linecolor rgb '#EEEEEE'
}
set label 1 'speed-up' at screen 1 - (right - 0.1) / width, screen 1 - 0.16 / height left
set label 2 note at screen 0.5, screen (note_height - 0.07) / height center

plot $times using 2:1:($4 - $2):(0) with vectors nohead linestyle 1, \
     $times using 2:1:($3 - $2):(0) with vectors nohead linestyle 3, \
     $times using 4:1 with points linestyle 1, $times using 2:1 with points linestyle 2, \
     $times using 3:1 with points linestyle 3
