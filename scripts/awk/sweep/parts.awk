# Divides SAMPLES into the files PARTS/CELL.ROUND that it was made of, leaving out the skipped cells with NOTE.
# A part's rows are neighbours, and begin with those two numbers.

BEGIN {
  samples_path = readable_path(ENVIRON["SAMPLES"])
  open_part = ""
  while ((getline sample_row < samples_path) > 0) {
    sub(/\r$/, "", sample_row)
    if (sample_row !~ /^[0-9]+,[0-9]+,/ || index(sample_row, ",skipped,," ENVIRON["NOTE"]) > 0) continue
    split(sample_row, row_start, ",")
    part_path = ENVIRON["PARTS"] "/" row_start[1] "." row_start[2]
    if (open_part != "" && open_part != part_path) close(open_part)
    open_part = part_path
    print sample_row > part_path
  }
  close(samples_path)
  if (open_part != "") close(open_part)
}
