# Reduces the profiler's CSV files, whose names begin with $STEM, to a summary and the figures' data in
# $FOLDER, and to the trace $TRACE. It reads each file once and keeps no span, since there may be millions.
# Times are ticks since the launch's first event: nanoseconds on a GPU, and steps on the simulator.

BEGIN {
  FS = ","
  TIMELINE_WORKERS = 15
  TIMELINE_SLICES = 120
  UTILISATION_CLASSES = 20
  read_worker_counters(ENVIRON["STEM"] "_counters.csv")
  spread_workers(TIMELINE_WORKERS, drawn_workers)
  open_trace(ENVIRON["TRACE"])
  read_spans(ENVIRON["STEM"] "_timeline_having_task.csv", "having", 0)
  read_spans(ENVIRON["STEM"] "_timeline_working.csv", "working", launch_total["first_batch"])
  close_trace()
  write_worker_timeline(ENVIRON["FOLDER"] "/timeline.csv")
  write_utilisation(ENVIRON["FOLDER"] "/utilisation.csv")
  write_span_lengths(ENVIRON["FOLDER"] "/spans.csv")
  print_profile_summary()
}

# Fills worker_counter[worker, name], launch_total[name] and active_worker[1..launch_total["active_workers"]],
# of which the one at busiest_place worked longest.
function read_worker_counters(path,    heading, headings, i) {
  if ((getline < path) <= 0) stop("bench: the program wrote no profile")
  simulated_clock = index($0, "_steps") > 0
  gsub(/_(ns|steps)/, "")
  headings = split($0, heading, ",")
  launch_total["first_batch"] = -1
  busiest_place = 0
  while ((getline < path) > 0) {
    launch_total["workers"]++
    for (i = 2; i <= headings; i++) {
      worker_counter[$1, heading[i]] = $i + 0
      if (heading[i] !~ /^(first|last)_/) launch_total[heading[i]] += $i
    }
    if (worker_counter[$1, "batches"] == 0) continue
    active_worker[++launch_total["active_workers"]] = $1
    if (launch_total["first_batch"] < 0 || worker_counter[$1, "first_batch"] < launch_total["first_batch"])
      launch_total["first_batch"] = worker_counter[$1, "first_batch"]
    if (!busiest_place || worker_counter[$1, "working"] > worker_counter[active_worker[busiest_place], "working"])
      busiest_place = launch_total["active_workers"]
    if (worker_counter[$1, "last_event"] > launch_total["last_event"])
      launch_total["last_event"] = worker_counter[$1, "last_event"]
  }
  close(path)
  # A coarse clock may not tick at all during a short launch.
  launch_ticks = launch_total["last_event"] > 0 ? launch_total["last_event"] : 1
}

# Makes at most `limit` active workers, evenly spaced, the keys of `picked`. Returns how many.
# The busiest stands for its stretch, since a serial phase may run on it alone.
function spread_workers(limit, picked,    i, first, last) {
  if (limit > launch_total["active_workers"]) limit = launch_total["active_workers"]
  for (i = 0; i < limit; i++) {
    first = 1 + int(i * launch_total["active_workers"] / limit)
    last = int((i + 1) * launch_total["active_workers"] / limit)
    picked[active_worker[first <= busiest_place && busiest_place <= last ? busiest_place : first]] = 1
  }
  return limit
}

# Rows come in pairs, sorted by worker. `zero` is the tick from which this file counts.
function read_spans(path, activity, zero,    worker, is_drawn, is_traced, opened, closed, octave_scale) {
  octave_scale = 1 / log(2)
  worker = -1
  getline < path
  while ((getline < path) > 0) {
    if ($1 != worker) {
      worker = $1
      is_drawn = worker in drawn_workers
      is_traced = worker in traced_workers
    }
    opened = zero + int($4 * 1e6 + 0.5)
    getline < path
    closed = zero + int($4 * 1e6 + 0.5)
    # Octave 0 holds the spans of length 0, and octave k those from 2^(k-1) to just below 2^k.
    if (activity == "working")
      spans_in_octave[closed > opened ? 1 + int(log(closed - opened + 0.5) * octave_scale) : 0]++
    if (is_drawn) slice_span(worker, activity, opened, closed)
    if (is_traced) is_traced = trace_span(worker, activity, opened, closed, $7)
  }
  close(path)
}

