# Builds the crate, and takes its one object out of Cargo's archive.
#
# The rest of that archive is Rust's own `memcpy`, `sqrtf` and arithmetic helpers, which would silently
# replace the C program's. LTO has put all else into this object, and made all but `dynorm_*` local.
cmake_minimum_required(VERSION 3.21)

if(RUST_TARGET)
    set(target_flag "--target=${RUST_TARGET}")
endif()
set(workspace "--manifest-path=${CMAKE_CURRENT_LIST_DIR}/Cargo.toml" "--target-dir=${CARGO_DIR}")
execute_process(
    COMMAND "${CARGO}" rustc --release --crate-type=staticlib ${target_flag} "--features=${FEATURES}" ${workspace}
    COMMAND_ERROR_IS_FATAL ANY)

set(archive "${CARGO_DIR}/${RUST_TARGET}/release/libdynorm_capi.a")
set(members "${OBJECT}.members")
file(REMOVE_RECURSE "${members}")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${members}" PATTERNS "dynorm_capi*")
file(GLOB objects "${members}/*")
list(LENGTH objects count)
if(NOT count EQUAL 1)
    message(FATAL_ERROR "${archive} has ${count} objects of dynorm, not one: LTO must stay on")
endif()
if(JUMPS)
    set(jumps "${members}/jumps")
endif()
if(RUST_TARGET MATCHES "-none")
    # This program runs here, so the flags for the firmware's core are not for it.
    execute_process(
        COMMAND "${CMAKE_COMMAND}" -E env RUSTFLAGS= --unset=CARGO_ENCODED_RUSTFLAGS
            "${CARGO}" run --quiet --package=dynorm-finish --target=host-tuple ${workspace}
            -- "${RUST_TARGET}" "${objects}" ${jumps}
        COMMAND_ERROR_IS_FATAL ANY)
endif()
# Only a changed object gets a new date, and makes the program link again.
file(COPY_FILE "${objects}" "${OBJECT}" ONLY_IF_DIFFERENT)
if(JUMPS)
    file(COPY_FILE "${jumps}" "${JUMPS}" ONLY_IF_DIFFERENT)
endif()
file(REMOVE_RECURSE "${members}")
