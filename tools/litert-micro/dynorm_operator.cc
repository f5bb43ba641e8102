// Hands a node's tensors to dynorm's C interface, which does the checking and the work.
#include "dynorm_operator.h"

#include <stdint.h>

namespace dynorm {
namespace internal {
namespace {

using namespace tflite;

constexpr int kInput = 0, kWords = 1, kOutput = 0;
// The input and the words, and then the weights and the biases.
constexpr int kPlainInputs = 2, kMostInputs = 4;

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

// A node's tensors as the C interface takes them. `inputs` has all but the words.
struct Operands {
  const uint32_t* words;
  size_t word_count;
  dynorm_operand inputs[kMostInputs - 1], output;
};

// Lends the node's operands to `check`, and prints the status if that is an error.
template <typename Check>
TfLiteStatus WithOperands(TfLiteContext* context, TfLiteNode* node, int most_inputs, Check check) {
  const int count = node->inputs->size;
  if (count < kPlainInputs || count > most_inputs || node->outputs->size != 1) {
    MicroPrintf("DYNORM: needs two inputs and one output; AddModulatedOperator allows two more inputs");
    return kTfLiteError;
  }
  auto* micro_context = GetMicroContext(context);
  TfLiteTensor* tensors[kMostInputs + 1];
  dynorm_status status = DYNORM_STATUS_OK;
  Operands operands{};
  for (int place = 0; place <= count; place++) {
    TfLiteTensor* tensor = tensors[place] = place < count ? micro_context->AllocateTempInputTensor(node, place)
                                                          : micro_context->AllocateTempOutputTensor(node, kOutput);
    if (tensor == nullptr) {
      status = DYNORM_STATUS_NULL_POINTER;
    } else if (place != kWords) {
      (place == count ? operands.output : operands.inputs[place - (place > kWords)]) = OperandOf(*tensor);
    } else if (tensor->type != kTfLiteInt32 || tensor->dims->size != 1 || tensor->allocation_type != kTfLiteMmapRo) {
      status = DYNORM_STATUS_NOT_PREPARED;
    } else {
      operands.words = static_cast<const uint32_t*>(tensor->data.data);
      operands.word_count = tensor->dims->data[0];
    }
  }
  if (status == DYNORM_STATUS_OK) status = check(operands);
  for (int place = 0; place <= count; place++) {
    if (tensors[place] != nullptr) micro_context->DeallocateTempTfLiteTensor(tensors[place]);
  }
  if (status == DYNORM_STATUS_OK) return kTfLiteOk;
  MicroPrintf("DYNORM: %s", dynorm_status_text(status));
  return kTfLiteError;
}

dynorm_values ValuesOf(const TfLiteEvalTensor* tensor) {
  size_t len = 1;
  for (int axis = 0; axis < tensor->dims->size; axis++) len *= tensor->dims->data[axis];
  return {tensor->data.data, len};
}

// What a node with further inputs keeps in the arena.
struct Modulated {
  dynorm_kernel kernel;
  size_t scratch_count;
  int scratch_index;
};

}  // namespace

TfLiteStatus Prepare(TfLiteContext* context, TfLiteNode* node, const dynorm_kernel* kernels,
                     size_t kernel_count) {
  dynorm_kernel kernel = nullptr;
  const TfLiteStatus status = WithOperands(context, node, kPlainInputs, [&](const Operands& it) {
    return dynorm_operator_prepare(it.words, it.word_count, it.inputs, &it.output, kernels, kernel_count, &kernel);
  });
  // The kernel's address is all the state there is, so the node needs no arena.
  node->user_data = reinterpret_cast<void*>(kernel);
  return status;
}

TfLiteStatus Invoke(TfLiteContext* context, TfLiteNode* node) {
  const dynorm_values input = ValuesOf(GetEvalInput(context, node, kInput));
  const dynorm_values words = ValuesOf(GetEvalInput(context, node, kWords));
  const dynorm_status status =
      dynorm_operator_run(reinterpret_cast<dynorm_kernel>(node->user_data), static_cast<const uint32_t*>(words.data),
                          words.len, input.data, GetEvalOutput(context, node, kOutput)->data.data, input.len);
  return status == DYNORM_STATUS_OK ? kTfLiteOk : kTfLiteError;
}

TfLiteStatus PrepareModulated(TfLiteContext* context, TfLiteNode* node, const dynorm_kernel* kernels,
                              size_t kernel_count) {
  if (node->inputs->size == kPlainInputs) return Prepare(context, node, kernels, kernel_count);
  auto* state = static_cast<Modulated*>(context->AllocatePersistentBuffer(context, sizeof(Modulated)));
  if (state == nullptr) return kTfLiteError;
  node->user_data = state;
  const TfLiteStatus status = WithOperands(context, node, kMostInputs, [&](const Operands& it) {
    return dynorm_operator_prepare_modulated(it.words, it.word_count, it.inputs, node->inputs->size - 1, &it.output,
                                             kernels, kernel_count, &state->kernel, &state->scratch_count);
  });
  if (status != kTfLiteOk) return status;
  return context->RequestScratchBufferInArena(context, state->scratch_count * sizeof(uint32_t), &state->scratch_index);
}

TfLiteStatus InvokeModulated(TfLiteContext* context, TfLiteNode* node) {
  const int count = node->inputs->size;
  if (count == kPlainInputs) return Invoke(context, node);
  dynorm_values inputs[kMostInputs - 1] = {ValuesOf(GetEvalInput(context, node, kInput))};
  for (int place = kPlainInputs; place < count; place++) inputs[place - 1] = ValuesOf(GetEvalInput(context, node, place));
  const dynorm_values words = ValuesOf(GetEvalInput(context, node, kWords));
  const auto* state = static_cast<const Modulated*>(node->user_data);
  const dynorm_status status = dynorm_operator_run_modulated(
      state->kernel, static_cast<const uint32_t*>(words.data), words.len, inputs, count - 1,
      GetEvalOutput(context, node, kOutput)->data.data,
      static_cast<uint32_t*>(context->GetScratchBuffer(context, state->scratch_index)), state->scratch_count);
  return status == DYNORM_STATUS_OK ? kTfLiteOk : kTfLiteError;
}

}  // namespace internal
}  // namespace dynorm
