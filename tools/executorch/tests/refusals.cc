// Calls the registered kernel with operands that no exported program has.
#include <executorch/runtime/platform/runtime.h>

#include <algorithm>
#include <vector>

#include "check.h"
#include "dynorm_executorch.h"

using namespace executorch::runtime;
using executorch::aten::ScalarType;
using executorch::aten::TensorImpl;

namespace {

constexpr int kChannels = 4, kRows = 3, kUnwritten = 77;

struct Operand {
  ScalarType type;
  std::vector<int32_t> sizes;
  std::vector<uint8_t> dim_order;
  void* data;
  std::vector<int32_t> strides = std::vector<int32_t>(4);

  TensorImpl View() {
    return {type, static_cast<ssize_t>(sizes.size()), sizes.data(), data, dim_order.data(), strides.data(),
            TensorShapeDynamism::DYNAMIC_BOUND};
  }
};

// A right call of an int8 RMSNorm, until a test changes it.
struct Call {
  uint32_t layer[DYNORM_PREPARED_LEN(kChannels, false)];
  int8_t x[kRows * kChannels] = {8, -8, 8, -8, 50, 50, 50, 50}, y[kRows * kChannels];
  Operand input{ScalarType::Char, {kRows, kChannels}, {0, 1}, x}, output{ScalarType::Char, input.sizes, {0, 1}, y};
  Operand words{ScalarType::Int, {0}, {0}, layer};
  // The start for channels last, the two scales with their zero points, and the output's type.
  std::vector<EValue> scalars{int64_t{0}, 0.5, int64_t{0}, 0.0625, int64_t{3}, int64_t{1}};

  explicit Call(dynorm_kind kind = DYNORM_RMSNORM) {
    dynorm_layer norm{};
    norm.kind = kind, norm.channels = kChannels, norm.eps = 1e-5f;
    size_t count;
    GIVES(OK, dynorm_prepare_i8(&norm, {0.5f, 0}, {0.0625f, 3}, layer, COUNT(layer), &count));
    words.sizes[0] = count;
    std::fill_n(y, COUNT(y), kUnwritten);
  }

  Error Run() {
    TensorImpl tensors[] = {input.View(), words.View(), output.View()};
    std::vector<EValue> values = scalars;
    values.insert(values.begin(), {executorch::aten::Tensor(tensors), executorch::aten::Tensor(tensors + 1)});
    values.insert(values.end(), 2, executorch::aten::Tensor(tensors + 2));
    std::vector<EValue*> arguments;
    for (EValue& value : values) arguments.push_back(&value);
    KernelRuntimeContext context;
    (*get_op_function_from_registry("dynorm::norm.out"))(context, {arguments.data(), arguments.size()});
    return context.failure_state();
  }

  bool IsUnwritten() const { return std::count(y, y + COUNT(y), kUnwritten) == COUNT(y); }
};

}  // namespace

#define REFUSES(error, ...)                                  \
  do {                                                       \
    Call it;                                                 \
    __VA_ARGS__;                                             \
    CHECK(it.Run() == Error::error && it.IsUnwritten());     \
  } while (0)

int main() {
  runtime_init();
  CHECK(dynorm::RegisterWithExecuTorch<dynorm_operator_rmsnorm_i8>() == Error::Ok);
  CHECK(dynorm::RegisterWithExecuTorch<dynorm_operator_layernorm_i8>() == Error::RegistrationAlreadyRegistered);

  Call right;
  const int8_t wanted[] = {19, -13, 19, -13, 19, 19, 19, 19, 3, 3, 3, 3};
  CHECK(right.Run() == Error::Ok && std::equal(wanted, wanted + COUNT(wanted), right.y));

  Call fewer;
  fewer.input.sizes[0] = 1;
  CHECK(fewer.Run() == Error::Ok && fewer.output.sizes[0] == 1 && fewer.y[3] == -13 && fewer.y[4] == kUnwritten);

  Call empty;
  empty.input.sizes[0] = 0, empty.input.data = empty.output.data = nullptr;
  CHECK(empty.Run() == Error::Ok && empty.output.sizes[0] == 0);

  Call unlinked(DYNORM_LAYERNORM);
  CHECK(unlinked.Run() == Error::OperatorMissing && unlinked.IsUnwritten());

  REFUSES(InvalidArgument, it.input.type = ScalarType::Byte);
  REFUSES(InvalidArgument, it.output.type = ScalarType::Float);
  REFUSES(InvalidArgument, it.words.type = ScalarType::Float);
  REFUSES(InvalidArgument, it.input.sizes = {kChannels, kRows});
  REFUSES(InvalidArgument, it.output.sizes[0] = kRows - 1);
  REFUSES(InvalidArgument, it.scalars[1] = 0.25);
  REFUSES(InvalidArgument, it.scalars[4] = int64_t{3} + (int64_t{1} << 32));
  REFUSES(InvalidArgument, it.input.data = nullptr);
  REFUSES(InvalidArgument, it.input.data = it.y);
  REFUSES(NotSupported, it.input.dim_order = {1, 0});
  REFUSES(NotSupported, it.output.dim_order = {1, 0});
  REFUSES(NotSupported, it.layer[1] = 99);
  REFUSES(InvalidProgram, it.layer[0] = 0);
  REFUSES(InvalidProgram, it.words.sizes[0]--);
  REFUSES(InvalidProgram, it.scalars[1] = int64_t{1});
  REFUSES(InvalidProgram, it.scalars.pop_back());
  REFUSES(InvalidProgram, it.scalars[0] = int64_t{1000}, it.input.sizes = it.output.sizes = {1, kChannels, kRows},
          it.input.dim_order = it.output.dim_order = {0, 2, 1});
  puts("the kernel refuses bad operands, and writes nothing");
}
