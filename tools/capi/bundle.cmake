# `find_package(dynorm)` for the bundle that `cargo xtask dist` makes, where this is dynormConfig.cmake.
# It gives the targets of CMakeLists.txt, and chooses the archive in the same way.
# Where the bundle has a delegate for the system, that is dynorm::litert.
get_filename_component(_dynorm_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

include("${CMAKE_CURRENT_LIST_DIR}/choose.cmake")
dynorm_choose_archive("${_dynorm_root}/include")
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_SYSTEM_NAME}" _dynorm_system)
set(_dynorm_archive "${dynorm_archive}")
if(NOT dynorm_archive)
    set(_dynorm_archive "${_dynorm_system}")
endif()

set(_dynorm_delegate "${CMAKE_SHARED_LIBRARY_PREFIX}dynorm_litert${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(_dynorm_delegate "${_dynorm_root}/lib/${_dynorm_system}/${_dynorm_delegate}")
if(EXISTS "${_dynorm_delegate}" AND NOT TARGET dynorm::litert)
    add_library(dynorm::litert SHARED IMPORTED)
    set_target_properties(dynorm::litert PROPERTIES
        IMPORTED_LOCATION "${_dynorm_delegate}"
        IMPORTED_NO_SONAME TRUE
        INTERFACE_INCLUDE_DIRECTORIES "${_dynorm_root}/include")
endif()

if(NOT EXISTS "${_dynorm_root}/lib/${_dynorm_archive}/libdynorm.a")
    if(TARGET dynorm::litert AND NOT dynorm_archive)
        return()
    endif()
    file(GLOB _dynorm_archives RELATIVE "${_dynorm_root}/lib" "${_dynorm_root}/lib/*")
    list(JOIN _dynorm_archives ", " _dynorm_archives)
    set(dynorm_FOUND FALSE)
    set(_dynorm_fault "called `${_dynorm_archive}`")
    if(NOT dynorm_archive)
        set(_dynorm_fault "for ${dynorm_compiler}")
    endif()
    string(CONCAT dynorm_NOT_FOUND_MESSAGE "dynorm's bundle has no archive ${_dynorm_fault}. "
        "If one of these suits the core, set DYNORM_TARGET to it, and DYNORM_FEATURES to what follows a +: "
        "${_dynorm_archives}. Otherwise build one from dynorm's sources with "
        "`cmake -S tools/capi -B build -DDYNORM_TARGET=RUST_TARGET && cmake --build build`, as docs/c.md tells.")
elseif(NOT TARGET dynorm::dynorm)
    add_library(dynorm::dynorm STATIC IMPORTED)
    set_target_properties(dynorm::dynorm PROPERTIES
        IMPORTED_LOCATION "${_dynorm_root}/lib/${_dynorm_archive}/libdynorm.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_dynorm_root}/include"
        INTERFACE_COMPILE_DEFINITIONS "${dynorm_definitions}"
        INTERFACE_LINK_LIBRARIES m)
    add_library(dynorm::litert_micro INTERFACE IMPORTED)
    set_target_properties(dynorm::litert_micro PROPERTIES
        INTERFACE_SOURCES "${_dynorm_root}/litert-micro/dynorm_operator.cc"
        INTERFACE_INCLUDE_DIRECTORIES "${_dynorm_root}/litert-micro"
        INTERFACE_LINK_LIBRARIES dynorm::dynorm)
    add_library(dynorm::executorch INTERFACE IMPORTED)
    set_target_properties(dynorm::executorch PROPERTIES
        INTERFACE_SOURCES "${_dynorm_root}/executorch/dynorm_executorch.cc"
        INTERFACE_INCLUDE_DIRECTORIES "${_dynorm_root}/executorch"
        INTERFACE_LINK_LIBRARIES dynorm::dynorm)
endif()
