# bench plot: draws the figures that a run's own copies of its configs describe.

figure_folder() {
  if [[ $1 -ef $reference_run ]]; then echo "$root/plots/reference"; else printf '%s\n' "$1/figures"; fi
}

require_gnuplot() {
  have gnuplot || die "drawing needs gnuplot; install it with: scripts/setup gnuplot"
}

# draw_run RUN FOLDER: leaves NAME.svg, NAME.pdf and their data, NAME.gp, for each figure.
draw_run() {
  local run=$1 folder=$2 drafts=$scratch/figures config name data format
  mkdir "$drafts"
  for config in "$run"/configs/*.conf; do
    name=${config##*/}
    CONFIG=$config EXPERIMENT=${name%.conf} SCALE=$(manifest_value "$run" scale) FOLDER=$drafts \
      PLAN=$run/plan.csv SAMPLES=$run/samples.csv run_awk config values statistics results figure gnuplot
  done
  # Through standard input and output, so that gnuplot never reads a path as part of a command.
  for data in "$drafts"/*.gp; do
    for format in svg pdf; do
      cat "$data" "$root/plots/figure.gp" |
        LC_ALL=C.UTF-8 gnuplot -d -e "format = '$format'" /dev/stdin >"${data%.gp}.$format" ||
        die "gnuplot could not draw ${data##*/}"
    done
  done
  mkdir -p -- "$folder" || die "cannot make '$folder'; name another folder with --out"
  cp -r -- "$drafts/." "$folder"
}

command_plot() {
  local run folder
  parse_options "--out" "$@"
  ((${#operands[@]} == 1)) || die "name one run folder, such as results/reference"
  run=${operands[0]%/}
  require_finished_run "$run"
  require_gnuplot
  folder=${option[out]:-$(figure_folder "$run")}
  draw_run "$run" "$folder"
  say "figures are in $folder"
}
