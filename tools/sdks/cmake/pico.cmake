# The Pico SDK redirects the compiler's software floats to routines that take subnormals for zero and NaN for
# infinity, which would break dynorm's bounds. So this joins an archive with private copies of the compiler's own.
function(_dynorm_bind_arithmetic archive result)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/dynorm.o")
    set(bound "${CMAKE_CURRENT_BINARY_DIR}/libdynorm.a")
    _dynorm_compiler_command(compiler)
    execute_process(COMMAND ${compiler} -print-libgcc-file-name
        OUTPUT_VARIABLE helpers OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    # With `--unique` the sections stay apart, so the firmware still links only what it calls.
    execute_process(COMMAND ${compiler} -r -nostdlib -o "${object}"
        -Wl,--unique,--whole-archive "${archive}" -Wl,--no-whole-archive "${helpers}" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=dynorm_* "${object}"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${CMAKE_AR}" rcs "${bound}" "${object}" COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${archive}")
    set(${result} "${bound}" PARENT_SCOPE)
endfunction()
