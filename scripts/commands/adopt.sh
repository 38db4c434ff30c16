# bench adopt: makes a run the committed reference. Nothing else writes to results/reference.

command_adopt() {
  local run part figures=$root/plots/reference staged=$reference_run.partial
  parse_options "" "$@"
  choose_finished_run
  ! is_cut_short "$run" || die "a time limit cut '$run' short; repeat the command that started it, and it will resume"
  require_gnuplot
  [[ ${figure_formats[*]} == *pdf ]] || die "the reference has PDF figures, so adopting needs a gnuplot with cairo"
  # Running out of time or of task memory is a finding, which the figures show.
  show_run "$run" >"$scratch/table" || (($? == 1))
  if grep -Eq '^[0-9]+ cells: .*(wrong|error|missing)' "$scratch/table"; then
    die "'$run' has failed cells (see its summary.csv), so it cannot be the reference"
  fi
  if grep -q '^No GPU time' "$scratch/table"; then die "'$run' has no GPU time, so it cannot be the reference"; fi

  # The old reference goes only once the new one is copied and drawn.
  draw_run "$run" "$scratch/drawn"
  rm -rf "$staged"
  mkdir -p "$staged"
  for part in manifest.txt configs plan.csv samples.csv summary.csv claims.csv profiles machines; do
    if [[ -e $run/$part ]]; then cp -rL --no-preserve=mode "$run/$part" "$staged"; fi
  done
  rm -rf "$reference_run" "$figures"
  mv "$staged" "$reference_run"
  mv "$scratch/drawn" "$figures"
  summarise_report "$reference_run" "$figures"
  say "commit results/reference and plots/reference"
}
