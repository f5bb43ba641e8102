# From a checkpoint to a C program, for the host or, with cortex-m/toolchain.cmake, for QEMU.
cmake_minimum_required(VERSION 3.21)
project(dynorm_example LANGUAGES C)

# -Ddynorm_ROOT names a bundle. Without one the library is built from its sources.
if(dynorm_ROOT)
    find_package(dynorm 0.1 REQUIRED)
else()
    add_subdirectory(.. dynorm)
endif()

find_program(DYNORM_COMMAND dynorm NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(model "${PROJECT_SOURCE_DIR}/../../../tests/data/smollm2-rmsnorm.safetensors")
set(export "${DYNORM_COMMAND}" export "${model}" --layer model.norm --op rmsnorm --eps 1e-5)
add_custom_command(OUTPUT integer_norms.h float_norms.h
    COMMAND ${export} --samples "${model}" --in i16 --out i8 --output integer_norms.h
    COMMAND ${export} --prefix float --output float_norms.h
    DEPENDS "${model}" "${DYNORM_COMMAND}"
    VERBATIM)

add_executable(example main.c integer_norms.h float_norms.h ${BOARD_SOURCES})
target_include_directories(example PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(example PRIVATE dynorm::dynorm m)
