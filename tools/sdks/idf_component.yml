version: "@VERSION@"
description: Transformer normalization kernels, prebuilt for the RISC-V chips
license: MIT OR Apache-2.0
dependencies:
  idf: ">=5.1"
