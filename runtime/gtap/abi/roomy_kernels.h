/* Copies of kernels that need not fit the largest block, and so have room for more registers. The translator
 * lists them here, and gtap_launch uses one in place of its original where the block is small enough. */
#ifndef GTAP_ROOMY_KERNELS_H
#define GTAP_ROOMY_KERNELS_H

#include <type_traits>

struct gtap_roomy_kernel;
inline gtap_roomy_kernel *gtap_roomy_kernels;

/* On the list for as long as its code is loaded. The copy's type picks the original among its overloads. */
struct gtap_roomy_kernel {
  const void *copy, *original;
  gtap_roomy_kernel *next = gtap_roomy_kernels;

  template <class Kernel>
  gtap_roomy_kernel(Kernel *roomy, std::enable_if_t<true, Kernel> *bounded)
      : copy((const void *)roomy), original((const void *)bounded) {
    gtap_roomy_kernels = this;
  }
  ~gtap_roomy_kernel() {
    gtap_roomy_kernel **link = &gtap_roomy_kernels;
    while (*link != this) link = &(*link)->next;
    *link = next;
  }
};

#endif
