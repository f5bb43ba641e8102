# The programs of the SDKs' examples, from the bundle in BUNDLE, with no SDK. .ci/bundle runs them on a Cortex-M0.
cmake_minimum_required(VERSION 3.21)
project(dynorm_sdks LANGUAGES C)

add_compile_options(-mcpu=cortex-m0plus -Wall -Wextra -Werror)
add_link_options(-mcpu=cortex-m0plus -Wl,--fatal-warnings)
add_subdirectory("${BUNDLE}" dynorm)

foreach(example IN ITEMS zephyr/src pico esp-idf/main)
    string(REGEX REPLACE "/.*" "" name "${example}")
    add_executable(${name} "${BUNDLE}/examples/${example}/main.c" ${BOARD_SOURCES})
    target_link_libraries(${name} PRIVATE dynorm::dynorm)
endforeach()
target_sources(esp-idf PRIVATE stand-in/app_main.c)
target_include_directories(pico PRIVATE stand-in)
# The Pico SDK redirects these. Nothing here stands in for them, so this links only if dynorm calls the compiler's.
target_link_options(pico PRIVATE -Wl,--wrap=__aeabi_fmul,--wrap=__aeabi_f2d)

# A target with flags of its own must not get the archive that was chosen without them.
add_library(other_flags OBJECT EXCLUDE_FROM_ALL "${BUNDLE}/examples/zephyr/src/main.c")
target_compile_options(other_flags PRIVATE -mcpu=cortex-m4)
target_link_libraries(other_flags PRIVATE dynorm::dynorm)
