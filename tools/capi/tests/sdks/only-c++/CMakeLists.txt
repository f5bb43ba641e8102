# A project with no C compiler, whose C++ compiler must choose the archive. .ci/bundle configures it.
cmake_minimum_required(VERSION 3.21)
project(dynorm_only_cxx LANGUAGES CXX)
find_package(dynorm REQUIRED)
