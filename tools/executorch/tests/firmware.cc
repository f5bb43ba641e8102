// Shows what a firmware links for the stored transformer.
#include "transformer_dynorm.h"

int main() { return dynorm::RegisterKernels() != executorch::runtime::Error::Ok; }
