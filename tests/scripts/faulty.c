/* A workload that misbehaves on request, for the tests of the measuring scripts. */
#include "../../workloads/harness/workload.h"

#include <unistd.h>

enum { NO_FAULT, WRONG, HANG, CRASH, CHATTER };

#pragma gtap function
__device__ Count count_down(int n) {
  if (n == 0) return 0;
  Count rest;
#pragma gtap task
  rest = count_down(n - 1);
#pragma gtap taskwait
  return rest + 1;
}

__global__ void count_kernel(int n) {
#pragma gtap entry
  answer = count_down(n);
}

static void append_to_log(const char *path, int n) {
  FILE *log = fopen(path, "a");
  if (!log) reject_input("cannot write %s", path);
  fprintf(log, "%d\n", n);
  fclose(log);
}

void workload(void) {
  DESCRIBE("misbehaves on request", 1);
  const int n = (int)integer_parameter("n", 3, 0, 100, "the length of a chain of tasks");
  const int fault = choice_parameter("fault", "none|wrong|hang|crash|chatter", "what the faulty run does");
  const int faulty_run = (int)integer_parameter("faulty_run", 2, 1, 100, "which run that is");
  const char *log = path_parameter("log", "a file to which each process appends n");
  const char *gate = path_parameter("gate", "with n=3, wait for as long as this file exists");
  if (n == 13) refuse_combination("13 is unlucky, so it is refused");
  start_workload();

  if (log) append_to_log(log, n);
  while (gate && n == 3 && access(gate, F_OK) == 0) usleep(10000);
  for (int run = 1; next_run(); run++) {
    const int misdeed = run == faulty_run ? fault : NO_FAULT;
    if (misdeed == HANG) pause();
    if (misdeed == CRASH) abort();
    if (misdeed == CHATTER) puts("a line, left over from debugging");
    TIME(gtap_launch(count_kernel, n));
    const Count length = fetch_answer() + (misdeed == WRONG);
    add_metric("length", (double)length);
    /* Too large for a double, so a script that takes it for a number changes it. */
    report_result(18446744073709551001ULL + length, length == (Count)n);
  }
}
