# bench plot: draws the figures that a run's own copies of its configs describe.

figure_folder() {
  if [[ $1 -ef $reference_run ]]; then echo "$root/plots/reference"; else printf '%s\n' "$1/figures"; fi
}

# draw_profiles RUN FOLDER: the figures of each profiled cell, as EXPERIMENT-CASE-FIGURE.svg and .pdf.
draw_profiles() {
  local run=$1 number name file
  PLAN=$run/plan.csv run_awk plot/profile_names >"$scratch/profile_names"
  while read -r number name; do
    [[ -f $run/profiles/$number/profile.txt ]] || continue
    [[ ! -e $2/$name-timeline.svg ]] || name+=-$number
    draw_profile "$run/profiles/$number" "$scratch/profile" </dev/null
    for file in "$scratch/profile"/*; do mv -- "$file" "$2/$name-${file##*/}"; done
  done <"$scratch/profile_names"
}

# draw_run RUN FOLDER: leaves NAME.svg, NAME.pdf and their data, NAME.gp, for each figure.
draw_run() {
  local run=$1 folder=$2 drafts=$scratch/figures data script
  require_gnuplot
  mkdir "$drafts"
  judge_claims "$run"
  FOLDER=$drafts for_each_config "$run" verdict plot/{arrange,speedup,lettering,strings,bars,matrix,quoted,gnuplot}
  for data in "$drafts"/*.gp; do
    script=$(head -n 1 "$data" | grep -o 'plots/[a-z]*\.gp')
    draw_formats "${data%.gp}" "$data" "$root/$script" || die "gnuplot could not draw ${data##*/}"
  done
  draw_profiles "$run" "$drafts"
  write_report "$run" "$drafts"
  mkdir -p -- "$folder" || die "cannot make '$folder'; name another folder with --out"
  cp -r -- "$drafts/." "$folder"
}

command_plot() {
  local run folder
  parse_options "--out" "$@"
  choose_finished_run
  folder=${option[out]:-$(figure_folder "$run")}
  draw_run "$run" "$folder"
  say "figures are in $folder"
  summarise_report "$run" "$folder"
}
