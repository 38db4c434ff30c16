# bench new: starts a workload and its config from the working pair in scripts/templates/.

# The name becomes a file name, a CSV field and a word of a config, but never a C identifier.
require_workload_name() {
  [[ $1 =~ ^[A-Za-z][A-Za-z0-9_-]{0,63}$ ]] ||
    die "${1@Q} cannot name a workload; start with a letter and use up to 64 letters, digits, _ and -"
}

# create_file PATH TEXT: fails rather than replace a file, even one that appeared a moment ago.
create_file() { (set -o noclobber && printf '%s\n' "$2" >"$1"); }

command_new() {
  local name source config path
  parse_options "" "$@"
  ((${#operands[@]} == 1)) || die "give one name for the new workload, as in: scripts/bench new primes"
  name=${operands[0]}
  require_workload_name "$name"
  source=workloads/$name.c
  config=configs/$name.conf
  for path in "$source" "$config"; do
    [[ ! -e $root/$path && ! -L $root/$path ]] || die "$path already exists; choose another name"
  done

  # The template includes the harness from where it lies itself, so that it is linted like any source.
  create_file "$root/$source" "$(sed 's|\.\./\.\./workloads/||' "$root/scripts/templates/workload.c")" ||
    die "cannot write $source"
  if ! create_file "$root/$config" "$(sed "s/@NAME@/$name/" "$root/scripts/templates/experiment.conf")"; then
    rm "$root/$source"
    die "cannot write $config"
  fi
  cat <<NEXT
Wrote $source and $config. They work as they are:
  scripts/bench run $name n=1000
  make reproduce ONLY=$name
NEXT
}
