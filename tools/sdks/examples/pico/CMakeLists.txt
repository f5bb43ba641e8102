cmake_minimum_required(VERSION 3.21)
include("$ENV{PICO_SDK_PATH}/external/pico_sdk_import.cmake")
project(normalize C CXX ASM)
pico_sdk_init()

# This is the bundle's folder.
add_subdirectory(../.. dynorm)

add_executable(normalize main.c)
target_link_libraries(normalize PRIVATE pico_stdlib dynorm::dynorm)
pico_add_extra_outputs(normalize)
