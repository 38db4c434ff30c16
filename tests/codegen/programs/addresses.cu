// Addresses of locals that outlive a turn, and every kind of left side.
#include "check.h"

struct Box {
  int tag;
  int cells[2][2];
  int *elsewhere;
  __device__ int &operator()(int row, int column) { return cells[row][column]; }
  __device__ int *data() { return cells[0]; }
};
__device__ int *address_of(int &variable) { return &variable; }
__device__ int *cells_of(Box &box) { return box.cells[1]; }
__device__ long long *slot(int index) { return results + index; }

#pragma gtap function
__device__ double half(int n) { return n / 2.0; }

#pragma gtap function
__device__ int pointers(int n, Box given) {
  int scalar = 1, cast = 2, hidden = 3, chosen = 4, grid[2][3] = {}, decayed[2] = {};
  Box member = {}, rows = {}, method = {}, passed = {};
  int *const targets[] = {&scalar,       (int *)(void *)&cast, address_of(hidden), &(n > 3 ? chosen : n),
                          grid[1],       decayed + 1,          &member.tag,        rows.cells[1],
                          method.data(), cells_of(passed),     &given.tag};
  for (int round = 0; round < 2; round++) {
    for (int i = 0; i < 11; i++) {
#pragma gtap task
      add_to(targets[i], i + 1);
    }
#pragma gtap taskwait
  }
  return scalar + 2 * cast + 3 * hidden + 5 * chosen + 7 * n + 11 * grid[1][0] + 13 * decayed[1] +
         17 * member.tag + 19 * rows.cells[1][0] + 23 * method.cells[0][0] + 29 * passed.cells[1][0] +
         31 * given.tag;
}

#pragma gtap function
__device__ int left_sides(int n) {
  int plain = 0, behind = 0, array[4] = {}, index = 0, *pointer = &behind;
  Box box = {}, called = {}, *to_box = &box;
  box.elsewhere = array + 3;
#pragma gtap task
  (plain) = twice(n);
#pragma gtap task
  *pointer = twice(n + 1);
#pragma gtap task
  array[index++] = twice(n + 2);
#pragma gtap task
  *(array + index) = twice(n + 3);
#pragma gtap task
  to_box->cells[1][index] = twice(n + 4);
#pragma gtap task
  *box.elsewhere = twice(n + 5);
#pragma gtap task
  called(1, 0) = twice(n + 6);
#pragma gtap task
  *slot(10 + index) = twice(n + 7);
#pragma gtap task
  (n > 3 ? box.tag : array[2]) = twice(n + 8);
#pragma gtap task
  n = twice(n);
#pragma gtap taskwait
  return plain + 2 * behind + 3 * array[0] + 5 * array[1] + 7 * array[2] + 11 * array[3] +
         13 * box.cells[1][1] + 17 * box.tag + 19 * called.cells[1][0] + 23 * n + index;
}

#pragma gtap function
__device__ void sums(int n) {
  bool any = false;
  signed char tiny = -100;
  unsigned char bytes[3] = {250, 1, 2};
  short small = -5;
  unsigned wraps = 0xfffffff0u;
  long long negative = -3;
  volatile unsigned long carries = 0xfffffffful;
  float single = 0.25f;
  double precise = 0.125;
  for (int i = 0; i <= n; i++) {
#pragma gtap task
    any += twice(i / 4);
#pragma gtap task
    tiny += twice(i);
#pragma gtap task
    bytes[i % 2] += twice(i);
#pragma gtap task
    small += twice(-i);
#pragma gtap task
    wraps += twice(i);
#pragma gtap task
    negative += twice(1 - i % 3);
#pragma gtap task
    carries += twice(i);
#pragma gtap task
    single += half(i);
#pragma gtap task
    precise += twice(i);
#pragma gtap task
    results[20] += twice(i);
  }
#pragma gtap taskwait
  results[21] = any + 2 * tiny + 1000 * small;
  results[22] = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
  results[23] = wraps + negative * 1000;
  results[24] = (long long)carries;
  results[25] = (long long)(single * 4 + precise * 8000);
}

#pragma gtap function
__device__ void publish(const int *value) { results[2] = *value; }

#pragma gtap function
__device__ void leaves_early(int n) {
  int kept[2] = {n, n + 1};
#pragma gtap task
  publish(kept + 1);
  if (n > 3) return;
}

__device__ void run(int n) {
#pragma gtap task
  results[0] = pointers(n, Box{n, {}, nullptr});
#pragma gtap task
  results[1] = left_sides(n);
#pragma gtap task
  sums(n);
#pragma gtap task
  leaves_early(n);
}
