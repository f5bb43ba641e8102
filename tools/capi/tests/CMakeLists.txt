# The example and the tests of the C interface, with every warning an error. .ci/c-interface runs them,
# and sets EXPORTED to the folder of the headers that exported.c includes.
cmake_minimum_required(VERSION 3.21)
project(dynorm_tests LANGUAGES C CXX)

set(CMAKE_C_STANDARD 99)
add_compile_options(-O1 -Wall -Wextra -Wpedantic -Werror)
add_link_options(-Wl,--fatal-warnings)
add_subdirectory(../example example)

include_directories("${EXPORTED}")
foreach(test activations exported grouped refusals to_i8)
    add_executable(${test} ${test}.c ${BOARD_SOURCES})
    target_link_libraries(${test} PRIVATE dynorm::dynorm m)
endforeach()

foreach(element_wise 0 1)
    add_executable(kernels_${element_wise} kernels.c ${BOARD_SOURCES})
    target_compile_definitions(kernels_${element_wise} PRIVATE ELEMENT_WISE=${element_wise})
    target_link_libraries(kernels_${element_wise} PRIVATE dynorm::dynorm m)
endforeach()

set(operator_tests "${PROJECT_SOURCE_DIR}/../../litert-micro/tests")
foreach(test operator operator_in_namespace)
    add_executable(${test} "${operator_tests}/operator.cc" ${BOARD_SOURCES})
    target_include_directories(${test} PRIVATE . "${operator_tests}/stand-in")
    target_compile_options(${test} PRIVATE -fno-exceptions)
    target_link_libraries(${test} PRIVATE dynorm::litert_micro)
    # It needs no C++ library.
    set_target_properties(${test} PROPERTIES CXX_STANDARD 11 LINKER_LANGUAGE C)
endforeach()
target_compile_definitions(operator_in_namespace PRIVATE TYPES_IN_NAMESPACE)
