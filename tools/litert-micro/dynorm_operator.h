// The DYNORM operator for LiteRT Micro. docs/litert.md is the manual.
//
// Add dynorm_operator.cc to your build, and link libdynorm.a. The header that the rewriter writes
// beside a model calls `dynorm::AddOperator` for you.
#ifndef DYNORM_OPERATOR_H
#define DYNORM_OPERATOR_H

#include <stddef.h>

#include "dynorm.h"

// Edge Impulse keeps its copy of LiteRT Micro in a folder that is not on the include path.
#if __has_include("edge-impulse-sdk/tensorflow/lite/micro/micro_context.h")
#include "edge-impulse-sdk/tensorflow/lite/micro/kernels/kernel_util.h"
#include "edge-impulse-sdk/tensorflow/lite/micro/micro_context.h"
#include "edge-impulse-sdk/tensorflow/lite/micro/micro_log.h"
#include "edge-impulse-sdk/tensorflow/lite/micro/micro_mutable_op_resolver.h"
#else
#include "tensorflow/lite/micro/kernels/kernel_util.h"
#include "tensorflow/lite/micro/micro_context.h"
#include "tensorflow/lite/micro/micro_log.h"
#include "tensorflow/lite/micro/micro_mutable_op_resolver.h"
#endif

namespace dynorm {
namespace internal {

// Newer releases of LiteRT Micro declare their C types in this namespace, and older ones outside it.
using namespace tflite::micro;

TfLiteStatus Prepare(TfLiteContext* context, TfLiteNode* node, const dynorm_kernel* kernels,
                     size_t kernel_count);
TfLiteStatus Invoke(TfLiteContext* context, TfLiteNode* node);
TfLiteStatus PrepareModulated(TfLiteContext* context, TfLiteNode* node, const dynorm_kernel* kernels,
                              size_t kernel_count);
TfLiteStatus InvokeModulated(TfLiteContext* context, TfLiteNode* node);

using Status = decltype(Invoke(nullptr, nullptr));

template <decltype(&Prepare) kPrepare, dynorm_kernel... kKernels>
TfLiteStatus PrepareWith(TfLiteContext* context, TfLiteNode* node) {
  static const dynorm_kernel kernels[] = {kKernels...};
  return kPrepare(context, node, kernels, sizeof...(kKernels));
}

template <decltype(&Prepare) kPrepare, decltype(&Invoke) kInvoke, dynorm_kernel... kKernels, typename Resolver>
TfLiteStatus Add(Resolver& resolver) {
  // Arduino's and Edge Impulse's resolvers take a pointer that is not `const`.
  auto registration = tflite::micro::RegisterOp(nullptr, PrepareWith<kPrepare, kKernels...>, kInvoke);
  return resolver.AddCustom("DYNORM", &registration);
}

}  // namespace internal

// Registers the operator in one slot of a MicroMutableOpResolver. Only the kernels named here are
// linked:
//
//   dynorm::AddOperator<dynorm_operator_rmsnorm_i8, dynorm_operator_dyt_i8>(resolver);
template <dynorm_kernel... kKernels, typename Resolver>
internal::Status AddOperator(Resolver& resolver) {
  return internal::Add<internal::Prepare, internal::Invoke, kKernels...>(resolver);
}

// The same for a model in which some norms take their weights or biases as inputs. It links more code, and
// those norms take scratch from the arena.
template <dynorm_kernel... kKernels, typename Resolver>
internal::Status AddModulatedOperator(Resolver& resolver) {
  return internal::Add<internal::PrepareModulated, internal::InvokeModulated, kKernels...>(resolver);
}

}  // namespace dynorm

#endif  // DYNORM_OPERATOR_H
