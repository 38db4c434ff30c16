#!/usr/bin/env bats
# From `bench new` to a figure. The counts of primes are those of OEIS A006880.

source "$BATS_TEST_DIRNAME/tree.bash"

setup_file() {
  copy_tree
  bench new my_first-try
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

@test "a new workload is swept, checked and drawn with its own metric, with no edit" {
  need_tools gnuplot
  make -s -C "$tree" reproduce ONLY=my_first-try RUN="$PWD/run" NO_INSTALL=1
  [ "$(csv_column result <run/summary.csv)" = "25 168 1229 25 168 1229 25 168 1229 25 168 1229" ]
  [ "$(csv_column status <run/summary.csv | tr ' ' '\n' | sort -u)" = ok ]
  grep -q ',sim,block,.*prime_fraction=0.168' run/summary.csv
  grep -q ',openmp,.*numbers_per_second=' run/summary.csv
  grep -qF '>my_first-try<' run/figures/my_first-try.svg
  grep -qF '>numbers tested a second<' run/figures/my_first-try-rate.svg
  [ "$(head -c 4 run/figures/my_first-try.pdf)" = %PDF ]
  [[ $(<run/figures/report.html) == *"No GPU time was measured"*"<svg"*"<svg"*">numbers_per_second</th>"* ]]
}

@test "a new workload has an EPAQ rule, and counts right at the edges" {
  [ "$(bench run my_first-try n=1000 cutoff=7 --epaq on --runs 1 | csv_column result)" = 168 ]
  [ "$(bench run my_first-try n=1 --backend serial --runs 1 | csv_column result)" = 0 ]
  [ "$(bench run my_first-try n=3 cutoff=1 --backend serial --runs 1 | csv_column result)" = 1 ]
}

@test "a new workload's check notices a mistake in its tasks" {
  bench new mistaken
  sed -i 's/divisor \* divisor <= number/divisor * divisor < number/' "$tree/workloads/mistaken.c"
  run -1 --separate-stderr bench run mistaken --backend serial --runs 1
  [ "$(csv_column status <<<"$output")" = wrong ]
}

@test "the template compiles for the GPU" {
  need_nvcc
  local source=$BATS_TEST_DIRNAME/../..
  CUDA_ARCH=sm_75 timeout 600 "$source/codegen/gtapcc" --backend cuda "$source/scripts/templates/workload.c" \
    "$source"/workloads/*/*.c -o program
  [ "$(./program --check n=1e3)" = n=1000 ]
}

@test "new overwrites nothing, and leaves no half of a pair" {
  cp "$tree/workloads/fib.c" .
  refuses "workloads/fib.c already exists" new fib
  cmp fib.c "$tree/workloads/fib.c"
  echo '# mine' >"$tree/configs/taken.conf"
  refuses "configs/taken.conf already exists" new taken
  [ "$(<"$tree/configs/taken.conf")" = '# mine' ]
  [ ! -e "$tree/workloads/taken.c" ]
  rm "$tree/configs/taken.conf"
}

@test "a bad name is named" {
  for name in '' 'two words' ../up a,b 9lives tree.c größe; do refuses "cannot name a workload" new "$name"; done
  refuses "'a/b' cannot name a workload" new a/b
  refuses "give one name" new
  refuses "give one name" new one two
}
