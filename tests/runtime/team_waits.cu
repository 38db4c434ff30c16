/* usage: team_waits LANE waits|returns
 * That lane of a team leaves the others, for a wait of its own or for none. */
#include <stdio.h>
#include <stdlib.h>

#include "gtap_thread.cuh"

#pragma gtap function team(warp)
__device__ void disagree(int lane, bool returns) {
  if (gtap_rank() != lane) {
#pragma gtap taskwait
  } else if (!returns) {
#pragma gtap taskwait
  }
}

__global__ void root(int lane, bool returns) {
#pragma gtap entry
  disagree(lane, returns);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  if (gtap_initialize()) return 2;
  if (gtap_launch(root, (int)strtol(argv[1], NULL, 10), strcmp(argv[2], "returns") == 0)) return 1;
  if (gtap_synchronize()) return 1;
  printf("completed\n");
  return 0;
}
