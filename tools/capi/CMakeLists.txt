# The static library `dynorm::dynorm`. docs/c.md is the manual.
cmake_minimum_required(VERSION 3.21)
project(dynorm LANGUAGES C)

set(DYNORM_TARGET "" CACHE STRING "The Rust target, such as thumbv7em-none-eabihf; empty for that of the compiler's flags")
set(DYNORM_FEATURES "" CACHE STRING "What the target does not tell: dsp, fpu, helium-int, helium")
set(DYNORM_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
find_program(DYNORM_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
include(choose.cmake)
dynorm_choose_archive("${PROJECT_SOURCE_DIR}/include")
if(CMAKE_CROSSCOMPILING AND NOT dynorm_archive)
    message(FATAL_ERROR "dynorm cannot tell the core from ${dynorm_compiler}. "
        "Set DYNORM_TARGET to its Rust target, such as thumbv7em-none-eabihf")
endif()
string(REPLACE "+" ";" features "${dynorm_archive}")
list(POP_FRONT features target)
list(JOIN features "," features)

set(object "${PROJECT_BINARY_DIR}/dynorm${CMAKE_C_OUTPUT_EXTENSION}")
# These are the cores of the RP2040 and RP2350. finish/src/soft_floats.rs tells why they need a second object.
set(jumps "")
if(target MATCHES "^(thumbv6m|thumbv8m\\.main|riscv32ima?c)-.*none")
    set(jumps "${PROJECT_BINARY_DIR}/dynorm_jumps${CMAKE_C_OUTPUT_EXTENSION}")
endif()

# Cargo knows what is out of date, so it runs on every build.
add_custom_target(dynorm_object
    COMMAND "${CMAKE_COMMAND}" "-DCARGO=${DYNORM_CARGO}" "-DCARGO_DIR=${DYNORM_CARGO_DIR}"
        "-DRUST_TARGET=${target}" "-DFEATURES=${features}" "-DOBJECT=${object}" "-DJUMPS=${jumps}"
        -P "${PROJECT_SOURCE_DIR}/object.cmake"
    BYPRODUCTS "${object}" ${jumps}
    USES_TERMINAL VERBATIM)

add_library(dynorm STATIC "${object}" ${jumps})
add_library(dynorm::dynorm ALIAS dynorm)
add_dependencies(dynorm dynorm_object)
set_target_properties(dynorm PROPERTIES LINKER_LANGUAGE C)
target_include_directories(dynorm INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(dynorm INTERFACE ${dynorm_definitions})
# Preparing calls `fmin` and `fmax`.
target_link_libraries(dynorm INTERFACE m)

# The operator is compiled with the program, which has LiteRT Micro's headers and settings.
add_library(dynorm_litert_micro INTERFACE)
add_library(dynorm::litert_micro ALIAS dynorm_litert_micro)
target_sources(dynorm_litert_micro INTERFACE "${PROJECT_SOURCE_DIR}/../litert-micro/dynorm_operator.cc")
target_include_directories(dynorm_litert_micro INTERFACE "${PROJECT_SOURCE_DIR}/../litert-micro")
target_link_libraries(dynorm_litert_micro INTERFACE dynorm)

# So is ExecuTorch's.
add_library(dynorm_executorch INTERFACE)
add_library(dynorm::executorch ALIAS dynorm_executorch)
target_sources(dynorm_executorch INTERFACE "${PROJECT_SOURCE_DIR}/../executorch/dynorm_executorch.cc")
target_include_directories(dynorm_executorch INTERFACE "${PROJECT_SOURCE_DIR}/../executorch")
target_link_libraries(dynorm_executorch INTERFACE dynorm)

if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS dynorm)
    install(FILES include/dynorm.h TYPE INCLUDE)
endif()
