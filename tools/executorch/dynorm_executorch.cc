// Hands an instruction's tensors to dynorm's C interface, which does the checking and the work.
#include "dynorm_executorch.h"

#include <executorch/runtime/core/exec_aten/util/tensor_util.h>
#include <executorch/runtime/platform/log.h>

#include <algorithm>
#include <cstring>

namespace dynorm {
namespace executorch_internal {
namespace {

namespace runtime = executorch::ET_RUNTIME_NAMESPACE;
using executorch::aten::ScalarType;
using executorch::aten::Tensor;
using executorch::runtime::ArrayRef;
using executorch::runtime::Error;
using executorch::runtime::Tag;

constexpr char kName[] = "dynorm::norm.out";

// The places of the arguments. A zero point follows each scale, and the result stands for the output.
constexpr size_t kInput = 0, kWords = 1, kChannelsLastStart = 2, kInputScale = 3, kOutputScale = 5, kOutput = 8;

template <Tag... kTags>
bool HasTags(Arguments arguments) {
  const auto* next = arguments.begin();
  return arguments.size() == sizeof...(kTags) && (((*next++)->tag == kTags) && ...);
}

Error Refuse(Error error, ET_UNUSED const char* cause) {
  ET_LOG(Error, "dynorm::norm: %s", cause);
  return error;
}

Error ErrorOf(dynorm_status status) {
  switch (status) {
    case DYNORM_STATUS_NO_KERNEL: return Error::OperatorMissing;
    case DYNORM_STATUS_VERSION: return Error::NotSupported;
    case DYNORM_STATUS_NULL_POINTER:
    case DYNORM_STATUS_MISALIGNED:
    case DYNORM_STATUS_OVERLAP:
    case DYNORM_STATUS_LENGTH:
    case DYNORM_STATUS_QUANTIZATION:
    case DYNORM_STATUS_WRONG_TYPES: return Error::InvalidArgument;
    default: return Error::InvalidProgram;
  }
}

dynorm_type TypeOf(const Tensor& tensor) {
  switch (tensor.scalar_type()) {
    case ScalarType::Float: return DYNORM_F32;
    case ScalarType::Char: return DYNORM_I8;
    case ScalarType::Short: return DYNORM_I16;
    default: return 0;
  }
}

ET_INLINE dynorm_quantization QuantizationAt(Arguments arguments, size_t place) {
  const int64_t zero_point = arguments[place + 1]->toInt();
  const auto narrow = static_cast<int32_t>(zero_point);
  // A zero point beyond 32 bits stays one that no layer has.
  return {static_cast<float>(arguments[place]->toDouble()), narrow == zero_point ? narrow : INT32_MAX};
}

// Whether memory has the axes in their own order, or else with axis 1 last. Those of length 1 may be anywhere.
bool IsStored(const Tensor& tensor, bool channels_last) {
  const auto sizes = tensor.sizes();
  size_t reached = 0;
  for (const size_t axis : tensor.dim_order()) {
    if (axis < sizes.size() && sizes[axis] == 1) continue;
    const size_t place = channels_last && axis == 1 ? sizes.size() : axis;
    if (place < reached) return false;
    reached = place;
  }
  return true;
}

// The usual case, which takes far fewer instructions to tell.
ET_INLINE bool HaveDefaultOrder(const Tensor& input, const Tensor& output) {
  const auto first = input.dim_order(), second = output.dim_order();
  for (size_t axis = 0; axis < first.size(); axis++) {
    if (first[axis] != axis || second[axis] != axis) return false;
  }
  return true;
}

Error Normalize(Arguments arguments, ArrayRef<dynorm_kernel> kernels) {
  if (!HasTags<Tag::Tensor, Tag::Tensor, Tag::Int, Tag::Double, Tag::Int, Tag::Double, Tag::Int, Tag::Int, Tag::Tensor,
               Tag::Tensor>(arguments)) {
    return Refuse(Error::InvalidProgram, "the arguments are not those of its schema");
  }
  const Tensor &input = arguments[kInput]->toTensor(), &stored = arguments[kWords]->toTensor();
  Tensor& output = arguments[kOutput]->toTensor();
  if (stored.scalar_type() != ScalarType::Int || stored.dim() != 1) {
    return Refuse(Error::InvalidArgument, "the words are not a vector of int32");
  }
  if (output.sizes() != input.sizes() && runtime::resize_tensor(output, input.sizes()) != Error::Ok) {
    return Refuse(Error::InvalidArgument, "the output cannot take the input's shape");
  }

  const int64_t channels_last_start = arguments[kChannelsLastStart]->toInt();
  bool channels_last = false;
  if (!HaveDefaultOrder(input, output)) {
    channels_last = channels_last_start > 0 && input.dim() > 2 && !IsStored(input, false);
    if (!IsStored(input, channels_last) || !IsStored(output, channels_last)) {
      return Refuse(Error::NotSupported, "this layer does not take the tensors' dim order");
    }
  }
  const auto* words = static_cast<const uint32_t*>(stored.const_data_ptr());
  size_t word_count = stored.numel();
  ArrayRef<int32_t> shape = input.sizes();
  int32_t as_stored[3];
  if (channels_last) {
    const size_t start = std::min<int64_t>(channels_last_start, word_count);
    words += start, word_count -= start;
    as_stored[0] = shape[0], as_stored[1] = runtime::getTrailingDims(input, 1), as_stored[2] = shape[1];
    shape = as_stored;
  }

  // ExecuTorch lets a kernel keep nothing between calls, so each one checks the words.
  const dynorm_operand from = {TypeOf(input), QuantizationAt(arguments, kInputScale), shape.data(), shape.size()};
  const dynorm_operand to = {TypeOf(output), QuantizationAt(arguments, kOutputScale), shape.data(), shape.size()};
  dynorm_kernel kernel = nullptr;
  dynorm_status status = dynorm_operator_prepare(words, word_count, &from, &to, kernels.data(), kernels.size(), &kernel);
  // A tensor without values may have no memory.
  if (status == DYNORM_STATUS_OK && input.numel() > 0) {
    status = dynorm_operator_run(kernel, words, word_count, input.const_data_ptr(), output.mutable_data_ptr(),
                                 input.numel());
  }
  return status == DYNORM_STATUS_OK ? Error::Ok : Refuse(ErrorOf(status), dynorm_status_text(status));
}

}  // namespace

void Run(Context& context, Arguments arguments, ArrayRef<dynorm_kernel> kernels) {
  if (const Error error = Normalize(arguments, kernels); error != Error::Ok) context.fail(error);
}

Error Register(runtime::OpFunction function) {
  // The registry itself would end the program, and its own search logs an error for a name that is free.
  for (const runtime::Kernel& kernel : runtime::get_registered_kernels()) {
    if (std::strcmp(kernel.name_, kName) == 0) {
      return Refuse(Error::RegistrationAlreadyRegistered, "it is registered already; name all kernels in one call");
    }
  }
  return runtime::register_kernel(runtime::Kernel(kName, function));
}

}  // namespace executorch_internal
}  // namespace dynorm
