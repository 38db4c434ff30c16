# For check_page: what can be checked of a page without running it.

# anchors PAGE: the names that GitHub gives its headings.
anchors() {
  local fence='```'
  sed -n "/^$fence/,/^$fence/d; s/^#\+ //p" "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

check_links() {
  local text target file
  while read -r line text; do
    while [[ $text =~ \]\(([^\)\ ]+)[^\)]*\)(.*) ]]; do
      target=${BASH_REMATCH[1]} text=${BASH_REMATCH[2]}
      [[ $target != *://* ]] || continue
      file=$(dirname "$page")/${target%%#*}
      [[ $target != \#* ]] || file=$page
      [[ -e $file ]] || fail "the link $target leads nowhere"
      [[ $target != *\#* ]] || grep -qxF -- "${target#*#}" <(anchors "$file") || fail "no heading matches $target"
    done
  done <"$work/prose"
}

bare_lines() { sed 's/^ *//; s| */\*.*\*/$||' "$1"; }

# check_excerpt BLOCK FILE
check_excerpt() {
  if grep -vxFf <(bare_lines "$2") <(bare_lines "$1") >&2; then fail "those lines are not in $2"; fi
}

is_placeholder() { [[ $1 =~ (^|[^A-Za-z])[A-Z]+([^A-Za-z]|$) || $1 == *[\$\<]* || $1 == *...* ]]; }

# A path in one of the project's folders must exist. Runs and builds are the reader's own.
check_path() {
  local top=${1%%/*}
  [[ $1 == [a-z]*/* && -d $top && $top != build ]] || return 0
  [[ $top != results || $1 == results/reference* ]] || return 0
  is_placeholder "$1" || compgen -G "$1" >/dev/null || fail "there is no $1"
}

check_experiments() {
  local name names
  IFS=, read -ra names <<<"$1"
  for name in "${names[@]}"; do
    is_placeholder "$name" || compgen -G "configs/*$name*.conf" >/dev/null ||
      compgen -G "configs/e0${name#e}-*.conf" >/dev/null || fail "no experiment is called $name"
  done
}

check_make() {
  local word
  for word; do
    case $word in
      -C) return ;;
      -* | SBATCH_*=*) ;; # sbatch reads these itself
      ONLY=*) check_experiments "${word#*=}" ;;
      *=*) grep -rqE "\\$\\{?${word%%=*}\\b|\"${word%%=*}\"" Makefile scripts packaging codegen/gtapcc tests ||
        fail "nothing reads the variable ${word%%=*}" ;;
      *) is_placeholder "$word" || grep -qE "^\.PHONY:.* $word( |$)" Makefile || fail "there is no target $word" ;;
    esac
  done
}

# check_options HELP WORD...
check_options() {
  local word
  for word in "${@:2}"; do
    [[ $word != --* || $word == --help || $1 =~ ${word%%=*}([^a-z-]|$) ]] || fail "there is no option $word"
  done
}

check_bench() {
  check_options "${bench_help:=$(scripts/bench --help)}" "$@"
  [[ ${1--} == -* ]] || is_placeholder "$1" || [[ $bench_help == *$'\n  '"$1"[$' \n']* ]] ||
    fail "scripts/bench has no command $1"
  if [[ ${1-} =~ ^(run|profile|list|build)$ && ${2--} != -* ]] && ! is_placeholder "$2"; then
    check_path "workloads/$2.c"
  fi
}

# check_command TEXT: one simple command, or a line of a synopsis.
check_command() {
  local words word
  read -ra words <<<"$(sed -E "s/=\"[^\"]*\"/=VALUE/g; s/[][\"']//g" <<<"$1")"
  for word in "${words[@]}"; do check_path "${word#*=}"; done
  while [[ ${words[0]-} == @(sudo|+([A-Z_])=*) ]]; do words=("${words[@]:1}"); done
  case ${words[0]-} in
    make) check_make "${words[@]:1}" ;;
    scripts/bench | bench) check_bench "${words[@]:1}" ;;
    codegen/gtapcc | gtapcc) check_options "$(codegen/gtapcc --help)" "${words[@]:1}" ;;
  esac
}

# The prose's code spans, as "LINE text".
quoted_in_prose() {
  awk '{ count = split($0, parts, "`"); for (i = 2; i < count; i += 2) print $1, parts[i] }' "$work/prose"
}

check_unrun_commands() {
  local text command
  while read -r line text; do
    text=" $text"
    text=${text%% #*}
    while IFS= read -r command; do check_command "$command"; done <<<"${text//@( && |; | \| )/$'\n'}"
  done < <(cat "$work/unrun" && quoted_in_prose | grep -E '^[0-9]+ .*(/|make |bench |gtapcc )')
}
