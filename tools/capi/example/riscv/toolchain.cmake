# riscv64-unknown-elf-gcc and picolibc, for QEMU's `virt` board, with output through semihosting. The core is that
# of the flags in the environment's CFLAGS.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_C_FLAGS_INIT --specs=picolibc.specs)
set(memory __flash=0x80000000 __flash_size=0x200000 __ram=0x80200000 __ram_size=0x200000 __stack_size=0x4000)
list(JOIN memory ",--defsym=" memory)
set(CMAKE_EXE_LINKER_FLAGS_INIT "--oslib=semihost --crt0=semihost -Wl,--defsym=${memory}")
