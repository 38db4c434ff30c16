# bench merge: makes a finished run of the shares that `bench measure` has measured.

command_merge() {
  parse_options "" "$@"
  ((${#operands[@]} == 1)) || die "name one run folder"
  sweep_folder=$(realpath -m -- "${operands[0]}")
  require_shared_run "$sweep_folder"
  lock_run "$sweep_folder"
  is_finished "$sweep_folder" || merge_shares "$sweep_folder"
  judge_claims "$sweep_folder"
  conclude_sweep
}
