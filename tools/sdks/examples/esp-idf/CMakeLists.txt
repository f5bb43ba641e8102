cmake_minimum_required(VERSION 3.21)
# This is the bundle's folder.
set(EXTRA_COMPONENT_DIRS "${CMAKE_CURRENT_LIST_DIR}/../..")
include("$ENV{IDF_PATH}/tools/cmake/project.cmake")
project(normalize)
