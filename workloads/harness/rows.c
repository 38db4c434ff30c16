/* Counts a workload's runs and prints a row "ms,result,status,metrics" for each.
 * A time, or a figure derived from one, appears only in a row whose status is ok. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_METRICS = 64 };

typedef struct {
  const char *name, *word;
  double value;
  bool per_second;
} Metric;

static struct {
  long long warmups, runs, started, ok;
  Count task_bytes;
  double budget_seconds, began;
  long long fewest_runs;
} plan;

static struct {
  bool timed;
  double milliseconds;
  Metric metrics[MAX_METRICS];
  int metric_count;
} run;

static double clock_seconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* FORKLIFT_RUN_BUDGET is "SECONDS FEWEST": that many runs are enough, once they and their checks have lasted
 * so long. */
void plan_runs(long long warmups, long long runs, Count task_bytes) {
  const char *budget = getenv("FORKLIFT_RUN_BUDGET");
  plan.fewest_runs = runs;
  if (budget && *budget) {
    char *rest = NULL;
    plan.budget_seconds = strtod(budget, &rest);
    plan.fewest_runs = strtoll(rest, NULL, 10);
  }
  plan.warmups = warmups;
  plan.runs = runs;
  plan.task_bytes = task_bytes;
}

bool advance_run(void) {
  const long long made = plan.started - plan.warmups;
  if (made == 0) plan.began = clock_seconds();
  if (made >= plan.fewest_runs && clock_seconds() - plan.began >= plan.budget_seconds) plan.runs = made;
  run.timed = false;
  run.metric_count = 0;
  return plan.started++ < plan.warmups + plan.runs;
}

bool every_run_was_ok(void) { return plan.runs > 0 && plan.ok == plan.warmups + plan.runs; }

void set_run_time(double milliseconds) {
  run.timed = true;
  run.milliseconds = milliseconds;
}

static void append_metric(Metric metric) {
  if (run.metric_count == MAX_METRICS) reject_input("a run has more than %d metrics", MAX_METRICS);
  run.metrics[run.metric_count++] = metric;
}

void add_metric(const char *name, double value) { append_metric((Metric){.name = name, .value = value}); }

void add_rate(const char *name, double amount) {
  append_metric((Metric){.name = name, .value = amount, .per_second = true});
}

void add_text_metric(const char *name, const char *word) {
  append_metric((Metric){.name = name, .word = word});
}

/* The file that FORKLIFT_ROWS names keeps the rows apart from what the workload prints. */
static FILE *row_stream(void) {
  static FILE *stream;
  const char *path = getenv("FORKLIFT_ROWS");
  if (!stream) stream = path ? fopen(path, "w") : stdout;
  if (!stream) reject_input("cannot write to '%s', which FORKLIFT_ROWS names", path);
  return stream;
}

static void print_row(const char *result, const char *status, bool show_time) {
  FILE *rows = row_stream();
  if (show_time) fprintf(rows, "%.6f", run.milliseconds);
  fprintf(rows, ",%s,%s,task_bytes=%llu", result, status, plan.task_bytes);
  for (const Metric *each = run.metrics; each < run.metrics + run.metric_count; each++) {
    if (each->word) {
      fprintf(rows, ";%s=%s", each->name, each->word);
    } else if (!each->per_second) {
      fprintf(rows, ";%s=%.15g", each->name, each->value);
    } else if (show_time && run.milliseconds > 0) {
      fprintf(rows, ";%s=%.0f", each->name, each->value * 1000 / run.milliseconds);
    }
  }
  fputc('\n', rows);
  fflush(NULL);
}

static void end_run(const char *result, bool correct) {
  const bool warming_up = plan.started <= plan.warmups;
  plan.ok += correct;
  if (warming_up && correct) return;
  print_row(result, correct ? "ok" : "wrong", correct && run.timed);
  if (warming_up) exit(EXIT_FAILURE);
}

void report_result(Count result, bool correct) {
  char digits[24];
  snprintf(digits, sizeof digits, "%llu", result);
  end_run(digits, correct);
}

void report_real_result(double result, bool correct) {
  char digits[32];
  snprintf(digits, sizeof digits, "%.17g", result);
  end_run(digits, correct);
}

void fail_run(const char *status) {
  print_row("", status, false);
  exit(EXIT_FAILURE);
}
