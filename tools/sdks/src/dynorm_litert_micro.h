// Include this in one C++ file of a sketch, after LiteRT Micro, to compile the DYNORM operator there.
#include "../litert-micro/dynorm_operator.cc"
