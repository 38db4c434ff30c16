#!/usr/bin/env bats
# What a config means, seen through the plan that `sweep --dry-run` prints.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() { copy_tree; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

plan() { bench sweep --dry-run --scale "${2:-smoke}" "$1"; }

# The header and the workload take lines 1 to 3.
write_config() { printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' "$@" >case.conf; }

# mistake "LINE: MESSAGE" CONFIG_LINE...
mistake() {
  write_config "${@:2}"
  refuses "case.conf:$1" sweep case.conf --out run
  [ ! -e run ]
}

@test "a config as people type it means the same as a clean one, under each awk" {
  mkdir clean typed
  printf '%s\n' '[sweep]' 'workload = faulty' 'backend = serial' 'runs = 10' '[series One]' 'n = 5, 10, 20' >clean/a.conf
  printf '\xef\xbb\xbf# note\r\n\r\n [ Sweep ] \r\nWorkload=faulty # why\r\n\tbackend\t=\tSerial\r\n' >typed/a.conf
  printf 'runs = 1e1\r[series  One] # x\r\nn\xc2\xa0= 5,1E1 , "2.0e+1",' >>typed/a.conf
  plan clean/a.conf >expected
  [ "$(csv_column params <expected)" = "n=5 n=10 n=20" ]
  for awk in mawk gawk; do
    if command -v "$awk"; then AWK=$awk plan typed/a.conf | diff expected -; fi
  done
}

@test "lists and ranges multiply" {
  write_config 'n = 1..2, 4..8 step 4, 1e1..50 times 3' 'fault = none, wrong'
  [ "$(plan case.conf | csv_column arguments)" = "$(echo n={1,2,4,8,10,30}\;fault={none,wrong})" ]
}

@test "a scale's line beats the plain one, and a series beats [sweep]" {
  write_config 'n[paper] = 9' 'n = 1' '[series A]' '[series B]' 'n[smoke, quick] = 2' '[series C]' 'scales = quick'
  [ "$(plan case.conf smoke | csv_column params)" = "n=1 n=2" ]
  [ "$(plan case.conf quick | csv_column series)" = "A B C" ]
  [ "$(plan case.conf paper | csv_column params)" = "n=9 n=9" ]
  [ "$(plan case.conf paper | csv_column runs)" = "20 20" ]
}

@test "mistakes get their file, line and cause before anything runs" {
  mistake "4: expected 'key = value'" 'n 3'
  mistake "4: unknown section 'serie'" '[serie A]'
  mistake "4: this header lacks" '[series A'
  mistake "5: [series A] was already opened on line 4" '[series A]' '[series A]'
  mistake "5: n is already set on line 4" 'n = 1' 'n = 2'
  mistake "4: unknown scale 'big'; choose from smoke, quick, paper" 'n[big] = 1'
  mistake "4: unknown scheduler 'fifo'" 'scheduler[paper] = fifo'
  mistake "5: unknown workload 'fob'" '[series A]' 'workload = fob'
  mistake "4: this line gives no value" 'n ='
  mistake "4: this list has an empty value" 'n = 1,, 2'
  mistake "4: '10' is listed twice" 'n = 10, 1e1'
  mistake "4: '1,000' is ambiguous" 'n = 1,000'
  mistake "4: '0,5' is ambiguous" 'timeout = 0,5'
  mistake "4: runs is '2.5'" 'runs = 2.5'
  mistake "4: the range '0..8 times 2' never" 'n = 0..8 times 2'
  mistake "4: the range '1..1e9' has more than" 'n = 1..1e9'
  mistake "1: an experiment may have at most" 'n = 1..1000' 'grid = 1..1000'
  mistake "5: unknown key 'colour' in a figure" '[figure]' 'colour = red'
  mistake "5: x is 'size'" '[figure]' 'x = size'
  mistake "5: there is no [series B]" '[figure]' 'series = B'
  mistake "5: baseline names no cell" '[figure]' 'baseline = n=7'
  mistake "5: band is '5 to 47'" '[figure]' 'band = 5 to 47'
}

@test "a value that the workload refuses is blamed on its own line" {
  mistake "5: faulty: unknown parameter 'size'" 'n = 1' 'size = 2' 'fault = none'
  mistake "6: faulty: bad value '101'" 'fault = none' '[series A]' 'n = 1, 101'
}

@test "files that are no config are refused" {
  refuses "cannot read the config 'absent.conf'" sweep absent.conf
  : >empty.conf
  refuses "empty.conf:1: nothing to measure" sweep empty.conf
  printf '\xff\xfe[\0s\0' >wide.conf
  refuses "wide.conf:1: this file is UTF-16" sweep wide.conf
}

@test "a config is never executed" {
  write_config "log = \$(touch hit) \`touch hit\` *" "[series \$(touch hit)]"
  bench sweep case.conf --out run
  [ ! -e hit ]
  [ -s "\$(touch hit) \`touch hit\` *" ]
}

@test "the project's configs are valid, and quick holds the headline cases" {
  # With no GPU, the serial programs check these two scales' cells. Smoke's would need every simulated variant.
  for scale in paper quick; do bench sweep --dry-run --scale "$scale" "$tree"/configs/*.conf >cells; done
  for case in fib,n=40 nqueens,n=16 uts,tree=T1L uts,tree=T3L cilksort,n=100000000 mergesort,n=10000000 \
    bintree,depth=22 prunedtree,depth=32; do
    for scheduler in steal lazy; do grep -q ",${case%,*},cuda,thread,$scheduler,off,${case#*,}[,;]" cells; done
  done
}
