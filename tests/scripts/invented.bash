# Run folders with invented times, for the commands that only read a run.

# invent_run FOLDER, with a line for each cell on standard input:
#   EXPERIMENT,SERIES,BACKEND,PARAMETERS,SAMPLE SAMPLE...
# A sample is a time, "ok" for a run without one, or another status.
invent_run() {
  local run=$1 number=0 experiment series backend parameters samples variant sample outcome
  mkdir -p "$run/configs"
  cp "$BATS_TEST_DIRNAME/format-1/manifest.txt" "$run"
  head -n 1 "$BATS_TEST_DIRNAME/format-1/plan.csv" >"$run/plan.csv"
  head -n 1 "$BATS_TEST_DIRNAME/format-1/samples.csv" >"$run/samples.csv"
  while IFS=, read -r experiment series backend parameters samples; do
    variant=$experiment,$series,fib,$backend,thread,lazy,off,$parameters
    printf '%s\n' '[sweep]' 'workload = fib' >"$run/configs/$experiment.conf"
    printf '%s\n' "$((++number)),$variant,$parameters,1,1,1,30," >>"$run/plan.csv"
    for sample in $samples; do
      if [[ $sample == [a-z]* ]]; then outcome=,1,$sample; else outcome=$sample,1,ok; fi
      printf '%s\n' "$number,1,$variant,1,$outcome,tasks=1," >>"$run/samples.csv"
    done
  done
}

# in_comma_locale COMMAND...: runs it where the decimal mark is a comma, in a locale made on the spot.
in_comma_locale() {
  local locales=$BATS_FILE_TMPDIR/locales
  mkdir -p "$locales"
  printf '%s\n' LC_NUMERIC 'decimal_point ","' 'thousands_sep "."' 'grouping 3' 'END LC_NUMERIC' >"$locales/source"
  # localedef fails over the categories left out, but with -c it still writes the locale.
  localedef -c -i "$locales/source" "$locales/comma" 2>/dev/null || true
  [[ $(env LOCPATH="$locales" LC_ALL=comma locale decimal_point) == , ]] || skip "cannot make a locale here"
  env LOCPATH="$locales" LC_ALL=comma "$@"
}
