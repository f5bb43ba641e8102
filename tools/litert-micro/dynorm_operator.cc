// Hands a node's tensors to dynorm's C interface, which does the checking and the work.
#include "dynorm_operator.h"

#include <stdint.h>

#include "tensorflow/lite/micro/micro_context.h"
#include "tensorflow/lite/micro/micro_log.h"

namespace dynorm {
namespace internal {
namespace {

using namespace tflite;

constexpr int kInput = 0, kWords = 1, kOutput = 0;

dynorm_type TypeOf(const TfLiteTensor& tensor) {
  switch (tensor.type) {
    case kTfLiteFloat32: return DYNORM_F32;
    case kTfLiteInt8: return DYNORM_I8;
    case kTfLiteInt16: return DYNORM_I16;
    default: return 0;
  }
}

dynorm_operand OperandOf(const TfLiteTensor& tensor) {
  static_assert(sizeof(int) == sizeof(int32_t), "the axes' lengths are read as int32_t");
  return {TypeOf(tensor),
          {tensor.params.scale, tensor.params.zero_point},
          reinterpret_cast<const int32_t*>(tensor.dims->data),
          static_cast<size_t>(tensor.dims->size)};
}

dynorm_status Choose(const TfLiteTensor* input, const TfLiteTensor* words, const TfLiteTensor* output,
                     const dynorm_kernel* kernels, size_t kernel_count, dynorm_kernel* chosen) {
  if (input == nullptr || words == nullptr || output == nullptr) return DYNORM_STATUS_NULL_POINTER;
  if (words->type != kTfLiteInt32 || words->dims->size != 1 || words->allocation_type != kTfLiteMmapRo) {
    return DYNORM_STATUS_NOT_PREPARED;
  }
  const dynorm_operand from = OperandOf(*input), to = OperandOf(*output);
  return dynorm_operator_prepare(static_cast<const uint32_t*>(words->data.data), words->dims->data[0],
                                 &from, &to, kernels, kernel_count, chosen);
}

}  // namespace

TfLiteStatus Prepare(TfLiteContext* context, TfLiteNode* node, const dynorm_kernel* kernels,
                     size_t kernel_count) {
  if (node->inputs->size != 2 || node->outputs->size != 1) {
    MicroPrintf("DYNORM: needs two inputs and one output");
    return kTfLiteError;
  }
  auto* micro_context = GetMicroContext(context);
  TfLiteTensor* tensors[] = {micro_context->AllocateTempInputTensor(node, kInput),
                             micro_context->AllocateTempInputTensor(node, kWords),
                             micro_context->AllocateTempOutputTensor(node, kOutput)};
  dynorm_kernel kernel = nullptr;
  const dynorm_status status = Choose(tensors[0], tensors[1], tensors[2], kernels, kernel_count, &kernel);
  for (TfLiteTensor* tensor : tensors) {
    if (tensor != nullptr) micro_context->DeallocateTempTfLiteTensor(tensor);
  }
  if (status != DYNORM_STATUS_OK) {
    MicroPrintf("DYNORM: %s", dynorm_status_text(status));
    return kTfLiteError;
  }
  // The kernel's address is all the state there is, so the node needs no arena.
  node->user_data = reinterpret_cast<void*>(kernel);
  return kTfLiteOk;
}

TfLiteStatus Invoke(TfLiteContext* context, TfLiteNode* node) {
  const TfLiteEvalTensor* input = GetEvalInput(context, node, kInput);
  const TfLiteEvalTensor* words = GetEvalInput(context, node, kWords);
  TfLiteEvalTensor* output = GetEvalOutput(context, node, kOutput);
  size_t len = 1;
  for (int axis = 0; axis < input->dims->size; axis++) len *= input->dims->data[axis];

  const auto kernel = reinterpret_cast<dynorm_kernel>(node->user_data);
  const dynorm_status status = dynorm_operator_run(kernel, static_cast<const uint32_t*>(words->data.data),
                                                   words->dims->data[0], input->data.data, output->data.data, len);
  return status == DYNORM_STATUS_OK ? kTfLiteOk : kTfLiteError;
}

}  // namespace internal
}  // namespace dynorm
