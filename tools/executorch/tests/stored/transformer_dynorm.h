// Written by `dynorm.executorch.header`. Write it again whenever one of its programs changes.
#pragma once

#include "dynorm_executorch.h"

namespace dynorm {

// Registers dynorm::norm, with just the kernels that the programs need.
ET_NODISCARD static inline executorch::runtime::Error RegisterKernels() {
  return RegisterWithExecuTorch<
      dynorm_operator_rmsnorm_f32>();
}

}  // namespace dynorm
