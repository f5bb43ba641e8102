# Links the delegate from a bundle. .ci/bundle runs it for AArch64.
cmake_minimum_required(VERSION 3.21)
project(dynorm_delegate_test LANGUAGES C)

find_package(dynorm REQUIRED)
add_executable(linked linked.c)
target_compile_options(linked PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(linked PRIVATE dynorm::litert)
