# The tests of the kernel, with every warning an error. .ci/executorch runs them, and sets executorch_ROOT to the
# folder of ExecuTorch's wheel. -Ddynorm_ROOT names a bundle.
cmake_minimum_required(VERSION 3.21)
project(dynorm_executorch_tests LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
add_compile_options(-O1 -Wall -Wextra -Wpedantic -Werror -fno-exceptions)
if(dynorm_ROOT)
    find_package(dynorm REQUIRED)
else()
    add_subdirectory(../../capi dynorm)
endif()

set(headers "${executorch_ROOT}/include")
include_directories(SYSTEM "${headers}" "${headers}/executorch/runtime/core/portable_type/c10")
include_directories(../../capi/tests stored)
add_compile_definitions(C10_USING_CUSTOM_GENERATED_MACROS)

if(CMAKE_CROSSCOMPILING)
    # The wheel has no runtime for a microcontroller, so this program is linked without one, and never runs.
    add_executable(firmware firmware.cc ${BOARD_SOURCES})
    target_link_libraries(firmware PRIVATE dynorm::executorch -Wl,--unresolved-symbols=ignore-all)
    set_target_properties(firmware PROPERTIES LINKER_LANGUAGE C)
    return()
endif()

# The wheel's CMake package would link every backend, and one of those needs CUDA. Its libraries have the tracer.
add_compile_definitions(ET_EVENT_TRACER_ENABLED)
link_directories("${executorch_ROOT}/lib")
foreach(test programs refusals)
    add_executable(${test} ${test}.cc)
    target_link_libraries(${test} PRIVATE dynorm::executorch executorch)
endforeach()
# Nothing calls these, since they register themselves.
target_link_libraries(programs PRIVATE -Wl,--no-as-needed
    executorch_kernels_optimized executorch_kernels_quantized executorch_backend_xnnpack)
