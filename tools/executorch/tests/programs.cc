// Runs the stored programs on ExecuTorch's own runtime: programs all|transformer FILE...
// The first argument names the kernels to register.
#include <executorch/extension/module/module.h>
#include <executorch/extension/tensor/tensor_ptr.h>
#include <executorch/runtime/platform/runtime.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "check.h"
#include "transformer_dynorm.h"

using executorch::aten::Tensor;
using executorch::extension::make_tensor_ptr;
using executorch::extension::Module;
using executorch::extension::TensorPtr;
using executorch::runtime::Error;

// Where a tensor's memory has the value that is at this place in the default dim order.
static size_t OffsetIn(const Tensor& tensor, size_t place) {
  size_t offset = 0;
  for (auto axis = tensor.dim(); axis-- > 0; place /= tensor.size(axis)) {
    offset += place % tensor.size(axis) * tensor.strides()[axis];
  }
  return offset;
}

// A constant always has the default dim order, and a method may take another.
static TensorPtr InOrder(const Tensor& constant, executorch::runtime::Span<const uint8_t> order) {
  const auto sizes = constant.sizes();
  const auto copy = make_tensor_ptr({sizes.begin(), sizes.end()}, std::vector<uint8_t>(constant.nbytes()),
                                    {order.begin(), order.end()}, {}, constant.scalar_type());
  const size_t size = constant.element_size();
  for (ssize_t place = 0; place < constant.numel(); place++) {
    std::copy_n(constant.const_data_ptr<char>() + size * place, size,
                copy->mutable_data_ptr<char>() + size * OffsetIn(*copy, place));
  }
  return copy;
}

// Each method NAME has three constant ones beside it: NAME.input, NAME.output and NAME.tolerance.
static void CheckMethod(Module& program, const std::string& name) {
  const auto input = program.get(name + ".input"), right = program.get(name + ".output");
  const auto tolerance = program.get(name + ".tolerance");
  CHECK(input.ok() && right.ok() && tolerance.ok());
  const TensorPtr x = InOrder(input->toTensor(), program.method_meta(name)->input_tensor_meta(0)->dim_order());
  const auto output = program.get(name, x);
  CHECK(output.ok());
  const Tensor &found = output->toTensor(), &wanted = right->toTensor();
  CHECK(found.sizes() == wanted.sizes() && wanted.numel() > 0);
  for (ssize_t place = 0; place < wanted.numel(); place++) {
    const float value = found.const_data_ptr<float>()[OffsetIn(found, place)];
    CHECK(std::abs(value - wanted.const_data_ptr<float>()[place]) <= tolerance->toDouble());
  }
}

int main(int count, char** arguments) {
  CHECK(count > 2);
  executorch::runtime::runtime_init();
  const bool is_all = std::string(arguments[1]) == "all";
  CHECK((is_all ? dynorm::RegisterAllWithExecuTorch() : dynorm::RegisterKernels()) == Error::Ok);
  for (int place = 2; place < count; place++) {
    Module program(arguments[place]);
    const auto names = program.method_names();
    CHECK(names.ok());
    int checked = 0;
    printf("%s:", arguments[place]);
    for (const std::string& name : *names) {
      if (name.find('.') != std::string::npos) continue;
      printf(" %s", name.c_str());
      CheckMethod(program, name);
      checked++;
    }
    CHECK(checked > 0);
    puts("");
  }
}
