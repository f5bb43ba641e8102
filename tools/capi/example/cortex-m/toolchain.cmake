# arm-none-eabi-gcc and newlib, with output through semihosting. The core is that of DYNORM_TARGET, or else of
# the flags in the environment's CFLAGS.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES DYNORM_TARGET)

set(flags_thumbv6m-none-eabi "-mcpu=cortex-m0")
set(flags_thumbv7m-none-eabi "-mcpu=cortex-m3")
set(flags_thumbv7em-none-eabi "-mcpu=cortex-m4 -mfloat-abi=softfp")
set(flags_thumbv7em-none-eabihf "-mcpu=cortex-m4 -mfloat-abi=hard")
set(flags_thumbv8m.main-none-eabihf "-mcpu=cortex-m33 -mfloat-abi=hard")
if(DYNORM_TARGET AND NOT DEFINED flags_${DYNORM_TARGET})
    message(FATAL_ERROR "Set DYNORM_TARGET to one of the targets in ${CMAKE_CURRENT_LIST_FILE}")
endif()

set(CMAKE_C_FLAGS_INIT "${flags_${DYNORM_TARGET}} -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Wl,--gc-sections -nostartfiles --specs=rdimon.specs -T \"${CMAKE_CURRENT_LIST_DIR}/link.ld\"")
set(BOARD_SOURCES "${CMAKE_CURRENT_LIST_DIR}/startup.c")
