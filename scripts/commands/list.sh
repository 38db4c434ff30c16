# bench list: shows each workload as its own program describes it.

command_list() {
  local workload kind name default valid help
  parse_options "" "$@"
  choose_workloads
  build_variants "${workloads[@]/%/,serial,thread,lazy}"
  for workload in "${workloads[@]}"; do
    # Tabs become unit separators because read would merge two tabs round an empty field.
    "${program_of[$workload,serial,thread,lazy]}" --describe | tr '\t' '\037' |
      while IFS=$'\037' read -r kind name default valid help; do
        case $kind in
          about) printf '%s: %s\n' "$workload" "$name" ;;
          param) printf '  %-22s %s (%s)\n' "$name=$default" "$help" "$valid" ;;
        esac
      done
  done
}
