/* Launch syntax. gtapcc writes `kernel<<<a, b>>>(x, y)` as `GTAP_CPU_LAUNCH((a, b), kernel)(x, y)`. */
#ifndef GTAP_CPU_KERNEL_CALL_H
#define GTAP_CPU_KERNEL_CALL_H

#include <utility>

#include "host_calls.h"

struct gtap_cpu_configuration {
  dim3 grid, block;
  size_t dynamic_shared_bytes;

  template <class Body>
  cudaError_t run(const Body &body) const {
    const auto call_body = [](const void *context) { (*(const Body *)context)(); };
    return gtap_cpu_launch(grid, block, dynamic_shared_bytes, call_body, &body);
  }
};

inline gtap_cpu_configuration gtap_cpu_configure(dim3 grid, dim3 block, size_t dynamic_shared_bytes = 0,
                                                 cudaStream_t = 0) {
  return {grid, block, dynamic_shared_bytes};
}

/* Copies the arguments once, and has every thread call the kernel by name. So overloads, deduction and
 * default arguments work as in any call. */
template <class Call>
struct gtap_cpu_launcher {
  gtap_cpu_configuration configuration;
  Call call;

  gtap_cpu_launcher(gtap_cpu_configuration chosen, Call by_name) : configuration(chosen), call(by_name) {}

  template <class... Arguments, class = decltype(std::declval<Call>()(std::declval<Arguments &>()...))>
  void operator()(Arguments... arguments) const {
    configuration.run([&] { call(arguments...); });
  }
};

/* A copy of NULL or 0 no longer converts to a pointer, and a braced list has no type to copy. Where the
 * name stands for one function, this adds an operator for each prefix of its parameters. */
template <class Call, class Prefix, class... Rest>
struct gtap_cpu_typed_launcher;

template <class Call, class... Prefix>
struct gtap_cpu_typed_launcher<Call, void(Prefix...)> : gtap_cpu_launcher<Call> {
  using gtap_cpu_launcher<Call>::gtap_cpu_launcher;
  using gtap_cpu_launcher<Call>::operator();
  void operator()(Prefix... arguments) const { gtap_cpu_launcher<Call>::operator()(arguments...); }
};

template <class Call, class... Prefix, class Next, class... Rest>
struct gtap_cpu_typed_launcher<Call, void(Prefix...), Next, Rest...>
    : gtap_cpu_typed_launcher<Call, void(Prefix..., Next), Rest...> {
  using Longer = gtap_cpu_typed_launcher<Call, void(Prefix..., Next), Rest...>;
  using Longer::Longer;
  using Longer::operator();
  void operator()(Prefix... arguments) const { gtap_cpu_launcher<Call>::operator()(arguments...); }
};

template <class Call, class... Parameters>
gtap_cpu_typed_launcher<Call, void(), Parameters...> gtap_cpu_launcher_for(Call, void (*)(Parameters...));

/* `Probe` can be called only if the kernel's name stands for one function. */
template <class Call, class Probe>
auto gtap_cpu_choose_launcher(gtap_cpu_configuration configuration, Call call, Probe probe, int)
    -> std::remove_pointer_t<decltype(probe(call))> {
  return {configuration, call};
}
template <class Call, class Probe>
gtap_cpu_launcher<Call> gtap_cpu_choose_launcher(gtap_cpu_configuration configuration, Call call, Probe,
                                                 long) {
  return {configuration, call};
}

#define GTAP_CPU_LAUNCH(configuration, ...)                                                                 \
  gtap_cpu_choose_launcher(                                                                                 \
      gtap_cpu_configure configuration,                                                                     \
      [&](auto &...gtap_arguments) -> decltype(__VA_ARGS__(gtap_arguments...)) {                            \
        __VA_ARGS__(gtap_arguments...);                                                                     \
      },                                                                                                    \
      [&](auto gtap_call) -> decltype(gtap_cpu_launcher_for(gtap_call, __VA_ARGS__)) * { return nullptr; }, \
      0)

template <class... Parameters, size_t... Index>
void gtap_cpu_call_with(void (*kernel)(Parameters...), [[maybe_unused]] void **arguments,
                        std::index_sequence<Index...>) {
  kernel(*(Parameters *)arguments[Index]...);
}

template <class... Parameters>
cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void **arguments,
                             size_t dynamic_shared_bytes = 0, cudaStream_t = 0) {
  return gtap_cpu_configure(grid, block, dynamic_shared_bytes).run([=] {
    gtap_cpu_call_with(kernel, arguments, std::index_sequence_for<Parameters...>());
  });
}

#endif
