# The user's own graphs, which GRAPHS names, become an experiment like any other.

# write_graphs_config FILE
write_graphs_config() {
  local path paths listed=()
  [[ $GRAPHS != *[\;\"[:cntrl:]]* && $GRAPHS != *" #"* ]] ||
    die "a name in GRAPHS cannot hold a semicolon, a double quote, a control character or ' #'"
  IFS=, read -ra paths <<<"$GRAPHS"
  for path in "${paths[@]}"; do
    read -r path <<<"$path"
    [[ -f $path && -r $path ]] || die "cannot read '$path' of GRAPHS; give files, separated by commas"
    # A config would take a name such as 1e6 or 1..3 for numbers.
    [[ $path != [0-9]* ]] || path=./$path
    listed+=("$path")
  done
  cat "$root/scripts/templates/graphs.conf" - <<<"graph = $(join_with ", " "${listed[@]}")" >"$1"
}
