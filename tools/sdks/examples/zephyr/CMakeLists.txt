cmake_minimum_required(VERSION 3.21)
# This is the bundle's folder.
list(APPEND EXTRA_ZEPHYR_MODULES "${CMAKE_CURRENT_LIST_DIR}/../..")
find_package(Zephyr REQUIRED HINTS $ENV{ZEPHYR_BASE})
project(normalize)

target_sources(app PRIVATE src/main.c)
