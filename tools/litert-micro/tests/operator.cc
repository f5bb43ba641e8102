// Runs the operator as an interpreter would. .ci/c-interface builds it for the host and each Cortex-M.
#include <stdarg.h>
#include <string.h>

#include "check.h"
#include "dynorm_operator.h"

using namespace tflite::micro;

namespace {

constexpr int kRows = 3, kChannels = 5, kLen = kRows * kChannels;
constexpr float kWeight[kChannels] = {1, -0.5f, 2, 0.25f, 1.5f};
char message[200];

// One node with a DyT from int16 to int8, whose tensors a test can spoil.
struct Model {
  int16_t x[kLen];
  int8_t y[kLen];
  uint32_t words[DYNORM_PREPARED_LEN(kChannels, false)];
  TfLiteIntArray x_shape{3, {1, kRows, kChannels}}, y_shape{1, {kLen}}, words_shape{1, {0}};
  TfLiteTensor tensors[5] = {{kTfLiteInt16, {x}, &x_shape, {0.01f, 0}, kTfLiteArenaRw},
                             {kTfLiteInt32, {words}, &words_shape, {0, 0}, kTfLiteMmapRo},
                             {kTfLiteInt8, {y}, &y_shape, {0.02f, -7}, kTfLiteArenaRw},
                             {}, {}};
  TfLiteIntArray inputs{2, {0, 1}}, outputs{1, {2}};
  TfLiteNode node{&inputs, &outputs, nullptr};
  TfLiteContext context{tensors, 0, 0, {}, {}};
  dynorm_layer layer{};

  Model() {
    layer.kind = DYNORM_DYT;
    layer.channels = kChannels;
    layer.weight = {kWeight, DYNORM_F32, 0, 0};
    layer.alpha = 0.5f;
    Prepare(dynorm_prepare_i16_i8_without_fit);
    for (int i = 0; i < kLen; i++) x[i] = static_cast<int16_t>(61 * i - 400);
  }

  void Prepare(decltype(dynorm_prepare_i16_i8) function) {
    size_t count = 0;
    GIVES(OK, function(&layer, {0.01f, 0}, {0.02f, -7}, words, COUNT(words), &count));
    words_shape.data[0] = static_cast<int>(count);
  }

  TfLiteStatus Run() {
    Resolver resolver;
    const TfLiteStatus added =
        dynorm::AddOperator<dynorm_operator_rmsnorm_f32, dynorm_operator_rmsnorm_i16_i8, dynorm_operator_dyt_i16,
                            dynorm_operator_dyt_f32, dynorm_operator_dyt_i16_i8_a5, dynorm_operator_dyt_i16_i8_a4,
                            dynorm_operator_dyt_i16_i8, dynorm_operator_gelu_i16_i8>(resolver);
    CHECK(added == kTfLiteOk);
    return Run(resolver);
  }

  TfLiteStatus RunModulated() {
    Resolver resolver;
    const TfLiteStatus added =
        dynorm::AddModulatedOperator<dynorm_operator_dyt_i16_i8, dynorm_operator_rmsnorm_f32_channels_first>(resolver);
    CHECK(added == kTfLiteOk);
    return Run(resolver);
  }

