/* A switch is a call that returns on another stack: it saves only the registers that a callee must keep.
 * Unlike a longjmp, it leaves the processor's return predictions right, and no sanitizer intercepts it. */
#define _GNU_SOURCE 1
#include "fiber.h"

#include <sys/mman.h>

#if WITH_ASAN
#include <sanitizer/asan_interface.h>
#endif

#define SWAP_STACKS(instructions)                 \
  __asm__(                                        \
      ".pushsection .text\n"                      \
      ".globl gtap_fiber_swap_stacks\n"           \
      ".type gtap_fiber_swap_stacks, %function\n" \
      ".p2align 4\n"                              \
      "gtap_fiber_swap_stacks:\n" instructions ".popsection\n")

/* A first frame is what the switch pops, in words, and then a null return address where calls push one. */
#if defined(__x86_64__)
enum { FIRST_FRAME_WORDS = 8, RESUME_ADDRESS_WORD = 6 };
SWAP_STACKS(
    "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
    "mov %rsp, (%rdi)\n"
    "mov %rsi, %rsp\n"
    "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
    "ret\n");
#elif defined(__aarch64__)
enum { FIRST_FRAME_WORDS = 20, RESUME_ADDRESS_WORD = 1 };
SWAP_STACKS(
    "stp x29, x30, [sp, -160]!\n"
    "stp x19, x20, [sp, 16]; stp x21, x22, [sp, 32]; stp x23, x24, [sp, 48]\n"
    "stp x25, x26, [sp, 64]; stp x27, x28, [sp, 80]\n"
    "stp d8, d9, [sp, 96]; stp d10, d11, [sp, 112]; stp d12, d13, [sp, 128]; stp d14, d15, [sp, 144]\n"
    "mov x2, sp; str x2, [x0]\n"
    "mov sp, x1\n"
    "ldp x19, x20, [sp, 16]; ldp x21, x22, [sp, 32]; ldp x23, x24, [sp, 48]\n"
    "ldp x25, x26, [sp, 64]; ldp x27, x28, [sp, 80]\n"
    "ldp d8, d9, [sp, 96]; ldp d10, d11, [sp, 112]; ldp d12, d13, [sp, 128]; ldp d14, d15, [sp, 144]\n"
    "ldp x29, x30, [sp], 160\n"
    "ret\n");
#else
#error "the CPU back ends run on x86-64 and AArch64 only"
#endif

/* The guard is a whole number of pages of any size. Stack tops are staggered by an odd number of cache
 * lines, or the hot frames of a warp's lanes would all compete for the same few cache sets. */
enum { GUARD_BYTES = 64 << 10, STAGGER_BYTES = 7 * 64, STAGGERS = 64 };

UNWATCHED void gtap_fiber_adopt_thread(gtap_fiber *fiber) {
  fiber->sanitizer_state = NULL;
#if WITH_TSAN
  fiber->sanitizer_state = __tsan_get_current_fiber();
#endif
}

UNWATCHED bool gtap_fiber_allocate(gtap_fiber *fiber, size_t bytes) {
  static size_t allocated;
  char *const guard = mmap(NULL, GUARD_BYTES + bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (guard == MAP_FAILED || mprotect(guard, GUARD_BYTES, PROT_NONE) != 0) return false;
  fiber->stack = guard + GUARD_BYTES;
  fiber->stack_bytes = bytes - allocated++ % STAGGERS * STAGGER_BYTES;
  return true;
}

UNWATCHED void gtap_fiber_restart(gtap_fiber *fiber, void (*entry)(void)) {
  /* Volatile, or the loop becomes a memset, which the sanitizers see. */
  void *volatile *const frame = (void **)(fiber->stack + fiber->stack_bytes) - FIRST_FRAME_WORDS;
  for (int word = 0; word < FIRST_FRAME_WORDS; word++) frame[word] = NULL;
  frame[RESUME_ADDRESS_WORD] = (void *)entry;
  fiber->stack_pointer = (void *)frame;
#if WITH_TSAN
  if (!fiber->sanitizer_state) fiber->sanitizer_state = __tsan_create_fiber(0);
#endif
}

#if WITH_TSAN

UNWATCHED void gtap_fiber_abandon(gtap_fiber *fiber, void *address) {
  void *const caller = __tsan_get_current_fiber();
  __tsan_switch_to_fiber(fiber->sanitizer_state, __tsan_switch_to_fiber_no_sync);
  __tsan_release(address);
  __tsan_switch_to_fiber(caller, __tsan_switch_to_fiber_no_sync);
  __tsan_destroy_fiber(fiber->sanitizer_state);
  fiber->sanitizer_state = NULL;
}

UNWATCHED void gtap_fiber_depart(gtap_fiber *from, gtap_fiber *to) {
  (void)from;
  __tsan_switch_to_fiber(to->sanitizer_state, __tsan_switch_to_fiber_no_sync);
}

UNWATCHED void gtap_fiber_arrive(gtap_fiber *fiber) { (void)fiber; }

#elif WITH_ASAN

static __thread gtap_fiber *departed;

UNWATCHED void gtap_fiber_abandon(gtap_fiber *fiber, void *address) {
  (void)address;
  char *const deepest = fiber->stack_pointer;
  __asan_unpoison_memory_region(deepest, (size_t)(fiber->stack + fiber->stack_bytes - deepest));
}

UNWATCHED void gtap_fiber_depart(gtap_fiber *from, gtap_fiber *to) {
  departed = from;
  __sanitizer_start_switch_fiber(&from->sanitizer_state, to->stack, to->stack_bytes);
}

/* This is also how an adopted thread's fiber learns where its stack is. */
UNWATCHED void gtap_fiber_arrive(gtap_fiber *fiber) {
  __sanitizer_finish_switch_fiber(fiber->sanitizer_state, (const void **)&departed->stack,
                                  &departed->stack_bytes);
}

#else

void gtap_fiber_abandon(gtap_fiber *fiber, void *address) { (void)fiber, (void)address; }

#endif