# Shares a span among the timeline's slices.
function slice_span(worker, activity, opened, closed,    slice) {
  drawn_ticks[worker, activity] += closed - opened
  opened *= TIMELINE_SLICES / launch_ticks
  closed *= TIMELINE_SLICES / launch_ticks
  last_drawn_slice[worker, activity] = int(closed)
  for (slice = int(opened); slice < closed; slice++)
    slice_share[worker, activity, slice] += (closed < slice + 1 ? closed : slice + 1) - \
                                            (opened > slice ? opened : slice)
}

# Whether a slice lies between a log's last kept span and the worker's last event.
function slice_is_dropped(worker, activity, slice) {
  return drawn_ticks[worker, activity] < worker_counter[worker, activity] &&
         slice >= last_drawn_slice[worker, activity] &&
         slice < worker_counter[worker, "last_event"] * TIMELINE_SLICES / launch_ticks
}

function write_worker_timeline(path,    i, worker, slice) {
  print "worker,slice,having_percent,working_percent,dropped" > path
  for (i = 1; i <= launch_total["active_workers"]; i++) {
    worker = active_worker[i]
    if (!(worker in drawn_workers)) continue
    for (slice = 0; slice < TIMELINE_SLICES; slice++)
      printf("%d,%d,%.0f,%.0f,%d\n", worker, slice, 100 * slice_share[worker, "having", slice],
             100 * slice_share[worker, "working", slice],
             slice_is_dropped(worker, "having", slice) || slice_is_dropped(worker, "working", slice)) > path
  }
  close(path)
}

function write_utilisation(path,    worker, class, workers_in) {
  for (worker = 0; worker < launch_total["workers"]; worker++) {
    class = int(UTILISATION_CLASSES * worker_counter[worker, "working"] / launch_ticks)
    workers_in[class < UTILISATION_CLASSES ? class : UTILISATION_CLASSES - 1]++
  }
  print "from_percent,below_percent,workers" > path
  for (class = 0; class < UTILISATION_CLASSES; class++)
    printf("%d,%d,%d\n", 100 * class / UTILISATION_CLASSES, 100 * (class + 1) / UTILISATION_CLASSES,
           workers_in[class]) > path
  close(path)
}

function write_span_lengths(path,    octave, unit) {
  unit = simulated_clock ? "steps" : "ns"
  print "from_" unit ",below_" unit ",spans" > path
  for (octave = 0; octave < 64; octave++)
    if (octave in spans_in_octave)
      printf("%.0f,%.0f,%.0f\n", int(2 ^ (octave - 1)), 2 ^ octave, spans_in_octave[octave]) > path
  close(path)
}

function print_profile_summary(    all_ticks) {
  all_ticks = launch_total["workers"] * launch_ticks
  print "clock = " (simulated_clock ? "simulated steps" : "ns")
  printf("duration = %.0f\n", launch_total["last_event"])
  printf("workers = %d\nactive_workers = %d\n", launch_total["workers"], launch_total["active_workers"])
  printf("tasks = %.0f\nresumptions = %.0f\n", launch_total["tasks_entered"], launch_total["resumptions"])
  printf("batches = %.0f\n", launch_total["batches"])
  printf("lanes_in_use = %.2f\n", launch_total["lanes_in_use"] / launch_total["batches"])
  printf("steals = %.0f\npromotions = %.0f\n", launch_total["steals"], launch_total["promotions"])
  printf("having_percent = %.1f\n", 100 * launch_total["having"] / all_ticks)
  printf("working_percent = %.1f\n", 100 * launch_total["working"] / all_ticks)
  printf("dropped_samples = %.0f\n", launch_total["dropped_samples"])
  print "trace = " trace_coverage()
}