  TfLiteStatus Run(Resolver& resolver) {
    CHECK(strcmp(resolver.name, "DYNORM") == 0);
    message[0] = 0;
    const TfLiteStatus prepared = resolver.registration.prepare(&context, &node);
    CHECK(context.borrowed == 0);
    return prepared == kTfLiteOk ? resolver.registration.invoke(&context, &node) : prepared;
  }
};

#define REFUSED(cause, change)                                    \
  do {                                                            \
    Model model;                                                  \
    model.change;                                                 \
    CHECK(model.Run() == kTfLiteError && strstr(message, cause)); \
  } while (0)
#define TEXT(status) dynorm_status_text(DYNORM_STATUS_##status)

void IntegersGetTheLibrarysBits() {
  Model model;
  int8_t expected[kLen];
  GIVES(OK, dynorm_dyt_i16_i8(model.words, COUNT(model.words), model.x, expected, kLen));
  CHECK(model.Run() == kTfLiteOk && memcmp(model.y, expected, sizeof expected) == 0);
}

// A kernel of one arithmetic leaves the words of another to the next in the list.
void AKernelRunsOnlyItsArithmetic() {
  Model model;
  int8_t expected[kLen];
  GIVES(ARITHMETIC, dynorm_operator_dyt_i16_i8_a4(model.words, COUNT(model.words), model.x, expected, kLen));
  model.Prepare(dynorm_prepare_i16_i8);
  GIVES(OK, dynorm_dyt_i16_i8(model.words, COUNT(model.words), model.x, expected, kLen));
  CHECK(model.Run() == kTfLiteOk && memcmp(model.y, expected, sizeof expected) == 0);
  CHECK(model.node.user_data == reinterpret_cast<void*>(dynorm_operator_dyt_i16_i8_a4));
}

void FloatsGetTheLibrarysBits() {
  Model model;
  // "dynf", version 1, DyT, weights and no bias, an alpha of 0.5, no shift and a gain of 1.
  uint32_t words[8 + kChannels] = {0x666e7964, 1, DYNORM_DYT, kChannels, 1, 0x3f000000, 0, 0x3f800000};
  memcpy(words + 8, kWeight, sizeof kWeight);
  float x[kLen], y[kLen], expected[kLen];
  for (int i = 0; i < kLen; i++) x[i] = 0.01f * model.x[i];
  void* data[] = {x, words, y};
  for (int i = 0; i < 3; i++) model.tensors[i].data.data = data[i];
  model.tensors[0].type = model.tensors[2].type = kTfLiteFloat32;
  model.words_shape.data[0] = COUNT(words);
  GIVES(OK, dynorm_dyt_f32(&model.layer, x, expected, kLen));
  CHECK(model.Run() == kTfLiteOk && memcmp(y, expected, sizeof y) == 0);

  model.words_shape.data[0]--;
  CHECK(model.Run() == kTfLiteError && strstr(message, TEXT(TRUNCATED)));
}

void AReluRaisesTheResultsToTheZeroPoint() {
  Model model;
  int8_t expected[kLen];
  GIVES(OK, dynorm_dyt_i16_i8(model.words, COUNT(model.words), model.x, expected, kLen));
  CHECK(expected[0] < -7);
  for (int8_t& each : expected) each = each < -7 ? -7 : each;
  // "dynr", and the output's zero point.
  uint32_t words[2 + COUNT(model.words)] = {0x726e7964, static_cast<uint32_t>(-7)};
  memcpy(words + 2, model.words, sizeof model.words);
  model.tensors[1].data.data = words;
  model.words_shape.data[0] += 2;
  CHECK(model.Run() == kTfLiteOk && memcmp(model.y, expected, sizeof expected) == 0);
}

void AnActivationTakesAnyShape() {
  Model model;
  int8_t expected[kLen];
  model.layer = dynorm_layer{};
  model.layer.kind = DYNORM_GELU;
  model.Prepare(dynorm_prepare_i16_i8);
  model.x_shape = TfLiteIntArray({2, {kChannels, kRows}});
  GIVES(OK, dynorm_gelu_i16_i8(model.words, model.words_shape.data[0], model.x, expected, kLen));
  CHECK(model.Run() == kTfLiteOk && memcmp(model.y, expected, sizeof expected) == 0);
}

// Two samples of two channels and two positions, each with weights of its own.
void WeightsAndBiasesMayBeInputs() {
  Model plain, model;
  CHECK(plain.RunModulated() == kTfLiteOk && plain.context.arena_bytes == 0);

  // "dyng", "dynb", "dynp" with 2 positions, and then an RMSNorm with room for weights and biases.
  uint32_t words[28] = {0x676e7964, 0, 0, 0, 0, 0, 0, 0x626e7964, 0, 0, 0, 0, 0, 0,
                        0x706e7964, 2, 0x666e7964, 1, DYNORM_RMSNORM, 2, 3, 0, 0, 0x3f800000};
  float x[8] = {2, -4, 2, 4, 1, 8, -1, 8}, y[8], weights[4] = {1, 2, 3, 4}, biases[2] = {10, 20};
  const float expected[8] = {11, 9, 22, 22, 13, 13, 16, 24};
  TfLiteIntArray weights_shape{3, {2, 2, 1}}, biases_shape{1, {2}};
  model.x_shape = model.y_shape = TfLiteIntArray({3, {2, 2, 2}});
  model.words_shape.data[0] = COUNT(words);
  model.tensors[0] = {kTfLiteFloat32, {x}, &model.x_shape, {0, 0}, kTfLiteArenaRw};
  model.tensors[1].data.data = words;
  model.tensors[2] = {kTfLiteFloat32, {y}, &model.y_shape, {0, 0}, kTfLiteArenaRw};
  model.tensors[3] = {kTfLiteFloat32, {weights}, &weights_shape, {0, 0}, kTfLiteArenaRw};
  model.tensors[4] = {kTfLiteFloat32, {biases}, &biases_shape, {0, 0}, kTfLiteArenaRw};
  model.inputs = TfLiteIntArray({4, {0, 1, 3, 4}});
  CHECK(model.RunModulated() == kTfLiteOk);
  for (int i = 0; i < 8; i++) CHECK(y[i] > expected[i] - 1e-4f && y[i] < expected[i] + 1e-4f);

  CHECK(model.Run() == kTfLiteError && strstr(message, "AddModulatedOperator"));
  model.tensors[3].data.data = y;
  CHECK(model.RunModulated() == kTfLiteError);
  biases_shape.data[0] = 3;
  CHECK(model.RunModulated() == kTfLiteError && strstr(message, TEXT(LENGTH)));
  model.inputs.size = 3;
  CHECK(model.RunModulated() == kTfLiteError && strstr(message, TEXT(LENGTH)));
}

void PrepareNamesWhatIsWrong() {
  REFUSED("two inputs", inputs.size = 1);
  REFUSED("one output", outputs.size = 0);
  REFUSED(TEXT(NULL_POINTER), inputs.data[1] = -1);
  REFUSED(TEXT(WRONG_TYPES), tensors[0].type = kTfLiteInt8);
  REFUSED(TEXT(WRONG_TYPES), tensors[2].type = kTfLiteInt32);
  REFUSED(TEXT(QUANTIZATION), tensors[0].params.scale = 0.011f);
  REFUSED(TEXT(QUANTIZATION), tensors[2].params.zero_point = 0);
  REFUSED(TEXT(LENGTH), x_shape = TfLiteIntArray({2, {kChannels, kRows}}));
  REFUSED(TEXT(LENGTH), y_shape.data[0] = kChannels);
  REFUSED(TEXT(NOT_PREPARED), tensors[1].allocation_type = kTfLiteArenaRw);
  REFUSED(TEXT(NOT_PREPARED), tensors[1].type = kTfLiteInt8);
  REFUSED(TEXT(NOT_PREPARED), words[0] = 0);
  REFUSED(TEXT(VERSION), words[1] = 99);
  REFUSED(TEXT(TRUNCATED), words_shape.data[0]--);
  REFUSED(TEXT(CORRUPT), words[8] = UINT32_MAX);
  REFUSED(TEXT(NO_KERNEL), words[2] += DYNORM_DYISRU - DYNORM_DYT);
}

}  // namespace

void MicroPrintf(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
}

int main() {
  IntegersGetTheLibrarysBits();
  AKernelRunsOnlyItsArithmetic();
  FloatsGetTheLibrarysBits();
  AReluRaisesTheResultsToTheZeroPoint();
  AnActivationTakesAnyShape();
  WeightsAndBiasesMayBeInputs();
  PrepareNamesWhatIsWrong();
  puts("the operator runs, and refuses each wrong node");
}
