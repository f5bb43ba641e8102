# Chooses the archive for a firmware, from the sources and from the bundle alike.

# Sets these for the caller:
#   dynorm_archive      TARGET+FEATURE+..., or nothing if the compiler is not for a core of dynorm_archive.h
#   dynorm_definitions  what makes each file that includes dynorm.h check the choice against its own flags
#   dynorm_compiler     the compiler and the flags that it was asked with, for a message
function(dynorm_choose_archive headers)
    set(name "")
    set(definitions "")
    if(DYNORM_TARGET)
        string(REGEX MATCHALL "[^;,+ ]+" parts "${DYNORM_FEATURES}")
        list(SORT parts)
        list(PREPEND parts "${DYNORM_TARGET}")
        list(JOIN parts "+" name)
    else()
        _dynorm_compiler_command(command)
        execute_process(COMMAND ${command} -E -dM -x ${command_language} "${headers}/dynorm_archive.h"
            OUTPUT_VARIABLE macros ERROR_VARIABLE errors)
        if(macros MATCHES "#define DYNORM_ARCHIVE \"([^\"]+)\"")
            set(name "${CMAKE_MATCH_1}")
            string(REGEX MATCH "#define DYNORM_ARCHIVE_NUMBER ([0-9]+)" _ "${macros}")
            set(definitions "DYNORM_LINKED_ARCHIVE=${CMAKE_MATCH_1}")
            message(STATUS "dynorm: the archive is ${name}")
        endif()
        list(JOIN command " " command)
        string(STRIP "`${command}` ${errors}" command)
        set(dynorm_compiler "${command}" PARENT_SCOPE)
    endif()
    set(dynorm_archive "${name}" PARENT_SCOPE)
    set(dynorm_definitions "${definitions}" PARENT_SCOPE)
endfunction()

# The compiler, with the flags that every target of this directory gets. RESULT_language is its language.
function(_dynorm_compiler_command result)
    if(CMAKE_C_COMPILER_LOADED)
        set(language C)
        set(${result}_language c PARENT_SCOPE)
    else()
        set(language CXX)
        set(${result}_language c++ PARENT_SCOPE)
    endif()
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    set(flags "${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}}")
    if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILE_OPTIONS_TARGET)
        string(APPEND flags " ${CMAKE_${language}_COMPILE_OPTIONS_TARGET}${CMAKE_${language}_COMPILER_TARGET}")
    endif()
    separate_arguments(flags NATIVE_COMMAND "${flags}")

    # A generator expression has no value yet, and only the machine's options bear on the choice.
    get_directory_property(options COMPILE_OPTIONS)
    string(GENEX_STRIP "${options}" options)
    list(FILTER options INCLUDE REGEX "^(-m[^ ]+|--target=.+)$")
    list(REMOVE_ITEM options -mllvm)
    set(${result} "${CMAKE_${language}_COMPILER}" ${flags} ${options} PARENT_SCOPE)
endfunction()
