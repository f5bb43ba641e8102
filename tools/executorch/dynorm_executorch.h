// The operator dynorm::norm.out for ExecuTorch. docs/executorch.md is the manual.
//
// Add dynorm_executorch.cc to your build, and link libdynorm.a. The header that `dynorm.executorch.header`
// writes for your programs calls `RegisterWithExecuTorch` for you.
#ifndef DYNORM_EXECUTORCH_H
#define DYNORM_EXECUTORCH_H

#include <executorch/runtime/kernel/kernel_runtime_context.h>
#include <executorch/runtime/kernel/operator_registry.h>

#include "dynorm.h"

namespace dynorm {
namespace executorch_internal {

using Context = executorch::ET_RUNTIME_NAMESPACE::KernelRuntimeContext;
using Arguments = executorch::runtime::Span<executorch::runtime::EValue*>;

void Run(Context& context, Arguments arguments, executorch::runtime::ArrayRef<dynorm_kernel> kernels);
executorch::runtime::Error Register(executorch::ET_RUNTIME_NAMESPACE::OpFunction function);

template <dynorm_kernel... kKernels>
void RunWith(Context& context, Arguments arguments) {
  static constexpr dynorm_kernel kernels[] = {kKernels...};
  Run(context, arguments, kernels);
}

}  // namespace executorch_internal

// Registers the operator, in one slot of ExecuTorch's registry. Call it once, after `runtime_init` and before a
// method is loaded; a second call gives `RegistrationAlreadyRegistered`. Only the kernels named here are linked:
//
//   dynorm::RegisterWithExecuTorch<dynorm_operator_rmsnorm_i8_a4, dynorm_operator_layernorm_f32>();
template <dynorm_kernel... kKernels>
ET_NODISCARD executorch::runtime::Error RegisterWithExecuTorch() {
  static_assert(sizeof...(kKernels) > 0, "name the kernels, or call RegisterAllWithExecuTorch");
  return executorch_internal::Register(executorch_internal::RunWith<kKernels...>);
}

#define DYNORM_OF_EACH_TYPE(name, layout)                                     \
  dynorm_operator_##name##_f32##layout, dynorm_operator_##name##_i8##layout, \
      dynorm_operator_##name##_i16##layout, dynorm_operator_##name##_i16_i8##layout

// The same with every kernel, for a computer that runs programs which it does not know in advance.
ET_NODISCARD inline executorch::runtime::Error RegisterAllWithExecuTorch() {
  return RegisterWithExecuTorch<
      DYNORM_OF_EACH_TYPE(layernorm, ), DYNORM_OF_EACH_TYPE(rmsnorm, ), DYNORM_OF_EACH_TYPE(dyt, ),
      DYNORM_OF_EACH_TYPE(dyisru, ), DYNORM_OF_EACH_TYPE(derf, ), DYNORM_OF_EACH_TYPE(grouped_rmsnorm, ),
      DYNORM_OF_EACH_TYPE(grouped_layernorm, ), DYNORM_OF_EACH_TYPE(groupnorm, ),
      DYNORM_OF_EACH_TYPE(layernorm, _channels_first), DYNORM_OF_EACH_TYPE(rmsnorm, _channels_first),
      DYNORM_OF_EACH_TYPE(groupnorm, _channels_first), DYNORM_OF_EACH_TYPE(gelu, ),
      DYNORM_OF_EACH_TYPE(gelu_tanh, ), DYNORM_OF_EACH_TYPE(silu, )>();
}

#undef DYNORM_OF_EACH_TYPE

}  // namespace dynorm

#endif  // DYNORM_EXECUTORCH_H
